; Classic: the NES's A-type, and its B-type, which starts on garbage and ends after so many lines.
; How its pieces move is in rules/classic.s.

MAX_START_HEIGHT = 5
LONGEST_DROUGHT  = 99

.segment "RODATA"
classic_mode:
        hooks_of set_up_classic, steer_by_computer, nothing, lock_classic, nothing, end_round
        .asciiz "CLASSIC"
        .asciiz "1989 RULES: NO HOLD, NO KICKS"
        panels_of SCENE_CLASSIC, FIGURE_LINES, FIGURE_LEVEL, FIGURE_LIVE

height_rows: .byte 0, 3, 5, 8, 10, 12

.segment "CODE"

; Zeroes the counts, and lays B-type's garbage.
; In:  X = player
; Spoils A, Y.
.proc set_up_classic
        rows = scratch + 3
        lda #0
        ldy #drought - piece_counts
:       sta piece_counts,y
        dey
        bpl :-
        lda goal
        beq @done
        ldy start_height
        lda height_rows,y
        sta rows
@row:   dec rows
        bmi @done
        lda #WELL_COLUMNS
        jsr draw_lot
        ldy player::hole_random,x
        sty grey_cells
        ldy player::hole_random + 1,x
        sty grey_cells + 1
        jsr lay_holed_row
        jmp @row
@done:  rts
.endproc

; Locks the piece and counts it. B-type's last line earns 1,000 for each level and each height.
; In:  X = player
; Spoils A, Y.
.proc lock_classic
        ldy drought
        cpy #LONGEST_DROUGHT
        bcs :+
        iny
:       lda player::brick,x
        .assert BRICK_I = 0, error, "tested with Z"
        bne :+
        tay
:       sty drought
        asl
        tax
        inc piece_counts,x
        bne :+
        inc piece_counts + 1,x
:       ldx current_player
        jsr lock_piece
        lda goal_met
        beq @done
        jsr clear_points
        lda #$10
        jsr add_hundreds
        lda player::level,x
        clc
        adc start_height
        jmp add_points_times
@done:  rts
.endproc
