; Keeps the music in step with the game.

LEVELS_A_TUNE = 3
HURRY_HEIGHT  = 14              ; rows

.segment "CODE"

; Starts the tune for a round. A drill's rounds are short, so its tune plays on.
; Spoils A, X, Y.
.proc start_game_music
        bit quirks
        bpl :+
        lda tune_playing
        cmp #TUNE_GAME
        bcc :+
        lda #0
        jmp pause_tune
:       jsr choose_game_tune
        sta tune_chosen
        jmp play_tune
.endproc

; Hurries the tune while a stack is high, and asks for another when the level or the options do.
; Spoils A, Y.
.proc follow_with_music
        lda tick_count
        and #15
        bne @done
        lda player::stack_top + PLAYER_1
        cmp #ROW_BIAS + WELL_ROWS - HURRY_HEIGHT + 1
        bcc :+
        bit traits
        bvc :+
        lda player::stack_top + PLAYER_2
        cmp #ROW_BIAS + WELL_STRIDE + WELL_ROWS - HURRY_HEIGHT + 1
:       lda #0
        rol
        eor #1
        sta tune_hurries
        jsr choose_game_tune
        cmp tune_chosen
        beq @done
        sta tune_chosen
        sta tune_wanted
@done:  rts
.endproc

; Chooses the player's tune, or else one by the level and the round.
; Out: A = a TUNE_
; Spoils Y.
.proc choose_game_tune
        lda music_on
        sec
        sbc #MUSIC_BY_LEVEL + 1
        bcs @found
        ldy round_number
        dey
        dey
        lda player::level
        sec
:       iny
        sbc #LEVELS_A_TUNE
        bcs :-
        tya
        sec
:       sbc #GAME_TUNES
        bcs :-
        adc #GAME_TUNES
@found: clc
        adc #TUNE_GAME
        rts
.endproc

; Draws the setting for music, and plays a tune that has just been chosen, unless a game waits.
; In:  A = music_on
; Spoils A, Y.
.proc draw_music_name
        pha
        draw_nth music_names
        pla
        cmp music_sampled
        beq @done
        sta music_sampled
        cmp #MUSIC_BY_LEVEL + 1
        bcc @done
        lda is_paused
        bne @done
        txa
        pha
        jsr choose_game_tune
        jsr play_tune
        pla
        tax
@done:  rts
.endproc
