; The built-in ROMs: a KERNAL, the few BASIC routines that assembly programs call, and a font.
;
; Programs call into the ROMs by address, so each routine that memory maps name sits at its
; documented one, in a segment named after it, and the files below are in address order. Every byte
; in between is a JAM: a jump to a routine that we lack stops on the spot, and the harness reports
; the address. So does a jump into the middle of one, since entries.s lists the ways in.

.include "c64.inc"
.include "serial_bus.inc"
.include "boot/petscii.inc"
.include "boot/variables.inc"

JAM = $02                       ; also link.cfg's fillval

; Hides the next two-byte instruction in the operand of a BIT. Spoils N, V and Z.
.macro skip_next
        .byte $2c
.endmacro

.include "boot/basic_run.s"
.include "boot/basic_print.s"
.include "boot/basic_commands.s"
.include "boot/basic_start.s"
.include "boot/cursor.s"
.include "boot/line_input.s"
.include "boot/screen_output.s"
.include "boot/screen_rows.s"
.include "boot/irq.s"
.include "boot/keyboard.s"
.include "boot/screen_tables.s"
.include "boot/serial.s"
.include "boot/channels.s"
.include "boot/load_save.s"
.include "boot/clock.s"
.include "boot/entries.s"
.include "boot/reset.s"
.include "boot/settings.s"
.include "boot/interrupts.s"
.include "boot/jump_table.s"

.segment "CHARGEN"
.include "boot/font.s"
