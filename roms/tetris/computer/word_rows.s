; The search judges rows as 16 bits: three of wall, ten columns from bit 12 down, three of wall.

EMPTY_ROW = %1110000000000111

.segment "ZEROPAGE"
shift_entry: .res 2
piece_lo:    .res 1

.segment "BSS"
rows_hi:     .res ROW_INDICES
rows_lo:     .res ROW_INDICES

.include "../overlap/rivals/extract_row.s"

; Copies a well's rows, and its floor, into that form.
; In:  X = player
; Spoils A, Y.
.proc copy_word_rows
        lda player::well,x
        ora #WELL_STRIDE - 1
        tay
        iny
@row:   lda rows_left,y
        lsr
        lsr
        lsr
        ora #>EMPTY_ROW
        sta rows_hi,y
        lda rows_right,y
        asl
        asl
        asl
        ora #<EMPTY_ROW
        sta rows_lo,y
        tya
        dey
        cmp player::well,x
        bne @row
        rts
.endproc
