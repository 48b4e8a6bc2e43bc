; Locking, clearing and garbage on rows of 16 bits, for the variants that only race. What these
; cost is also the mark against which the game's own rows are counted.
; All of these routines keep probe_column.

.include "extract_row.s"

.segment "CODE"

; Finds the well that a box belongs to, given that one of its cells is inside.
; In:  Y = the box's row index
; Out: X = index of the well's row 0
.macro find_first_row
        ldx #ROW_BIAS
        cpy #ROW_BIAS + WELL_STRIDE - 4
        bcc :+
        ldx #ROW_BIAS + WELL_STRIDE
:
.endmacro

; Merges a shape into the rows, and has the variant follow.
; In:  probe_column, X = shape, Y = row index: a free position
; Out: A = the rows that it completed, bit 0 for the box's top row
; Spoils X, Y.
.proc well_lock
        stx well_shape
        sty well_row
        aim_extract_row
        ldx well_shape
        lda shape_hi,x
        jsr @merge_two_rows
        ldx well_shape
        lda shape_lo,x
        jsr @merge_two_rows
        ldx well_shape
        ldy well_row
        jsr overlap_after_lock
        lda well_mask
        lsr
        lsr
        lsr
        lsr
        rts

@merge_two_rows:
        pha
        clc
        jsr @merge_row
        pla
        sec
@merge_row:
        jsr extract_row
        clc
        beq @merged
        ora rows_hi,y
        sta rows_hi,y
        lda piece_lo
        ora rows_lo,y
        sta rows_lo,y
        and rows_hi,y
        cmp #$ff
@merged:
        ror well_mask
        iny
        rts
.endproc

; Copies the row at index Y to index X.
; Spoils A.
.macro copy_well_row
        lda rows_hi,y
        sta rows_hi,x
        lda rows_lo,y
        sta rows_lo,x
.endmacro

; Starts a walk up the rows that a lock completed.
; In:  Y = the box's row index, A = well_lock's mask, not 0
; Out: X = Y = index of the lowest full row; well_first_row;
;      well_mask = the rows above it, the next in bit 7
; Spoils A.
.proc find_lowest_full_row
        find_first_row
        stx well_first_row
        dey
        ldx #0
@row:   iny
        stx well_mask
        lsr
        beq @found
        ror well_mask
        ldx well_mask
        bcc @row                ; always: at most three bits go in
@found: tya
        tax
        rts
.endproc

; Removes full rows. The variant follows in overlap_after_clear.
; In:  Y = the box's row index, A = well_lock's mask, not 0
; Spoils A, X, Y.
.proc well_clear
        jsr find_lowest_full_row
@skip:  dey
        lda well_mask
        beq @above
        asl well_mask
        bcs @skip
        copy_well_row
        dex
        bne @skip               ; always
@sink:  copy_well_row
        dex
        dey
@above: cpy well_first_row
        bcs @sink
        bcc empty_rows_above    ; always
.endproc

; Empties a well. Call overlap_rebuild before the next query.
; In:  Y = index of the well's row 0
; Spoils A, X.
.proc well_reset
        sty well_first_row
        tya
        clc
        adc #WELL_ROWS - 1
        tax
        .assert * = empty_rows_above, error, "falls through"
.endproc

; Empties a row and all those above it.
; In:  X = its index, well_first_row
; Spoils A, X.
.proc empty_rows_above
        lda #>EMPTY_ROW
        sta rows_hi,x
        lda #<EMPTY_ROW
        sta rows_lo,x
        dex
        cpx well_first_row
        bcs empty_rows_above
        rts
.endproc

; Pushes garbage in from below. The variant follows in overlap_after_raise.
; In:  Y = index of the well's row 0, A = rows (1 to 24), X = the hole's column
; Out: C set if a cell was pushed out of the top
; Spoils A, X, Y.
.proc well_raise
hole = well_shape
kept_row = well_mask
floor = well_row
        stx hole
        sty well_first_row
        clc
        adc well_first_row
        sta kept_row
        tya
        tax
        adc #WELL_ROWS
        sta floor

@lost:  lda rows_hi,y
        cmp #>EMPTY_ROW
        bne @checked
        lda rows_lo,y
        cmp #<EMPTY_ROW
        bne @checked
        iny
        cpy kept_row
        bne @lost
@checked:
        php
        ldy kept_row
        bne @moved              ; always
@move:  copy_well_row
        inx
        iny
@moved: cpy floor
        bcc @move

        ldy hole
@fill:  lda garbage_hi,y
        sta rows_hi,x
        lda garbage_lo,y
        sta rows_lo,x
        inx
        cpx floor
        bcc @fill
        plp
        sec
        bne @done
        clc
@done:  rts

garbage_hi:
        .repeat ::WELL_COLUMNS, column
        .byte >($ffff - ($1000 >> column))
        .endrepeat
garbage_lo:
        .repeat ::WELL_COLUMNS, column
        .byte <($ffff - ($1000 >> column))
        .endrepeat
.endproc

; Makes every row solid, which well_reset then hollows out. Each variant's overlap_init starts here.
; Spoils A, X.
.proc well_init
        lda #$ff
        ldx #ROW_INDICES - 1
@row:   sta rows_hi,x
        sta rows_lo,x
        dex
        bpl @row
        rts
.endproc
