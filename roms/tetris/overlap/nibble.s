; `nibble`: the XC=BASIC tutorial's check. Every call masks and shifts each row of the shape, and
; ANDs it with a row of the well.

; Goes to @done if the row in the high nibble of A meets the well's row at Y + offset.
.macro test_shape_row offset
        beq :+
        jsr slide_row
        and rows_left + offset,y
        bne @done
:
.endmacro

.macro lower_nibble
        .repeat 4
        asl
        .endrepeat
.endmacro

; The check, a row of the shape at a time.
; In:  probe_column, X = shape, Y = row index
; Out: Z set if the position is free
; Spoils A, Y.
.proc overlaps
        stx well_shape
        aim_slide_row
        lda columns_in_wall + WALL_WIDTH - COLUMN_BIAS,x
        ldx well_shape
        and shape_columns,x
        bne @in_wall
        tya
        ora slide_half
        tay
        lda shape_hi,x
        and #$f0
        test_shape_row 0
        lda shape_hi,x
        lower_nibble
        test_shape_row 1
        lda shape_lo,x
        beq @done
        and #$f0
        test_shape_row 2
        lda shape_lo,x
        lower_nibble
        test_shape_row 3
@done:  rts
@in_wall:
        bpl @done
        jmp overlaps_large
.endproc

.include "nothing_ahead.s"

OVERLAP_BYTES = overlap_end - overlaps + slide_tables_end - slide_row
OVERLAP_RAM = MAX_SHAPES        ; shape_columns
