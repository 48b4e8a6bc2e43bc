; The computer's hands: it follows its plan by pressing the same keys as a person.

PATIENCE     = 14               ; taps in the air, after which the piece is dropped where it is
GENTLE_FALL  = $20              ; 256ths of a row a tick, below which a piece can wait at the top
WORTH_A_LOOK = 3                ; lines of new garbage

.segment "CODE"

; Sets the actions of a side, if the computer steers it. A pause changes nothing, since this is called
; only in ticks that apply the rules.
; In:  X = player
; Spoils A, Y.
.proc steer_computer
        jsr collect_thought
        jsr computer_strength
        bcs :+
        rts
:       jsr choose_actions
        jmp set_actions
.endproc

; Chooses this tick's keys.
; In:  X = player
; Out: A = actions
; Spoils Y.
.proc choose_actions
        ldy mind::stage,x
        lda player::phase,x
        cmp #PHASE_FALLING
        bne @between
        tya
        beq await_plan
        jmp follow_plan

@between:
        tya
        ora mind::topic,x
        beq @waiting
        lda #STAGE_UNPLANNED
        .assert STAGE_UNPLANNED = 0 && TOPIC_NEXT = 0, error, "tested and set together"
        sta mind::topic,x
        sta mind::stage,x
        cpy #STAGE_PLACED
        bne give_up_thought
        lda mind::thought,x
        cmp #THOUGHT_WANTED             ; too late: it was to start from the well before the lock
        beq give_up_thought

        ; The first keys go down in the tick in which the piece spawns.
@waiting:
        .assert PHASE_ENTRY = 0, error, "tested with the timer"
        ldy player::timer,x
        dey
        tya
        ora player::phase,x
        beq take_answer
        lda player::phase,x
        eor #PHASE_CLEARING
        ora clear_ticks
        ora player::garbage_waiting,x
        beq take_answer
        bne no_keys                     ; always
.endproc

; Has a falling piece thought about, and starts on its plan once there is one.
; In:  X = player
; Out: A = actions
; Spoils Y.
.proc await_plan
        lda mind::thought,x
        bne take_answer
        lda #TOPIC_PRESENT
        jsr want_thought
        bne no_keys                     ; always
.endproc

; Drops a thought that no longer fits what has happened.
; In:  X = player
; Out: A = 0, for no actions
; Spoils Y.
give_up_thought:
        jsr forget_thought
no_keys:
        lda #0
        rts

; Makes the thinker's answer the plan, if it is ready and still good, and asks about the next piece.
; In:  X = player
; Out: A = actions
; Spoils Y.
.proc take_answer
        lda mind::thought,x
        cmp #THOUGHT_READY
        bne no_keys
        lda mind::answer + Plan::shape,x
        bpl :+
        lda mind::topic,x
        beq give_up_thought
        lda #STAGE_ASTRAY
        sta mind::stage,x
        bne no_keys                     ; always
:       jsr attack_is_news
        bcs give_up_thought

        ldy #PLAN_SIZE
:       lda mind::answer,x
        sta mind::plan,x
        inx
        dey
        bne :-
        ldx current_player
        lda #STAGE_IN_AIR
        sta mind::stage,x
        lda #PATIENCE
        sta mind::taps_left,x
        lda #THOUGHT_NONE
        sta mind::thought,x
        bit traits                      ; one preview is best used once its piece is in play
        bmi :+
        lda #TOPIC_NEXT
        jsr want_thought
:       lda mind::plan + Plan::first_keys,x
        jmp tap_keys
.endproc

; Says whether to think again, in the hope of cancelling garbage that the answer did not know of.
; In:  X = player
; Out: C set if so
; Spoils A, Y.
.proc attack_is_news
        jsr computer_strength
        cpy #ALERT_STRENGTH
        bcc @done
        jsr falls_gently
        lda #0
        rol
        ora mind::topic,x
        ora mind::answer + Plan::lines,x
        clc
        bne @done
        lda player::garbage_waiting,x
        sec
        sbc mind::answer + Plan::waiting,x
        bcc @done
        cmp #WORTH_A_LOOK
@done:  rts
.endproc

; Says whether a piece can wait at the top for a moment.
; In:  X = player
; Out: C clear if it can
; Spoils A.
.proc falls_gently
        lda player::gravity + 1,x
        cmp #GENTLE_FALL
        lda player::gravity + 2,x
        sbc #0
        rts
.endproc

; Takes the piece a step further: through the air, along the ground, and down.
; In:  X = player, Y = its stage
; Out: A = actions
; Spoils Y.
.proc follow_plan
        lda mind::delay,x
        beq :+
        dec mind::delay,x
:       cpy #STAGE_ON_GROUND
        beq @on_ground
        bcs drop_when_ready

        lda mind::plan + Plan::air_shape,x
        sec
        sbc player::shape,x
        pha
        jsr find_pivot_column
        eor #$ff
        sec
        adc mind::plan + Plan::air_pivot,x
        tay
        pla
        jsr keys_towards
        beq @over_it
        ldy mind::delay,x
        bne @rest
        dec mind::taps_left,x
        bne tap_keys
@astray:
        lda #STAGE_ASTRAY
        sta mind::stage,x
        jmp give_up_thought

@over_it:
        inc mind::stage,x
@on_ground:
        lda mind::plan + Plan::keys_left,x
        bne @go_on
        jsr find_pivot_column
        cmp mind::plan + Plan::pivot,x
        bne @astray
        lda player::shape,x
        cmp mind::plan + Plan::shape,x
        bne @astray
        inc mind::stage,x
        bne drop_when_ready             ; always

@go_on: jsr find_landing
        beq @landed
        ; Each press moves it a row, which at first is faster than holding the key.
        lda player::soft_gravity + 1,x
        and #$80
        ora player::soft_gravity + 2,x
        beq :+
        lda #ACTION_SOFT
        rts
:       lda #ACTION_SOFT
        bne press_anew                  ; always
@landed:
        lda mind::delay,x
        beq :+
@rest:  lda #0
        rts
:       dec mind::plan + Plan::keys_left,x
        txa
        ora mind::plan + Plan::keys_left,x
        tay
        lda mind::plan + Plan::keys,y
        .assert * = tap_keys, error, "falls through"
.endproc

; Starts the wait for the key after these.
; In:  X = player, A = actions
; Spoils Y.
.proc tap_keys
        pha
        jsr computer_strength
        jsr ticks_a_key
        sta mind::delay,x
        pla
        rts
.endproc

; Drops the piece once the next one has a plan, or will have after the lines are cleared.
; In:  X = player
; Out: A = actions
.proc drop_when_ready
        lda mind::delay,x
        bne @rest
        lda #ACTION_SOFT
        bit traits
        bmi @done
        lda mind::thought,x
        beq @drop
        cmp #THOUGHT_RUNNING
        bcc @rest
        bne @drop
        lda mind::plan + Plan::lines,x
        beq @rest
        jsr falls_gently
        bcc @drop
@rest:  lda #0
@done:  rts
@drop:  lda #ACTION_HARD
        .assert * = press_anew, error, "falls through"
.endproc

; Presses a key, or lets it up if it is down.
; In:  X = player, A = an action
; Out: A = actions
.proc press_anew
        ora player::held,x
        eor player::held,x
        rts
.endproc

; Finds the column that the piece turns about.
; In:  X = player
; Out: A = that column
; Spoils Y.
.proc find_pivot_column
        ldy player::shape,x
        lda shape_pivot_column,y
        clc
        adc player::column,x
        rts
.endproc

; Chooses the keys for one tap in the air. Of two turns, the first has no shift. Both threads call this.
; In:  A = right turns to make, in its low bits; Y = columns to go right, which may be negative
; Out: A = actions, with Z
; Spoils Y.
.proc keys_towards
        and #3
        beq @shift
        cmp #2
        beq @twice
        lda #ACTION_TURN_RIGHT
        bcc @shift
        lda #ACTION_TURN_LEFT
@shift: cpy #0
        beq @keys
        bmi :+
        ora #ACTION_RIGHT
        rts
:       ora #ACTION_LEFT
@keys:  tay
        rts
@twice: lda #ACTION_TURN_RIGHT
        rts
.endproc
