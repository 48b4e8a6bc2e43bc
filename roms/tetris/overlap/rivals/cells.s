; `cells`: the htetris method. A brick is a matrix no larger than its cells need, whose elements hold
; a row, a column and whether they are coloured. No coloured one may lie on a filled background cell.
; The original updates the elements at every move; here they count from the box's corner.

.segment "CODE"

; Points overlap_pointer at the elements of brick X.
; Spoils A.
.macro point_at_brick
        lda bricks_lo,x
        sta overlap_pointer
        lda bricks_hi,x
        sta overlap_pointer + 1
.endmacro

; The check, an element of the brick at a time.
; In:  probe_column, X = shape, Y = row index
; Out: Z set if the position is free
; Spoils A, Y.
.proc overlaps
left = overlap_scratch
        stx well_shape
        sty well_row
        point_at_brick
        lda probe_column
        sec
        sbc #COLUMN_BIAS
        sta left
        ldy brick_sizes,x
        bpl @more               ; always
@uncoloured:
        dey
        dey
@more:  dey
        bmi @free
        lda (overlap_pointer),y
        beq @uncoloured
        dey
        lda (overlap_pointer),y
        clc
        adc left
        cmp #WELL_COLUMNS
        bcs @hit
        tax
        lda columns_lo,x
        sta @look + 1
        lda columns_hi,x
        sta @look + 2
        dey
        lda (overlap_pointer),y
        adc well_row
        tax
@look:  lda matrix,x
        beq @more
@hit:   ldx well_shape
        lda #1
        rts
@free:  ldx well_shape
        lda #0
        rts

columns_lo:
        .repeat ::WELL_COLUMNS, column
        .byte <(matrix + (1 + column) * ROW_INDICES)
        .endrepeat
columns_hi:
        .repeat ::WELL_COLUMNS, column
        .byte >(matrix + (1 + column) * ROW_INDICES)
        .endrepeat
.endproc

bricks_lo:
        .repeat MAX_SHAPES, brick
        .byte <(bricks + brick * BRICK_ROOM)
        .endrepeat
bricks_hi:
        .repeat MAX_SHAPES, brick
        .byte >(bricks + brick * BRICK_ROOM)
        .endrepeat

; Makes the background solid.
; Spoils A, X, Y.
overlap_init:
        jmp matrix_init

; Writes the elements of the smallest rectangle around the shape.
; In:  X = shape
; Spoils A, Y.
.proc overlap_shape_changed
kept_rows    = overlap_scratch      ; a bit each, the first in bit 3
kept_columns = overlap_scratch + 1
cells_hi     = well_row
cells_lo     = well_mask
        stx well_shape
        point_at_brick
        lda shape_hi,x
        sta cells_hi
        jsr @note_two_rows
        lda shape_lo,x
        sta cells_lo
        jsr @note_two_rows
        lda kept_rows
        jsr @span
        sta kept_rows
        lda cells_hi
        ora cells_lo
        sta kept_columns
        lsr
        lsr
        lsr
        lsr
        ora kept_columns
        jsr @span
        sta kept_columns

        ldy #0
        ldx #0                  ; 4 * row + column
@cell:  lda row_bits,x
        and kept_rows
        beq @next
        lda column_bits,x
        and kept_columns
        beq @next
        txa
        lsr
        lsr
        sta (overlap_pointer),y
        iny
        txa
        and #3
        sta (overlap_pointer),y
        iny
        lda cells_hi
        and #$80
        sta (overlap_pointer),y
        iny
@next:  asl cells_lo
        rol cells_hi
        inx
        cpx #16
        bne @cell
        ldx well_shape
        tya
        sta brick_sizes,x
        rts

@note_two_rows:
        cmp #$10
        rol kept_rows
        and #$0f
        cmp #$01
        rol kept_rows
        rts

@span:  and #$0f
        tay
        lda spans,y
        rts

; Each nibble with the gaps between its bits filled.
spans:  .byte $0, $1, $2, $3, $4, $7, $6, $7, $8, $f, $e, $f, $c, $f, $e, $f
row_bits:
        .repeat 16, cell
        .byte 8 >> (cell / 4)
        .endrepeat
column_bits:
        .repeat 16, cell
        .byte 8 >> (cell & 3)
        .endrepeat
.endproc

.include "byte_matrix.s"
overlap_end:

OVERLAP_BYTES = overlap_end - overlaps
OVERLAP_RAM = MATRIX_SIZE + MAX_SHAPES * (BRICK_ROOM + 1)
