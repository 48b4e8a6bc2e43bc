; The serial bus. Commands go bit by bit, as to any drive. Data goes a byte at a time over a
; parallel cable on the user port, which the emulated drive has: crates/c64/src/drive/port.rs
; describes the handshake. That drive answers within a cycle, so nothing here waits.
;
; Every routine keeps X and Y and, as programs expect, enables interrupts.

SERIAL_PORT = CIA2 + CIA_PRA
CABLE       = CIA2 + CIA_PRB
CABLE_DIRECTION = CIA2 + CIA_DDRB

; Setting a bit pulls its line low. BIT reads a released DATA into N and a released CLK into V.
ATN_OUT  = %00001000
CLK_OUT  = %00010000
DATA_OUT = %00100000

BUS_USE_CABLE = $c0             ; a command that only the emulated drive knows

; Pulls some lines and releases the others. Spoils A.
.macro hold_lines lines
        lda SERIAL_PORT
        and #<~(ATN_OUT|CLK_OUT|DATA_OUT)
        ora #lines
        sta SERIAL_PORT
.endmacro

.segment "AT_ED09"
; TALK: has a device talk.
; In:  A = device
; Spoils A.
talk:   ora #BUS_TALK
        skip_next
        .assert * = listen, error, "falls through"

.segment "AT_ED0C"
; LISTEN: has a device listen.
; In:  A = device
; Spoils A.
.proc listen
        ora #BUS_LISTEN
        jsr send_command
        lda #BUS_USE_CABLE
        .assert * = send_command, error, "falls through"
.endproc

; Sends a byte under ATN, and leaves ATN and CLK held.
; In:  A = byte
; Spoils A.
.proc send_command
        sei
        sta serial_byte
        hold_lines ATN_OUT|CLK_OUT
        bit SERIAL_PORT
        bmi no_device
        eor #CLK_OUT            ; ready to send
        sta SERIAL_PORT
        eor #CLK_OUT
        sta SERIAL_PORT
        sec
        ror serial_byte         ; the carry marks the eighth bit
next:   bcs one
        ora #DATA_OUT
one:    sta SERIAL_PORT
        eor #CLK_OUT            ; the bit is valid
        sta SERIAL_PORT
        eor #CLK_OUT
        and #<~DATA_OUT
        sta SERIAL_PORT
        lsr serial_byte
        bne next
        cli
        rts
.endproc

; Gives up on a device that does not answer.
; Spoils A.
.proc no_device
        lda #STATUS_NO_DEVICE
        jsr add_status
        .assert * = release_bus, error, "falls through"
.endproc

; Lets go of every line.
; Out: carry clear
; Spoils A.
.proc release_bus
        sei
        hold_lines 0
        cli
        clc
        rts
.endproc

; Ends the commands, with the device as listener.
; Spoils A.
.proc start_sending
        sei
        hold_lines CLK_OUT
        bit SERIAL_PORT
        bmi no_device
        cli
        rts
.endproc

; Ends the commands, with the device as talker.
; Spoils A.
.proc start_receiving
        sei
        lda #0
        sta CABLE_DIRECTION
        hold_lines DATA_OUT
        bit SERIAL_PORT
        bvs no_device
        cli
        rts
.endproc

.segment "AT_EDB9"
; SECOND: sends a secondary address after LISTEN.
; In:  A = secondary address
; Spoils A.
.proc second
        jsr send_command
        jmp start_sending
.endproc

.segment "AT_EDC7"
; TKSA: sends a secondary address after TALK.
; In:  A = secondary address
; Spoils A.
.proc tksa
        jsr send_command
        jmp start_receiving
.endproc

.segment "AT_EDDD"
        jmp ciout

.segment "AT_EDEF"
; UNTLK.
; Spoils A.
.proc untlk
        lda #BUS_UNTALK
        jsr send_command
        jmp release_bus
.endproc

.segment "AT_EDFE"
; UNLSN.
; Spoils A.
.proc unlsn
        lda #BUS_UNLISTEN
        jsr send_command
        jmp release_bus
.endproc

.segment "AT_EE13"
; ACPTR: receives a byte from the talker.
; Out: A = byte, or RETURN if there is none; carry clear; io_status
.proc acptr
        sei
        lda SERIAL_PORT
        and #<~DATA_OUT
        sta SERIAL_PORT
        bit SERIAL_PORT
        bvs no_more
take:   lda CABLE
finish: pha
        lda SERIAL_PORT
        ora #DATA_OUT
        sta SERIAL_PORT
        pla
        cli
        clc
        rts
no_more:
        bmi nothing
        lda #STATUS_END_OF_FILE
        jsr add_status
        bne take
nothing:
        lda #STATUS_END_OF_FILE|STATUS_READ_TIMEOUT
        jsr add_status
        lda #PETSCII_RETURN
        bne finish
.endproc

; CIOUT: sends a byte to the listener.
; In:  A = byte
; Out: carry clear; io_status
.proc ciout
        pha
        bit SERIAL_PORT
        bmi absent
        sei
        sta CABLE
        lda #$ff
        sta CABLE_DIRECTION
        lda SERIAL_PORT
        and #<~CLK_OUT
        sta SERIAL_PORT
        ora #CLK_OUT
        sta SERIAL_PORT
        lda #0
        sta CABLE_DIRECTION
        cli
        clc
        pla
        rts
absent: jsr no_device
        pla
        rts
.endproc

.segment "AT_EEB3"
; Waits for about a millisecond.
; Spoils A.
.proc wait_a_millisecond
        lda #185
        sec
next:   sbc #1
        bne next
        rts
.endproc
