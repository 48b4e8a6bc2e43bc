; `grid`: the Arduino method. The shape is drawn into `next`, an array of booleans as wide as the
; framed world, and the two are ANDed cell by cell. A count catches cells lost outside the frame.
; The original scans the whole world; this scans only the four rows that the shape can be in.

.segment "CODE"

cell_balance = overlap_scratch  ; cells drawn, less cells found
bumped       = overlap_scratch + 1
row_start    = overlap_scratch + 2

; The check, on every cell of four rows.
; In:  probe_column, X = shape, Y = row index
; Out: Z set if the position is free
; Spoils A, Y.
.proc overlaps
        stx well_shape
        sty well_row
        lda #0
        sta cell_balance
        sta bumped
        sta row_start
        lda shape_hi,x
        jsr draw_two_rows
        ldx well_shape
        lda shape_lo,x
        jsr draw_two_rows
        ldy well_row
        ldx #0
@row:   jsr and_row
        iny
        txa
        clc
        adc #WELL_COLUMNS + 2
        tax
        cpx #NEXT_SIZE
        bne @row
        ldx well_shape
        lda bumped
        ora cell_balance
        rts
.endproc

; Draws two rows of a shape into `next`, leaving out the cells that are outside the frame.
; In:  A = the rows, probe_column, row_start
; Out: row_start is two rows on; cell_balance counts all the cells
; Spoils A, X, Y.
.proc draw_two_rows
        pha
        and #$f0
        jsr @row
        pla
        asl
        asl
        asl
        asl
@row:   beq @drawn
        sta well_mask
        lda probe_column
        sec
        sbc #COLUMN_BIAS - 1
        tay
        clc
        adc row_start
        tax
        lda well_mask
@cell:  bpl @next
        inc cell_balance
        cpy #WELL_COLUMNS + 2
        bcs @next
        dec next_cells,x
@next:  inx
        iny
        asl
        bne @cell
@drawn: lda row_start
        clc
        adc #WELL_COLUMNS + 2
        sta row_start
        rts
.endproc

; ANDs a row of `next` with a row of the world, and erases it.
; In:  X = its start in `next`, Y = the world's row index
; Out: bumped, cell_balance
; Spoils A.
.proc and_row
        .repeat ::WELL_COLUMNS + 2, column
        lda next_cells + column,x
        beq :+
        inc next_cells + column,x
        dec cell_balance
        and matrix + column * ROW_INDICES,y
        ora bumped
        sta bumped
:
        .endrepeat
        rts
.endproc

; Makes the world solid, and `next` false.
; Spoils A, X, Y.
.proc overlap_init
        jsr matrix_init
        lda #0
        ldx #NEXT_SIZE - 1
@cell:  sta next_cells,x
        dex
        bpl @cell
        .assert * = overlap_shape_changed, error, "falls through"
.endproc

overlap_shape_changed:
        rts

.include "byte_matrix.s"
overlap_end:

OVERLAP_BYTES = overlap_end - overlaps
OVERLAP_RAM = MATRIX_SIZE + NEXT_SIZE
