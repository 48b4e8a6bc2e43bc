; Version 1 of the scores: one file, with the settings, the last name and five tables.

.struct Version1
        settings .res 32
        name     .res ::NAME_SIZE
        tables   .res ::TABLES_IN_VERSION_1 * ::TABLE_SIZE
.endstruct

.segment "CODE"

; open_record for the settings or a table. Looking for this version is slow, so it is done once.
; In:  A, Y = a Record's low and high bytes
; Spoils A, X, Y, text, cells.
.proc open_scores_record
        jsr open_record
        lda saves_state                 ; still open, if it has not looked
        beq @done
        lda record + Record::first_copy
        beq @done
        lda record_trouble
        cmp #DISK_NEWER
        bcs @done
        lda #NO_COPIES
        sta version_1_file
@done:  rts
.endproc

; The older reader of the settings and of the tables. It takes all five tables either way, so that
; the long file is read only once.
; Out: A = DISK_OK or DISK_DAMAGED
; Spoils X, Y, cells.
.proc read_version_1
        lda data_length
        cmp #<.sizeof(Version1)
        bne @damaged
        lda data_length + 1
        cmp #>.sizeof(Version1)
        bne @damaged

        lda record + Record::id
        cmp #RECORD_SETTINGS
        bne @tables
        ldx #Version1::name - 1
:       lda file_data + Version1::settings,x
        sta saved_settings,x
        cpx #NAME_SIZE
        bcs :+
        lda file_data + Version1::name,x
        sta saved_name,x
:       dex
        bpl :--

@tables:
        lda table_mode
        pha
        lda #<(file_data + Version1::tables)
        sta entry
        lda #>(file_data + Version1::tables)
        sta entry + 1
        ldx #0
:       txa
        jsr fetch_table
        jsr merge_entries
        ldx table_mode
        inx
        cpx #TABLES_IN_VERSION_1
        bne :-
        pla
        jsr fetch_table
        lda #DISK_OK
        rts
@damaged:
        lda #DISK_DAMAGED
        rts
.endproc
