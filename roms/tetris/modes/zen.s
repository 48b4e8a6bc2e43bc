; Zen: no goal and no end. A well that fills is emptied, and locks can be taken back.
;
; Before each lock, a page of undo_pages gets the cells, two to a byte, and then the blocks below.

PACKED_CELLS = WELL_ROWS * WELL_COLUMNS / 2

.macro undo_block first, size
        .addr first
        .byte size
.endmacro

.segment "RODATA"
zen_mode:
        hooks_of set_up_zen, steer_by_computer, undo_if_pressed, lock_zen, forgive_top_out, end_round
        .asciiz "ZEN"
        .asciiz "NO END, NO HURRY, AND UNDO"
        panels_of SCENE_TEMPLE, FIGURE_LINES, FIGURE_LEVEL, FIGURE_LIVE

undo_blocks:
        undo_block rows_left + ROW_BIAS, WELL_ROWS
        undo_block rows_right + ROW_BIAS, WELL_ROWS
        undo_block row_cells + ROW_BIAS, WELL_ROWS
        undo_block player::hold_brick, player::figures_end - player::hold_brick
        undo_block player::brick, 1
undo_blocks_end:
.assert PACKED_CELLS + 3 * WELL_ROWS + player::figures_end - player::hold_brick < 256, error, "one page"

.segment "CODE"

; Leaves nothing to undo.
; In:  X = player
; Spoils A, Y.
.proc set_up_zen
        lda #0
        sta undo_count
        beq note_score                  ; always
.endproc

; Remembers how things stand, and locks the piece.
; In:  X = player
; Spoils A, Y.
.proc lock_zen
        lda undo_count
        cmp #UNDO_DEPTH
        bcs :+
        inc undo_count
:       inc undo_newest
        jsr point_at_undo_page
        ldy #PACKED_CELLS - 1
:       lda cells_1 + PACKED_CELLS,y
        .repeat 4
        asl
        .endrepeat
        eor cells_1,y
        and #$f0
        eor cells_1,y
        sta (text),y
        dey
        bpl :-
        jsr swap_scores
        clc
        jsr copy_undo_blocks
        jsr swap_scores
        jsr lock_piece
        .assert * = note_score, error, "falls through"
.endproc

; Notes the score that the next piece starts with.
; Spoils A, Y.
.proc note_score
        ldy #3
:       lda player::score,y
        sta settled_score,y
        dey
        bpl :-
        rts
.endproc

; Swaps the score with settled_score.
; Spoils A, Y.
.proc swap_scores
        ldy #3
:       lda player::score,y
        pha
        lda settled_score,y
        sta player::score,y
        pla
        sta settled_score,y
        dey
        bpl :-
        rts
.endproc

; Takes the last lock back, and brings its piece in again.
; In:  X = player
; Spoils A, Y.
.proc undo_if_pressed
        lda player::extras_pressed,x
        and #EXTRA_UNDO
        beq @done
        lda undo_count
        bne :+
@done:  rts
:       dec undo_count
        jsr point_at_undo_page
        dec undo_newest
        ldy #PACKED_CELLS - 1
:       lda (text),y
        .repeat 4
        lsr
        .endrepeat
        jsr @tile
        sta cells_1 + PACKED_CELLS,y
        lda (text),y
        and #$0f
        jsr @tile
        sta cells_1,y
        dey
        bpl :-
        sec
        jsr copy_undo_blocks
        jsr note_score
        lda #0
        sta player::hold_used,x
        mark_stale STALE_QUEUE | STALE_HOLD | STALE_SCORE | STALE_LINES
        lda #EFFECT_HOLD
        jsr play_effect
        jsr show_new_well
        lda player::brick,x
        jmp spawn_modern

@tile:  ora #TILE_LOCKED
        cmp #TILE_LOCKED | (TILE_EMPTY & $0f)
        bne :+
        lda #TILE_EMPTY
:       rts
.endproc

; Empties a well that has filled, and goes on with the next piece.
; In:  X = player
; Spoils A, Y.
.proc forgive_top_out
        lda player::phase,x
        cmp #PHASE_TOPPED_OUT
        beq :+
        rts
:       jsr empty_well
        jsr start_entry
        lda #EFFECT_CLEAR
        jsr play_effect
        .assert * = show_new_well, error, "falls through"
.endproc

; Paints a well whose cells have all been replaced.
; In:  X = player
; Spoils A, Y.
.proc show_new_well
        inc heavy_tick
        inc player::well_changes,x
        lda #0
        sta player::just_locked,x
        jmp repaint_well
.endproc

; Points `text` at the newest page.
; Spoils A.
.proc point_at_undo_page
        lda #<undo_pages
        sta text
        lda undo_newest
        and #UNDO_DEPTH - 1
        clc
        adc #>undo_pages
        sta text + 1
        rts
.endproc

; Copies the blocks to a page, or back.
; In:  text = the page, C set to copy back
; Out: X = current_player
; Spoils A, Y.
.proc copy_undo_blocks
        is_back = scratch
        size    = scratch + 1
        ror is_back
        lda #PACKED_CELLS
        sta size
        ldx #0
@block: lda text
        clc
        adc size
        sta text
        bcc :+
        inc text + 1
:       lda undo_blocks,x
        sta cells
        lda undo_blocks + 1,x
        sta cells + 1
        ldy undo_blocks + 2,x
        sty size
        dey
        bit is_back
        bmi @back
:       lda (cells),y
        sta (text),y
        dey
        bpl :-
        bmi @next                       ; always
@back:  lda (text),y
        sta (cells),y
        dey
        bpl @back
@next:  inx
        inx
        inx
        cpx #undo_blocks_end - undo_blocks
        bne @block
        ldx current_player
        rts
.endproc
