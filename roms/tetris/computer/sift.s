; Tells from the heights alone which places are worth playing and judging, which takes far longer.

SLACK_BIAS = 100                ; keeps a change for the better above zero

.segment "CODE"

; Works out how much worse than its parent a child may look and still be tried.
; In:  move::brick
; Out: beam::slack, which is $ff if anything goes
; Spoils A, X, Y.
.proc find_slack
        jsr find_waste
        eor #$ff
        sec
        adc #SLACK_BIAS
        clc
        adc weights + HOPE
        clc
        adc beam::limit
        tax
        lda beam::limit + 1
        adc #0
        bcs @any
        tay
        txa
        cmp beam::parent_cost
        tya
        sbc beam::parent_cost + 1
        bcc @none
        bne @any
        txa
        sbc beam::parent_cost
        sta beam::slack
        rts
@none:  lda #0
        beq :+
@any:   lda #$ff
:       sta beam::slack
        rts
.endproc

; Takes a place up as the move at hand, and guesses whether it can join the children.
; In:  Y = the place
; Out: C set if it may
; Spoils A, X, Y.
.proc is_promising
        steps    = jot
        gaps     = jot + 1
        previous = jot + 2
        spend 100
        lda place::level,y
        sta move::level
        cmp #UNDER_COVER
        bcs @take
        lda reach::is_picky
        beq @take
        ldx place::spot,y
        lda rests,x
        and #LEAVES_GAP
        beq @take
        lda reach::margin
        asl
        bcs @no
        txa
        and #TURN_SPOTS - 1
        sec
        sbc reach::focus
        clc
        adc #WORD_SIDE
        cmp #WORD_SIDE + 2
        bcc @take
@no:    clc
        rts

@take:  lda move::level
        and #HEIGHT_BITS
        sta move::height
        lda place::spot,y
        jsr take_spot
        lda move::level
        cmp #UNDER_COVER
        bcc :+
        rts

        ; A turn that looks like an earlier one gives the same boards.
:       ldx move::brick
        lda outline::turns,x
        cmp #2
        bne @estimate
        lda move::turn_spot
        cmp #2 * TURN_SPOTS
        bcc @estimate
        ora move::column
        tax
        lda rests - 2 * TURN_SPOTS,x
        bmi @estimate
        cmp #IS_LISTED
        bcs @no

@estimate:
        lda move::width
        clc
        adc #6
        jsr add_effort
        ldy move::shape
        lda outline::height,y
        clc
        adc move::height
        sec
        sbc board::top
        bcs :+
        lda #0
:       clc
        ldx parent_outlook + Outlook::danger
        adc parent_outlook + Outlook::danger
        and #MAX_DANGER
        tay
        lda danger_lo,y
        sec
        sbc danger_lo,x
        sta steps
        ldx move::column
        ldy move::start
        lda parent_outlook + Outlook::skyline,x
        sta previous
        lda #0
        sta gaps
@column:
        lda outline::under,y
        clc
        adc move::height
        adc gaps
        sec
        sbc board::heights,x
        sta gaps
        lda outline::over,y
        clc
        adc move::height
        pha
        adc step_tables,x
        sec
        sbc previous
        sta @step + 1
        pla
        sta previous
        lda steps
        clc
        adc parent_outlook + Outlook::burdens,x
@step:  adc step_costs
        sta steps
        inx
        iny
        cpy move::columns_end
        bne @column

        ; Only a piece in the lowest column can clear a line, and one beside it may roof a T's slot.
        lda parent_outlook + Outlook::well
        sec
        sbc move::column
        cmp move::width
        bcc @in_well
        beq :+
        cmp #$ff
        bne @weigh
:       lda parent_outlook + Outlook::notch
        beq @weigh
        lda gaps
        cmp #1
        bne @weigh
        rts
@in_well:
        lda gaps
        beq @yes
        jsr completes_a_line
        bcs @done
        lda move::column
        adc move::width
        tax

@weigh: lda parent_outlook + Outlook::skyline + 1,x
        clc
        adc step_tables,x
        sec
        sbc previous
        tay
        lda parent_outlook + Outlook::sums + 1,x
        eor #$ff
        ldx move::column
        sec
        adc parent_outlook + Outlook::sums,x
        sta previous                    ; what those steps cost before
        lda step_costs,y
        clc
        adc steps
        bcs @dear
        adc #SLACK_BIAS
        bcs @dear
        sec
        sbc previous
        bcc @yes
        ldy gaps
        beq @compare
        clc
:       adc weights + GAP_GUESS
        bcs @dear
        dey
        bne :-
        beq @compare
@dear:  lda #$ff
@compare:
        sta steps
        lda beam::slack
        cmp steps
        rts
@yes:   sec
@done:  rts
.endproc
