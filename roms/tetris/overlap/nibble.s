; `nibble`: the XC=BASIC tutorial's check. Every call masks and shifts each row of the shape, and
; ANDs it with a row of the well.

; Goes to @done if a row of the shape meets the well's row at Y + offset.
.macro test_shape_row offset
        jsr extract_row
        beq :+
        and rows_hi + offset,y
        bne @done
        lda piece_lo
        and rows_lo + offset,y
        bne @done
:
.endmacro

; The check, a row of the shape at a time.
; In:  probe_column, X = shape, Y = row index
; Out: Z set if the position is free
; Spoils A, Y.
.proc overlaps
lower_rows = overlap_scratch
upper_rows = overlap_scratch + 1
        stx well_shape
        lda shape_lo,x
        sta lower_rows
        lda shape_hi,x
        sta upper_rows
        aim_extract_row
        lda upper_rows
        clc
        test_shape_row 0
        lda upper_rows
        sec
        test_shape_row 1
        lda lower_rows
        beq @done
        clc
        test_shape_row 2
        lda lower_rows
        sec
        test_shape_row 3
@done:  ldx well_shape
        tay                     ; A is 0 unless cells met
        rts
.endproc

.include "no_upkeep.s"
overlap_end:

OVERLAP_BYTES = overlap_end - overlaps + extract_row_end - extract_row
OVERLAP_RAM = 0
