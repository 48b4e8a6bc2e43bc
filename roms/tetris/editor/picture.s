; The bricks in the editor. A change starts a run of jobs, one a tick, that draws them all again.

JOB_GRID       = 0
JOB_TURNS      = 1
JOB_FIRST_TURN = 2
JOB_FIRST_SLOT = JOB_FIRST_TURN + 4
JOBS_DONE      = JOB_FIRST_SLOT + MAX_BRICKS

; The chosen brick's turns are shapes 0 to 3, and each slot borrows the next.
SLOT_SHAPE = 4

.segment "RODATA"
quarter_offsets:
        .byte 0, 1, SCREEN_COLUMNS, SCREEN_COLUMNS + 1

.segment "CODE"

; Brings the next part of the picture up to date, if any is left.
; Spoils A, X, Y.
.proc do_editor_job
        ldy editor_job
        cpy #JOBS_DONE
        beq @done
        inc editor_job
        cpy #JOB_FIRST_SLOT
        bcs draw_slot
        jsr find_edited_brick
        php
        lda own_bricks + Brick::colour,x
        sta brick_colour
        ldx #0
        plp
        beq :+
        ldx #PIVOT_SPRITES
:       txa
        eor VIC_SPRITE_ENABLE
        and #PIVOT_SPRITES
        eor VIC_SPRITE_ENABLE
        sta VIC_SPRITE_ENABLE
        .assert JOB_GRID = 0, error, "tested with Z"
        tya
        bne :+
        jmp draw_grid
:       cpy #JOB_TURNS
        bne draw_turn
        txa
        beq @done
        ldx #0
        jmp make_turns
@done:  rts
.endproc

; Draws a brick of the set as it lies in the grid. The chosen one comes first.
; In:  Y = the job
; Spoils A, X, Y.
.proc draw_slot
        tya
        sec
        sbc #JOB_FIRST_SLOT
        clc
        adc edited_brick
        and #MAX_BRICKS - 1
        pha
        jsr move_to_slot
        lda #TILE_EMPTY
        ldx #GRID_SIDE
        jsr fill_square
        pla
        cmp own_set
        bcs @done
        jsr find_own_brick
        beq @done
        lda pattern
        sta shape_lo + SLOT_SHAPE
        lda pattern + 1
        sta shape_hi + SLOT_SHAPE
        lda own_bricks + Brick::colour,x
        pha
        ldx #SLOT_SHAPE
        jsr take_shape_word
        pla
        bne paint_editor_shape
@done:  rts
.endproc

; Draws one state in a square whose middle is the pivot.
; In:  Y = the job, X = 0 if the brick is empty
; Spoils A, X, Y.
.proc draw_turn
        state = scratch + 4
        side  = scratch + 5
        txa
        pha
        tya
        sec
        sbc #JOB_FIRST_TURN
        sta state
        move_to TURNS_LEFT, TURNS_TOP
        lda state
        asl
        asl
        asl
        sec
        sbc state
        pha
        jsr advance_cursor
        lda #TILE_BLANK
        ldx #TURN_SIDE
        jsr fill_square

        ; Around a cell's centre the square is a cell smaller, and its middle half a cell nearer.
        lda pivot_x
        and #1
        eor #$ff
        sec
        adc #TURN_SIDE
        sta side
        lda state
        asl
        tax
        pla
        asl
        adc side
        asl
        asl
        clc
        adc #SPRITE_LEFT + 8 * TURNS_LEFT - PIVOT_MIDDLE_X
        sta VIC_SPRITE_X + 2 * 2,x
        lda side
        asl
        asl
        adc #SPRITE_TOP + 8 * TURNS_TOP - PIVOT_MIDDLE_Y
        sta VIC_SPRITE_Y + 2 * 2,x
        pla
        bne :+
        rts

:       lda #TILE_EMPTY
        ldx side
        jsr fill_square
        ldx state
        lsr side
        lda side
        sec
        sbc shape_pivot_row,x
        tay
        lda row_offsets,y
        clc
        adc side
        sec
        sbc shape_pivot_column,x
        jsr advance_cursor
        lda brick_colour
        .assert * = paint_editor_shape, error, "falls through"
.endproc

; Measures a shape, and paints it with its box at the cursor.
; In:  X = shape, A = colour
; Spoils A, Y.
.proc paint_editor_shape
        ora #TILE_LOOSE
        pha
        jsr measure_shape
        txa
        tay
        pla
        jmp paint_shape
.endproc

; Fills a square from the cursor, which stays where it is.
; In:  A = tile, X = its side
; Spoils X, Y.
.proc fill_square
        last = scratch
        sta tile
        dex
        stx last
@row:   ldy row_offsets,x
        lda last
        sta number
        lda tile
:       sta (cursor),y
        sta (cursor_colour),y
        iny
        dec number
        bpl :-
        dex
        bpl @row
        rts
.endproc

; Draws the chosen brick with four glyphs to a cell, and its pivot.
; In:  `pattern`, X = 0 if it is empty
; Spoils A, X, Y.
.proc draw_grid
        txa
        beq :+
        jsr find_pivot
        lda pivot_x
        asl
        asl
        asl
        adc #SPRITE_LEFT + 8 * GRID_LEFT - 2 * PIVOT_MIDDLE_X
        sta VIC_SPRITE_X + 2
        lda pivot_y
        asl
        asl
        asl
        adc #SPRITE_TOP + 8 * GRID_TOP - 2 * PIVOT_MIDDLE_Y
        sta VIC_SPRITE_Y + 2
:       move_to GRID_LEFT, GRID_TOP
        lda #MAX_CELLS
        sta number
@cell:  lda #DARK_GREY
        ldy #GLYPH_BIG_EMPTY
        asl pattern
        rol pattern + 1
        bcc :+
        lda brick_colour
        ldy #GLYPH_BIG_TILE
:       sta ink
        sty tile
        ldx #3
:       ldy quarter_offsets,x
        lda ink
        sta (cursor_colour),y
        txa
        clc
        adc tile
        sta (cursor),y
        dex
        bpl :-
        dec number
        beq @done
        lda number
        and #GRID_SIDE - 1
        cmp #1
        lda #2
        bcs :+
        lda #2 * SCREEN_COLUMNS - 2 * (GRID_SIDE - 1)
:       jsr advance_cursor
        jmp @cell
@done:  rts
.endproc
