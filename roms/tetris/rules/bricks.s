; Loads the set of bricks for a round.

.segment "CODE"

; Loads the mode's bricks. Takes ticks.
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
:       bit traits
        bpl :+
        ldy #SET_CLASSIC
:       .assert * = load_set, error, "falls through"
.endproc

; Loads a set of bricks, unless it is the one already loaded. Takes as many ticks as it needs.
; In:  Y = the set, or SET_CLASSIC
; Spoils A, X, Y.
.proc load_set
        cpy loaded_set
        beq @done
        sty loaded_set
        jsr next_tick
        lda loaded_set
        .assert SET_STANDARD = 0 && SET_CLASSIC = $80, error, "both shift to 0"
        asl
        sta custom_bricks
        beq :+
        jsr load_custom_shapes
        jmp @finish
:       jsr load_tetrominoes

@finish:
        ldx #0
        stx tallest_brick
        stx widest_brick
        stx some_are_unlisted
        lda #1
        sta lists_end
@shape: jsr tick_if_time_is_short
        jsr overlap_add_shape
        jsr tick_if_time_is_short
        jsr measure_shape
        inx
        txa
        lsr
        lsr
        cmp brick_count
        bne @shape
        jmp next_tick
@done:  rts
.endproc

; Lets long work go on in the next tick, if this one has no room for 4,000 cycles more.
; Spoils A, Y.
.proc tick_if_time_is_short
        jsr time_is_short
        bcc :+
        jmp next_tick
:       rts
.endproc

; Loads the colours, shapes and kicks of a custom set. Takes ticks.
; In:  loaded_set
; Spoils A, X, Y.
.proc load_custom_shapes
        jsr stop_thinker
        ldy loaded_set
        jsr open_set
        jsr read_text
        sta brick_count
        jsr overlap_begin_custom
        ldx #0
@brick: jsr tick_if_time_is_short
        jsr read_pattern
        jsr @pace
        jsr find_pivot
        jsr @pace
        jsr trim_pattern
        tay
        lda custom_tries,y
        pha
        txa
        lsr
        lsr
        tay
        pla
        sta brick_tries,y
        lda pattern_colour
        sta brick_colour,y
@turn:  jsr @pace
        lda #custom_kicks - kicks
        sta shape_kicks,x
        jsr make_turn
        txa
        and #3
        bne @turn
        txa
        lsr
        lsr
        cmp brick_count
        bne @brick
        rts

@pace:  jsr pattern_needs_a_tick
        bcc :+
        jmp next_tick
:       rts
.endproc

; Loads the colours, shapes and kicks of the seven bricks. Takes ticks.
; In:  loaded_set
; Spoils A, X, Y.
.proc load_tetrominoes
        jsr overlap_begin_tetrominoes
        ldx #TETROMINO_COUNT
        stx brick_count
:       lda tetromino_colours - 1,x
        sta brick_colour - 1,x
        lda #0                          ; their lists end by themselves
        sta brick_tries - 1,x
        dex
        bne :-

        ldy #0
        bit loaded_set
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
        cpx #TETROMINO_SHAPES
        bne @shape
:       jsr tick_if_time_is_short
        dex
        jsr take_shape_word
        txa
        bne :-
        rts
.endproc

; Chooses the kicks for a right turn from a shape.
; In:  X = shape
; Out: A = where its list starts in `kicks`
.proc find_tetromino_kicks
        .assert KICK_LIST_SIZE = 9 && BRICK_I = 0, error, "the arithmetic below assumes these"
        bit loaded_set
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
