; The computer's hands: it plays by pressing the same keys as a person.

REPLANS = 2                     ; after which a piece that cannot get there is dropped

.segment "RODATA"
; By strength.
key_delays: .byte 135, 55, 15, 0

.segment "CODE"

; Tells a computer from a person.
; In:  X = player
; Out: C set and Y = its strength, from 0, if the computer steers this side
; Spoils A.
.proc computer_strength
        lda player::controller,x
        sec
        sbc #CONTROL_COMPUTER
        tay
        rts
.endproc

; Sets the actions of a side that the computer steers.
; In:  X = player
; Spoils A, Y.
.proc read_side_computer
        jsr computer_strength
        bcs :+
        rts
:       jsr choose_actions
        ; A key has to come up before it can be pressed again.
        sta scratch
        and player::held,x
        eor scratch
        jmp set_actions
.endproc

; For a tick whose presses are thrown away. The computer sees by itself that a shift or a turn did
; nothing, but would take a hold as made, and steer the wrong brick.
; In:  X = player
; Spoils A.
.proc rethink_lost_hold
        lda player::pressed,x
        and #ACTION_HOLD
        beq :+
        lda #STAGE_SURVEY
        sta mind::stage,x
:       rts
.endproc

; Taps the next key towards the best placement, once that is known and a key is due.
; In:  X = player, Y = strength
; Out: A = actions
; Spoils Y.
.proc choose_actions
        lda player::phase,x
        cmp #PHASE_FALLING
        beq :+
        lda #REPLANS
        sta mind::replans,x
        lda key_delays,y
        sta mind::delay,x
@think: lda #STAGE_SURVEY
        sta mind::stage,x
@rest:  lda #0
        rts

:       lda mind::stage,x
        cmp #STAGE_STEER
        bne @rest
        lda player::held,x
        and #ACTION_SHIFTS | ACTION_TURN_RIGHT | ACTION_TURN_LEFT
        beq @ready
        jsr note_position
        bne @ready
        dec mind::replans,x
        bpl @think
        bmi @drop

@ready: lda mind::delay,x
        sec
        sbc frame_time
        bcc :+
        sta mind::delay,x
        bcs @rest
:       lda key_delays,y
        sta mind::delay,x
        lsr mind::best_hold,x
        lda #ACTION_HOLD
        bcs @done
        jsr note_position
        jsr find_next_move
        bne @done
@drop:  lda #ACTION_HARD
        bit traits
        bpl @done
        lda #ACTION_SOFT
@done:  rts
.endproc

; Finds out whether the last key did anything.
; In:  X = player
; Out: Z set if the piece has neither shifted nor turned since the last call
; Spoils A.
.proc note_position
        lda player::column,x
        eor mind::last_column,x
        sta scratch
        lda player::shape,x
        eor mind::last_shape,x
        ora scratch
        php
        lda player::column,x
        sta mind::last_column,x
        lda player::shape,x
        sta mind::last_shape,x
        plp
        rts
.endproc

; Compares the piece with the best placement.
; In:  X = player
; Out: A = the turn and the shift that lead towards the best placement, with Z
.proc find_next_move
        lda mind::best_shape,x
        sec
        sbc player::shape,x
        and #3
        beq @shift
        cmp #TURN_LEFT
        lda #ACTION_TURN_RIGHT
        bcc @shift
        lda #ACTION_TURN_LEFT
@shift: sta scratch
        lda mind::best_column,x
        sec
        sbc player::column,x
        beq :+
        lda #ACTION_RIGHT
        bcs :+
        lsr
:       ora scratch
        rts
.endproc
