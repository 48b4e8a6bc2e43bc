; The falling piece: where it appears, and its moves. Each of them asks `overlaps`.

TURN_RIGHT = 1
TURN_HALF  = 2
TURN_LEFT  = 3

unkicked_row = scratch + 3              ; a result of try_turn

.segment "CODE"

; Brings a brick in, centred, and tops the player out if it does not fit. Modern pieces rest on top
; of the visible rows, or hang from the ceiling if they are too tall. Classic ones hang from the top
; of the visible rows.
; In:  X = player, A = brick
; Out: C set if it fits
; Spoils A, Y.
.proc spawn_brick
        column = scratch
        sta player::brick,x
        asl
        asl
        jsr choose_trial_shape
        ldy player::brick,x
        lda #WELL_COLUMNS + 2 * COLUMN_OFFSET
        sec
        sbc brick_width,y
        sta column
        bit traits
        bpl :+
        inc column                      ; odd widths lean right
:       lda column
        lsr
        ldy trial_shape
        sec
        sbc shape_left,y
        sta column

        lda player::well,x
        clc
        adc #HIDDEN_ROWS
        pha
        bit traits
        bmi :+
        pla
        clc
        sbc shape_bottom,y
        cmp player::well,x
        bpl @place
        lda player::well,x
        bne @place                      ; always
:       pla
        sec
        sbc shape_top,y
@place: tay
        lda column
        jsr try_position
        lda #PHASE_FALLING
        bcs :+
        lda #PHASE_TOPPED_OUT
:       sta player::phase,x
        lda #0
        sta player::fall_fraction,x
        sta player::fall_fraction + 1,x
        sta player::soft_frames,x
        sta player::presses,x
        rts
.endproc

; Sets the shape that try_position tries.
; In:  A = shape
; Spoils A, Y.
.proc choose_trial_shape
        sta trial_shape
        tay
        lda shape_numbers,y
        sta probe_shape
        rts
.endproc

; Moves the piece a column, if it can go.
; In:  X = player, A = ACTION_LEFT or ACTION_RIGHT
; Out: C set if it moved
; Spoils A, Y.
.proc try_shift
        ldy player::shape,x
        sty trial_shape
        ldy player::shape_number,x
        sty probe_shape
        ldy player::column,x
        dey
        cmp #ACTION_LEFT
        beq :+
        iny
        iny
:       tya
        ldy player::row,x
        bne try_position                ; always
.endproc

; Moves the piece down a row, if it can go.
; In:  X = player
; Out: C set if it moved
; Spoils A, Y.
.proc try_fall
        lda player::shape,x
        sta trial_shape
        lda player::shape_number,x
        sta probe_shape
        lda player::column,x
        ldy player::row,x
        iny
        .assert * = try_position, error, "falls through"
.endproc

; Puts the piece somewhere, if it fits there.
; In:  X = player, A = column, Y = row index, trial_shape and its number in probe_shape
; Out: C set if it moved
; Spoils A, Y.
.proc try_position
        cmp #BOX_COLUMNS
        bcs @blocked
        sta trial_column
        sty trial_row
        adc #<(COLUMN_BIAS - COLUMN_OFFSET)
        sta probe_column
        ldx trial_shape
        jsr overlaps
        bne @blocked
        ldx current_player
        lda trial_shape
        sta player::shape,x
        lda probe_shape
        sta player::shape_number,x
        lda trial_column
        sta player::column,x
        lda trial_row
        sta player::row,x
        lda #0
        sta player::landing_row,x
        sta player::last_turn,x
        sec
        rts
@blocked:
        ldx current_player
        clc
        rts
.endproc

; Makes the turn that a set of presses asks for. Right wins over left.
; In:  X = player, A = actions
; Out: C set if the piece turned
; Spoils A, Y.
.proc turn_as_pressed
        tay
        and #ACTION_TURN_RIGHT | ACTION_UP
        beq :+
        lda #TURN_RIGHT
        bne try_turn
:       tya
        and #ACTION_TURN_LEFT
        clc
        beq :+
        lda #TURN_LEFT
        bne try_turn
:       rts
.endproc

; Turns the piece about its pivot, or else with the first kick that fits.
; In:  X = player, A = TURN_RIGHT, TURN_HALF or TURN_LEFT
; Out: C set if it turned; unkicked_row = the box's row after such a turn with no kick
; Spoils A, Y.
.proc try_turn
        across_sign = scratch           ; 0, or $ff to negate that part of the kicks
        down_sign   = scratch + 1
        kick        = scratch + 2
        column      = scratch + 4
        descent     = scratch + 5       ; of the box, for the pivot to stay put
        sta turn_asked
        ldy #0
        cmp #TURN_LEFT
        bne :+
        dey
:       sty across_sign
        clc
        adc player::shape,x
        eor player::shape,x
        and #3
        eor player::shape,x
        jsr choose_trial_shape
        lda across_sign
        ldy custom_bricks
        beq :+
        lda #0
:       eor #$ff                        ; rows count downwards
        sta down_sign

        ldy player::shape,x
        lda shape_kicks,y
        sta kick
        lda shape_pivot_row,y
        pha
        lda shape_pivot_column,y
        clc
        adc player::column,x
        ldy trial_shape
        sec
        sbc shape_pivot_column,y
        sta column
        pla
        sec
        sbc shape_pivot_row,y
        sta descent
        clc
        adc player::row,x
        sta unkicked_row
        bit across_sign
        bpl :+
        lda shape_kicks,y
        sta kick
:       lda turn_asked
        eor #TURN_HALF
        ora custom_bricks               ; which kick as in a right turn
        bne :+
        lda player::shape,x
        and #3
        tay
        lda half_kick_starts,y
        sta kick
:       lda #0
        sta turn_tries

        lda column
        ldy unkicked_row
@try:   inc turn_tries
        jsr try_position
        bcs @turned
        ldy player::brick,x
        lda brick_tries,y
        cmp turn_tries
        clc
        beq @done
        ldy kick
        lda kicks,y
        cmp #END_OF_KICKS
        clc
        beq @done
        inc kick
        inc kick
        eor across_sign
        sec
        sbc across_sign                 ; completes the negation
        clc
        adc column
        pha
        lda kicks + 1,y
        eor down_sign
        sec
        sbc down_sign
        clc
        adc unkicked_row
        tay
        pla
        jmp @try

@turned:
        lda turn_asked
        lsr
        lda turn_tries
        bcs :+
        lda #1                          ; no kick of a half turn makes a T-spin full
:       sta player::last_turn,x
        ; The lowest row follows the box, so that only a fall or a kick makes a new one.
        lda descent
        clc
        adc player::lowest_row,x
        sta player::lowest_row,x
        lda #EFFECT_TURN
        jsr play_effect
        sec
@done:  rts
.endproc

; Finds where the piece would come to rest, unless that is known.
; In:  X = player
; Out: A = rows that it can fall, and Z set if there are none
; Spoils Y.
.proc find_landing
        lda player::landing_row,x
        bne @known
        jsr aim_at_piece
        txa
        ldx current_player
        jsr drop_box
        sta player::landing_row,x
@known: sec
        sbc player::row,x
        rts
.endproc

; Lets a shape fall from the piece's row, where it fits.
; In:  X = player, A = shape, probe_shape, probe_column
; Out: A = trial_row = the row index at which it rests
; Spoils Y.
.proc drop_box
        ldy player::row,x
        sty trial_row
        ldy player::stack_top,x         ; nothing can stop a shape that is wholly above the stack
        tax
        lda shape_columns,x
        bpl :+
        ldy trial_row
        jsr find_row_in_the_way
:       tya
        clc
        sbc shape_bottom,x
        cmp trial_row
        bmi :+
        sta trial_row
:       inc trial_row
        ldy trial_row
        jsr overlaps
        beq :-
        ldx current_player
        dec trial_row
        lda trial_row
        rts
.endproc

; Sets up the arguments of `overlaps` and `well_lock` for the piece where it is.
; In:  X = player
; Out: X = shape, Y = row index, probe_shape, probe_column
; Spoils A.
.proc aim_at_piece
        lda player::column,x
        clc
        adc #<(COLUMN_BIAS - COLUMN_OFFSET)
        sta probe_column
        lda player::shape_number,x
        sta probe_shape
        ldy player::row,x
        lda player::shape,x
        tax
        rts
.endproc
