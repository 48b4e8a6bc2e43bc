; Sounds one note on one voice.

VIBRATO_DELAY = 12              ; ticks

; Shuts a voice's gate.
; In:  X = voice
; Spoils A.
.proc end_note
        lda voice_control,x
        and #<~SID_GATE
        sta voice_control,x
        sta SID_CONTROL,x
        rts
.endproc

; Plays the first tick of `voice_note`. The gate must be shut.
; In:  X = voice, Y = the instrument's offset
; Spoils A, Y.
.proc start_note
        tya
        sta voice_instrument,x
        lda #0
        sta voice_sweep,x
        sta voice_age,x
        lda music::instruments + music::INSTRUMENT_STEP,y
        sta voice_step,x
        lda music::instruments + music::INSTRUMENT_LEVEL,y
        sta voice_level,x
        and #$f0
        sta SID_SUSTAIN_RELEASE,x
        lda music::instruments + music::INSTRUMENT_WIDTH,y
        jmp play_step
.endproc

; Plays a later tick of a note: fades it, slides it and sweeps its pulse.
; In:  X = voice
; Spoils A, Y.
.proc shape_note
        ldy voice_instrument,x
        lda voice_level,x
        cmp music::instruments + music::INSTRUMENT_FLOOR,y
        bcc @slide
        sbc music::instruments + music::INSTRUMENT_FADE,y
        sta voice_level,x
        and #$f0
        sta SID_SUSTAIN_RELEASE,x
        clc

@slide: lda music::instruments + music::INSTRUMENT_SLIDE,y
        beq @sweep
        adc voice_note,x
        sta voice_note,x
        clc

@sweep: lda voice_sweep,x
        adc music::instruments + music::INSTRUMENT_SWEEP,y
        sta voice_sweep,x
        bpl @width
        eor #$ff
@width: adc music::instruments + music::INSTRUMENT_WIDTH,y
        .assert * = play_step, error, "falls through"
.endproc

; Sets the pulse's width, then the pitch and waveform of the instrument's next step.
; In:  X = voice, A = width in 256ths
; Spoils A, Y.
.proc play_step
        asl                     ; swaps the nibbles: the SID ignores the top one of the high byte
        adc #$80
        rol
        asl
        adc #$80
        rol
        sta SID_PULSE_WIDTH,x
        sta SID_PULSE_WIDTH + 1,x

        ldy voice_step,x
        lda music::steps + music::STEP_NEXT,y
        sta voice_step,x
        lda music::steps + music::STEP_WAVEFORM,y
        sta voice_control,x
        lda music::steps + music::STEP_PITCH,y
        bmi @fixed
        clc
        adc voice_note,x
@fixed: and #music::FIXED - 1
        tay

        .assert VOICE_MELODY = 0, error, "only the melody has vibrato"
        txa
        bne @steady
        inc voice_age
        lda voice_age
        cmp #VIBRATO_DELAY
        bcs @waver
@steady:
        lda pitch_low,y
        sta SID_FREQUENCY,x
        lda pitch_high,y
        sta SID_FREQUENCY + 1,x
@gate:  lda voice_control,x
        sta SID_CONTROL,x
        rts

        ; An eighth of a semitone either way, six times a second.
@waver: and #7
        tax
        lda pitch_high,y
        asl
        and vibrato_is_on,x
        eor vibrato_sign,x
        clc
        adc pitch_low,y
        sta SID_FREQUENCY
        lda pitch_high,y
        adc vibrato_sign,x
        sta SID_FREQUENCY + 1
        ldx #VOICE_MELODY
        beq @gate

vibrato_is_on: .byte 0, $ff, $ff, $ff, 0, $ff, $ff, $ff
vibrato_sign:  .byte 0, $ff, $ff, $ff, 0, 0,   0,   0
.endproc
