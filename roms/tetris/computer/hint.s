; The place that the strongest computer would choose for a person's piece.

.segment "CODE"

; Has the falling piece thought about, in place of any earlier one.
; In:  X = player = current_player
; Spoils A.
.proc ask_for_hint
        jsr forget_thought
        lda #TOPIC_HINT
        jmp want_thought
.endproc

; Gives the answer to the last ask_for_hint, from a tick that depends on the rules' events alone.
; In:  X = player
; Out: C set if there is one, with trial_shape, trial_column and trial_row as a player has them
; Spoils A, Y.
.proc read_hint
        lda mind::thought,x
        cmp #THOUGHT_READY
        bcc @done
        clc
        ldy mind::answer + Plan::shape,x
        bmi @done
        sty trial_shape
        lda mind::answer + Plan::level,x
        and #HEIGHT_BITS
        adc shape_bottom,y
        eor #$ff
        adc player::well,x
        clc
        adc #WELL_ROWS
        sta trial_row
        lda mind::answer + Plan::pivot,x
        sec
        sbc shape_pivot_column,y
        sta trial_column
        sec
@done:  rts
.endproc
