; Loading and saving whole files.

LOAD_CHANNEL = BUS_DATA + 0
SAVE_CHANNEL = BUS_DATA + 1

.segment "AT_F49E"
; LOAD. With secondary address 0 the file goes to the caller's address, otherwise to its own.
; In:  A = 0 to load or 1 to verify; X, Y = address
; Out: X, Y = the address after the last byte; io_status
; Spoils A.
.proc load
        stx caller_address
        sty caller_address+1
        jmp (load_hook)
.endproc

.segment "AT_F4A5"
; LOAD, behind its hook.
; In:  A = 0 to load or 1 to verify; caller_address
; Out: X, Y = the address after the last byte; io_status; on failure carry set and A = error number
; Spoils A.
.proc default_load
        sta verifying
        lda secondary_address
        pha
        lda #LOAD_CHANNEL
        jsr open_whole_file
        bcc opened
        tax
        pla
        txa
        rts
opened: jsr talk_on_channel
        jsr acptr
        sta end_address
        jsr acptr
        sta end_address+1
        pla
        bne placed
        lda caller_address
        sta end_address
        lda caller_address+1
        sta end_address+1
placed: lda io_status
        and #STATUS_READ_TIMEOUT
        bne missing

        ; The file may load over the stack, so both loops run at this depth. It may also load over
        ; STOP's hook, to take over from the next byte on.
check:  bit io_status
        bvs loaded
        jsr stop
        beq stopped
        ldy #0
        lda end_address+1
        cmp #>SCREEN_RAM
        bcc slowly
        lda stop_hook+1
        eor #>default_stop
        ora verifying
        bne slowly

        ; ACPTR's handshake as a tight loop. It leaves the last byte for ACPTR to take.
quickly:
        sei
        lda SERIAL_PORT
        and #<~DATA_OUT
        sta SERIAL_PORT
        bit SERIAL_PORT
        bvs slowly
        ldx CABLE
        ora #DATA_OUT
        sta SERIAL_PORT
        cli
        txa
        sta (end_address),y
        inc end_address
        bne quickly
        inc end_address+1
        jmp quickly

slowly: jsr acptr
        ldx verifying
        bne verify
        sta (end_address),y
advance:
        inc end_address
        bne check
        inc end_address+1
        jmp check
verify: cmp (end_address),y
        beq advance
        lda #STATUS_MISMATCH
        jsr add_status
        bne advance

loaded: jsr end_load
        lda io_status
        and #STATUS_READ_TIMEOUT
        bne not_found
        ldx end_address
        ldy end_address+1
        rts
stopped:
        jsr end_load
        fail ERROR_STOPPED
missing:
        jsr end_load
not_found:
        fail ERROR_FILE_NOT_FOUND
.endproc

; Ends the transfer, and closes the file.
; Out: carry clear
; Spoils A.
.proc end_load
        jsr untlk
        jmp close_on_bus
.endproc

; Opens the named file for LOAD or SAVE.
; In:  A = channel
; Out: carry set and A = error number on failure
; Spoils X, Y.
.proc open_whole_file
        sta secondary_address
        lda device
        cmp #FIRST_SERIAL_DEVICE
        bcc illegal
        lda name_length
        beq nameless
        jmp open_on_bus
illegal:
        fail ERROR_ILLEGAL_DEVICE
nameless:
        fail ERROR_NO_NAME
.endproc

.segment "AT_F5DD"
; SAVE. Only the drive's status channel tells whether the file was written.
; In:  A = a zero-page pointer to the first byte; X, Y = the address after the last
; Spoils A, X, Y.
.proc save
        stx end_address
        sty end_address+1
        tax
        lda 0,x
        sta save_address
        lda 1,x
        sta save_address+1
        jmp (save_hook)
.endproc

.segment "AT_F5ED"
; SAVE, behind its hook.
; In:  save_address, end_address
; Out: on failure carry set and A = error number
; Spoils A, X, Y.
.proc default_save
        lda #SAVE_CHANNEL
        jsr open_whole_file
        bcc opened
        rts
opened: jsr listen_on_channel
        lda save_address
        sta source
        jsr ciout
        lda save_address+1
        sta source+1
        jsr ciout
        ldy #0
next:   lda source
        cmp end_address
        lda source+1
        sbc end_address+1
        bcs sent
        lda (source),y
        jsr ciout
        inc source
        bne next
        inc source+1
        bne next
sent:   jsr unlsn
        jmp close_on_bus
.endproc

.segment "AT_F642"
; Tells the current file's device to close it.
; Out: carry clear
; Spoils A.
.proc close_on_bus
        bit secondary_address
        bmi done
        lda device
        jsr listen
        lda secondary_address
        and #$0f
        ora #BUS_CLOSE
        jsr second
        jsr unlsn
done:   clc
        rts
.endproc
