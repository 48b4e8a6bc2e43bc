; Generates a check for each tetromino at each column, with its masks as constants. For a T that
; points up, at column 3:
;
;       lda rows_left,y
;       and #%00001000
;       ora rows_left + 1,y     ; no branch, since the first mask lies within the next
;       and #%00011100
;       rts
;
; The seven's 28 shapes would need 352 bytes a page. They fit in 255 because a shape that is another
; turn of its brick, or that turn moved by a cell, shares that turn's code.

; Starts the pages afresh.
; Spoils A, X, Y.
.proc overlap_begin_tetrominoes
        lda #0
        sta set_is_custom
        tay
        ldx #MAX_SHAPES - 1
:       sta shape_numbers,x
        dex
        bpl :-
        jsr emit_return                 ; which also keeps 0 from being a shape's number
        sty code_end
        rts
.endproc

; Gives a shape its number, and its code unless it can share.
; In:  X = well_shape = shape, box_nibbles, Y = place
; Out: Y = the next place
; Spoils A, X.
.proc add_tetromino
        upper = overlap_scratch
        lda shape_numbers,x
        bne @done
        txa
        and #3
        beq @look_ahead
        lda shape_hi,x
        cmp shape_hi - 1,x
        bne :+
        lda shape_lo,x
        cmp shape_lo - 1,x
        bne :+
        lda shape_numbers - 1,x
        bne @share                      ; always
:       txa
        and #2
        beq @look_ahead

        lda shape_hi,x
        cmp shape_hi - 2,x
        bne :+
        lda shape_lo,x
        cmp shape_lo - 2,x
        bne :+
        lda shape_numbers - 2,x
@share: sta shape_numbers,x
@done:  rts

        ; If it is its half turn, a column to the left, it jumps into the page before.
:       lda shape_columns,x
        lsr
        bcs @own_code
        lda shape_hi,x
        lsr
        cmp shape_hi - 2,x
        bne @own_code
        lda shape_lo,x
        lsr
        cmp shape_lo - 2,x
        bne @own_code
        tya
        sta shape_numbers,x
        lda #OPCODE_JMP
        jsr emit
        lda shape_numbers - 2,x
        jsr emit
        lda #(>column_pages) - 1
        jsr emit_page_number
        jmp close_walls

; If its half turn is the same a row lower, that one is an INY which falls into this one.
@look_ahead:
        lda box_nibbles + 3
        bne @own_code
        lda shape_hi,x
        sta upper
        lda shape_lo,x
        .repeat 4
        lsr upper
        ror
        .endrepeat
        cmp shape_lo + 2,x
        bne @own_code
        lda upper
        cmp shape_hi + 2,x
        bne @own_code
        tya
        sta shape_numbers + 2,x
        lda #OPCODE_INY
        jsr emit

@own_code:
        tya
        sta shape_numbers,x
        jsr emit_check
        .assert * = close_walls, error, "falls through"
.endproc

; Makes a shape's check a plain hit in the pages where it has a cell in a wall.
; In:  well_shape
; Spoils A, X.
.proc close_walls
        columns = overlap_scratch
        start   = overlap_scratch + 1
        tya
        pha
        ldx well_shape
        lda shape_columns,x
        sta columns
        lda shape_numbers,x
        sta start
        ldx #BOX_COLUMNS - 1
@page:  lda columns_in_wall,x
        and columns
        beq @next
        jsr point_at_page
        ldy start
        lda #OPCODE_LDA
        sta (overlap_pointer),y
        iny
        sta (overlap_pointer),y         ; any operand but 0
        iny
        lda #OPCODE_RTS
        sta (overlap_pointer),y
@next:  dex
        bpl @page
        pla
        tay
        rts
.endproc

; Writes the check for a shape. The rows go in order of their nibbles' values, which puts equal ones
; together, and one that lies within another before it.
; In:  box_nibbles, Y = place
; Out: Y = the next place
; Spoils A, X, box_nibbles.
.proc emit_check
        pending = overlap_scratch       ; the mask that the rows so far have yet to be ANDed with
        nibble  = overlap_scratch + 1
        row     = overlap_scratch + 2
        NONE    = $ff
        lda #0
        sta pending
@row:   lda #NONE
        sta nibble
        ldx #WORD_SIDE - 1
@least: lda box_nibbles,x
        beq :+
        cmp nibble
        bcs :+
        sta nibble
        stx row
:       dex
        bpl @least
        bit nibble
        bmi @finish

        lda pending
        beq @load
        cmp nibble
        beq @merge
        jsr emit_and_mask
        lda pending
        ora nibble
        cmp nibble
        beq @merge
        jsr emit_exit_if_hit
@load:  lda #OPCODE_LDA_Y
        bne :+                          ; always
@merge: lda #OPCODE_ORA_Y
:       jsr emit
        lda row
        tax
        jsr emit_row_address
        lda nibble
        sta pending
        lda #0
        sta box_nibbles,x
        beq @row                        ; always

@finish:
        lda pending
        jsr emit_and_mask
        jmp emit_return
.endproc
