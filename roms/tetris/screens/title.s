; The title, with the controls.

DEMO_TENTHS = 80                ; counted every second tick

.macro control row, what, keys, stick
        write 3, row, LABEL_COLOUR, what
        write 15, row, VALUE_COLOUR, keys
        at 26, row
        .byte stick
.endmacro

.segment "RODATA"
title_text:
        tiles 4, 1, "Z..Z.LLL.OO..SS..I...JJJ.TTT.T.T"
        tiles 4, 2, "ZZ.Z..L..O.O.S.S.I...J...T...T.T"
        tiles 4, 3, "Z.ZZ..L..OO..SS..I...JJ..TTT.TTT"
        .byte TEXT_NEXT_TICK
        tiles 4, 4, "Z..Z..L..O.O.S.S.I...J...T.T...T"
        tiles 4, 5, "Z..Z.LLL.OO..SS..III.JJJ.TTT...T"
        write_centred 7, HINT_COLOUR, "FOUR NIBBLES TO A PIECE"
        .byte TEXT_NEXT_TICK
        box 1, 12, 36, 11
        write 15, 12, YELLOW, "KEYS"
        write 26, 12, YELLOW, "JOYSTICK"
        .byte TEXT_NEXT_TICK
        control 14, "MOVE",       "J L",   "LEFT RIGHT"
        control 15, "SOFT DROP",  "K",     "DOWN"
        control 16, "HARD DROP",  "SPACE", "UP"
        control 17, "TURN RIGHT", "X OR I", "FIRE"
        .byte TEXT_NEXT_TICK
        control 18, "TURN LEFT",  "Z",     "DOWN+FIRE"
        control 19, "HOLD",       "C",     "FIRE+UP"
        control 21, "PAUSE",      "Q",     "LONG FIRE"
        write 3, 22, LABEL_COLOUR, "RESTART"
        write 15, 22, VALUE_COLOUR, "R"
        .byte TEXT_END

prompt_text:
        at 10, 10
        .asciiz "PRESS RETURN OR FIRE"

prompt_colours:
        .byte WHITE, WHITE, WHITE, YELLOW, LIGHT_RED, PURPLE, LIGHT_RED, YELLOW

.segment "CODE"

; Draws the title and shows it, still. Takes several ticks.
; Spoils A, Y.
.proc draw_title
        jsr begin_screen
        draw title_text
        jsr next_tick
        jmp show_screen
.endproc

; Shows the title until the player goes on, or the demo starts. Does not return.
.proc title_screen
        jsr draw_title
        .assert * = run_title, error, "falls through"
.endproc

; title_screen, once the title is drawn. Does not return.
.proc run_title
        lda #TUNE_TITLE
        jsr play_tune
        jsr forget_menu_keys
        lda #DEMO_TENTHS / 2
        jsr tenths_to_ticks
        sta wait_timer
@tick:  lda tick_count
        lsr
        bcc :+
        dec wait_timer
        bne :+
        jmp start_demo
:       jsr find_prompt_colour
        sta ink
        draw prompt_text
        jsr menu_tick
        and #MENU_SELECT | MENU_SPACE
        beq @tick
        lda #EFFECT_SELECT
        jsr play_effect
        jmp main_menu_screen
.endproc

; Cycles through colours, for whatever asks for attention.
; Out: A = this tick's
; Spoils Y.
.proc find_prompt_colour
        lda tick_count
        lsr
        lsr
        lsr
        and #7
        tay
        lda prompt_colours,y
        rts
.endproc
