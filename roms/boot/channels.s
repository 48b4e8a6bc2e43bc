; Logical files, and input and output through the current ones.
;
; A routine that can fail returns with carry set and the error's number in A.

MAX_OPEN_FILES = 10

ERROR_STOPPED        = 0
ERROR_TOO_MANY_FILES = 1
ERROR_FILE_OPEN      = 2
ERROR_FILE_NOT_OPEN  = 3
ERROR_FILE_NOT_FOUND = 4
ERROR_NO_DEVICE      = 5
ERROR_NOT_INPUT      = 6
ERROR_NOT_OUTPUT     = 7
ERROR_NO_NAME        = 8
ERROR_ILLEGAL_DEVICE = 9

.macro fail error
        lda #error
        jmp io_error
.endmacro

.segment "AT_F13E"
; GETIN: takes a key without waiting, or reads as CHRIN does from any other device.
; Out: A = byte, 0 for no key; carry clear
; Spoils X, Y.
.proc default_getin
        lda input_device
        bne other
        .assert * = $f142, error, "programs enter here"
        lda keys_waiting
        beq none
        jmp take_key
none:   clc
        rts
other:  jmp default_chrin
.endproc

.segment "AT_F157"
; CHRIN.
; Out: A = byte; carry clear; io_status
.proc default_chrin
        lda input_device
        cmp #FIRST_SERIAL_DEVICE
        bcc console
        lda io_status
        bne ended
        jmp acptr
console:
        jmp read_line_character
ended:  lda #PETSCII_RETURN
        clc
        rts
.endproc

.segment "AT_F1CA"
; CHROUT.
; In:  A = byte
; Out: carry clear; io_status
.proc default_chrout
        pha
        lda output_device
        cmp #FIRST_SERIAL_DEVICE
        pla
        bcc screen
        jmp ciout
screen: jmp screen_output
.endproc

.segment "AT_F20E"
; CHKIN: makes an open file the input.
; In:  X = file number
; Spoils A, X.
.proc default_chkin
        jsr select_file
        bcs not_open
        cmp #FIRST_SERIAL_DEVICE
        bcc selected
        jsr talk_on_channel
        bit io_status
        bmi device_not_present
selected:
        lda device
        sta input_device
        clc
        rts
.endproc

not_open:
        fail ERROR_FILE_NOT_OPEN
device_not_present:
        fail ERROR_NO_DEVICE

.segment "AT_F250"
; CHKOUT: makes an open file the output.
; In:  X = file number
; Spoils A, X.
.proc default_chkout
        jsr select_file
        bcs closed
        cmp #KEYBOARD_DEVICE
        beq keyboard
        cmp #FIRST_SERIAL_DEVICE
        bcc selected
        jsr listen_on_channel
        bit io_status
        bmi absent
selected:
        lda device
        sta output_device
        clc
        rts
closed: jmp not_open
absent: jmp device_not_present
keyboard:
        fail ERROR_NOT_OUTPUT
.endproc

.segment "AT_F291"
; CLOSE. A file that is not open is no error.
; In:  A = file number
; Spoils A, X, Y.
.proc default_close
        jsr find_file
        bcs done
        jsr load_file_entry
        cmp #FIRST_SERIAL_DEVICE
        bcc forget
        jsr close_on_bus
forget: dec open_files
        ldy open_files
        lda file_numbers,y
        sta file_numbers,x
        lda file_devices,y
        sta file_devices,x
        lda file_secondaries,y
        sta file_secondaries,x
done:   clc
        rts
.endproc

; Looks a file up among the open ones.
; In:  A = file number
; Out: X = its place in the tables; carry set if it is not open
.proc find_file
        ldx open_files
next:   dex
        bmi missing
        cmp file_numbers,x
        bne next
        clc
        rts
missing:
        sec
        rts
.endproc

; Clears the status and makes an open file the current one.
; In:  X = file number
; Out: A = device; carry set if the file is not open
; Spoils X.
.proc select_file
        lda #0
        sta io_status
        txa
        jsr find_file
        bcc load_file_entry
        rts
.endproc

; Makes an open file the current one. Keeps the carry.
; In:  X = its place in the tables
; Out: A = device
.proc load_file_entry
        lda file_numbers,x
        sta file_number
        lda file_secondaries,x
        sta secondary_address
        lda file_devices,x
        sta device
        rts
.endproc

; Makes the current file's device talk.
; Spoils A.
.proc talk_on_channel
        lda device
        jsr talk
        lda secondary_address
        bmi no_channel
        jmp tksa
no_channel:
        jmp start_receiving
.endproc

; Makes the current file's device listen.
; Spoils A.
.proc listen_on_channel
        lda device
        jsr listen
        lda secondary_address
        bmi no_channel
        jmp second
no_channel:
        jmp start_sending
.endproc

.segment "AT_F32F"
; CLALL: forgets every file without closing it, then does as CLRCHN.
; Spoils A, X.
.proc default_clall
        lda #0
        sta open_files
        .assert * = default_clrchn, error, "falls through"
.endproc

.segment "AT_F333"
; CLRCHN: goes back to the keyboard and the screen.
; Spoils A, X.
.proc default_clrchn
        ldx #SCREEN_DEVICE
        cpx output_device
        bcs input
        jsr unlsn
input:  cpx input_device
        bcs done
        jsr untlk
done:   jmp select_console
.endproc

.segment "AT_F34A"
; OPEN: opens the file that SETLFS and SETNAM describe. There is no tape and no RS-232.
; Spoils A, X, Y.
.proc default_open
        ldx file_number
        beq reserved_number
        lda #0
        sta io_status
        txa
        jsr find_file
        bcc already_open
        ldx open_files
        cpx #MAX_OPEN_FILES
        bcs too_many
        inc open_files
        sta file_numbers,x
        lda secondary_address
        ora #BUS_DATA
        sta secondary_address
        sta file_secondaries,x
        lda device
        sta file_devices,x
        beq done
        cmp #SCREEN_DEVICE
        bcc absent
        beq done
        jmp open_on_bus
done:   clc
        rts
absent: jmp device_not_present
reserved_number:
        fail ERROR_NOT_INPUT
already_open:
        fail ERROR_FILE_OPEN
too_many:
        fail ERROR_TOO_MANY_FILES
.endproc

; Makes the keyboard the input and the screen the output.
; Out: A = 0
.proc select_console
        lda #SCREEN_DEVICE
        sta output_device
        lda #KEYBOARD_DEVICE
        sta input_device
        rts
.endproc

; Ends a call that failed.
; In:  A = error number
; Out: A = error number, carry set
; Spoils X.
.proc io_error
        pha
        jsr clrchn
        pla
        sec
        rts
.endproc

.segment "AT_F3D5"
; Sends the current file's name, if it has one, to its device.
; Spoils A, X, Y.
.proc open_on_bus
        lda secondary_address
        bmi done
        lda name_length
        beq done
        ldy #0
        sty io_status
        lda device
        jsr listen
        lda secondary_address
        ora #BUS_OPEN
        jsr second
        bit io_status
        bpl next
        jmp device_not_present
next:   lda (name),y
        jsr ciout
        iny
        cpy name_length
        bne next
        jsr unlsn
done:   clc
        rts
.endproc
