; Works out what the rest of the game needs to know of the shapes: their cells and sizes.

.segment "RODATA"
row_offsets:
        .repeat 6, row                  ; a box's, and the two more of a turn in the editor
        .byte row * SCREEN_COLUMNS
        .endrepeat

.segment "CODE"

; Lists a shape's cells; for a brick's first shape, finds the brick's size too.
; In:  X = shape, which is not empty
; Spoils A, Y.
.proc measure_shape
        bits   = scratch                ; 2 bytes
        offset = scratch + 2
        txa
        .repeat 4
        asl
        .endrepeat
        sta shape_cells_lo,x
        sta cells
        txa
        .repeat 4
        lsr
        .endrepeat
        clc
        adc #>shape_cells
        sta shape_cells_hi,x
        sta cells + 1
        lda shape_lo,x
        sta bits
        lda shape_hi,x
        sta bits + 1
        ldy #0
        sty offset

@cell:  asl bits
        rol bits + 1
        bcc @next
        lda offset
        sta (cells),y
        iny
@next:  inc offset
        lda offset
        and #4
        beq @cell
        lda offset
        clc
        adc #SCREEN_COLUMNS - 4
        sta offset
        bpl @cell

        txa
        and #3
        bne @done
        sty offset
        txa
        lsr
        lsr
        tay
        lda offset
        sta brick_size,y
        lda shape_left,x
        sta brick_left,y
        lda shape_right,x
        sec
        sbc shape_left,x
        adc #0
        sta brick_width,y
        ; Widths 1 and 2 start in a slot's second column, and 3 and 4 in its first.
        cmp #3
        lda shape_top,x
        sty offset
        tay
        lda row_offsets,y
        adc shape_left,x
        ldy offset
        sta brick_slot_offset,y
        lda shape_bottom,x
        sec
        sbc shape_top,x
        adc #0
        cmp tallest_brick
        bcc @done
        sta tallest_brick
@done:  rts
.endproc
