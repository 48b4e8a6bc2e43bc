; Goes through a tune's sections and chords.

; Makes a tune's first section the next to play.
; In:  A = a TUNE_
; Spoils A, Y.
.proc open_tune
        sta tune_playing
        sta tune_wanted
        asl
        beq @done
        tay
        lda music::tunes - 2,y
        sta next_section
        lda music::tunes - 1,y
        sta next_section + 1
        ldy #1
:       lda (next_section),y
        sta step_ticks,y
        dey
        bpl :-
        lda #2
        bne skip_section_bytes          ; always
@done:  rts
.endproc

; Moves next_section on.
; In:  A = bytes
; Spoils A.
.proc skip_section_bytes
        clc
        adc next_section
        sta next_section
        bcc :+
        inc next_section + 1
:       rts
.endproc

; Starts the next section. A tune that was asked for has waited until now.
; Out: C set if the tune has stopped
; Spoils A, Y.
.proc start_section
        lda tune_wanted
        cmp tune_playing
        beq @read
@open:  jsr open_tune
@read:  ldy #0
        lda (next_section),y
        cmp #music::STOP + 1
        bcs @section
        inc tune_loops
        lsr
        .assert music::STOP = 1 && music::AGAIN = 0 && TUNE_NONE = 0, error, "shifted out"
        bcc :+
        sta tune_playing
        rts

        ; Unless the player has chosen one, each tune for play leads to the next.
:       lda tune_playing
        cmp #TUNE_GAME
        bcc @open
        ldy music_on
        cpy #MUSIC_BY_LEVEL
        bne @open
        adc #0
        cmp #TUNE_GAME + GAME_TUNES
        bcc @open
        lda #TUNE_GAME
        bne @open                       ; always

@section:
        sta phrase + 1
        iny
        lda (next_section),y
        sta phrase
        iny
        lda (next_section),y
        and #$f0
        sta bass_bar
        lda (next_section),y
        .repeat 4
        asl
        .endrepeat
        sta harmony_bar
        iny
        lda (next_section),y
        and #music::SWEEP
        sta filter_sweeps
        eor (next_section),y
        sta track_instrument + VOICE_MELODY
        iny
        lda (next_section),y
        sta transposition
        lda #music::SECTION_SIZE
        jsr skip_section_bytes

        ldy #0
        sty chord_position
        lda (phrase),y
        sta chords_left
        sta melody_position
        iny
        sty melody_steps
        clc
        rts
.endproc

; Takes the next chord, from the next section if this one has no more.
; Out: C set if the tune has stopped
; Spoils A, X, Y.
.proc start_chord
        lda chords_left
        bne :+
        jsr start_section
        bcs @done
:       dec chords_left
        bne :+
        lda bass_bar
        cmp #music::POLKA << 4
        bcc :+
        lda #music::FILL << 4
        sta bass_bar
:       inc chord_position
        ldy chord_position
        ldx #music::STEPS_A_BAR - 1
        lda (phrase),y
        bpl :+
        ldx #music::STEPS_A_BAR / 2 - 1
:       stx chord_steps
        .repeat 4
        lsr
        .endrepeat
        and #3
        tax
        lda music::chord_tops,x
        sta music::arpeggio_top + music::STEP_PITCH
        cmp #8                          ; only an augmented chord has no plain fifth
        beq :+
        lda #7
:       sta degrees + music::fifth
        sec
        sbc #12
        sta degrees + music::low
        lda music::chord_thirds,x
        sta music::arpeggio_third + music::STEP_PITCH
        sta degrees + music::third
        clc
        adc #12
        sta degrees + music::tenth

        lda (phrase),y
        and #$0f
        adc #12
        adc transposition
        sec
:       sta chord_root
        sbc #12
        bcs :-
@done:  rts
.endproc

; The semitones from the chord's root to each degree.
degrees: .byte 0, 4, 7, 12, 16, <-5
