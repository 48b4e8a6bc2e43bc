; The demo: computer against computer, round after round, until somebody presses something.

DEMO_LEVEL = 3

.segment "CODE"

; Starts a match between two computers. Does not return.
.proc start_demo
        inc demo
        lda #0
        sta game_is_set_up
        lda #MODE_VERSUS
        ldx #0
        jsr choose_mode
        lda #DEMO_LEVEL
        sta start_level
        jmp restart_game
.endproc

; Goes back to the title, from however deep in the demo, if a key or a stick was just pressed.
; Spoils A, X.
.proc leave_demo_if_asked
        jsr anything_is_pressed
        bne :+
        rts
:       ldx #$ff
        txs
        inx
        stx demo
        jmp title_screen
.endproc
