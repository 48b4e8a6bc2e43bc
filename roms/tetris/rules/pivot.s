; Turns any pattern about its centre of mass.
;
; The pivot is found once, in half cells from the box's top left, and then turned with the cells, so
; it cannot drift. Each state is pushed into the top left of its box; try_turn moves the box so that
; the pivot stays where it was.

.segment "CODE"

; Snaps the centre of mass to the nearest cell centre or corner, or the lowest of several.
; Along the two diagonals those points form a square grid, so each diagonal is rounded by itself.
; In:  the pattern, which is not empty
; Out: pivot_x, pivot_y
; Spoils A, Y.
.proc find_pivot
        mirror = scratch                ; 0 for the column, or $0f for 15 less the column
        left   = scratch + 1            ; what has yet to add up to a whole one of the mean
        mean   = scratch + 2
        lda #$0f
        jsr @round_mean
        pha
        lda #0
        jsr @round_mean
        ; With u = mean(row + column) + 1 and v = mean(row - column), the pivot is (u - v, u + v).
        pla
        sec
        sbc #$0f
        sta left
        sec
        adc mean
        sta pivot_y
        inc mean
        lda mean
        sec
        sbc left
        sta pivot_x
        rts

; A = mean = the mean of row + (column EOR A), with a half rounded up.
@round_mean:
        sta mirror
        lda #0
        sta mean
        lda pattern_count
        tay
        lsr
        sta left
@cell:  lda pattern_columns - 1,y
        eor mirror
        clc
        adc pattern_rows - 1,y
        adc left
        bcc :++                         ; always
:       sbc pattern_count
        inc mean
:       cmp pattern_count
        bcs :--
        sta left
        dey
        bne @cell
        lda mean
        rts
.endproc

; Makes a shape of the pattern, and then turns the pattern and its pivot to the right.
; In:  X = shape, the pattern, which is trimmed; pivot_x, pivot_y
; Out: X = the next shape
; Spoils A, Y.
.proc make_turn
        jsr write_pattern
        lda pivot_x
        lsr
        sta shape_pivot_column,x
        lda pivot_y
        lsr
        sta shape_pivot_row,x
        inx

        ldy pattern_count
@cell:  lda pattern_columns - 1,y
        pha
        lda pattern_last_row
        sec
        sbc pattern_rows - 1,y
        sta pattern_columns - 1,y
        pla
        sta pattern_rows - 1,y
        dey
        bne @cell

        lda pattern_last_row
        ldy pattern_last_column
        sty pattern_last_row
        sta pattern_last_column
        asl
        adc #2
        sec
        sbc pivot_y
        ldy pivot_x
        sta pivot_x
        sty pivot_y
        rts
.endproc
