; Turns a joystick's five switches into a player's actions.

.segment "CODE"

; Reaches all seven actions from one button:
;   fire                turns right; with down already held, turns left
;   up                  hard-drops, but only straight from the centre; turns left in classic
;   up with fire held   holds
; In:  Y = port (0 or 1)
; Out: A = actions
.proc stick_actions
        pushed  = scratch
        actions = scratch + 1
        lda stick,y
        and #STICK_DOWN | STICK_LEFT | STICK_RIGHT
        sta actions
        lda stick_before,y
        eor #STICK_LINES
        and stick,y
        sta pushed
        jsr time_held_fire

        lda pushed
        and #STICK_UP
        beq @fire
        bit traits
        bmi @turn_left
        lda stick,y
        and #STICK_FIRE
        beq :+
        lda #ACTION_HOLD
        bne @add
:       lda stick_before,y
        and #STICK_DOWN | STICK_LEFT | STICK_RIGHT
        ora actions
        bne @fire
        lda #ACTION_HARD
        bne @add

@fire:  lda pushed
        and #STICK_FIRE
        beq @add
        lda stick,y
        and #STICK_DOWN
        bne @turn_left
        lda #ACTION_TURN_RIGHT
        bne @add
@turn_left:
        lda #ACTION_TURN_LEFT
@add:   ora actions
        rts
.endproc

; Asks for a pause once fire has been held on its own for over a second.
; In:  Y = port (0 or 1), scratch = the lines just pushed
; Spoils A.
.proc time_held_fire
        PAUSE_TICKS = 75
        lda stick,y
        cmp #STICK_FIRE
        beq :+
        lda #0
        beq @set
:       and scratch
        beq :+
        lda #PAUSE_TICKS
        bne @set
:       lda stick_hold_time,y
        beq @set
        sec
        sbc #1
        bne @set
        inc pause_asked
@set:   sta stick_hold_time,y
        rts
.endproc
