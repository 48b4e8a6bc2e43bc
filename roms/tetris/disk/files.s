; Whole files on disk. The game stands still meanwhile, in silence.
;
; It talks to the drive with the KERNAL's bus calls, because LOAD would let a long file run over
; memory, and Open ROMs' CHROUT and CLOSE do not work on files.

.include "kernal.inc"
.include "serial_bus.inc"

FIRST_DRIVE     = 8
LOAD_CHANNEL    = 0
SAVE_CHANNEL    = 1
COMMAND_CHANNEL = 15

.segment "RODATA"
; What the drive's status numbers mean here. The last stands for all the others.
drive_errors:  .byte $00, $01, $62, $74, $21, $26, $72
drive_results: .byte DISK_OK, DISK_OK, DISK_NO_FILE, DISK_NO_DISK, DISK_NO_DISK, DISK_PROTECTED
               .byte DISK_FULL, DISK_FAILED
KNOWN_DRIVE_ERRORS = drive_results - drive_errors

waiting_note: note WHITE, "ONE MOMENT..."

; From DISK_NO_FILE on.
disk_results:
        note YELLOW,    "NOTHING IS SAVED ON THIS DISK"
        note YELLOW,    "A DAMAGED FILE WAS IGNORED"
        note LIGHT_RED, "THE FILE NEEDS A NEWER GAME"
        note LIGHT_RED, "DISK ERROR"
        note LIGHT_RED, "THERE IS NO DRIVE"
        note LIGHT_RED, "THERE IS NO DISK"
        note LIGHT_RED, "THE DISK IS PROTECTED"
        note LIGHT_RED, "THE DISK IS FULL"

.segment "CODE"
file_name:
        .byte "0:NIBBLE "
file_stem:
        .res RECORD_NAME_SIZE
        .byte " "
file_digit:
        .byte "1", TEXT_END

; Takes the drive that the game was loaded from, or else the first.
; Spoils A.
.proc choose_drive
        lda KERNAL_DEVICE
        and #%00011111
        cmp #FIRST_DRIVE
        bcs :+
        lda #FIRST_DRIVE
:       sta drive
        rts
.endproc

; Stops the ticks and the sound, and banks the KERNAL in. start_ticks undoes it.
; Spoils A, X.
.proc enter_kernal
        sei
        lda #KERNALS_TURN
        jsr share_zero_page
        lda #0
        sta VIC_IRQ_ENABLE              ; the KERNAL's calls end with CLI
        sta VIC_SPRITE_ENABLE           ; their stolen cycles would upset the serial bus
        ldx #1
:       .repeat 3, voice
        sta SID_FREQUENCY + voice * ::VOICE_SIZE,x ; turning the volume down would thump
        .endrepeat
        sta CIA2 + CIA_TA,x
        dex
        bpl :-
        lda #<on_restore
        sta KERNAL_NMI_HOOK
        lda #>on_restore
        sta KERNAL_NMI_HOOK + 1
        lda #BANK_KERNAL
        sta CPU_PORT
        ; Even an empty NMI could make the KERNAL miss a bit on the bus. One from CIA 2 that is never
        ; acknowledged holds the line down, so that RESTORE makes no other.
        lda #CIA_TIMER_A_INTERRUPT
        sta CIA2 + CIA_ICR
        lda #CIA_LOAD | CIA_ONE_SHOT | CIA_START
        sta CIA2 + CIA_CRA
        rts
.endproc

; The routines below name their file by file_stem and file_digit, and need enter_kernal first.

; Reads the file into FILE_BUFFER.
; Out: A = a DISK_ result, Z set for DISK_OK; `cells` = the address after the last byte
; Spoils X, Y, text.
.proc load_file
        lda #LOAD_CHANNEL
        jsr open_file
        bne @done
        lda #BUS_DATA + LOAD_CHANNEL
        jsr talk_on
        lda #<FILE_BUFFER
        sta cells
        lda #>FILE_BUFFER
        sta cells + 1
@byte:  jsr KERNAL_ACPTR
        ldy #0
        sta (cells),y
        inc cells
        bne :+
        inc cells + 1
        lda cells + 1
        cmp #>FILE_BUFFER_END
        beq @end
:       lda KERNAL_STATUS
        beq @byte
@end:   jsr KERNAL_UNTLK
        jmp close_file
@done:  rts
.endproc

; Replaces the file with the start of FILE_BUFFER. It scratches the old one first, because a 1541's
; own way to replace a file, "@0:", can damage others.
; In:  `cells` = the address after the last byte
; Out: A = a DISK_ result, Z set for DISK_OK
; Spoils X, Y, text.
.proc save_file
        lda #BUS_DATA + COMMAND_CHANNEL
        jsr listen_on
        lda #'S'
        jsr send_byte
        jsr send_file_name
        bne @done
        lda #SAVE_CHANNEL
        jsr open_file
        beq :+
@done:  rts
:       lda #BUS_DATA + SAVE_CHANNEL
        jsr listen_on
        lda #<FILE_BUFFER
        sta text
        lda #>FILE_BUFFER
        sta text + 1
:       jsr read_text
        jsr send_byte
        lda text
        cmp cells
        lda text + 1
        sbc cells + 1
        bcc :-
        jsr KERNAL_UNLSN
        .assert * = close_file, error, "falls through"
.endproc

; Closes the file that open_file opened.
; Out: A = a DISK_ result, Z set for DISK_OK
; Spoils X, Y.
.proc close_file
        lda file_channel
        ora #BUS_CLOSE
        jsr listen_on
        jmp end_command
.endproc

; Opens the file: to read on LOAD_CHANNEL, to write on SAVE_CHANNEL.
; In:  A = channel
; Out: A = a DISK_ result, Z set for DISK_OK
; Spoils X, Y, text.
.proc open_file
        sta file_channel
        ora #BUS_OPEN
        jsr listen_on
        .assert * = send_file_name, error, "falls through"
.endproc

; Ends a command with the file's name.
; Out: A = a DISK_ result, Z set for DISK_OK
; Spoils X, Y, text.
.proc send_file_name
        lda #<file_name
        sta text
        lda #>file_name
        sta text + 1
:       jsr read_text
        beq end_command
        jsr send_byte
        bne :-                          ; always
.endproc

; Lets the listening drive act, and reads its status line.
; Out: A = a DISK_ result, Z set for DISK_OK
; Spoils X, Y.
.proc end_command
        code = scratch
        jsr KERNAL_UNLSN
        lda #DISK_NO_DRIVE
        bit KERNAL_STATUS
        bmi @done                       ; telling a drive that is not there to talk would hang
        lda #BUS_DATA + COMMAND_CHANNEL
        jsr talk_on
        jsr KERNAL_ACPTR
        .repeat 4
        asl
        .endrepeat
        sta code
        jsr KERNAL_ACPTR
        and #$0f
        ora code
        sta code
:       jsr KERNAL_ACPTR
        lda KERNAL_STATUS
        beq :-
        jsr KERNAL_UNTLK
        lda code
        ldx #0
:       cmp drive_errors,x
        beq :+
        inx
        cpx #KNOWN_DRIVE_ERRORS
        bne :-
:       lda drive_results,x
@done:  tax
        rts
.endproc

; Has the drive listen. If none answers, KERNAL_STATUS is negative.
; In:  A = secondary address
; Spoils A, X, Y.
.proc listen_on
        pha
        jsr begin_exchange
        jsr KERNAL_LISTEN
        bcc :+
        cmp #KERNAL_NO_DEVICE           ; Open ROMs say it this way, and leave the status alone
        bne :+
        ror KERNAL_STATUS
:       pla
        jmp KERNAL_SECOND
.endproc

; Has the drive talk.
; In:  A = secondary address
; Spoils A, X, Y.
.proc talk_on
        pha
        jsr begin_exchange
        jsr KERNAL_TALK
        pla
        jmp KERNAL_TKSA
.endproc

; Sends a byte to the listening drive, if there is one. Each CIOUT sends the byte before, which
; Open ROMs take from the wrong place, so it is left there too.
; In:  A = byte
; Out: A = the same, with Z
.proc send_byte
        pha
        bit KERNAL_STATUS
        bmi :+
        jsr KERNAL_CIOUT
:       pla
        sta KERNAL_BUS_SCRATCH
        rts
.endproc

; Clears the KERNAL's status.
; Out: A = the drive
.proc begin_exchange
        lda #0
        sta KERNAL_STATUS
        lda drive
        rts
.endproc

; Says in a note what went wrong.
; In:  A = a DISK_ result other than DISK_OK
; Spoils A, X, Y.
.proc draw_disk_result
        tax
        jsr erase_note
        dex
        txa
        draw_nth disk_results
        rts
.endproc
