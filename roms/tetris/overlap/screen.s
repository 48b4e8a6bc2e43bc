; `screen`: each nibble of the shape is shifted across the well's cells in screen RAM, where a locked
; cell's code has bit 7 set. The rows of bits are not read, so the well's edges take a bounds check.

; Goes to @done, with A not 0, if the nibble in the top of A meets something in row Y.
.macro test_nibble
        beq :+
        jsr test_screen_row
        bne @done
        ldx well_shape
        ldy well_row
:
.endmacro

.macro lower_nibble
        asl
        asl
        asl
        asl
.endmacro

screen_column = overlap_scratch

; The check, a cell of the shape at a time.
; In:  probe_column, X = shape, Y = row index
; Out: Z set if the position is free
; Spoils A, Y.
.proc overlaps
        lda shape_columns,x
        bpl :+
        jmp overlaps_large
:       stx well_shape
        lda probe_column
        sec
        sbc #COLUMN_BIAS
        sta screen_column
        lda shape_hi,x
        and #$f0
        test_nibble
        iny
        lda shape_hi,x
        lower_nibble
        test_nibble
        lda shape_lo,x
        beq @done
        iny
        and #$f0
        test_nibble
        iny
        lda shape_lo,x
        lower_nibble
        test_nibble
@done:  ldx well_shape
        tay
        rts
.endproc

; Tests one row of a shape against the picture.
; In:  A = the row in the high nibble, not 0; Y = row index; screen_column
; Out: A = 0 and Z set if it is free; well_row = the row index
; Spoils X, Y.
.proc test_screen_row
        sty well_row
        tax
        tya
        and #WELL_STRIDE - 1
        .assert ROW_BIAS + WELL_ROWS = WELL_STRIDE, error, "a well must end its stride"
        cmp #ROW_BIAS
        bcc @hit
        lda row_screen_lo,y
        sta overlap_pointer
        lda row_screen_hi,y
        sta overlap_pointer + 1
        ldy screen_column
        txa
@cell:  bpl @next
        cpy #WELL_COLUMNS       ; left of the well counts as 253 to 255
        bcs @hit
        tax
        and (overlap_pointer),y
        bmi @hit
        txa
@next:  iny
        asl
        bne @cell
        rts
@hit:   txa
        rts
.endproc

.include "nothing_ahead.s"

OVERLAP_BYTES = overlap_end - overlaps
OVERLAP_RAM = 2 * ROW_INDICES   ; row_screen_lo and row_screen_hi
