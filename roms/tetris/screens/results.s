; The results: a bar for each kind of clear, beside a lone player's figures. In versus each side has
; its bars for the whole match, and they grow outwards.

BARS_ROW    = 4
BAR_LENGTH  = 7
RESULTS_LEFT = 3

.segment "RODATA"
results_text:
        box 1, 0, 36, 18
        .byte TEXT_END
tally_labels:
        .asciiz "SINGLE"
        .asciiz "DOUBLE"
        .asciiz "TRIPLE"
        .asciiz "TETRIS"
        .asciiz "T-SPIN"
        .asciiz "PERFECT"
        .asciiz "COMBO"
        .asciiz "SENT"
bar_colours:
        .byte LIGHT_BLUE, GREEN, ORANGE, CYAN, PURPLE, YELLOW, LIGHT_GREEN, LIGHT_RED

figures_text:
        write RESULTS_LEFT + 5, BARS_ROW, LABEL_COLOUR, "SCORE"
        write RESULTS_LEFT + 6, BARS_ROW + 3, LABEL_COLOUR, "TIME"
        write RESULTS_LEFT + 5, BARS_ROW + 6, LABEL_COLOUR, "LINES"
        write RESULTS_LEFT + 5, BARS_ROW + 9, LABEL_COLOUR, "LEVEL"
        write RESULTS_LEFT, BARS_ROW + 13, LABEL_COLOUR, "PIECES/SEC"
        write RESULTS_LEFT + 2, BARS_ROW + 1, VALUE_COLOUR, TEXT_END

results_menu:
        menu_of 2, 12, leave_game
        .addr again_item, menu_item_back, 0

again_item:     action EVERY_MODE, " PLAY AGAIN", restart_game
menu_item_back: action EVERY_MODE, " MENU", leave_game

.segment "CODE"

; Takes a name for a new record, then shows the results and their menu. Does not return.
.proc results_screen
        jsr ask_for_name
        jsr begin_screen
        draw results_text
        jsr show_dusk
        jsr next_tick
        move_to 0, 1
        lda #YELLOW
        sta ink
        lda mode
        jsr point_at_mode_name
        jsr draw_centred
        jsr draw_tally_labels
        jsr choose_bar_scale
        for_each_player draw_side_results
        bit traits
        bvs :+
        jsr draw_result_figures
:       jsr report_scores_trouble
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

; Adds a round's counts to the match's. Of combos, the longest counts.
; In:  X = player
; Spoils A, Y.
.proc tally_round
        COMBO_OFFSET = player::best_combo - player::clears
        .assert player::sent - player::clears = 2 * (TALLIES - 1), error, "they are in a row"
        lda side::tallies + COMBO_OFFSET,x
        cmp player::best_combo,x
        bcs :+
        lda player::best_combo,x
:       pha
        ldy #TALLIES
:       clc
        .repeat 2, i
        lda side::tallies + i,x
        adc player::clears + i,x
        sta side::tallies + i,x
        .endrepeat
        inx
        inx
        dey
        bne :-
        ldx current_player
        pla
        sta side::tallies + COMBO_OFFSET,x
        rts
.endproc

; Names the bars, down the middle.
; Spoils A, X, Y.
.proc draw_tally_labels
        lda #LABEL_COLOUR
        sta ink
        lda #<tally_labels
        sta text
        lda #>tally_labels
        sta text + 1
        ldx #0
:       move_to 0, BARS_ROW
        jsr move_down
        jsr draw_centred
        inx
        inx
        cpx #2 * TALLIES
        bne :-
        jmp next_tick
.endproc

; Finds how often the tallies must be halved for the longest bar to fit.
; Spoils A, X, Y.
.proc choose_bar_scale
        lda #0
        sta bar_scale
        ldx #0
@tally: jsr measure_bar
        bcc :+
        inc bar_scale
        bne @tally                      ; always
:       jsr other_player
        bmi @tally
        inx
        inx
        cpx #2 * TALLIES
        bne @tally
        rts
.endproc

; In:  X = player + twice the tally's number
; Out: A = its bar's cells, rounded up; C set if that is too many
; Spoils Y.
.proc measure_bar
        lda side::tallies + 1,x
        sta number + 1
        lda side::tallies,x
        ldy bar_scale
        beq @measured
@halve: lsr number + 1
        ror
        adc #0
        bcc :+
        inc number + 1
:       dey
        bne @halve
@measured:
        ldy number + 1
        beq :+
        lda #$ff
:       cmp #BAR_LENGTH + 1
        rts
.endproc

; Draws how a side ended, and its bars. A lone player's go on the right. Takes some ticks.
; In:  X = player
; Spoils A, X, Y.
.proc draw_side_results
        is_left = scratch
        length  = scratch + 1
        row     = scratch + 2
        lda #0
        bit traits
        bvc :+
        jsr draw_wins
        txa
        eor #PLAYER_2
:       sta is_left
        move_to RESULTS_LEFT, 1
        jsr @to_side
        jsr choose_result_banner
        draw_nth banners
        bit traits
        bvc @bar
        move_to RESULTS_LEFT + 2, 2
        jsr @to_side
        lda side::wall_colour,x
        sta ink
        lda player::controller,x
        draw_nth controller_names

@bar:   jsr tick_if_time_is_short
        jsr measure_bar
        sta length
        txa
        pha
        and #PLAYER_2 - 1
        tax
        move_to SCREEN_COLUMNS / 2 + 5, BARS_ROW
        bit is_left
        bpl :+
        move_to RESULTS_LEFT, BARS_ROW
:       jsr move_down
        txa
        lsr
        sta row
        pla
        tax
        bit is_left
        bpl :+
        jsr @count
        jsr @gap
        jsr @tiles
        jmp @next
:       jsr @tiles
        jsr @gap
        jsr @count
@next:  inx
        inx
        lda row
        cmp #TALLIES - 1
        bne @bar
        rts

@to_side:
        lda #SCREEN_COLUMNS - 2 * RESULTS_LEFT - WELL_COLUMNS
        bit is_left
        bpl @advance
        rts
@advance:
        jmp advance_cursor
@gap:   lda #BAR_LENGTH
        sec
        sbc length
        tay
        lda #TILE_EMPTY
        bne @put                        ; always
@tiles: ldy row
        lda bar_colours,y
        ora #TILE_LOOSE
        ldy length
@put:   sta ink
        cpy #0
        beq :+
        jmp put_glyphs
:       rts
@count: lda #VALUE_COLOUR
        sta ink
        lda side::tallies,x
        sta number
        lda side::tallies + 1,x
        sta number + 1
        ldy #MAX_DIGITS
        jmp draw_number
.endproc

; Draws a lone player's figures, on the left. Takes a tick.
; Spoils A, X, Y.
.proc draw_result_figures
        jsr next_tick
        draw figures_text
        ldx #PLAYER_1
        jsr draw_score
        jsr @down
        jsr draw_time_played
        jsr @down
        jsr draw_lines
        jsr next_tick
        jsr @down
        jsr draw_level_figure
        move_to RESULTS_LEFT + 5, BARS_ROW + 14
        jmp draw_pieces_a_second

@down:  lda #3 * SCREEN_COLUMNS - PANEL_WIDTH
        jmp advance_cursor
.endproc
