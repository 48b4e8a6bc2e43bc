; Lists of keys, which the game can press itself, slowly enough to be followed. A list ends with 0.

; The keys, as a puzzle's solution spells them: a tap left or right, a run to either wall, a turn
; right or left, a soft drop to the ground, and a hard drop.
.segment "RODATA"
key_letters: .byte "<>[]RLV!"
key_actions: .byte ACTION_LEFT, ACTION_RIGHT, ACTION_LEFT, ACTION_RIGHT
             .byte ACTION_TURN_RIGHT, ACTION_TURN_LEFT, ACTION_SOFT, ACTION_HARD
KEY_KINDS = key_actions - key_letters

REST_TICKS = 12                 ; after each key
RUN_TICKS  = 50                 ; enough for the slowest handling

.segment "CODE"

; Starts on a list.
; In:  A, Y = its low and high bytes
; Spoils A.
.proc start_keys
        sta played_keys
        sty played_keys + 1
        lda #REST_TICKS
        sta key_timer
        rts
.endproc

; Looks for the host's wish that the computer play.
; Out: C set if there is one
; Spoils A.
.proc drill_plays_itself
        lda option::solo_player
        cmp #CONTROL_COMPUTER
        rts
.endproc

; Finds a key's kind.
; In:  A = its letter
; Out: Y = its place in key_letters, or negative at the end of a list, with N
.proc find_key
        ldy #KEY_KINDS - 1
:       cmp key_letters,y
        beq :+
        dey
        bpl :-
:       cpy #0
        rts
.endproc

; Sets the player's actions for one tick of the list.
; In:  X = player
; Out: C set
; Spoils A, Y.
.proc press_keys
        lda player::phase,x
        cmp #PHASE_FALLING
        bne @rest
        lda player::held,x
        cmp #ACTION_SOFT
        bne :+
        jsr find_landing
        bne @same
:       dec key_timer
        beq @next
        lda key_timer
        cmp #REST_TICKS
        bcs @same
@rest:  lda #0
        beq @set                        ; always
@same:  lda player::held,x
        jmp @set

@next:  lda #REST_TICKS
        sta key_timer
        lda played_keys
        sta text
        lda played_keys + 1
        sta text + 1
        jsr read_text
        jsr find_key
        bmi @rest
        inc played_keys
        bne :+
        inc played_keys + 1
:       tya
        lsr
        cmp #1                          ; the two runs
        bne :+
        lda #REST_TICKS + RUN_TICKS
        sta key_timer
:       lda key_actions,y
@set:   jsr set_actions
        sec
        rts
.endproc
