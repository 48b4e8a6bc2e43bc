; The numbers, the garbage meter and the call-outs beside a well.

CALLOUT_WIDTH  = 8
CALLOUT_LINES  = 5
CALLOUT_TENTHS = 18

METER_CELLS_A_TICK = 5

; Each line of a call-out has one of these; the combo's has the count instead.
.enum
        WORD_NONE
        WORD_SINGLE
        WORD_DOUBLE
        WORD_TRIPLE
        WORD_TETRIS
        WORD_MINI
        WORD_SPIN
        WORD_BACK_TO_BACK
        WORD_PERFECT
        WORD_COMBO
.endenum
LINE_BACK_TO_BACK = 0
LINE_SPIN         = 1
LINE_CLEAR        = 2
LINE_COMBO        = 3
LINE_PERFECT      = 4

.macro callout_word string
        .repeat CALLOUT_WIDTH, i
        .byte .strat(string, i) & ASCII_TO_GLYPH
        .endrepeat
.endmacro

; Goes on to draw a part, or else skips to the next unnamed label.
.macro if_stale_with_room part
        lda #part
        jsr claim_stale_part
        bcs :+
.endmacro

.segment "RODATA"
callout_words:
        callout_word "        "
        callout_word " SINGLE "
        callout_word " DOUBLE "
        callout_word " TRIPLE "
        callout_word " TETRIS "
        callout_word "MINISPIN"
        callout_word " T-SPIN "
        callout_word " B-TO-B "
        callout_word "PERFECT!"
        callout_word "COMBO   "
callout_colours:
        .byte BLACK, LIGHT_GREY, LIGHT_GREY, WHITE, CYAN, PURPLE, PURPLE, YELLOW, WHITE, LIGHT_GREEN

.segment "CODE"

; Words a modern clear or T-spin for the call-out, and has it shown.
; In:  X = player, A = 1 if back-to-back, with Z; spin, lines_cleared
; Spoils A, Y.
.proc call_out_clear
        beq :+
        lda #WORD_BACK_TO_BACK
:       sta player::callout + LINE_BACK_TO_BACK,x
        lda spin
        beq :+
        .assert SPIN_MINI = WORD_MINI, error, "one stands for the other"
        cmp #SPIN_MINI
        beq :+
        lda #WORD_SPIN
:       sta player::callout + LINE_SPIN,x
        ldy player::combo,x
        beq :+
        dey
:       tya
        sta player::callout + LINE_COMBO,x
        lda #WORD_PERFECT
        ldy player::filled_cells,x
        beq :+
        lda #WORD_NONE
:       sta player::callout + LINE_PERFECT,x
        .assert * = call_out_classic_clear, error, "falls through"
.endproc

; Has the call-out shown, with the word for the lines cleared.
; In:  X = player, lines_cleared
; Spoils A, Y.
.proc call_out_classic_clear
        .assert WORD_SINGLE = 1 && WORD_TETRIS = 4, error, "the lines are their own word"
        lda lines_cleared
        sta player::callout + LINE_CLEAR,x
        lda #CALLOUT_TENTHS
        jsr tenths_to_ticks
        sta player::callout_timer,x
        mark_stale STALE_CALLOUT
        rts
.endproc

; Redraws whatever has changed beside a well, as far as the tick has room.
; In:  X = player
; Spoils A, Y.
.proc draw_panels
        lda player::callout_timer,x
        beq :+
        dec player::callout_timer,x
        bne :+
        mark_stale STALE_CALLOUT
:       lda player::stale,x
        beq @done
        if_stale_with_room STALE_METER
        jsr draw_meter
:       if_stale_with_room STALE_CALLOUT
        jsr draw_callout
:       lda #VALUE_COLOUR
        sta ink
        if_stale_with_room STALE_SCORE
        move_to_field player::score_at
        jsr draw_score
:       if_stale_with_room STALE_LINES
        jsr draw_level_and_lines
:
@done:  rts
.endproc

; Marks a part as up to date, if it is stale and the tick has room to draw it.
; In:  X = player, A = the part
; Out: C clear if the caller is to draw it
; Spoils A.
.proc claim_stale_part
        and player::stale,x
        sta scratch
        sec
        beq @done
        jsr time_is_short
        bcs @done
        lda scratch
        eor player::stale,x
        sta player::stale,x
@done:  rts
.endproc

; Draws the call-out's lines, or erases them once its time is up.
; In:  X = player
; Spoils A, Y.
.proc draw_callout
        line = scratch
        move_to_field player::callout_at
        lda #0
        sta line
@line:  lda player::callout_timer,x
        beq @word
        txa
        clc
        adc line
        tay
        lda player::callout,y
        beq @word
        ldy line
        cpy #LINE_COMBO
        bne @word
        pha
        lda #WORD_COMBO
        jsr draw_callout_word
        lda #CALLOUT_WIDTH - 2
        jsr advance_cursor
        pla
        ldy #2
        jsr draw_byte
        lda #SCREEN_COLUMNS - CALLOUT_WIDTH
        bne @next
@word:  jsr draw_callout_word
        lda #SCREEN_COLUMNS
@next:  jsr advance_cursor
        inc line
        lda line
        cmp #CALLOUT_LINES
        bne @line
        rts
.endproc

; Draws a line of a call-out at the cursor, which stays where it is.
; In:  A = word
; Out: X = current_player
; Spoils A, Y.
.proc draw_callout_word
        tay
        asl
        asl
        asl
        ora #CALLOUT_WIDTH - 1
        tax
        lda callout_colours,y
        sta ink
        ldy #CALLOUT_WIDTH - 1
:       lda callout_words,x
        sta (cursor),y
        lda ink
        sta (cursor_colour),y
        dex
        dey
        bpl :-
        ldx current_player
        rts
.endproc

; Shows the waiting garbage as a red bar that climbs the well's inner wall. Only the cells that
; differ from last time are drawn, a few in each tick.
; In:  X = player
; Spoils A, Y.
.proc draw_meter
        height     = scratch
        cells_left = scratch + 1
        lda #METER_CELLS_A_TICK
        sta cells_left
        lda player::garbage_waiting,x
        cmp #VISIBLE_ROWS - 1
        bcc :+
        lda #VISIBLE_ROWS - 1
:       sta height
@step:  lda player::shown_meter,x
        cmp height
        beq @done
        bcs @lower
        inc player::shown_meter,x
        ldy #LIGHT_RED
        sty ink
        ldy #GLYPH_METER
        bne @cell
@lower: dec player::shown_meter,x
        sbc #1
        ldy #WALL_COLOUR
        sty ink
        ldy player::meter_wall,x
@cell:  sty tile
        eor #$ff
        clc
        adc #WELL_ROWS                  ; sets C
        adc player::well,x
        tay
        lda row_screen_hi - 1,y
        sta cursor + 1
        lda row_screen_lo - 1,y
        sta cursor
        bne :+
        dec cursor + 1
:       dec cursor
        lda player::meter_column,x
        jsr advance_cursor
        lda tile
        jsr put_glyph
        dec cells_left
        bne @step
        mark_stale STALE_METER
@done:  rts
.endproc

; Draws the level and the lines, except in versus, which has no room for them.
; In:  X = player
; Spoils A, Y.
.proc draw_level_and_lines
        bit traits
        bvc :+
        rts
:       move_to SOLO_LEFT + 1, SOLO_LEVEL_ROW
        lda player::level,x
        ldy #PANEL_WIDTH
        jsr draw_byte
        move_to SOLO_LEFT + 1, SOLO_LINES_ROW
        lda player::lines,x
        sta number
        lda player::lines + 1,x
        sta number + 1
        ldy #PANEL_WIDTH
        jsr find_line_goal
        bne :+
        jmp draw_number
:       ldy #PANEL_WIDTH - 3
        cmp #100
        bcc :+
        dey
:       tya
        pha
        jsr draw_number
        lda #'/'
        jsr put_glyph
        pla
        eor #PANEL_WIDTH - 1            ; the cells that are left
        tay
        lda goal
        jmp draw_byte
.endproc

; Shows the time played, or in ultra the time left.
; Spoils A, Y.
.proc draw_clock
        lda #VALUE_COLOUR
        sta ink
        lda #<SOLO_CLOCK
        bit traits
        bvc :+
        lda #<VERSUS_CLOCK
:       ldy #>SOLO_CLOCK
        .assert >SOLO_CLOCK = >VERSUS_CLOCK, error, "the clocks share a page"
        jsr set_cursor
        lda traits
        and #COUNTS_DOWN
        beq draw_time_played
        sed
        sec
        lda #0
        sbc clock
        sta scratch
        lda #0
        sbc clock + 1
        bcs :+
        sbc #$39                        ; the borrow was of 100 seconds, not 60
        clc
:       sta scratch + 1
        lda goal
        sbc clock + 2
        sta scratch + 2
        cld
        jmp draw_time
.endproc

; Draws the clock at the cursor.
; Spoils A, Y.
.proc draw_time_played
        ldy #2
:       lda clock,y
        sta scratch,y
        dey
        bpl :-
        jmp draw_time
.endproc
