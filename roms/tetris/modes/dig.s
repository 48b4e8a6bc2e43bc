; Dig: lines of garbage to clear against the clock. More rise as those that show are cleared.

GARBAGE_SHOWN = 9

.segment "RODATA"
dig_mode:
        hooks_of set_up_dig, steer_by_computer, nothing, lock_dig, nothing, end_round
        .asciiz "DIG"
        .asciiz "CLEAR THE GARBAGE, FAST"
        panels_of SCENE_DESERT, FIGURE_GARBAGE, FIGURE_LINES, FIGURE_LIVE

.segment "CODE"

; Lays the first lines.
; In:  X = player
; Spoils A, Y.
.proc set_up_dig
        lda goal
        sta garbage_left
        lda #0
        sta garbage_rows
        sta last_hole
:       jsr take_garbage_line
        bcs @done
        ldy #$ff
        sty grey_cells
        sty grey_cells + 1
        jsr lay_holed_row
        jmp :-
@done:  rts
.endproc

; Counts one more line as being in the well, if there is room and one is left.
; In:  X = player
; Out: C clear if it has, with A = its hole
; Spoils Y.
.proc take_garbage_line
        lda garbage_rows
        cmp #GARBAGE_SHOWN
        bcs @done
        cmp garbage_left
        bcs @done
        inc garbage_rows
        jsr choose_hole
        clc
@done:  rts
.endproc

; Locks the piece, counts the garbage that it clears, and has as much more rise after the clear.
; In:  X = player
; Spoils A, Y.
.proc lock_dig
        first_garbage = scratch
        lower_rows    = scratch + 1
        jsr lock_piece
        lda lines_cleared
        beq @done
        lda player::well,x
        clc
        adc #WELL_ROWS
        sec
        sbc garbage_rows
        sta first_garbage
        ldy player::row,x
        lda player::full_rows + 1,x
        sta lower_rows
        lda player::full_rows,x
@row:   lsr lower_rows
        ror
        bcc :+
        cpy first_garbage
        bcc :+
        dec garbage_rows
        dec garbage_left
        bne :+
        inc goal_met
:       iny
        cmp #0
        bne @row
        cmp lower_rows
        bne @row

:       jsr take_garbage_line
        bcs @done
        tay
        lda #1
        jsr queue_garbage
        jmp :-
@done:  rts
.endproc
