; Where everything is in the editor, what stands still, and the marks that show what is chosen.
; The cursor in the grid and the pivots are sprites, since a pivot may lie between cells.

GRID_LEFT    = 1
GRID_TOP     = 1
TURNS_LEFT   = 12
TURNS_TOP    = 1
TURN_SIDE    = 6                ; no brick reaches more than three cells from its pivot
TURN_PITCH   = TURN_SIDE + 1
COLOURS_LEFT = 18
COLOURS_ROW  = 9
SLOTS_TOP    = 11
SLOT_PITCH   = GRID_SIDE + 1
SLOTS_A_ROW  = SCREEN_COLUMNS / SLOT_PITCH
COMMAND_ROW  = 21

; Sprite 0 is the cursor, 1 the grid's pivot, and 2 to 5 the turns' pivots.
PIVOT_SPRITES  = %111110
GRID_SPRITES   = %000011
LAST_SPRITE    = %100000
PIVOT_MIDDLE_X = 3              ; of the pivot's image
PIVOT_MIDDLE_Y = 3

.segment "RODATA"
editor_text:
        box GRID_LEFT - 1, GRID_TOP - 1, 2 * GRID_SIDE, 2 * GRID_SIDE
        write GRID_LEFT, GRID_TOP - 1, YELLOW, " EDITOR "
        box TURNS_LEFT - 2, TURNS_TOP - 1, 4 * TURN_PITCH, TURN_SIDE
        write TURNS_LEFT, TURNS_TOP - 1, LABEL_COLOUR, " ITS FOUR TURNS "
        .byte TEXT_NEXT_TICK
        write COLOURS_LEFT - 7, COLOURS_ROW, LABEL_COLOUR, "COLOUR"
        write 3, COMMAND_ROW, LABEL_COLOUR, "ADD  DELETE  NEW  LOAD  SAVE  DONE"
        at COLOURS_LEFT, COLOURS_ROW
        .byte TEXT_NEXT_TICK, TEXT_END

command_columns:
        .byte 2, 7, 15, 20, 26, 32

; By zone.
marker_glyphs = * - ZONE_COLOUR
        .byte GLYPH_ARROW_DOWN, GLYPH_ARROW_UP, GLYPH_ARROW_RIGHT
resting_marker_colours = * - ZONE_COLOUR
        .byte VALUE_COLOUR, VALUE_COLOUR, BLACK

; The left eight pixels of each sprite's top rows. The pivot is in pairs: 01 black, 11 white.
cursor_image:
        .byte %11100111
        .byte %10000001
        .byte %10000001
        .byte %00000000
        .byte %00000000
        .byte %10000001
        .byte %10000001
        .byte %11100111
pivot_image:
        .byte %00000000
        .byte %01010100
        .byte %01110100
        .byte %01110100
        .byte %01010100
        .byte %00000000
        .byte %00000000
        .byte %00000000

.segment "CODE"

; Draws what stands still, and sets the sprites up. Takes some ticks.
; Spoils A, X, Y.
.proc draw_editor
        draw editor_text
        ldx #0
:       lda brick_colours,x
        ora #TILE_LOOSE
        sta ink
        jsr put_glyph
        lda #1
        jsr advance_cursor
        inx
        cpx #BRICK_COLOURS
        bne :-

        lda #0
        ldx #2 * SPRITE_SIZE - 1
:       sta SPRITE_IMAGES,x
        dex
        bpl :-
        sta VIC_SPRITE_BEHIND
        sta VIC_SPRITE_SHARED_1
        ldx #7
        ldy #7 * 3
:       lda cursor_image,x
        sta SPRITE_IMAGES,y
        lda pivot_image,x
        sta SPRITE_IMAGES + SPRITE_SIZE,y
        lda #SPRITE_IMAGES / SPRITE_SIZE + 1
        sta SPRITE_POINTERS,x
        dey
        dey
        dey
        dex
        bpl :-
        dec SPRITE_POINTERS
        lda #WHITE
        sta VIC_SPRITE_SHARED_2
        lda #PIVOT_SPRITES
        sta VIC_SPRITE_MULTICOLOUR
        lda #GRID_SPRITES
        sta VIC_SPRITE_WIDE
        sta VIC_SPRITE_TALL
        lda #LAST_SPRITE
        sta VIC_SPRITE_X_HIGH
        .assert * = hide_sprites, error, "falls through"
.endproc

; Turns the cursor and the pivots off.
; Spoils A.
.proc hide_sprites
        lda #0
        sta VIC_SPRITE_ENABLE
        rts
.endproc

; Erases the arrows, before a key moves them.
; Spoils A, X, Y.
.proc erase_markers
        lda #0
        beq mark_choices
.endproc

; Shows the cursor, and the chosen colour and brick.
; Spoils A, X, Y.
.proc draw_markers
        lda grid_column
        jsr @sixteen_times
        adc #SPRITE_LEFT + 8 * GRID_LEFT
        sta VIC_SPRITE_X
        lda editor_row
        jsr @sixteen_times
        adc #SPRITE_TOP + 8 * GRID_TOP
        sta VIC_SPRITE_Y
        jsr find_prompt_colour
        sta VIC_SPRITE_COLOUR
        lda VIC_SPRITE_ENABLE
        lsr
        ldy #GRID_SIDE - 1
        cpy editor_row
        rol
        sta VIC_SPRITE_ENABLE
        lda #1
        bne mark_choices

@sixteen_times:
        .repeat 4
        asl
        .endrepeat
        rts
.endproc

; Draws or erases the arrows of the zones below the grid.
; In:  A = 1 to draw, 0 to erase
; Spoils A, X, Y.
.proc mark_choices
        wanted = scratch + 1
        zone   = scratch + 2
        sta wanted
        jsr find_editor_zone
        stx zone
        ldx #ZONE_COLOUR
        move_to COLOURS_LEFT, COLOURS_ROW - 1
        lda edited_colour
        asl
        jsr @mark
        lda edited_brick
        jsr move_to_slot
        lda #GRID_SIDE * SCREEN_COLUMNS + 1
        jsr @mark
        move_to 0, COMMAND_ROW
        ldy editor_command
        lda command_columns,y

@mark:  jsr advance_cursor
        lda resting_marker_colours,x
        cpx zone
        bne :+
        lda #YELLOW
:       sta ink
        lda marker_glyphs,x
        ldy wanted
        bne :+
        lda #GLYPH_SPACE
:       inx
        jmp put_glyph
.endproc

; Moves the cursor to the square in which a brick of the set is shown.
; In:  A = the brick's number
; Spoils A, Y.
.proc move_to_slot
        .assert SLOTS_A_ROW * SLOT_PITCH = SCREEN_COLUMNS, error, "slots must wrap with the screen"
        pha
        move_to 0, SLOTS_TOP
        pla
        sta scratch
        cmp #SLOTS_A_ROW
        bcc :+
        lda #GRID_SIDE * SCREEN_COLUMNS
        jsr advance_cursor
:       lda scratch
        asl
        asl
        adc scratch
        jmp advance_cursor
.endproc
