; What the computer thinks of a placement. The measures are Pierre Dellacherie's, counted only where
; a piece can change them, so that a tall stack takes no longer to judge than a low one. The cost is
;
;     3 * (the height of the piece's middle, in half rows + the row transitions that it adds)
;  + 32 for each column in which it leaves a gap, and 12 for each of the first three holes there
;  +  2 for each column in which it lands on top of old holes
;  +  2 * (1 + 2 + ... + depth) for each well
;
; While stacking for fours, one edge column counts as wall and is not to be filled by anything less.

GAP_COST      = 32
HOLE_COST     = 12
SHAFT_COST    = 36              ; for spoiling the shaft
FOUR_REWARD   = 40
DEEPEST_WELL  = 12

.segment "RODATA"
gap_costs:
        .byte GAP_COST + HOLE_COST, GAP_COST + 2 * HOLE_COST, GAP_COST + 3 * HOLE_COST
; By depth from 1. Past seven it grows slowly, so that digging still looks better than piling up.
well_costs:
        .byte 2, 6, 12, 20, 30, 42, 56, 58, 60, 62, 64, 66

.segment "CODE"

; Works out what it costs to lock the shape where it has been dropped.
; In:  X = player, trial_shape, trial_row, probe_column, the mind's column
; Out: cost
; Spoils A, Y.
.proc judge_placement
        jsr judge_rows
        .assert * = judge_columns, error, "falls through"
.endproc

; Adds the cost of gaps and wells.
; In:  X = player, trial_row
; Spoils A, Y.
.proc judge_columns
        left     = scratch
        offset   = scratch + 1
        txa
        clc
        adc mind::column,x
        sta left
        ldy #3
@column:
        sty offset
        tya
        ora current_player
        tay
        lda offset
        clc
        adc left
        tax
        lda mind::tops + 1 - COLUMN_OFFSET,x
        pha
        lda mind::highest,y
        bmi @next
        lda mind::tops + 1 - COLUMN_OFFSET,x
        beq @next                       ; the shaft
        clc
        sbc trial_row
        sec
        sbc mind::lowest,y
        sta tile
        lda mind::highest,y
        clc
        adc trial_row
        sta mind::tops + 1 - COLUMN_OFFSET,x
        ldy tile
        dey
        bmi @next
        cpy #2
        bcc :+
        ldy #2
:       lda gap_costs,y
        jsr add_cost
@next:  ldy offset
        dey
        bpl @column

        lda current_player
        ora #WELL_COLUMNS
        tax
@well:  lda mind::tops - 1,x
        cmp mind::tops + 1,x
        bcs :+
        lda mind::tops + 1,x
:       eor #$ff
        clc
        adc mind::tops,x                ; its depth less one
        bcc @shallow
        cmp #DEEPEST_WELL
        bcc :+
        lda #DEEPEST_WELL - 1
:       tay
        lda well_costs,y
        jsr add_cost
@shallow:
        dex
        cpx current_player
        bne @well

        ldx left
        .repeat 4, i
        pla
        sta mind::tops + 1 - COLUMN_OFFSET + i,x
        .endrepeat
        ldx current_player
        rts
.endproc

; Sets `cost` from the landing height, the row transitions, buried holes and the shaft.
; In:  X = player, trial_shape, trial_row, probe_column
; Spoils A, Y.
.proc judge_rows
        TRANSITION_BIAS = 24            ; keeps the sum above zero
        sum     = scratch
        full    = scratch + 1           ; rows
        under   = scratch + 2           ; 2 bytes: the columns that the piece is in
        shaft   = points                ; 2 bytes
        ldy trial_shape
        lda player::well,x
        sec
        sbc trial_row
        asl
        clc
        adc #2 * WELL_ROWS + TRANSITION_BIAS
        sec
        sbc shape_top,y
        sbc shape_bottom,y
        sta sum
        jsr recall_shaft
        lda #0
        sta full
        sta under
        sta under + 1
        sta cost + 1

        aim_extract_row
        ldx trial_shape
        lda shape_lo,x
        pha
        lda shape_hi,x
        ldy trial_row
        jsr @two_rows
        pla
        jsr @two_rows

        ldx current_player
        lda sum
        sta cost
        jsr add_cost
        lda sum
        jsr add_cost
        lda under
        and mind::holed_lo,x
        jsr @add_buried
        lda under + 1
        and mind::holed_hi,x
        jsr @add_buried

        lda under
        and shaft
        bne :+
        lda under + 1
        and shaft + 1
        beq @leaves_shaft
:       lda full
        cmp #4
        beq @done
        lda #SHAFT_COST
        jsr add_cost
@leaves_shaft:
        lda #FOUR_REWARD
        bne add_cost

@add_buried:
        beq @done
        jsr count_bits
        asl
        bne add_cost

@two_rows:
        pha
        clc
        jsr @row
        pla
        sec
@row:   jsr extract_row
        bne :+
        iny
@done:  rts
:       jmp judge_row
.endproc

; Makes the placement dearer.
; In:  A = what to add to `cost`
; Spoils A.
.proc add_cost
        clc
        adc cost
        sta cost
        bcc :+
        inc cost + 1
:       rts
.endproc

; Adds one of the piece's rows to judge_rows's sums.
; In:  A and piece_lo = the piece's row, Y = row index
; Out: Y = the next row index
; Spoils A, X.
.proc judge_row
        sum   = judge_rows::sum
        under = judge_rows::under
        high  = scratch + 4
        tax
        ora under + 1
        sta under + 1
        txa
        ora rows_hi,y
        sta high
        lda piece_lo
        ora under
        sta under
        lda piece_lo
        ora rows_lo,y
        tax
        and high
        cmp #$ff
        bne :+
        inc judge_rows::full
:       txa
        jsr count_transitions
        sec
        sbc row_transitions,y
        clc
        adc sum
        sta sum
        iny
        rts
.endproc

; Counts the changes between filled and empty along a row, with the shaft filled.
; In:  A and scratch + 4 = a row's low and high bytes, points = the shaft's
; Out: A = how often the row changes between filled and empty
; Spoils X.
.proc count_transitions
        shaft = points
        high  = scratch + 4
        ora shaft
        tax
        asl                             ; the bytes meet between C and bit 0 of `high`
        lda high
        adc #0
        lsr
        lda high
        ora shaft + 1
        sta @high + 1
        lda transitions,x
@high:  adc transitions
        rts
.endproc
