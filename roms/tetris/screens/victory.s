; The ending that a person earns by winning a match or finishing a marathon: a rocket leaves the
; skyline, among fireworks.

VICTORY_BURSTS = 40
VICTORY_SKIPPABLE = 28          ; once so few are left, since keys are often still being pressed

.segment "RODATA"
victory_text:
        write_centred 20, YELLOW, "WELL PLAYED!"
        write_centred 22, LABEL_COLOUR, "THE WHOLE CITY IS CHEERING"
        .byte TEXT_END

.segment "CODE"

; Shows the ending if it has been earned, and then the results. Does not return.
.proc celebrate
        ldx #PLAYER_1
        bit traits
        bvc @alone
        lda player::wins
        cmp #WINS_NEEDED
        beq @winner
        ldx #PLAYER_2
        bne @winner                     ; always
@alone: lda traits
        and #TIMED_RESULT | COUNTS_DOWN
        bne @results
        lda player::phase
        cmp #PHASE_FINISHED
        bne @results
@winner:
        lda player::controller,x
        cmp #CONTROL_COMPUTER
        bcc :+
@results:
        jmp results_screen

:       jsr begin_screen
        lda #SCENE_SKYLINE
        jsr show_scene
        draw victory_text
        lda #TUNE_WIN
        jsr play_tune
        ldx #PLAYER_1
        stx current_player
        lda #WORD_VICTORY
        jsr call_out
        jsr spell_callout
        lda #0
@part:  pha
        jsr next_tick
        pla
        pha
        jsr draw_callout_part
        pla
        tax
        lda @columns,x
        sta launch_x
        lda #SPRITE_TOP + 4
        sta launch_y
        lda #CYCLING | YELLOW
        sta launch_hue
        ldy #KIND_HEADLINE
        jsr launch_still_sprite
        inx
        txa
        ldx #PLAYER_1
        cmp #3
        bne @part
        jsr next_tick
        jsr show_screen

        lda #(SPRITE_LEFT + 8 * 27) / 2
        sta launch_x
        lda #SPRITE_TOP + 8 * 12
        sta launch_y
        lda #WHITE
        sta launch_hue
        ldx #SPRITE_TRAIL
        ldy #KIND_ROCKET
        jsr launch_still_sprite
        lda #VICTORY_BURSTS
        sta fireworks
@tick:  jsr ending_tick
        bne @again
        lda fireworks
        beq @done
        cmp #VICTORY_SKIPPABLE
        bcs @tick
        jsr anything_is_pressed
        beq @tick
@done:  jmp results_screen
@again: jmp restart_at_once

@columns:
        .byte (SPRITE_LEFT + 96) / 2, (SPRITE_LEFT + 144) / 2, (SPRITE_LEFT + 192) / 2
.endproc
