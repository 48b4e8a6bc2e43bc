; The well as a matrix with a byte for each cell, 0 if it is free, inside a frame of filled cells.
; `grid` and `cells` both read it. It is stored column by column, so the row index is the subscript.

.segment "CODE"

; Makes the rows of bits and the matrix solid.
; Spoils A, X, Y.
.proc matrix_init
        jsr well_init
        ldy #ROW_INDICES - 1
@row:   lda #$ff
        sta matrix,y
        sta matrix + (MATRIX_COLUMNS - 1) * ROW_INDICES,y
        jsr unpack_row
        dey
        bpl @row
        rts
.endproc

; Unpacks the rows that a shape has cells in.
; In:  X = shape, Y = row index
; Spoils A, Y.
.proc overlap_after_lock
        lda shape_hi,x
        jsr @two_rows
        lda shape_lo,x
@two_rows:
        pha
        and #$f0
        jsr @row
        pla
        and #$0f
@row:   beq @next
        jsr unpack_row
@next:  iny
        rts
.endproc

; Unpacks the rows that fell.
; In:  Y = the box's row index, A = well_lock's mask
; Spoils A, X, Y.
.proc overlap_after_clear
        jsr find_lowest_full_row
        jmp unpack_rows_above
.endproc

; Unpacks all the rows of a well.
; In:  Y = index of its row 0
; Spoils A, Y.
overlap_after_raise:
.proc overlap_rebuild
        sty well_first_row
        tya
        clc
        adc #WELL_ROWS - 1
        tay
        .assert * = unpack_rows_above, error, "falls through"
.endproc

; Brings a row of the matrix, and all those above it, up to date.
; In:  Y = its index, well_first_row
; Spoils A, Y.
.proc unpack_rows_above
        jsr unpack_row
        dey
        cpy well_first_row
        bcs unpack_rows_above
        rts
.endproc

; Brings one row of the matrix up to date.
; In:  Y = its index
; Spoils A.
.proc unpack_row
        .repeat 5, column
        lda rows_hi,y
        and #$10 >> column
        sta matrix + (1 + column) * ROW_INDICES,y
        lda rows_lo,y
        and #$80 >> column
        sta matrix + (6 + column) * ROW_INDICES,y
        .endrepeat
        rts
.endproc
