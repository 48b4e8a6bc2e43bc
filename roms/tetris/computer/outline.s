; The shapes as the thinker needs them: the underside and top of each column, and the runs of cells.
; A brick is learnt when it is first met, so that bricks of any size share a small pool.

MOST_RUNS = POOL_SIZE / 4 - 1   ; of a shape; with more, it is known by its columns and its lower runs
NO_CELL   = $40                 ; as the underside of an empty column

.segment "CODE"

; Makes a spot of the brick at hand the move's.
; In:  A = the spot
; Out: Y = move::shape
; Spoils A.
.proc take_spot
        tay
        and #TURN_SPOTS - 1
        sta move::column
        tya
        and #3 * TURN_SPOTS
        cmp move::turn_spot
        bne :+
        ldy move::shape
        rts
:       lsr
        lsr
        lsr
        lsr
        .assert * = take_turn, error, "falls through"
.endproc

; Makes a turn of the brick at hand the move's.
; In:  A = right turns from the spawn, 0 to 3
; Out: Y = move::shape
; Spoils A.
.proc take_turn
        sta move::shape
        lda move::brick
        asl
        asl
        ora move::shape
        .assert * = take_shape, error, "falls through"
.endproc

; Makes a shape of the brick at hand the move's.
; In:  A = shape
; Out: Y = move::shape
; Spoils A.
.proc take_shape
        sta move::shape
        tay
        and #3
        asl
        asl
        asl
        asl
        sta move::turn_spot
        lda outline::runs_end,y
        sta move::runs_end
        lda outline::start,y
        sta move::start
        adc outline::width,y
        sta move::columns_end
        lda outline::width,y
        sta move::width
        eor #$ff
        adc #WELL_COLUMNS + 1
        sta move::last_column
        rts
.endproc

; Empties the pool. Both threads call this.
; Spoils A, X.
.proc forget_outlines
        lda #0
        sta outline::pool_end
        ldx #MAX_BRICKS - 1
:       sta outline::turns,x
        dex
        bpl :-
        rts
.endproc

; Makes a brick the one at hand, and learns it if need be.
; In:  A = brick
; Spoils A, X, Y.
.proc take_brick
        sta move::brick
        tax
        lda #$ff
        sta move::turn_spot
        lda outline::turns,x
        beq @learn
        rts

@full:  jsr forget_outlines
@learn: lda move::brick
        asl
        asl
        sta move::shape
@shape: lda outline::pool_end
        cmp #POOL_SIZE - MOST_RUNS
        bcs @full
        jsr learn_shape
        inc move::shape
        lda move::shape
        and #3
        bne @shape

        lda #1
        jsr looks_unturned
        lda #1
        bcs @known
        asl
        jsr looks_unturned
        lda #2
        bcs @known
        asl
@known: ldx move::brick
        sta outline::turns,x
        rts
.endproc

; Compares a turn of the brick that has just been learnt with its first.
; In:  A = right turns, move::shape = the next brick's first
; Out: C set if they have the same runs
; Spoils A, X, Y.
.proc looks_unturned
        first_end = jot
        clc
        adc move::shape
        tay
        ldx outline::start - 4,y
        ldy move::shape
        lda outline::runs_end - 4,y
        sta first_end
        lda outline::start - 4,y
        tay
:       lda outline::run_mask,x
        cmp outline::run_mask,y
        bne @differ
        lda outline::run_height,x
        cmp outline::run_height,y
        bne @differ
        inx
        iny
        cpy first_end                   ; equal runs so far hold all of the cells
        bne :-
        rts
@differ:
        clc
        rts
.endproc

; Adds a shape to the pool.
; In:  move::shape
; Spoils A, X, Y.
.proc learn_shape
        bits   = jot                    ; 2 bytes: what is left of a row, from bit 15 on
        row    = jot + 2                ; of the box
        height = jot + 3
        column = memo
        longer = memo + 1               ; from the run at hand to one a cell longer; 0 between runs
        left   = memo + 2
        rows   = memo + 3               ; 2 bytes
        ldy move::shape
        lda shape_rows_lo,y
        sta rows
        lda shape_rows_hi,y
        sta rows + 1
        lda shape_right,y
        sec
        sbc shape_left,y
        adc #0
        sta outline::width,y
        sta move::width
        lda shape_left,y
        sta left
        sec
        sbc shape_pivot_column,y
        sta outline::left,y
        lda shape_pivot_row,y
        sec
        sbc shape_bottom,y
        sta outline::base,y
        lda outline::pool_end
        sta outline::start,y
        sta move::start
        sta move::runs_end
        tax
        clc
        adc move::width
        sta move::columns_end
:       lda #NO_CELL
        sta outline::under,x
        lda #0
        sta outline::over,x
        inx
        cpx move::columns_end
        bne :-
        sta height
        lda shape_bottom,y
        sta row

@row:   lda move::width
        clc
        adc #5
        jsr add_effort
        ldy row
        lda (rows),y
        sta bits + 1
        tya
        clc
        adc #LARGEST_SIDE
        tay
        lda (rows),y
        lsr
        ror
        ror
        sta bits
        ldx #0
        stx column
        stx longer
        ldy left
        beq @first
:       asl bits
        rol bits + 1
        dey
        bne :-
@first: ldx move::start
@cell:  asl bits
        rol bits + 1
        bcs :+
        lda #0
        sta longer
        beq @next
:       ldy height
        tya
        cmp outline::under,x
        bcs :+
        sta outline::under,x
:       iny
        tya
        sta outline::over,x
        ldy move::runs_end
        lda longer
        beq @new_run
        clc
        adc outline::run_mask - 1,y
        sta outline::run_mask - 1,y
        dec longer
        bne @next                       ; always
@new_run:
        tya
        sec
        sbc move::start
        cmp #MOST_RUNS
        bcs @next
        lda column
        sta outline::run_mask,y
        lda height
        sta outline::run_height,y
        inc move::runs_end
        lda #WELL_COLUMNS
        sta longer
@next:  inc column
        inx
        cpx move::columns_end
        bne @cell
        inc height
        ldy move::shape
        lda row
        dec row
        cmp shape_top,y
        beq :+
        jmp @row

:       lda height
        sta outline::height,y
        lda move::runs_end
        sta outline::runs_end,y
        cmp move::columns_end
        bcs :+
        lda move::columns_end
:       sta outline::pool_end
        rts
.endproc
