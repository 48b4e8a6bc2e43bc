; The way into interrupts. Raster code counts on the documented delays before its handler runs: 29
; cycles for an IRQ and 7 for an NMI, after the CPU's own 7.

BREAK_FLAG = %00010000

.macro push_registers
        pha
        txa
        pha
        tya
        pha
.endmacro

.segment "AT_FE43"
nmi_entry:
        sei
        jmp (nmi_hook)

.segment "AT_FE47"
; The NMI, behind its hook: RESTORE goes to a cartridge, or with STOP abandons the program.
.proc default_nmi
        push_registers
        lda CIA2+CIA_ICR
        bmi done
        jmp restore_pressed
done:   jmp nmi_exit
.endproc

.segment "AT_FE5E"
        jmp stop_or_resume

.segment "AT_FE66"
; There is no BASIC to go back to, so a BRK stops here with its address on the stack.
default_brk:
        .byte JAM

.segment "AT_FE69"
; Resets the hooks, the chips and the screen, and leaves the program. Does not return.
.proc abandon_program
        jsr restor
        jsr ioinit
        jsr init_editor
        jmp (warm_start_vector)
.endproc

; The NMI, if CIA 2 did not raise it. Does not return.
.proc restore_pressed
        jsr find_cartridge
        bne stop_or_resume
        jmp (CARTRIDGE_NMI)
.endproc

; The end of the NMI. Does not return.
.proc stop_or_resume
        jsr scan_stop_key
        jsr stop
        beq abandon_program
        jmp nmi_exit
.endproc

.segment "AT_FEBC"
nmi_exit:
        leave_interrupt

.segment "AT_FF48"
; The IRQ: saves the registers, and goes through the hook for an interrupt or for a BRK.
.proc irq_entry
        push_registers
        tsx
        lda STACK+4,x
        and #BREAK_FLAG
        beq hardware
        jmp (brk_hook)
hardware:
        jmp (irq_hook)
.endproc

.segment "AT_FF5B"
; CINT: resets the screen editor, and sets the jiffy rate for PAL or NTSC.
; Spoils A, X, Y.
.proc cint
        jsr init_editor
        jsr detect_video_standard
        jmp start_jiffy_timer
.endproc
