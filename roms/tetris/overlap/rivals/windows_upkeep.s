; Keeps the windows in step with the rows. The windows at index i hold rows i and i + 1.

locked_pair = overlap_scratch
copy_limit  = overlap_scratch

SPREAD_STEP = 13                ; bytes of spread_pair's code for a column

.macro spread_if_any pairs
        lda pairs,x
        beq :+
        jsr spread_pair
:
.endmacro

; ORs a shape into the windows that see it, and raises stack_top.
; In:  probe_column, X = shape, Y = row index
; Spoils A, X, Y.
.proc overlap_after_lock
        stx well_shape
        find_first_row
        tya
        cmp stack_top,x
        bcs @aim
        sta stack_top,x
@aim:   ldx probe_column
        lda rightward_entries + WALL_WIDTH - COLUMN_BIAS,x
        sta enter_rightward + 1
        lda leftward_entries + WALL_WIDTH - COLUMN_BIAS,x
        sta enter_leftward + 1
        ldx well_shape
        dey
        spread_if_any shape_above
        iny
        spread_if_any shape_hi
        iny
        spread_if_any shape_middle
        iny
        spread_if_any shape_lo
        iny
        lda shape_below,x
        bne spread_pair
        rts
.endproc

; ORs two rows of a shape into the windows of its own column and of those on each side, until its
; cells have slid out of view. Two branches, aimed by overlap_after_lock, enter the unrolled runs.
; In:  A = the rows, with Z clear; Y = row index
; Out: X = well_shape
; Spoils A.
spread_pair:
        sta locked_pair
enter_rightward:
        bne rightward
rightward:
        .repeat 2               ; columns -3 and -2 have no windows
        asl
        and #$ee
        .endrepeat
        .repeat ::WINDOW_COLUMNS - 1, column
        tax
        ora windows + column * $100,y
        sta windows + column * $100,y
        txa
        asl
        and #$ee
        beq rightward_done
        .endrepeat
        ora last_windows,y
        sta last_windows,y
rightward_done:
        lda locked_pair
enter_leftward:
        bne leftward
leftward:
        lsr                     ; nor has column 8
        and #$77
        .repeat ::WINDOW_COLUMNS, column
        lsr
        and #$77
        beq leftward_done
        tax
        ora last_windows - column * $100,y
        sta last_windows - column * $100,y
        txa
        .endrepeat
leftward_done:
        ldx well_shape
        rts
        .assert leftward_done - leftward = 3 + WINDOW_COLUMNS * SPREAD_STEP, error, "SPREAD_STEP"

; Branch offsets, by the box's column.
rightward_entries:
        .byte 0, 3
        .repeat ::WINDOW_COLUMNS, column
        .byte 6 + column * SPREAD_STEP
        .endrepeat
        .byte rightward_done - rightward, rightward_done - rightward
leftward_entries:
        .byte leftward_done - leftward, leftward_done - leftward
        .repeat ::WINDOW_COLUMNS + 1, column
        .byte 3 + (WINDOW_COLUMNS - column) * SPREAD_STEP
        .endrepeat
        .byte 0

; Closes the gaps that full rows left. A full row is all ones, so the AND of the two windows that
; hold it joins its neighbours. The rest of the stack's windows only move down.
; In:  Y = the box's row index, A = well_lock's mask
; Spoils A, X, Y.
.proc overlap_after_clear
cleared = overlap_scratch + 1
        jsr find_lowest_full_row
        lda #$ff
        sta copy_limit
@join:  .repeat ::WINDOW_COLUMNS, column
        lda windows + column * $100,y
        and windows + column * $100 - 1,y
        sta windows + column * $100 - 1,y
        .endrepeat
        dey
@box:   lda well_mask
        beq @stack
        asl well_mask
        bcs @join
        jsr copy_windows
        bcc @box                ; always

@stack: stx well_row
        tya
        sec
        sbc well_row
        sta cleared             ; negative
        ldx well_first_row
        lda stack_top,x
        pha
        sec
        sbc cleared
        sta stack_top,x
        pla
        ldx well_row
        clc
        adc cleared
        clc
        sbc #0                  ; the last source: as far above the stack as it fell, and one more
        cmp well_first_row
        bmi @to_ceiling
        sta copy_limit
        jmp copy_windows

@to_ceiling:                    ; there are too few empty rows to copy from
        lda well_first_row
        sta copy_limit
        cpy well_first_row
        bcc refresh_windows
        jsr copy_windows
        .assert * = refresh_windows, error, "falls through"
.endproc

; Derives the windows at an index, and all those above it, from the rows.
; In:  X = the index, whose successor's windows are right; well_first_row
; Spoils A, X, Y.
.proc refresh_windows
        ldy well_first_row
        dey
        sty well_row
        .assert * = refresh_window_range, error, "falls through"
.endproc

; Derives the windows at an index, and those above it as far as another, from the rows.
; In:  X = the index, whose successor's windows are right; well_row = the other
; Out: X = well_row - 1
; Spoils A, Y.
.proc refresh_window_range
        lda #$ff
        sta copy_limit
        txa
        tay
        iny
@index: lda rows_lo,x           ; inside a run of equal rows, a copy is quicker
        cmp rows_lo + 1,x
        bne @derive
        cmp rows_lo + 2,x
        bne @derive
        lda rows_hi,x
        cmp rows_hi + 1,x
        bne @derive
        cmp rows_hi + 2,x
        bne @derive
        jsr copy_windows
@next:  cpx well_row
        bcs @index
        rts
@derive:
        dey
        jsr derive_windows
        tya
        tax
        dex
        bpl @next               ; always
.endproc

; Copies the windows at one index to another, and goes on upward while the source is at least
; copy_limit.
; In:  Y = from, X = to, copy_limit
; Out: X and Y are one less than the last that were used; C clear
; Spoils A.
.proc copy_windows
        .repeat ::WINDOW_COLUMNS, column
        lda windows + column * $100,y
        sta windows + column * $100,x
        .endrepeat
        dex
        dey
        cpy copy_limit
        bcs copy_windows
        rts
.endproc

; Slides a window across two rows, and stores what it sees at each column.
; In:  Y = row index
; Spoils A, X.
.proc derive_windows
upper_cells = overlap_scratch + 1   ; columns 3 to 10, which have yet to slide in
lower_cells = overlap_scratch + 2
first_upper = piece_lo
        lda rows_lo,y
        sta upper_cells
        lda rows_hi,y
        lsr
        ror upper_cells
        lsr
        ror upper_cells
        asl
        asl
        asl
        asl
        sta first_upper
        lda rows_lo + 1,y
        sta lower_cells
        lda rows_hi + 1,y
        lsr
        ror lower_cells
        lsr
        ror lower_cells
        and #$0f
        ora first_upper
        sta windows,y
        ldx #0
        stx overlap_pointer
        ldx #>windows
@column:
        asl lower_cells
        rol
        and #$ef
        asl upper_cells
        bcc @store
        ora #$10
@store: inx
        stx overlap_pointer + 1
        sta (overlap_pointer),y
        cpx #>last_windows
        bne @column
        rts
.endproc

; Moves the windows up, and derives those of the garbage.
; In:  Y = index of the well's row 0, A = rows
; Spoils A, X, Y.
.proc overlap_after_raise
        sty well_first_row
        clc
        adc well_first_row
        tay                     ; the first row that is kept, before it moved
        lda well_first_row
        tax
        adc #WELL_ROWS - 1
        sta well_mask           ; the bottom row, whose windows hold the floor and so do not move
        lda #$ff
        sta copy_limit
        bne @moved              ; always
@move:  jsr copy_windows
        inx
        inx
        iny
        iny
@moved: cpy well_mask
        bcc @move
        stx well_row
        ldx well_mask
        jsr refresh_window_range
        ldy well_first_row
        dey
        jsr derive_windows
        jmp find_stack_top
.endproc

; Derives all of a well's windows.
; In:  Y = index of its row 0
; Spoils A, X, Y.
.proc overlap_rebuild
        sty well_first_row
        tya
        clc
        adc #WELL_ROWS - 1
        tax
        jsr refresh_windows
        .assert * = find_stack_top, error, "falls through"
.endproc

; Sets stack_top for the well at well_first_row.
; Spoils A, X, Y.
.proc find_stack_top
        ldx well_first_row
        txa
        tay
        dey
@row:   iny
        lda rows_hi,y
        cmp #>EMPTY_ROW
        bne @found
        lda rows_lo,y
        cmp #<EMPTY_ROW
        beq @row
@found: tya
        sta stack_top,x
        rts
.endproc
