; Loads the set of bricks for a round.

.segment "CODE"

; Loads the mode's bricks. Takes several ticks.
; Spoils A, X, Y.
.proc load_bricks
        ldy chosen_set
        lda demo
        bne @standard
        lda game + Mode::offers
        and #OFFERS_BRICKS
        bne :+
@standard:
        ldy #SET_STANDARD
:       sty custom_bricks
        tya
        bne load_custom_set
        jsr load_tetrominoes
        jsr next_tick
        ldx #CORNER_SHAPES + 3
:       jsr overlap_shape_changed
        dex
        cpx #CORNER_SHAPES
        bcs :-
        jmp measure_bricks
.endproc

; Loads a custom set. Takes a tick for each brick, and those of measure_bricks.
; In:  Y = the set
; Spoils A, X, Y.
.proc load_custom_set
        jsr open_set
        jsr read_text
        sta brick_count
        ldx #0
@brick: jsr next_tick
        jsr read_text
        pha
        txa
        lsr
        lsr
        tay
        pla
        sta brick_colour,y
        jsr read_text
        sta pattern + 1
        jsr read_text
        sta pattern
        jsr make_turns
        txa
        lsr
        lsr
        cmp brick_count
        bne @brick
        jmp measure_bricks
.endproc

; Loads the colours, shapes and kicks of the mode's seven bricks, and the corner shapes.
; Spoils A, X, Y.
.proc load_tetrominoes
        ldx #TETROMINO_COUNT
        stx brick_count
:       lda tetromino_colours - 1,x
        sta brick_colour - 1,x
        dex
        bne :-

        ldy #0
        bit traits
        bpl @shape
        ldy #classic_shapes - modern_shapes
@shape: lda modern_shapes,y
        sta shape_hi,x
        lda modern_shapes + 1,y
        sta shape_lo,x
        jsr find_tetromino_kicks
        sta shape_kicks,x
        lda #0
        sta shape_pivot_column,x
        sta shape_pivot_row,x
        iny
        iny
        inx
        cpx #CORNER_SHAPES + 4
        bne @shape
        rts
.endproc

; Chooses the kicks for a right turn from a shape.
; In:  X = shape
; Out: A = where its list starts in `kicks`
.proc find_tetromino_kicks
        .assert KICK_LIST_SIZE = 9 && BRICK_I = 0, error, "the arithmetic below assumes these"
        bit traits
        bpl :+
        lda #no_kicks - kicks
        rts
:       txa
        and #3
        sta scratch
        asl
        asl
        asl
        adc scratch
        cpx #4
        bcs :+
        adc #i_kicks - kicks
:       rts
.endproc
