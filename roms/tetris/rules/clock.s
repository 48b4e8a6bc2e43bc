; The round's clock, which keeps real time on both systems.

.segment "RODATA"
; A frame is one hundredth of a second and this many 65,536ths of another: 19,656 cycles at
; 985,248 Hz on PAL, and 17,095 at 1,022,727 Hz on NTSC.
frame_fraction_lo: .lobytes 65210, 44008
frame_fraction_hi: .hibytes 65210, 44008

.segment "CODE"

; Zeroes the clock and goal_met.
; Spoils A, X.
.proc reset_clock
        .assert clock_ticks + 3 - goal_met = 9, error, "cleared together"
        lda #0
        ldx #8
:       sta goal_met,x
        dex
        bpl :-
        rts
.endproc

; Adds a frame, unless the goal is met. It stops at 99:59.99, and ends a mode that counts down.
; Spoils A, Y.
.proc run_clock
        lda goal_met
        bne @done
        inc clock_ticks
        bne :+
        inc clock_ticks + 1
        bne :+
        inc clock_ticks + 2
:       ldy ntsc
        clc
        lda clock_fraction
        adc frame_fraction_lo,y
        sta clock_fraction
        lda clock_fraction + 1
        adc frame_fraction_hi,y
        sta clock_fraction + 1
        sed
        lda clock
        adc #$01
        sta clock
        lda clock + 1
        adc #0
        cmp #$60
        bcc :+
        lda #0
:       sta clock + 1
        lda clock + 2
        adc #0
        cld
        bcs @full
        sta clock + 2
        cmp goal
        bne @done
        lda traits
        and #COUNTS_DOWN
        beq @done
        sta goal_met
        lda #0
        sta clock
@done:  rts

@full:  lda #$99
        sta clock
        lda #$59
        sta clock + 1
        rts
.endproc
