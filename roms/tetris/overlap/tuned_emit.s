; Writes code into all of `tuned`'s pages at once. Y is the place in a page throughout.

OPCODE_AND   = $29
OPCODE_AND_Y = $39
OPCODE_BNE   = $d0
OPCODE_INY   = $c8
OPCODE_JMP   = $4c
OPCODE_LDA   = $a9
OPCODE_LDA_X = $bd
OPCODE_LDA_Y = $b9
OPCODE_ORA_Y = $19
OPCODE_RTS   = $60

column_0 = column_pages + WALL_WIDTH * $100
LEFT_BOXES = WALL_WIDTH + 5             ; up to column 4, a 4x4 box is within rows_left

; Writes an RTS, to which later checks may branch back.
; In:  Y = place
; Out: Y = the next place
; Spoils A.
.proc emit_return
        sty last_return
        lda #OPCODE_RTS
        bne emit                        ; always
.endproc

; Writes a branch that returns a hit.
; In:  Y = place
; Out: Y = the next place
; Spoils A.
.proc emit_exit_if_hit
        lda #OPCODE_BNE
        jsr emit
        tya
        eor #$ff
        clc
        adc last_return
        jmp emit
.endproc

; Writes the address of a row of the well, in the half that holds each page's box.
; In:  A = the row of the box, Y = place
; Out: Y = the next place
; Spoils A.
.proc emit_row_address
        jsr store_in_left_pages
        ora #RIGHT_HALF
        jsr emit_in_right_pages
        lda #>rows_left
        .assert * = emit, error, "falls through"
.endproc

; Writes the same byte in every page.
; In:  A = the byte, Y = place
; Out: Y = the next place
.proc emit
        jsr store_in_left_pages
        .assert * = emit_in_right_pages, error, "falls through"
.endproc

; Writes a byte in the pages whose box is within rows_right.
; In:  A = the byte, Y = place
; Out: Y = the next place
.proc emit_in_right_pages
        .repeat ::BOX_COLUMNS - ::LEFT_BOXES, page
        sta column_pages + (LEFT_BOXES + page) * $100,y
        .endrepeat
        iny
        rts
.endproc

; Writes a byte in the other pages.
; In:  A = the byte, Y = place
.proc store_in_left_pages
        .repeat ::LEFT_BOXES, page
        sta column_pages + page * $100,y
        .endrepeat
        rts
.endproc

; Writes an AND with a row of a shape.
; In:  A = its nibble, Y = place
; Out: Y = the next place
; Spoils A.
.proc emit_and_mask
        pha
        lda #OPCODE_AND
        jsr emit
        pla
        .assert * = emit_mask, error, "falls through"
.endproc

; Writes a row of a shape, shifted to each page's column. Cells in a wall drop out. A custom
; shape is always in the wall left of column 0, and those pages hold shape_rows instead.
; In:  A = its nibble, Y = place
; Out: Y = the next place
; Spoils A.
.proc emit_mask
        pha
        .repeat 4, step
        sta column_0 + (6 + step) * $100,y
        lsr
        .endrepeat
        pla
        sta column_0 + 4 * $100,y
        asl
        sta column_0 + 5 * $100,y
        .repeat 4, step
        sta column_0 + (3 - step) * $100,y
        asl
        .endrepeat
        bit set_is_custom
        bmi :+
        .repeat ::WALL_WIDTH, step
        sta column_0 - (1 + step) * $100,y
        asl
        .endrepeat
:       iny
        rts
.endproc

; Writes the high byte of an address that moves with the page.
; In:  A = what the first page gets, Y = place
; Out: Y = the next place
; Spoils A, X.
.proc emit_page_number
        ldx #0
@page:  pha
        jsr point_at_page
        pla
        sta (overlap_pointer),y
        adc #1
        inx
        cpx #BOX_COLUMNS
        bne @page
        iny
        rts
.endproc

; Points overlap_pointer at a page.
; In:  X = its column + WALL_WIDTH
; Out: C clear
; Spoils A.
.proc point_at_page
        lda #0
        sta overlap_pointer
        txa
        clc
        adc #>column_pages
        sta overlap_pointer + 1
        rts
.endproc
