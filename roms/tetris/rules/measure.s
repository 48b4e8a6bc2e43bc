; Works out what the rest of the game needs to know of the shapes: their cells and sizes.

.segment "RODATA"
row_offsets:
        .repeat 6, row                  ; as many as a turn has in the editor
        .byte row * SCREEN_COLUMNS
        .endrepeat

.segment "CODE"

; Lists a shape's cells if it can. For a brick's first shape, finds the brick's size too.
; In:  X = shape
; Spoils A, Y.
.proc measure_shape
        count = scratch
        jsr list_cells
        sta shape_list,x
        tay
        bne :+
        inc some_are_unlisted
:       txa
        and #3
        bne @done

        ; The right halves add columns 8 and 9.
        point_at_shape_rows
        ldy #SHAPE_ROWS_SIZE - 1
        lda #0
        sta count
@byte:  lda (overlap_pointer),y
        cpy #LARGEST_SIDE
        bcc @bit
        and #%11
@bit:   lsr
        bcc :+
        inc count
        bcs @bit                        ; always
:       bne @bit
        dey
        bpl @byte

        txa
        lsr
        lsr
        tay
        lda count
        sta brick_size,y
        lda shape_bottom,x
        sec
        sbc shape_top,x
        adc #0
        cmp tallest_brick
        bcc :+
        sta tallest_brick
:       lda shape_right,x
        sec
        sbc shape_left,x
        adc #0
        sta brick_width,y
        cmp widest_brick
        bcc :+
        sta widest_brick

        ; Widths 1 and 2 start in a slot's second column, and greater ones in its first.
:       cmp #3
        sty count
        ldy shape_top,x
        lda row_offsets,y
        adc shape_left,x
        ldy count
        sta brick_slot_offset,y
@done:  rts
.endproc

; Adds a shape's list to shape_cells, if it is within 4x4 and there is room for the longest list.
; In:  X = shape
; Out: A = the list's place, or 0 for none
; Spoils Y.
.proc list_cells
        bits   = scratch                ; 2 bytes
        offset = scratch + 2
        lda #0
        sta offset
        ldy shape_columns,x
        bmi @done
        ldy lists_end
        cpy #$100 - MAX_CELLS
        bcs @done
        lda shape_lo,x
        sta bits
        lda shape_hi,x
        sta bits + 1

@cell:  asl bits
        rol bits + 1
        bcc @next
        lda offset
        sta shape_cells,y
        iny
@next:  inc offset
        lda offset
        and #WORD_SIDE
        beq @cell
        lda offset
        clc
        adc #SCREEN_COLUMNS - WORD_SIDE
        sta offset
        bpl @cell
        lda lists_end
        sty lists_end
@done:  rts
.endproc
