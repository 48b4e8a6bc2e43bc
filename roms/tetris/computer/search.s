; The computer's search: every turn of the piece, and of the brick that hold would give, in every
; column that it can slide to. It goes a step at a time, in what is left of each tick.

HOLDING_STRENGTH  = 1           ; from here on it uses hold and overlooks nothing
BUILDING_STRENGTH = 2           ; from here on it stacks for fours while that is safe
SAFE_HEIGHT       = 12

.segment "CODE"

; Makes the table of transitions. Takes four ticks.
; Spoils A, X, Y.
.proc prepare_computers
        ldx #0
@byte:  txa
        sta scratch
        asl
        eor scratch
        lsr
        jsr count_bits
        sta transitions,x
        inx
        txa
        and #$3f
        bne @byte
        jsr next_tick
        txa
        bne @byte
        rts
.endproc

; Counts the bits that are set in a byte.
; In:  A = the byte
; Out: A = how many
; Spoils Y.
.proc count_bits
        ldy #$ff
@one:   iny
@bit:   asl
        bcs @one
        bne @bit
        tya
        rts
.endproc

; Lets the computers think. They take turns to go first.
; Spoils A, X, Y.
.proc think_in_spare_time
        lda clock_ticks
        lsr
        lda #0
        ror
        .assert PLAYER_2 = $80, error, "made from the carry"
        tax
        jsr think
        jsr other_player
        .assert * = think, error, "falls through"
.endproc

; Takes steps of thought while the tick has room, if the computer has a piece on this side.
; In:  X = player
; Spoils A, Y.
.proc think
        stx current_player
        lda player::phase,x
        cmp #PHASE_FALLING
        bne @done
        jsr computer_strength
        bcc @done
        txa
        beq @step
        bit traits
        bvc @done
@step:  jsr time_is_short
        bcs @done
        lda mind::stage,x
        beq @survey
        cmp #STAGE_SHAPE
        bcc @rows
        beq @shape
        cmp #STAGE_STEER
        beq @done
        jsr try_placement
        jmp @step
@shape: jsr begin_shape
        jmp @step
@survey:
        jsr survey_well
        jmp @step
@rows:  jsr survey_rows
        jsr begin_search
        jmp @step
@done:  rts
.endproc

; Starts the search with the falling brick.
; In:  X = player
; Spoils A.
.proc begin_search
        ; If nothing else fits, the piece drops where it is.
        lda player::shape,x
        sta mind::best_shape,x
        lda player::column,x
        sta mind::best_column,x
        lda #$ff
        sta mind::best_cost + 1,x
        lda #0
        sta mind::best_hold,x
        sta mind::trying_hold,x
        lda player::brick,x
        .assert * = begin_brick, error, "falls through"
.endproc

; Has the search go on with a brick's first shape.
; In:  X = player, A = brick
; Spoils A.
.proc begin_brick
        asl
        asl
        sta mind::shape,x
        lda #STAGE_SHAPE
        sta mind::stage,x
        rts
.endproc

; Gets ready to walk a shape across the well, unless an earlier turn of its brick looks the same.
; In:  X = player
; Spoils A, Y.
.proc begin_shape
        count = scratch
        first = scratch + 1
        lda player::column,x
        sta mind::column,x
        lda #$ff
        sta mind::step,x
        .repeat 4, i
        sta mind::highest + i,x
        .endrepeat
        inc mind::stage,x

        ldy mind::shape,x
        lda shape_cells_lo,y
        sta cells
        lda shape_cells_hi,y
        sta cells + 1
        tya
        lsr
        lsr
        tay
        lda brick_size,y
        sta count
        ldy #0
@cell:  lda (cells),y
        and #3
        ora current_player
        tax
        lda (cells),y
        jsr offset_to_row
        sta mind::lowest,x
        cmp mind::highest,x
        bcs :+
        sta mind::highest,x
:       iny
        cpy count
        bne @cell
        ldx current_player

        ; Only the second turn can equal the first, and the third and fourth the two before them.
        lda mind::shape,x
        and #3
        beq @done
        cmp #2
        lda cells
        bcs :+
        adc #MAX_CELLS
        sec
:       sbc #2 * MAX_CELLS
        sta cursor
        lda cells + 1
        sta cursor + 1
        ldy #0
        lda (cells),y
        sec
        sbc (cursor),y
        sta first
:       iny
        cpy count
        beq next_shape
        lda (cells),y
        sec
        sbc (cursor),y
        cmp first
        beq :-
@done:  rts
.endproc

; Moves on to the next turn, or to the other brick, or ends the search.
; In:  X = player
; Spoils A, Y.
.proc next_shape
        lda #STAGE_SHAPE
        sta mind::stage,x
        inc mind::shape,x
        lda mind::shape,x
        and #3
        bne @done

        lda #STAGE_STEER
        sta mind::stage,x
        lda mind::trying_hold,x
        ora player::hold_used,x
        bne @done
        bit traits
        bmi @done
        jsr computer_strength
        cpy #HOLDING_STRENGTH
        bcc @done
        inc mind::trying_hold,x
        lda player::hold_brick,x
        bpl :+
        lda player::queue,x
:       cmp player::brick,x
        beq @done
        jmp begin_brick
@done:  rts
.endproc

; Drops the shape in its column and judges the result, then steps to the next column. The walk goes
; left from the piece until something is in the way, and then right.
; In:  X = player
; Spoils A, Y.
.proc try_placement
        lda mind::column,x
        cmp #BOX_COLUMNS
        bcs @blocked
        adc #<(COLUMN_BIAS - COLUMN_OFFSET)
        sta probe_column
        ldy player::row,x
        lda mind::shape,x
        sta trial_shape
        tax
        aim_shape
        jsr overlaps
        php
        ldx current_player
        plp
        bne @blocked

        ; The weakest player overlooks one placement in four.
        jsr computer_strength
        cpy #HOLDING_STRENGTH
        bcs :+
        lda mind::column,x
        adc mind::shape,x
        adc player::deal_random + 3,x
        and #3
        beq @onwards
:       lda trial_shape
        jsr drop_box
        jsr judge_placement

        ; The sides break ties in opposite ways, or two computers could play the same game.
        cpx #PLAYER_2
        lda mind::best_cost,x
        sbc cost
        lda mind::best_cost + 1,x
        sbc cost + 1
        bcc @onwards
        lda cost
        sta mind::best_cost,x
        lda cost + 1
        sta mind::best_cost + 1,x
        lda mind::trying_hold,x
        sta mind::best_hold,x
        lda trial_shape
        sta mind::best_shape,x
        lda mind::column,x
        sta mind::best_column,x
@onwards:
        lda mind::column,x
        jmp @walk

@blocked:
        lda mind::step,x
        bmi :+
        jmp next_shape
:       lda #1
        sta mind::step,x
        lda player::column,x
@walk:  clc
        adc mind::step,x
        sta mind::column,x
        rts
.endproc
