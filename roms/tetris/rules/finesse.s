; Finesse: the fewest presses that take a tetromino from its spawn to a place, in an empty well.
;
; The shortest way is always the same kind: perhaps a held key that runs to a wall, the turns, and
; taps from there. The run may come before the turns or after them.

SPAWN_COLUMN = 3 + COLUMN_OFFSET

; Where the taps start from.
.enum
        FROM_SPAWN
        FROM_LEFT_BEFORE_TURNS
        FROM_RIGHT_BEFORE_TURNS
        FROM_LEFT_AFTER_TURNS
        FROM_RIGHT_AFTER_TURNS
.endenum

; The box's column at each wall, for a state whose cells span these columns of the box.
.macro walls_for first, last
        .byte COLUMN_OFFSET - first, COLUMN_OFFSET + WELL_COLUMNS - 1 - last
.endmacro

.segment "RODATA"
wall_columns:
        walls_for 0, 3                  ; I
        walls_for 2, 2
        walls_for 0, 3
        walls_for 1, 1
narrow_walls:
        walls_for 0, 2                  ; J, L, S, T and Z
        walls_for 1, 2
        walls_for 0, 2
        walls_for 0, 1
square_walls:
        walls_for 1, 2

NARROW = narrow_walls - wall_columns
SQUARE = square_walls - wall_columns
;                      I  J       L       O       S       T       Z
first_wall:      .byte 0, NARROW, NARROW, SQUARE, NARROW, NARROW, NARROW
; A mask that leaves only the states that look different.
distinct_states: .byte 1, 3,      3,      0,      1,      3,      1

presses_to_turn: .byte 0, 1, 2, 1

.segment "CODE"

; Counts a press that has been used on the piece.
; In:  X = player
.proc count_press
        inc player::presses,x
        bne :+
        dec player::presses,x
:       rts
.endproc

; Counts a fault if the piece that is about to lock took more presses than it needed. One that may
; have needed more than an empty well asks for is not judged.
; In:  X = player, spin
; Spoils A, Y.
.proc judge_finesse
        row = scratch
        lda player::presses,x
        beq @done
        lda custom_bricks
        ora spin
        ora player::gravity + 2,x
        bne @done
        lda player::shape,x
        ldy player::column,x
        jsr find_shortest_keys
        cmp player::presses,x
        bcs @done

        ; It is in the open if it can be lifted clear of the stack, or to the top of the well.
        lda player::row,x
        sta row
@lift:  lda row
        clc
        adc #3
        cmp player::stack_top,x
        bcc @fault
        ldy player::shape,x
        lda row
        clc
        adc shape_top,y
        cmp player::well,x
        beq @fault
        dec row
        jsr aim_at_piece
        ldy row
        jsr overlaps
        php
        ldx current_player
        plp
        beq @lift
@done:  rts
@fault: count_up player::finesse_faults
        rts
.endproc

; Finds the shortest way to a place.
; In:  A = a tetromino's shape, Y = its column
; Out: A = route::presses, and the rest of `route`
; Spoils Y.
.proc find_shortest_keys
        column = scratch
        state  = scratch + 1
        first  = scratch + 2            ; the brick's place in wall_columns
        mask   = scratch + 3
        start  = scratch + 4
        taps   = scratch + 5
        sty column
        sta state
        lsr
        lsr
        tay
        lda first_wall,y
        sta first
        lda distinct_states,y
        sta mask
        lda #$ff
        sta route::presses
        lda state
        and mask
        ldy mask
        dey
        bne @state
        tay
        beq @state

        ; An upright I, S or Z can be had by either turn. The left one needs its box a column on.
        lda state
        and #2
        beq :+
        dec column
:       lda #TURN_RIGHT
        jsr @state
        inc column
        lda #TURN_LEFT
@state: sta state
        lda #FROM_SPAWN
        sta start
        lda #SPAWN_COLUMN
        jsr @start
        lda first
        jsr @walls
        lda state
        asl
        adc first
        jsr @walls
        lda route::presses
        rts

@walls: pha
        tay
        lda wall_columns,y
        jsr @start
        pla
        tay
        lda wall_columns + 1,y
@start: eor #$ff
        sec
        adc column
        sta taps
        bpl :+
        eor #$ff
        adc #1
:       ldy start
        cpy #FROM_SPAWN + 1             ; a run to the wall is one more press
        ldy state
        adc presses_to_turn,y
        cmp route::presses
        bcs :+
        sta route::presses
        sty route::turns
        lda taps
        sta route::taps
        lda start
        sta route::start
:       inc start
        rts
.endproc
