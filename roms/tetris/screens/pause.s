; The pause, which hides the wells so that it is no help.

PAUSE_MENU_ROW = 13

.segment "RODATA"
pause_menu:
        menu_of 3, WELL_COLUMNS, resume_game
        .addr resume_item, restart_item, quit_item, 0

resume_item:  action EVERY_MODE, " RESUME", resume_game
restart_item: action EVERY_MODE, " RESTART", restart_game
quit_item:    action EVERY_MODE, " QUIT", leave_game

.segment "CODE"

; Runs the pause menu. Does not return.
.proc pause_screen
        lda #0
        sta pause_asked
        lda #1
        jsr pause_tune
        for_each_player rethink_lost_hold
        for_each_player hide_well
        ldx #PLAYER_1
        lda #BANNER_PAUSED
        jsr draw_banner
        lda #PAUSE_MENU_ROW
        jsr move_into_well
        open_menu pause_menu
:       jsr menu_tick
        jsr steer_menu_or_restart
        bcc :-
        jmp follow_menu
.endproc

; steer_menu for the menus of a game, in which R chooses to start again.
; Out: C set if an action was chosen; follow_menu then goes there
; Spoils A, X, Y.
.proc steer_menu_or_restart
        jsr restart_is_asked
        bne :+
        jmp steer_menu
:       lda #<restart_game
        sta menu_handler
        lda #>restart_game
        sta menu_handler + 1
        sec
        rts
.endproc

; Shows the wells again, and goes on with the game. Does not return.
.proc resume_game
        for_each_player reveal_well
        jsr follow_controllers
        lda #0
        jsr pause_tune
        jmp keep_playing
.endproc
