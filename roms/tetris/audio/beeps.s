; The effects' sequencer.

; Starts the effect that was asked for unless a higher one is sounding, and plays a tick of it.
; Spoils A, X, Y.
.proc tick_effect
        ldx #VOICE_HARMONY
        ldy effect_asked
        beq @go_on
        lda #0
        sta effect_asked
        lda effects_on
        beq @go_on
        cpy effect_playing
        bcc @go_on
        sty effect_playing
        lda music::effects - 1,y
        bcs @beep               ; always

@go_on: lda effect_playing
        beq @done
        dec effect_timer
        beq @next
        jmp shape_note

@next:  lda effect_position
@beep:  tay
        clc
        adc #music::BEEP_SIZE
        sta effect_position
        jsr end_note
        lda music::beeps + music::BEEP_TICKS,y
        beq @over
        sta effect_timer
        lda music::beeps + music::BEEP_NOTE,y
        sta voice_note,x
        lda music::beeps + music::BEEP_INSTRUMENT,y
        tay
        jmp start_note

@over:  sta effect_playing
@done:  rts
.endproc
