; The menu that chooses a game, and the options behind it.

MENU_LEFT_COLUMN = 7
MENU_TOP_ROW     = 3
MENU_WIDTH       = 3 + MENU_LABEL_SIZE + MENU_VALUE_SIZE

MAX_START_LEVEL         = 20
MAX_CLASSIC_START_LEVEL = 29

.segment "RODATA"
menu_frame_text:
        box 5, 1, 28, 19
        tiles 0, 16, "I"
        tiles 0, 17, "I.T"
        tiles 0, 18, "ITT"
        tiles 0, 19, "IZT"
        tiles 0, 20, "JZZ"
        tiles 0, 21, "JJJZ"
        tiles 38, 17, "S"
        tiles 38, 18, "SS"
        tiles 37, 19, "L.S"
        tiles 36, 20, ".LOO"
        tiles 36, 21, "LLOO"
        .byte TEXT_NEXT_TICK
        write_centred 21, HINT_COLOUR, "RETURN: CHOOSE   Z: BACK"
        at 7, 1
        .byte TEXT_INK + YELLOW, TEXT_END

main_menu:
        menu_of MAX_MENU_ROWS, MENU_WIDTH, title_screen
        .addr play_item, mode_item, length_item, type_item, puzzle_item, level_item
        .addr classic_level_item, left_item, right_item
        .addr bricks_item, editor_item, scores_item, options_item, 0

play_item:          action EVERY_MODE, "PLAY", start_from_menu
mode_item:          choice EVERY_MODE, "MODE", setting::mode, 0, MODE_COUNT - 1, draw_mode_name
length_item:        choice OFFERS_LENGTH, "LINES", chosen_length, 0, LENGTHS - 1, draw_length
type_item:          choice OFFERS_CLASSIC_LEVEL, "TYPE", classic_type, 0, MAX_START_HEIGHT + 1, draw_classic_type
puzzle_item:        choice OFFERS_PUZZLE, "PUZZLE", chosen_puzzle, 1, PUZZLE_COUNT, draw_puzzle_number
level_item:         choice OFFERS_LEVEL, "LEVEL", setting::level, 1, MAX_START_LEVEL, draw_level
classic_level_item: choice OFFERS_CLASSIC_LEVEL, "LEVEL", setting::classic_level, 0, MAX_CLASSIC_START_LEVEL, draw_level
left_item:          choice OFFERS_SIDES, "LEFT SIDE", setting::left_side, 0, CONTROL_COUNT - 1, draw_controller_name
right_item:         choice OFFERS_SIDES, "RIGHT SIDE", setting::right_side, 0, CONTROL_COUNT - 1, draw_controller_name
bricks_item:        choice OFFERS_BRICKS, "BRICKS", chosen_set, SET_STANDARD, SET_OWN, draw_set_name
last_set_offered = bricks_item + Item::last ; the host raises it for SET_IMPORTED
editor_item:        action OFFERS_BRICKS, "EDIT BRICKS", editor_screen
scores_item:        action EVERY_MODE, "SCORES", scores_screen
options_item:       action EVERY_MODE, "OPTIONS", options_screen

options_menu:
        menu_of 9, MENU_WIDTH, leave_options
        .addr delay_item, repeat_item, soft_drop_item, clear_delay_item, ghost_item, figures_item
        .addr music_item, effects_item, back_item, 0

delay_item:     choice EVERY_MODE, "SHIFT DELAY", setting::shift_delay, 5, 30, draw_milliseconds
repeat_item:    choice EVERY_MODE, "SHIFT RATE", setting::shift_repeat, 0, 10, draw_milliseconds
soft_drop_item: choice EVERY_MODE, "SOFT DROP", setting::soft_drop, 0, SOFT_DROP_INSTANT, draw_soft_drop
clear_delay_item: choice EVERY_MODE, "CLEAR DELAY", clear_delay, 0, 50, draw_milliseconds
figures_item:   choice EVERY_MODE, "FIGURES", figures_on, 0, 1, draw_switch
ghost_item:     choice EVERY_MODE, "GHOST", setting::ghost, 0, 1, draw_switch
music_item:     choice EVERY_MODE, "MUSIC", music_on, 0, 1, draw_switch
effects_item:   choice EVERY_MODE, "EFFECTS", effects_on, 0, 1, draw_switch
back_item:      action EVERY_MODE, "BACK", leave_options

main_menu_heading:
        .asciiz " NIBBLE64 "
options_heading:
        .byte " OPTIONS "
        write_centred NOTE_ROW, HINT_COLOUR, "CLASSIC KEEPS ITS OWN HANDLING"
        .byte TEXT_END

.segment "CODE"

; Comes back to the menu from a game. Does not return.
.proc leave_game
        lda #TUNE_TITLE
        jsr play_tune
        .assert * = main_menu_screen, error, "falls through"
.endproc

; Runs the main menu. Does not return.
.proc main_menu_screen
        jsr begin_menu_screen
        draw main_menu_heading
        move_to MENU_LEFT_COLUMN, MENU_TOP_ROW
        open_menu main_menu
        jsr next_tick
        jsr describe_mode
        jsr report_scores_trouble
        jsr show_menu_screen
@tick:  jsr menu_tick
        jsr steer_menu
        bcc :+
        jmp follow_menu
:       lda setting::mode
        cmp mode_described
        beq @tick
        jsr describe_mode
        jmp @tick
.endproc

; Runs the menu of options. Does not return.
.proc options_screen
        jsr begin_menu_screen
        draw options_heading
        move_to MENU_LEFT_COLUMN, MENU_TOP_ROW
        open_menu options_menu
        jsr show_menu_screen
        jmp run_menu
.endproc

; Saves what has changed, and goes back to the main menu or the paused game. Does not return.
.proc leave_options
        jsr save_changes
        lda is_paused
        beq :+
        jmp return_to_pause
:       jmp main_menu_screen
.endproc

; Starts a screen with the menus' frame, and leaves the cursor where its heading goes.
; Spoils A, Y.
.proc begin_menu_screen
        jsr begin_screen
        draw menu_frame_text
        rts
.endproc

; Writes the chosen mode's hint under the menu.
; Spoils A, Y.
.proc describe_mode
        jsr erase_note
        lda #HINT_COLOUR
        sta ink
        lda setting::mode
        sta mode_described
        jsr point_at_mode_name
:       jsr read_text
        bne :-
:       iny
        lda (text),y
        bne :-
        tya
        eor #$ff
        sec
        adc #SCREEN_COLUMNS
        lsr
        pha
        move_to 0, NOTE_ROW
        pla
        jsr advance_cursor
        jmp continue_text
.endproc
