; `windows`: the nibble check with its masks and shifts done ahead, on the well instead of the shape.
;
; A window is a byte: the four cells of a row that start at some column, above the same four cells of
; the next row. That is the form of shape_hi and shape_lo, so the check is two ANDs. `overlaps` is a
; JMP in zero page whose operand's high byte is probe_column, and each column has a page with its own
; copy of check_template and, by row index, its windows.
;
; The two outermost columns on each side see nothing that columns -1 and 7 do not. They borrow those
; windows, which leaves nine columns to keep up, and their pages hold the shapes shifted to match.

WINDOW_COLUMNS = 9
windows = column_pages + 2 * $100           ; column -1's
last_windows = windows + (WINDOW_COLUMNS - 1) * $100
CHECK_OFFSET = 2 * MAX_SHAPES               ; of the check, in each page

; The rest of the shapes' pairs of rows, for locking, in room that the pages have to spare.
shape_above  = windows + $0c0               ; nothing, row 0
shape_middle = windows + $1c0               ; rows 1 and 2
shape_below  = windows + $2c0               ; row 3, nothing
; By the index of a well's row 0: a row index above which that well is empty.
stack_top    = windows + $3c0

; With the JSR and the JMP: 26 cycles if the upper half hits, otherwise 33.
check_template:
        lda windows,y
check_upper:
        and shape_hi,x
        bne check_done
check_lower_window:
        lda windows + 2,y
check_lower:
        and shape_lo,x
check_done:
        rts
check_end:

; Writes the JMP, and gives each column's page its check and solid windows.
; Spoils A, X, Y.
.proc overlap_init
JMP_OPCODE = $4c
        jsr well_init
        lda #JMP_OPCODE
        sta overlaps
        lda #CHECK_OFFSET
        sta overlaps + 1
        lda #0
        sta overlap_pointer
        ldx #>column_pages
@page:  stx overlap_pointer + 1
        txa
        ldy #>windows
        cpx #>windows
        bcc @patch
        ldy #>last_windows
        cpx #(>last_windows) + 1
        bcs @patch
        tay
        lda #>shape_hi
@patch: sty check_template + 2
        sty check_lower_window + 2
        sta check_upper + 2
        sta check_lower + 2
        ldy #CHECK_OFFSET + check_end - check_template - 1
@check: lda check_template - CHECK_OFFSET,y
        sta (overlap_pointer),y
        dey
        bmi @check
        .assert CHECK_OFFSET = $80, error, "the loop above ends on the sign of Y"
        lda #$ff                ; as solid as well_init's rows
@solid: sta (overlap_pointer),y
        dey
        bpl @solid
        inx
        cpx #(>column_pages) + BOX_COLUMNS
        bne @page
        rts
.endproc

; Works out a shape's other pairs of rows, and its shifted copies for the outermost columns.
; In:  X = shape
; Spoils A, Y.
.proc overlap_shape_changed
        lda shape_lo,x
        sta shape_below,x
        lda shape_hi,x
        sta shape_middle,x
        lda #0
        ldy #4
@nibble:
        asl shape_below,x
        rol shape_middle,x
        rol
        dey
        bne @nibble
        sta shape_above,x

        .assert shape_lo = shape_hi + MAX_SHAPES, error, "both are reached with X"
        jsr @edges
@edges: lda shape_hi,x          ; or shape_lo, which follows it, the second time through
        jsr @leftward
        sta windows - $100,x
        jsr @leftward
        sta windows - $200,x
        lda shape_hi,x
        jsr @rightward
        sta last_windows + $100,x
        jsr @rightward
        sta last_windows + $200,x
        txa
        eor #MAX_SHAPES
        tax
        rts

; Two rows with a cell that would be shifted out, deep in the wall, become solid and so always hit.
@leftward:
        tay
        and #$88
        bne @in_wall
        tya
        asl
        rts
@rightward:
        tay
        and #$11
        bne @in_wall
        tya
        lsr
        rts
@in_wall:
        lda #$ff
        rts
.endproc

.include "windows_upkeep.s"
overlap_end:

OVERLAP_BYTES = overlap_end - check_template
OVERLAP_RAM = BOX_COLUMNS * $100 + 2
