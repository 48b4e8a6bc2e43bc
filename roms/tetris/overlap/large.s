; The check for a shape larger than 4x4, to which every playable variant hands such shapes. It is the
; nibble check with a byte for a nibble: each row is shifted to the column and ANDed with the well's.

; Tests the rows from the bottom up, where a falling shape is stopped.
; In:  probe_column, X = a large shape, Y = row index
; Out: Z set if the position is free
; Spoils A, Y.
.proc overlaps_large
        last_column = well_mask
        tya
        and #WELL_STRIDE - 1
        cmp #ROW_BIAS
        bcc @hit
        adc shape_bottom,x              ; and one
        cmp #WELL_STRIDE + 1
        bcs @hit
        lda probe_column
        sbc #COLUMN_BIAS - 1
        bcc @hit
        adc shape_right,x               ; and one
        cmp #WELL_COLUMNS + 1
        bcs @hit
        sta last_column

        lda shape_rows_lo,x
        sta @row + 1
        lda shape_rows_hi,x
        sta @row + 2
        tya
        ldy probe_column
        cpy #COLUMN_BIAS + RIGHT_COLUMN
        bcc :+
        ora #RIGHT_HALF
:       sta @test + 1
        lda slide_entries + WALL_WIDTH - COLUMN_BIAS,y
        sec
        sbc #slide_right - slide_left - 2
        sta @enter + 1

@half:  ldy shape_bottom,x
@row:   lda $ffff,y
@enter: bne @test                       ; moved to as many steps as are needed
        beq @next                       ; always
        .repeat 7
        lsr
        .endrepeat
@test:  and rows_left,y
        bne @hit
@next:  dey
        bpl @row

        ; A shape that reaches from the first two columns to the last two needs both halves.
        lda @test + 1
        bmi @free
        ldy last_column
        cpy #8 + 1
        bcc @free
        ora #RIGHT_HALF
        sta @test + 1
        lda @row + 1
        adc #LARGEST_SIDE - 1
        sta @row + 1
        bcc @half
        inc @row + 2
        bcs @half                       ; always
@free:  lda #0
        rts
@hit:   lda #1
        rts
.endproc

; Finds the first row with a cell in a column that a large shape also has a cell in. The shape falls
; freely until its bottom row reaches that one, which spares a drop most of its queries.
; In:  probe_column, X = the shape, Y = the row index to start from
; Out: Y = that row's index, or the floor's
; Spoils A.
.proc find_row_in_the_way
        left  = overlap_scratch
        right = overlap_scratch + 1
        stx well_shape
        aim_slide_row
        ldx well_shape
        lda shape_hi,x
        jsr slide_row
        sta left
        bit slide_half
        bpl @both_halves
        sta right
        lda #0
        sta left
        beq @test                       ; always
@both_halves:
        lda shape_lo,x
        jsr slide_row
        sta right
        dey
@row:   iny
@test:  lda rows_left,y
        and left
        bne @done
        lda rows_right,y
        and right
        beq @row
@done:  rts
.endproc
