; Sixty-four shapes cannot each have code in a page, so a custom set shares one check, and its masks
; are tables in the page:
;
;       lda row_0_masks,x       ; likewise for rows 1 and 2
;       and rows_left,y
;       bne done
;       lda rows_left + 3,y     ; a page has no room for a fourth table
;       ldy last_nibbles,x
;       and nibble_masks,y
;       bne done                ; an RTS where the box is clear of the walls
;       lda shape_columns,x
;       and #the_columns_in_a_wall
;       rts
;
; A custom shape has a cell in its box's first column, so left of column 0 the last AND always hits,
; whatever the tables there hold.

TABLED_ROWS  = WORD_SIDE - 1
NIBBLE_MASKS = TABLED_ROWS * MAX_SHAPES ; places in a page
.assert SHAPES_A_PAGE * SHAPE_ROWS_SIZE <= NIBBLE_MASKS + 16, error, "shape_rows would reach the code"
LARGE_CHECK  = NIBBLE_MASKS + 16 + 1
CUSTOM_CHECK = LARGE_CHECK + 3

; Writes the check that the shapes share.
; Spoils A, X, Y.
.proc overlap_begin_custom
        row = overlap_scratch
        ldy #NIBBLE_MASKS
        sty set_is_custom
        .assert NIBBLE_MASKS >= $80, error, "its bit 7 is the flag"
:       tya
        and #$0f
        jsr emit_mask
        cpy #NIBBLE_MASKS + 16
        bne :-
        jsr emit_return
        ldx #@to_large - @code
        jsr @copy

        stx row
@row:   lda #OPCODE_LDA_X
        jsr emit
        lda row
        lsr
        ror
        ror
        .assert MAX_SHAPES = $40, error, "the shifts multiply by it"
        jsr emit
        lda #>column_pages
        jsr emit_page_number
        lda #OPCODE_AND_Y
        jsr emit
        lda row
        jsr emit_row_address
        jsr emit_exit_if_hit
        inc row
        lda row
        cmp #TABLED_ROWS
        bne @row

        lda #OPCODE_LDA_Y
        jsr emit
        lda #TABLED_ROWS
        jsr emit_row_address
        ldx #@last_row - @code
        jsr @copy
        lda #>column_pages
        jsr emit_page_number
        sty row
        jsr emit_exit_if_hit
        ldx #@walls - @code
        jsr @copy

        ldx #BOX_COLUMNS - 1
        sty well_row
@page:  jsr point_at_page
        ldy well_row
        lda columns_in_wall,x
        cmp #LARGE_SHAPE
        bne :+
        ldy row
        lda #OPCODE_RTS
:       sta (overlap_pointer),y
        dex
        bpl @page
        ldy well_row
        iny
        jmp emit_return

; Copies the piece of code at X, which starts with its length. Leaves X = 0.
@copy:  lda @code,x
        sta well_mask
:       inx
        lda @code,x
        jsr emit
        dec well_mask
        bne :-
        ldx #0
        rts

@code:
@to_large:
        .byte 3
        jmp overlaps_large
@last_row:
        .byte 5
        ldy last_nibbles,x
        .byte OPCODE_AND_Y, NIBBLE_MASKS
@walls: .byte 4
        lda shape_columns,x
        .byte OPCODE_AND
.endproc

; Gives a custom shape its number and its masks.
; In:  X = shape, box_nibbles
; Spoils A, Y.
.proc add_custom_shape
        lda #LARGE_CHECK
        ldy shape_columns,x
        bmi @done
        .repeat ::TABLED_ROWS, row
        txa
        ora #row * MAX_SHAPES
        tay
        lda box_nibbles + row
        jsr emit_mask
        .endrepeat
        lda box_nibbles + TABLED_ROWS
        sta last_nibbles,x
        lda #CUSTOM_CHECK
@done:  sta shape_numbers,x
        rts
.endproc
