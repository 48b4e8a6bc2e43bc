; The results of a game; in versus, of its last round, in a column for each side.

RESULTS_TOP    = 4
RESULTS_LABELS = 5
RESULTS_LEFT   = 17
RESULTS_RIGHT  = 27

; The rows are close, so their colours alternate.
.macro result_label row, string
        write RESULTS_LABELS, RESULTS_TOP + row, LABEL_COLOUR + (row & 1), string
.endmacro

.segment "RODATA"
results_text:
        box 3, 0, 32, 17
        result_label 0, "SCORE"
        result_label 1, "TIME"
        result_label 2, "LEVEL"
        result_label 3, "PIECES/SEC"
        result_label 4, "LINES"
        result_label 5, "PIECES"
        .byte TEXT_NEXT_TICK
        result_label 6, "SINGLES"
        result_label 7, "DOUBLES"
        result_label 8, "TRIPLES"
        result_label 9, "TETRISES"
        result_label 10, "T-SPINS"
        result_label 11, "PERFECTS"
        result_label 12, "BEST COMBO"
        write RESULTS_LABELS, 2, YELLOW, TEXT_END
RESULT_COUNTS = 9
.assert player::best_combo = player::lines + 2 * (RESULT_COUNTS - 1), error, "drawn in a row"

results_menu:
        menu_of 2, 12, leave_game
        .addr again_item, menu_item_back, 0

again_item:     action EVERY_MODE, " PLAY AGAIN", restart_game
menu_item_back: action EVERY_MODE, " MENU", leave_game

; A hundred times the frame rate, by system.
frame_rate_lo: .lobytes 5012, 5983
frame_rate_hi: .hibytes 5012, 5983

.segment "CODE"

; Takes a name for a new record, then shows the results and their menu. Does not return.
.proc results_screen
        jsr ask_for_name
        jsr begin_screen
        draw results_text
        lda mode
        jsr draw_mode_name
        for_each_player draw_results_column
        jsr report_scores_trouble
        move_to 14, 20
        open_menu results_menu
        jsr show_menu_screen
        ; Keys that play are often still being pressed here, so they choose nothing.
@tick:  jsr menu_tick
        and #MENU_UP | MENU_DOWN | MENU_SELECT
        sta menu_pressed
        jsr steer_menu_or_restart
        bcc @tick
        jmp follow_menu
.endproc

; Draws one player's results. Takes two ticks.
; In:  X = player
; Spoils A, X, Y.
.proc draw_results_column
        counts_left = scratch
        jsr next_tick
        move_to RESULTS_RIGHT - 2, RESULTS_TOP - 2
        cpx #PLAYER_2
        beq :+
        bit traits
        bvc :+
        move_to RESULTS_LEFT - 2, RESULTS_TOP - 2
:       lda cursor                      ; the heading is within the screen's first page
        pha
        jsr choose_result_banner
        draw_nth banners
        pla
        sta cursor
        lda #2 * SCREEN_COLUMNS + 2
        jsr advance_cursor

        lda #VALUE_COLOUR
        sta ink
        jsr draw_score
        jsr @next_row
        jsr draw_time_played
        jsr @next_row
        lda player::level,x
        ldy #PANEL_WIDTH
        jsr draw_byte
        jsr @next_row
        jsr draw_pieces_a_second
        jsr next_tick

        lda #RESULT_COUNTS
        sta counts_left
:       jsr @next_row
        lda player::lines,x
        sta number
        lda player::lines + 1,x
        sta number + 1
        ldy #PANEL_WIDTH
        jsr draw_number
        inx
        inx
        dec counts_left
        bne :-
        rts

@next_row:
        lda #SCREEN_COLUMNS - PANEL_WIDTH
        jmp advance_cursor
.endproc

; Draws pieces * frame rate / ticks, to two places, in eight cells.
; In:  X = player
; Spoils A, Y.
.proc draw_pieces_a_second
        product   = points              ; 4 bytes, which end as the quotient
        remainder = scratch             ; 3 bytes
        lda player::pieces,x
        sta product
        lda player::pieces + 1,x
        sta product + 1
        lda #0
        sta product + 2
        sta product + 3
        sta remainder
        sta remainder + 1
        sta remainder + 2

        ldy ntsc
        ldx #16 + 1
        clc
@multiply:
        bcc :+
        clc
        lda product + 2
        adc frame_rate_lo,y
        sta product + 2
        lda product + 3
        adc frame_rate_hi,y
        sta product + 3
:       .repeat 4, i
        ror product + 3 - i
        .endrepeat
        dex
        bne @multiply

        ldx #32
@divide:
        asl product
        .repeat 3, i
        rol product + 1 + i
        .endrepeat
        .repeat 3, i
        rol remainder + i
        .endrepeat
        sec
        lda remainder
        sbc clock_ticks
        sta number
        lda remainder + 1
        sbc clock_ticks + 1
        tay
        lda remainder + 2
        sbc clock_ticks + 2
        bcc :+
        sta remainder + 2
        sty remainder + 1
        lda number
        sta remainder
        inc product
:       dex
        bne @divide

        ; Drawn as hundredths, after which the last two digits move over for the point.
        lda product
        sta number
        lda product + 1
        sta number + 1
        ldy #PANEL_WIDTH - 1
        jsr draw_number
        lda cursor
        sec
        sbc #3
        sta cells
        lda cursor + 1
        sbc #0
        sta cells + 1
        ldy #2
        lda (cells),y
        jsr put_glyph
        ldy #1
        lda (cells),y
        ora #'0'
        iny
        sta (cells),y
        dey
        lda #'.'
        sta (cells),y
        dey
        lda (cells),y
        ora #'0'
        sta (cells),y
        ldx current_player
        rts
.endproc
