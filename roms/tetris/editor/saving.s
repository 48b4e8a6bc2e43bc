; The player's own set on disk. Only the editor's SAVE ever writes it.

.segment "RODATA"
own_set_record:
        record_of "BRICKS", 1, own_set, SET_SIZE

saved_note:   note LIGHT_GREEN, "SAVED"
loaded_note:  note LIGHT_GREEN, "LOADED"

.segment "CODE"

; Fetches the set when the game starts. A damaged file is reported when the editor opens.
; Spoils A, X, Y.
.proc restore_own_set
        jsr load_own_set
        jsr trouble_at_start
        sta unreported_trouble
        rts
.endproc

; Reads the set from disk. Sound sums do not prove a sound set, and an empty brick would hang the
; game, so the seven take the place of such a set.
; Out: A and C as from load_record
; Spoils X, Y.
.proc load_own_set
        lda #<own_set_record
        ldy #>own_set_record
        jsr load_record
        bcs @done
        pha
        ldy own_set
        beq @unsound
        cpy #MAX_BRICKS + 1
        bcs @unsound
        ldx #0
@brick: lda own_bricks + Brick::upper,x
        ora own_bricks + Brick::lower,x
        beq @unsound
        .repeat ::BRICK_SIZE
        inx
        .endrepeat
        dey
        bne @brick
        pla                             ; C is clear
@done:  rts

@unsound:
        ldx #TETROMINO_COUNT * BRICK_SIZE
:       lda centred_set,x
        sta own_set,x
        dex
        bpl :-
        pla
        lda #DISK_DAMAGED
        clc
        rts
.endproc

; The LOAD command.
; Spoils A, X, Y.
.proc reload_set
        jsr require_saved_set
        jsr announce_wait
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
        jsr announce_wait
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

; Readies the screen for the time in which the drive works.
; Spoils A, X, Y.
.proc announce_wait
        jsr draw_markers
        leave_note waiting_note
.endproc
