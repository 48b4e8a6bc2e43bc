; The scores and the settings on disk. Every save first reads the file again and adds only what this
; game has changed, so that two games can share a disk.

SETTING_COUNT = settings_end - settings

.segment "RODATA"
scores_record:
        record_of "SCORES", 1, scores_file, SCORES_FILE_SIZE

; For each setting, the menu's item, which has its range.
setting_items:
        .addr mode_item, level_item, classic_level_item, left_item, right_item, delay_item
        .addr repeat_item, soft_drop_item, ghost_item, music_item, effects_item
        .addr clear_delay_item, figures_item, length_item, type_item, puzzle_item
        .repeat 11
        .addr key_item
        .endrepeat
.assert * - setting_items = 2 * SETTING_COUNT, error, "every setting needs its item here"
.assert SETTING_COUNT <= GIVEN_SETTINGS, error, "the settings have outgrown option::given"

.segment "CODE"

; Fetches the tables, the last name and the settings when the game starts.
; Spoils A, X, Y.
.proc restore_scores
        jsr read_scores
        jsr trouble_at_start
        sta scores_trouble
        lda saved_name
        beq @settings
        ldx #NAME_SIZE - 1
:       lda saved_name,x
        sta last_name,x
        dex
        bpl :-

@settings:
        ldx #SETTING_COUNT - 1
@setting:
        txa
        asl
        tay
        lda setting_items,y
        sta menu_item
        lda setting_items + 1,y
        sta menu_item + 1
        lda option::given,x
        bne @next
        ldy saved_settings,x
        dey
        tya
        ldy #Item::first
        cmp (menu_item),y
        bcc @next
        iny
        cmp (menu_item),y
        beq :+
        bcs @next
:       sta settings,x
@next:  dex
        bpl @setting
        .assert * = know_settings, error, "falls through"
.endproc

; Notes the settings as they are, so that only later changes are saved.
; Spoils A, X.
.proc know_settings
        ldx #SETTING_COUNT - 1
:       lda settings,x
        sta known_settings,x
        dex
        bpl :-
        rts
.endproc

; Saves a new entry or changed settings, if there are any. The host calls this before it switches
; the machine off, so it must work after any tick.
; Spoils A, X, Y.
.proc save_changes
        ldx #SETTING_COUNT - 1
:       lda settings,x
        cmp known_settings,x
        bne save_scores
        dex
        bpl :-
        .assert * = save_new_entry, error, "falls through"
.endproc

; Saves a new entry, if there is one. Settings alone are not worth a wait between games.
; Spoils A, X, Y.
.proc save_new_entry
        lda new_rank
        bne save_scores
        rts
.endproc

; Merges the file, the tables, the new entry and the changed settings, and writes the result.
; Out: scores_trouble
; Spoils A, X, Y.
.proc save_scores
        jsr erase_note
        draw waiting_note
        jsr read_scores
        lda new_rank
        beq :+
        jsr accept_name
        lda mode
        sta table_mode
        jsr point_at_new_entry
        jsr insert_entry
        lda #0
        sta new_rank
:       lda record_trouble
        cmp #DISK_NEWER
        bcs @done

        ldx #SETTING_COUNT - 1
:       ldy settings,x
        tya
        cmp known_settings,x
        beq :+
        iny
        tya
        sta saved_settings,x
:       dex
        bpl :--
        ldx #NAME_SIZE - 1
:       lda last_name,x
        sta saved_name,x
        dex
        bpl :-
        ldx #TABLE_SIZE - 1
:       .repeat ::TABLE_COUNT, table
        lda score_tables + table * ::TABLE_SIZE,x
        sta saved_tables + table * ::TABLE_SIZE,x
        .endrepeat
        dex
        bpl :-
        jsr resave_record
@done:  sta scores_trouble
        tax
        bne :+
        jmp know_settings
:       rts
.endproc

; Reads the file, and adds its entries to the tables. Those that only the tables have stay.
; Out: A as from load_record
; Spoils X, Y.
.proc read_scores
        index = scratch + 2
        lda #<scores_record
        ldy #>scores_record
        jsr load_record
        bcs @done
        pha
        lda #<saved_tables
        sta entry
        lda #>saved_tables
        sta entry + 1
        lda #0
        sta index
@entry: .assert TABLE_ENTRIES = 8, error, "three shifts"
        lsr
        lsr
        lsr
        sta table_mode
        ldy #Entry::name
        lda (entry),y
        beq :+
        jsr insert_entry
:       lda entry
        clc
        adc #ENTRY_SIZE
        sta entry
        bcc :+
        inc entry + 1
:       inc index
        lda index
        cmp #TABLE_COUNT * TABLE_ENTRIES
        bne @entry
        pla
@done:  rts
.endproc

; Says, once, what went wrong with the file.
; Spoils A, X, Y.
.proc report_scores_trouble
        lda scores_trouble
        beq :+
        ldx #DISK_OK
        stx scores_trouble
        jmp draw_disk_result
:       rts
.endproc
