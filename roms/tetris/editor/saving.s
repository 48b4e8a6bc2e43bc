; The player's own set on disk. Only the editor's SAVE ever writes it.

.segment "RODATA"
own_set_record:
        record_of RECORD_BRICKS, BRICKS_COPIES, 1, own_set, SET_SIZE, read_own_set, 0

saved_note:   note LIGHT_GREEN, "SAVED"
loaded_note:  note LIGHT_GREEN, "LOADED"

.segment "CODE"

; Fetches the set when the game starts. A damaged file is reported when the editor opens.
; Spoils A, X, Y.
.proc restore_own_set
        jsr load_own_set
        jsr trouble_unasked
        sta unreported_trouble
        rts
.endproc

; Reads the set from disk.
; Out: A and C as from load_record
; Spoils X, Y.
.proc load_own_set
        lda #<own_set_record
        ldy #>own_set_record
        jmp load_record
.endproc

; The record's reader. Sound sums do not prove a sound set, and an empty brick would hang the game.
; Out: A = DISK_OK or DISK_DAMAGED
; Spoils X, Y.
.proc read_own_set
        ldy file_data
        beq @unsound
        cpy #MAX_BRICKS + 1
        bcs @unsound
        ldx #0
@brick: lda file_data + 1 + Brick::upper,x
        ora file_data + 1 + Brick::lower,x
        beq @unsound
        .repeat ::BRICK_SIZE
        inx
        .endrepeat
        dey
        bne @brick
        jmp copy_to_record
@unsound:
        lda #DISK_DAMAGED
        rts
.endproc

; The LOAD command.
; Spoils A, X, Y.
.proc reload_set
        jsr require_saved_set
        jsr draw_markers
        jsr announce_reading
        jsr load_own_set
        bcs report_disk_result
        pha
        lda #0
        sta edited_brick
        sta set_is_unsaved
        jsr adopt_own_set
        pla
        bne report_disk_result
        leave_note loaded_note
.endproc

; The SAVE command.
; Spoils A, X, Y.
.proc save_set
        jsr require_sound_set
        jsr draw_markers
        jsr announce_saving
        lda #<own_set_record
        ldy #>own_set_record
        jsr save_record
        bcs report_disk_result
        sta set_is_unsaved
        jsr show_brick
        leave_note saved_note
.endproc

; Says that a load or a save went wrong.
; In:  A = a DISK_ result other than DISK_OK
; Spoils A, X, Y.
.proc report_disk_result
        pha
        jsr show_brick                  ; brings the sprites back
        lda #EFFECT_GARBAGE
        jsr play_effect
        pla
        jmp draw_disk_result
.endproc
