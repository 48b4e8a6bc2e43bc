; Works out what the rest of the game needs to know of the shapes: their cells and extents.

.segment "RODATA"
row_offsets:
        .repeat 6, row                  ; a box's, and the two more of a turn in the editor
        .byte row * SCREEN_COLUMNS
        .endrepeat

.segment "CODE"

; Measures every shape of the set, a brick a tick.
; Spoils A, X, Y.
.proc measure_bricks
        ldx #0
        stx tallest_brick
@shape: txa
        and #3
        bne :+
        jsr next_tick
:       jsr overlap_shape_changed
        jsr measure_shape
        inx
        txa
        lsr
        lsr
        cmp brick_count
        bne @shape
        rts
.endproc

; Lists a shape's cells and finds its extent; for a brick's first shape, the brick's too.
; In:  X = shape, which is not empty
; Spoils A, Y.
.proc measure_shape
        bits   = scratch                ; 2 bytes
        offset = scratch + 2
        left   = scratch + 3
        right  = scratch + 4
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
        ldy #3
        sty left
        ldy #0
        sty right
        sty offset

@cell:  asl bits
        rol bits + 1
        bcc @next
        lda offset
        sta (cells),y
        and #3
        cmp left
        bcs :+
        sta left
:       cmp right
        bcc :+
        sta right
:       lda offset
        jsr offset_to_row
        sta shape_bottom,x
        iny
        cpy #1
        bne @next
        sta shape_top,x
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
        lda left
        sta brick_left,y
        lda right
        sec
        sbc left
        adc #0
        sta brick_width,y
        ; Widths 1 and 2 start in a slot's second column, and 3 and 4 in its first.
        cmp #3
        lda shape_top,x
        sty offset
        tay
        lda row_offsets,y
        adc left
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
