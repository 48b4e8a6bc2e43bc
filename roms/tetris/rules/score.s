; Points, lines and levels. Points are decimal, two digits a byte.

MAX_LEVEL     = 99
MAX_COMBO     = 99
LINES_A_LEVEL = 10
EXTRA_LINE_HUNDREDS = 4         ; for each line past the fourth

.segment "RODATA"
; Hundreds of points, by spin + lines.
clear_hundreds:
        .byte $00, $01, $03, $05, $08   ; plain
        .byte $01, $02, $04, $00, $00   ; mini T-spin
        .byte $04, $08, $12, $16        ; T-spin
back_to_back_hundreds:
        .byte $00, $00, $00, $00, $12
        .byte $00, $03, $06, $00, $00
        .byte $00, $12, $18, $24
; By lines; the last is for a back-to-back four.
perfect_hundreds:
        .byte $08, $12, $18, $20, $32

classic_points:
        .word $0040, $0100, $0300, $1200

.segment "CODE"

; Scores a lock, calls it out, and attacks with it.
; In:  X = player, spin, lines_cleared, clear_kind
; Spoils A, Y.
.proc score_modern
        chained = scratch + 4           ; this clear is back-to-back
        lda spin
        beq @judged
        count_up player::t_spins
        lda #EFFECT_SPIN
        jsr play_effect
@judged:
        jsr clear_points
        sta chained
        lda lines_cleared
        bne @cleared
        sta player::combo,x
        sta player::combo_points,x
        sta player::combo_points + 1,x
        ldy spin
        bne @clear_itself
        rts

@cleared:
        jsr extend_combo
        lda clear_kind
        and #4
        ora spin
        beq @chain
        lda player::back_to_back,x
        beq :+
        inc chained
:       cmp #MAX_COMBO + 1
        bcs @chain
        adc #1
@chain: sta player::back_to_back,x

        lda player::filled_cells,x
        bne @clear_itself
        count_up player::perfect_clears
        lda clear_kind
        cmp #4
        bne :+
        clc
        adc chained
:       tay
        lda perfect_hundreds - 1,y
        jsr add_hundreds

@clear_itself:
        lda spin
        clc
        adc clear_kind
        tay
        lda chained
        lsr
        lda clear_hundreds,y
        bcc :+
        lda back_to_back_hundreds,y
:       jsr add_hundreds
        ldy lines_cleared
        bpl :++                         ; always
:       lda chained
        asl
        adc #EXTRA_LINE_HUNDREDS        ; and half as much again if back-to-back
        jsr add_hundreds
        dey
:       cpy clear_kind
        bne :--
        lda player::level,x
        jsr add_points_times

        lda chained
        jsr call_out_clear
        lda lines_cleared
        beq @done
        lda chained
        jsr attack
        jsr count_lines
        bcc @done
        jmp set_gravity
@done:  rts
.endproc

; Counts one more clear in a row, and puts the combo's bonus in `points`.
; In:  X = player
; Spoils A.
.proc extend_combo
        lda player::combo_points,x
        sta points
        lda player::combo_points + 1,x
        sta points + 1
        lda player::combo,x
        cmp #MAX_COMBO + 1
        bcs @done
        cmp player::best_combo,x
        bcc :+
        sta player::best_combo,x
:       inc player::combo,x
        cmp #MAX_COMBO
        bcs @done
        sed
        lda points
        adc #$50
        sta player::combo_points,x
        lda points + 1
        adc #0
        sta player::combo_points + 1,x
        cld
@done:  rts
.endproc

; Scores a lock under classic rules, and calls it out.
; In:  X = player, lines_cleared
; Spoils A, Y.
.proc score_classic
        lda lines_cleared
        beq @done
        jsr count_lines
        jsr clear_points
        lda lines_cleared
        asl
        tay
        lda classic_points - 2,y
        sta points
        lda classic_points - 1,y
        sta points + 1
        ldy player::level,x
        iny
        tya
        jsr add_points_times
        jmp call_out_classic_clear
@done:  rts
.endproc

; Counts a clear towards the level and the mode's goal.
; In:  X = player, lines_cleared, clear_kind
; Out: C set if the level went up
; Spoils A, Y.
.proc count_lines
        mark_stale STALE_LINES
        lda lines_cleared
        sta scratch + 1
        lda clear_kind
        asl
        adc #<(player::clears - players - 2)
        tay
        jsr increment_count
:       count_up player::lines
        dec scratch + 1
        bne :-

        jsr find_line_goal
        beq :+
        lda player::lines,x
        cmp goal
        bcs @met
        lda player::lines + 1,x
        beq :+
@met:   sta goal_met
:       lda #EFFECT_CLEAR
        ldy clear_kind
        cpy #4
        bne :+
        lda #EFFECT_TETRIS
:       jsr play_effect

        lda quirks
        and #LEVEL_STAYS
        clc
        bne @done
        lda player::lines_to_level,x
        sbc lines_cleared               ; one too many, so that reaching zero borrows
        bcc :+
        adc #0
        sta player::lines_to_level,x
@done:  rts
:       adc #LINES_A_LEVEL + 1
        sta player::lines_to_level,x
        lda player::level,x
        cmp #MAX_LEVEL
        bcs :+
        inc player::level,x
        lda #EFFECT_LEVEL
        jsr play_effect
:       sec
        rts
.endproc

; Looks for the number of lines that ends the game.
; Out: A = that number, or 0 with Z set if none does
.proc find_line_goal
        lda traits
        and #LINE_GOAL
        beq :+
        lda goal
:       rts
.endproc

; Zeroes `points`.
; Out: A = 0
.proc clear_points
        lda #0
        .repeat 4, i
        sta points + i
        .endrepeat
        rts
.endproc

; Adds to `points`.
; In:  A = decimal hundreds
; Spoils A.
.proc add_hundreds
        sed
        clc
        adc points + 1
        sta points + 1
        cld
        bcc :+
        inc points + 2
:       rts
.endproc

; Adds points to the score that the level does not multiply.
; In:  X = player, A = points, below 100
; Spoils A, Y.
.proc add_drop_points
        tay
        jsr clear_points
        tya
:       cmp #10
        bcc :+
        sbc #10
        tay
        lda points
        adc #$10 - 1
        sta points
        tya
        bcc :-
:       ora points
        sta points
        lda #1
        .assert * = add_points_times, error, "falls through"
.endproc

; Adds a multiple of `points` to the score, which stops at 99,999,999.
; In:  X = player, A = multiplier
; Spoils A, points.
.proc add_points_times
        multiplier = scratch
        sta multiplier
        mark_stale STALE_SCORE
        sed
@bit:   lsr multiplier
        bcc @double
        clc
        .repeat 4, i
        lda player::score + i,x
        adc points + i
        sta player::score + i,x
        .endrepeat
        bcc @double
        lda #$99
        .repeat 4, i
        sta player::score + i,x
        .endrepeat
@double:
        lda multiplier
        beq @done
        clc
        .repeat 3, i                    ; 64 times the best clear still fits six digits
        lda points + i
        adc points + i
        sta points + i
        .endrepeat
        bcc @bit
@done:  cld
        rts
.endproc
