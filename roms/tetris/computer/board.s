; The thinker's own well, which it plays moves on and takes them back.

HALF_COLUMNS = WELL_COLUMNS / 2
FULL_HALF    = (1 << HALF_COLUMNS) - 1
WALL_HEIGHT  = $40

; A run is a row of neighbouring cells. These are its two halves, by length and then by column.
RUNS_OF_THREE = WELL_COLUMNS + WELL_COLUMNS - 1

.macro run_halves shift
        .repeat ::WELL_COLUMNS, more
        .repeat ::WELL_COLUMNS - more, column
        .byte ((((2 << more) - 1) << (::WELL_COLUMNS - 1 - more - column)) >> shift) & ::FULL_HALF
        .endrepeat
        .endrepeat
.endmacro

.segment "RODATA"
run_left:  run_halves ::HALF_COLUMNS
run_right: run_halves 0

; Starts a turn of a loop over the runs of the move at hand.
; In:  Y = its index in the pool
; Out: X = the run, Y = its height
.macro aim_at_run
        sty jot + 3
        lda outline::run_mask,y
        clc
        adc move::column
        tax
        lda outline::run_height,y
        adc move::height
        tay
.endmacro

; Goes on to the next run, and leaves C set after the last.
.macro next_run loop
        ldy jot + 3
        iny
        cpy move::runs_end
        bne loop
.endmacro

.segment "CODE"

; Turns the rows that note_rows copied into a board.
; Spoils A, X, Y.
.proc load_board
        lda #WALL_HEIGHT
        sta board::left_wall
        sta board::right_wall
        ldx #0
        stx board::risen
        stx board::top
        stx board_left + WELL_ROWS
        stx board_right + WELL_ROWS
@row:   lda board_left,x
        lsr
        lsr
        lsr
        sta board_left,x
        lda board_right,x
        and #FULL_HALF
        sta board_right,x
        ora board_left,x
        inx
        cmp #0
        beq :+
        stx board::top
:       cpx #WELL_ROWS
        bne @row
        lda board::top
        asl
        jsr add_effort
        lda board::top
        ldx #WELL_COLUMNS - 1
:       sta board::heights,x
        dex
        bpl :-
        inx
        stx move::lines
        jmp lower_heights
.endproc

; Locks the move at hand, clears its lines, and adds what it is worth to the cost.
; Out: move::lines
; Spoils A, X, Y.
.proc play_move
        lda move::runs_end
        sec
        sbc move::start
        adc #7
        jsr add_effort
        ldx move::column
        ldy move::start
@column:
        lda outline::over,y
        beq @next
        clc
        adc move::height
        cmp board::heights,x
        bcc @next
        sta board::heights,x
        cmp board::top
        bcc @next
        sta board::top
@next:  inx
        iny
        cpy move::columns_end
        bne @column
        ldx move::brick
        lda brick_size,x
        clc
        adc board::filled
        sta board::filled

        lda #0
        sta move::lines
        ldy move::start
@run:   aim_at_run
        lda board_left,y
        ora run_left,x
        sta board_left,y
        lda board_right,y
        ora run_right,x
        sta board_right,y
        and board_left,y
        cmp #FULL_HALF
        bne :+
        inc move::lines
:       next_run @run
        lda move::lines
        beq :+
        jsr remove_lines
:       jmp judge_move
.endproc

; Takes the full rows out.
; In:  move::height, move::lines
; Spoils A, X, Y.
.proc remove_lines
        lda board::top
        sec
        sbc move::height
        adc #9
        jsr add_effort
        ldx move::height
        ldy move::height
@row:   lda board_left,y
        sta board_left,x
        lda board_right,y
        sta board_right,x
        and board_left,y
        cmp #FULL_HALF
        beq :+
        inx
:       iny
        cpy board::top
        bne @row
        stx board::top
@empty: lda #0
        dey
        sta board_left,y
        sta board_right,y
        lda board::filled
        sec
        sbc #WELL_COLUMNS
        sta board::filled
        cpy board::top
        bne @empty
        .assert * = lower_heights, error, "falls through"
.endproc

; Brings each height down by the lines cleared, and on to its column's highest cell.
; In:  move::lines
; Spoils A, X, Y.
.proc lower_heights
        ldx #WELL_COLUMNS - 1
@column:
        lda board::heights,x
        sec
        sbc move::lines
        tay
        beq @found
        bcs @cell
        ldy #0                          ; only on a board that a line of play was not made for
        beq @found
@cell:  lda board_left - 1,y
        and run_left,x
        bne @found
        lda board_right - 1,y
        and run_right,x
        bne @found
        dey
        bne @cell
@found: sty board::heights,x
        dex
        bpl @column
        rts
.endproc

; Says whether the move at hand is within the well.
; Out: C set if it is
; Spoils A, Y.
.proc is_inside
        lda move::last_column
        cmp move::column
        bcc @done
        ldy move::shape
        lda #WELL_ROWS
        sbc outline::height,y
        cmp move::height
@done:  rts
.endproc

; Says whether the move at hand, which is within the well, is free of the stack.
; Out: C set if it is
; Spoils A, X, Y.
.proc fits
        jsr spend_on_runs
@run:   aim_at_run
        lda board_left,y
        and run_left,x
        bne @blocked
        lda board_right,y
        and run_right,x
        bne @blocked
        next_run @run
        rts
@blocked:
        clc
        rts
.endproc

; Lowers the move at hand for as long as it fits.
; Out: Z set if it was at rest
; Spoils A, X, Y.
.proc sink
        lda move::height
        pha
:       dec move::height
        bmi :+
        jsr fits
        bcs :-
:       inc move::height
        pla
        cmp move::height
        rts
.endproc

; Says whether one of the move's runs would fill its row.
; Out: C set if so
; Spoils A, X, Y.
.proc completes_a_line
        jsr spend_on_runs
@run:   aim_at_run
        jsr run_fills_row
        beq @done
        next_run @run
        clc
@done:  rts
.endproc

; Counts the effort of a loop over the move's runs.
; Out: Y = the first
; Spoils A.
.proc spend_on_runs
        ldy move::start
        lda move::runs_end
        sec
        sbc move::start
        adc #0
        jmp add_effort
.endproc

; Says whether a run is all that a row lacks.
; In:  X = the run, Y = the height
; Out: Z and C set if it is
; Spoils A.
.proc run_fills_row
        lda board_left,y
        ora run_left,x
        cmp #FULL_HALF
        bne @done
        lda board_right,y
        ora run_right,x
        cmp #FULL_HALF
@done:  rts
.endproc

; Looks at one cell.
; In:  X = its column, Y = its height, either of which may be outside the well
; Out: C set if it is filled or outside
; Spoils A.
.proc is_solid
        cpx #WELL_COLUMNS
        bcs @done
        cpy #WELL_ROWS
        bcs @done
        lda board_left,y
        and run_left,x
        bne :+
        lda board_right,y
        and run_right,x
:       cmp #1
@done:  rts
.endproc

; Sums a board up, to tell it from others.
; Out: A = the sum
; Spoils X.
.proc fingerprint_board
        lda #0
        ldx #board::cost - board::heights - 1
:       asl
        adc board::heights,x
        dex
        bpl :-
        rts
.endproc

; Keeps a copy of the board.
; In:  Y = ROOT_COPY or PARENT_COPY
; Spoils A, X, Y.
.proc copy_board
        spend 1450
        ldx #0
:       lda board_left,x
        sta copied_left,y
        lda board_right,x
        sta copied_right,y
        lda board::heights,x            ; and a few bytes more, which are never recalled
        sta copied_state,y
        iny
        inx
        cpx #WELL_ROWS
        bne :-
        rts
.endproc

; Goes back to the board that the search starts from.
; Spoils A, X, Y.
.proc recall_root
        lda #0
        .assert ROOT_COPY = 0, error, "A holds it"
        tay
        .assert * = recall_board, error, "falls through"
.endproc

; Goes back to a copy of the board.
; In:  Y = which, A = the lowest row that may differ
; Spoils A, X, Y.
.proc recall_board
        copy = jot
        end  = jot + 1
        sty copy
        tax
        lda copied_state + board::top - board::heights,y
        cmp board::top
        bcs :+
        lda board::top
:       sta end
        txa
        clc
        adc copy
        tay
        txa
        eor #$ff
        adc end
        clc
        adc #15
        lsr
        jsr add_effort
        jmp @more
@row:   lda copied_left,y
        sta board_left,x
        lda copied_right,y
        sta board_right,x
        iny
        inx
@more:  cpx end
        bcc @row

        ldy copy
        ldx #<-(BOARD_STATE_SIZE / 2)
:       lda copied_state,y
        sta board::heights + BOARD_STATE_SIZE / 2,x
        lda copied_state + BOARD_STATE_SIZE / 2,y
        sta board::heights + BOARD_STATE_SIZE,x
        iny
        inx
        bne :-
        rts
.endproc
