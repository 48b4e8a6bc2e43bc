; Turns the question's style and gravity into the tables that a search looks things up in.

; Where each table of step_costs has the cost of level columns.
LEFT_EDGE_STEPS   = WELL_ROWS
LEFT_INNER_STEPS  = LEFT_EDGE_STEPS + STEP_RANGE
RIGHT_INNER_STEPS = LEFT_INNER_STEPS + STEP_RANGE
RIGHT_EDGE_STEPS  = RIGHT_INNER_STEPS + STEP_RANGE
WALL_STEPS        = RIGHT_EDGE_STEPS + STEP_RANGE ; which stay 0

WEIGHED_STEP = 4                ; each row beyond it costs one more
OTHER_HALF   = 4                ; for a well there; it makes two computers' games part
SOLO_WAIT    = 16               ; ticks that a falling piece may have to wait for its plan
VERSUS_WAIT  = 28

.segment "RODATA"
; The heights from which each of a style's `heights` counts.
danger_starts: .byte 0, 8, 12, 15

.segment "CODE"

; Fills well_costs for the side that is served.
; Spoils A, X, Y.
.proc price_wells
        ldx #0
        ldy #WELL_COLUMNS - 1
@pair:  lda weights + Style::wells,x
        sta well_costs,x
        sta well_costs,y
        clc
        adc #OTHER_HALF
        bit thinking_for
        bmi :+
        sta well_costs,x
        bpl @next                       ; always
:       sta well_costs,y
@next:  dey
        inx
        cpx #WELL_COLUMNS / 2
        bne @pair
        rts
.endproc

; Fills `weights` and the tables that follow from them, unless they are the style's already.
; Spoils A, X, Y.
.proc set_prices
        ldx question::style
        inx
        cpx priced_style
        bne :+
        rts
:       stx priced_style
        spend 6700
        txa
        clc
        adc #STYLE_SIZE - 1
        tay
        ldx #STYLE_SIZE
:       lda styles - 1,y
        sta weights - 1,x
        dey
        dex
        bne :-

        ; A custom set may have nothing to fill a shaft at the wall with, so one costs double.
        lda custom_bricks
        beq @covers
        ldx #4
:       asl weights + Style::edge_steps + 4,x
        dex
        bne :-

@covers:
        lda weights + CEILING_COST
:       sta cover_costs,x
        clc
        adc weights + COVER_COST
        inx
        cpx #DEEPEST_COVER
        bne :-
        jsr price_steps
        .assert * = price_danger, error, "falls through"
.endproc

; Fills danger_lo and danger_hi: each row of height costs the weights of all the starts below it.
; Spoils A, X, Y.
.proc price_danger
        slope = jot
        ldx #0
        ldy #0
        sty slope
@row:   txa
        cmp danger_starts,y
        bne :+
        lda weights + Style::heights,y
        clc
        adc slope
        sta slope
        cpy #3
        beq :+
        iny
:       lda danger_lo,x
        clc
        adc slope
        sta danger_lo + 1,x
        lda danger_hi,x
        adc #0
        sta danger_hi + 1,x
        inx
        cpx #MAX_DANGER
        bne @row
        rts
.endproc

; Fills step_costs. The right half's tables mirror the left's.
; Spoils A, X, Y.
.proc price_steps
        rise   = jot                    ; + WELL_ROWS
        beyond = jot + 1
        ldx #0
@step:  stx rise
        txa
        sec
        sbc #WELL_ROWS - WEIGHED_STEP
        bcs :+
        eor #$ff
        adc #1
        ldy #0
        beq @weighed
:       tay
        sbc #2 * WEIGHED_STEP
        bcc :+
        ldy #2 * WEIGHED_STEP
        bcs @weighed
:       lda #0
@weighed:
        sta beyond
        clc
        adc weights + Style::edge_steps,y
        sta step_costs + LEFT_EDGE_STEPS - WELL_ROWS,x
        pha
        lda beyond
        adc weights + Style::inner_steps,y
        sta step_costs + LEFT_INNER_STEPS - WELL_ROWS,x
        tay
        lda #STEP_RANGE - 1
        sec
        sbc rise
        tax
        tya
        sta step_costs + RIGHT_INNER_STEPS - WELL_ROWS,x
        pla
        sta step_costs + RIGHT_EDGE_STEPS - WELL_ROWS,x
        ldx rise
        inx
        cpx #STEP_RANGE
        bne @step
        rts
.endproc

; Fills `fallen`, rounding up. Only a player who is ready for the piece loses no height before the
; first tap.
; Spoils A, X, Y.
.proc measure_falls
        fall = memo                     ; 2 bytes
        lda #$ff
        sta fall
        lda #0
        sta fall + 1
        ldy thinking_for
        lda mind::topic,y
        tax
        beq @in_time
        ldx #SOLO_WAIT
        bit traits
        bvc :+
        ldx #VERSUS_WAIT
:       jsr @fall_for
@in_time:
        ldy #0
        lda question::strength
        cmp #READY_STRENGTH
        bcs @note
@tap:   tya
        pha
        ldy question::strength
        jsr ticks_a_key
        tax
        pla
        tay
        txa
        jsr add_effort
        jsr @fall_for
@note:  lda fall + 1
        sta fallen,y
        iny
        cpy #MAX_TAPS
        bne @tap
        rts

@fall_for:
        lda fall + 1
        cmp #WELL_ROWS
        bcs @done
        lda fall
        sec                             ; for the fraction that the question left out
        adc question::gravity
        sta fall
        lda fall + 1
        adc question::gravity + 1
        sta fall + 1
        dex
        bne @fall_for
@done:  rts
.endproc
