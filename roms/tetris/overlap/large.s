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
