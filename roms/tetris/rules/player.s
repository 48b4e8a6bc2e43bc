; One player's tick, from phase to phase.

.segment "CODE"

; Applies the rules for one tick.
; In:  X = player
; Spoils A, Y.
.proc play_player
        lda #0
        sta just_spawned
        jsr note_presses
        lda player::phase,x
        cmp #PHASE_CLEARING
        bcc @in_play
        jsr forget_hard_drop
        lda player::phase,x
        cmp #PHASE_RISING
        beq :+
        bcs @done                       ; a practice well left no room for the first piece
        jmp continue_clear
:       jmp continue_rise

@in_play:
        ldy goal_met
        beq :+
        lda #PHASE_FINISHED
        sta player::phase,x
@done:  rts
:       cmp #PHASE_FALLING
        beq @falling
        dec player::timer,x
        bne @done
        jsr spawn_next
        lda player::phase,x
        cmp #PHASE_FALLING
        bne @done
@falling:
        bit traits
        bmi :+
        jmp play_modern
:       jmp play_classic
.endproc

; Under modern rules, keeps this tick's presses until there is a piece to use them.
; In:  X = player
; Spoils A, Y.
.proc note_presses
        bit traits
        bpl :+
        rts
:       lda player::pressed,x
        and #<~(ACTION_SHIFTS | ACTION_SOFT)
        ora player::pending,x
        sta player::pending,x
        jmp track_shift
.endproc

; Brings in the first brick of the queue.
; In:  X = player
; Spoils A, Y.
.proc spawn_next
        lda player::hold_used,x
        beq :+
        dec player::hold_used,x
        mark_stale STALE_HOLD
:       jsr take_next_brick
        bit traits
        bmi :+
        jmp spawn_modern
:       jmp spawn_brick
.endproc
