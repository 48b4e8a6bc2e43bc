; Keeps a block of memory on disk in two copies, NIBBLE NAME 1 and NIBBLE NAME 2. A save replaces
; the older one, so that a failure part of the way through never loses both. docs/saves.md has the
; format.

FILE_VERSION      = FILE_BUFFER + 2
FILE_SEQUENCE     = FILE_BUFFER + 3
FILE_DATA         = FILE_BUFFER + 4
FILE_TRAILER_SIZE = 3           ; two sums and a spare byte

.macro record_of name, version, data, length
        .assert .strlen(name) = RECORD_NAME_SIZE, error, "a record's name has six letters"
        .byte version
        .addr data
        .word length
        .byte name
.endmacro

.segment "CODE"

; Reads the newest sound copy. If there is none, the data stays as it is.
; In:  A, Y = a Record's low and high bytes
; Out: C clear if it was read, with A = DISK_OK or what is wrong with the other copy;
;      or C set, with A = a DISK_ result
; Spoils X, Y, text, cells, number.
.proc load_record
        ldx #1
        jsr find_newest_copy
        jsr start_ticks
        clc
        lda record_trouble
        ldx newest_copy
        bne @done
        sec
        tax
        bne @done
        lda #DISK_NO_FILE
@done:  rts
.endproc

; Writes a record over its older copy, unless a newer game wrote either.
; In:  A, Y = a Record's low and high bytes
; Out: A = a DISK_ result, C set unless it is DISK_OK
; Spoils X, Y, text, cells, number.
.proc save_record
        ldx #0
        jsr find_newest_copy
        .assert * = resave_record, error, "falls through"
.endproc

; save_record for the record that was loaded a moment ago, with no second look at its copies.
; Out: A = a DISK_ result, C set unless it is DISK_OK
; Spoils X, Y, text, cells.
.proc resave_record
        lda record_trouble
        cmp #DISK_NEWER
        bcs @done
        ldx #'1'
        cpx newest_copy
        bne :+
        inx
:       stx file_digit
        lda #<FILE_BUFFER
        sta FILE_BUFFER
        lda #>FILE_BUFFER
        sta FILE_BUFFER + 1
        lda record + Record::version
        sta FILE_VERSION
        ldx newest_sequence
        inx
        stx FILE_SEQUENCE

        jsr enter_kernal
        jsr aim_within_buffer
        ldx #1
:       lda record + Record::data,x
        sta text,x
        lda record + Record::length,x
        sta data_length,x
        dex
        bpl :-
        jsr copy_and_sum
        sta (cells),y
        txa
        iny
        sta (cells),y
        iny
        sta (cells),y
        tya
        sec
        jsr advance_cells
        jsr save_file
@done:  pha
        jsr start_ticks
        pla
        cmp #DISK_OK + 1
        rts
.endproc

; Looks at both copies, and leaves the KERNAL banked in.
; In:  A, Y = a Record's low and high bytes, X = record_is_wanted
; Out: newest_copy, newest_sequence, record_trouble
; Spoils A, X, Y.
.proc find_newest_copy
        stx record_is_wanted
        sta text
        sty text + 1
        ldy #.sizeof(Record) - 1
:       lda (text),y
        sta record,y
        cpy #Record::name
        bcc :+
        sta file_stem - Record::name,y
:       dey
        bpl :--
        iny
        sty newest_copy
        sty newest_sequence
        sty record_trouble
        jsr enter_kernal
        lda #'1'
        jsr @copy
        cmp #DISK_NO_DRIVE
        bcs @done
        lda #'2'
@copy:  sta file_digit
        jsr look_at_copy
        cmp record_trouble
        bcc @done
        sta record_trouble
@done:  rts
.endproc

; Checks the copy that file_digit names. If it is the newest so far, notes that, and reads it into
; the record's data if record_is_wanted.
; Out: A = a DISK_ result, which is DISK_OK if the copy is sound or absent
; Spoils X, Y.
.proc look_at_copy
        jsr load_file
        beq @loaded
        cmp #DISK_NO_DRIVE
        bcs :+
        cmp #DISK_NO_FILE
        bne @damaged
        lda #DISK_OK
:       rts

@loaded:
        sec
        lda cells
        sbc #<(FILE_DATA + FILE_TRAILER_SIZE)
        sta data_length
        lda cells + 1
        tax
        sbc #>(FILE_DATA + FILE_TRAILER_SIZE)
        sta data_length + 1
        bcc @damaged
        cpx #>FILE_BUFFER_END
        beq @version                    ; too long to check, so it has the benefit of the doubt
        jsr aim_within_buffer
        jsr copy_and_sum
        cmp (cells),y
        bne @damaged
        iny
        txa
        cmp (cells),y
        bne @damaged
@version:
        lda FILE_VERSION
        cmp record + Record::version
        beq @ours
        lda #DISK_NEWER
        bcs :+
@damaged:
        lda #DISK_DAMAGED
:       rts

@ours:  jsr aim_within_buffer
        ldx #1
:       lda record + Record::length,x
        cmp data_length,x
        bne @damaged
        lda record + Record::data,x
        sta cells,x
        dex
        bpl :-
        lda newest_copy
        beq @newest
        lda newest_sequence
        cmp FILE_SEQUENCE               ; the numbers wrap around, so only the sign counts
        bpl @sound
@newest:
        lda file_digit
        sta newest_copy
        lda FILE_SEQUENCE
        sta newest_sequence
        lda record_is_wanted
        beq @sound
        jsr copy_and_sum
@sound: lda #DISK_OK
        rts
.endproc

; Points both `text` and `cells` at the file's data.
; Spoils A.
.proc aim_within_buffer
        lda #<FILE_DATA
        sta text
        sta cells
        lda #>FILE_DATA
        sta text + 1
        sta cells + 1
        rts
.endproc

; Copies data_length bytes from `text` to `cells`, which ends up just after them.
; Out: A, X = the two sums, Y = 0
; Spoils text.
.proc copy_and_sum
        first  = scratch
        second = scratch + 1
        lda FILE_VERSION
        sta first
        lda FILE_SEQUENCE
        sta second
        ldx data_length + 1
        ldy #0
        beq @next
@byte:  lda (text),y
        sta (cells),y
        clc
        adc first
        sta first
        clc
        adc second
        sta second
        iny
        bne @next
        inc text + 1
        inc cells + 1
        dex
@next:  cpy data_length
        bne @byte
        txa
        bne @byte
        tya
        clc
        jsr advance_cells
        ldy #0
        lda first
        ldx second
        rts
.endproc

; Adds A and C to `cells`.
; Spoils A.
.proc advance_cells
        adc cells
        sta cells
        bcc :+
        inc cells + 1
:       rts
.endproc

; When the game starts, having no drive, disk or file is no trouble.
; In:  A from load_record
; Out: A = the DISK_ result to tell the player of, or DISK_OK
.proc trouble_at_start
        cmp #DISK_DAMAGED
        beq :+
        cmp #DISK_NEWER
        beq :+
        lda #DISK_OK
:       rts
.endproc
