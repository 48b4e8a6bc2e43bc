; Clears the lines that a lock completed, and keeps the overlap variant up with rows that move.

; The timer that has the rows fall in the next tick. A shorter delay skips what would follow.
SHORTEST_CLEAR = 2

.segment "CODE"

; One tick of a line clear. The rows fall in the last tick but one, and the overlap variant catches
; up in the last, because both together would not leave the other player enough of the frame.
; In:  X = player
; Spoils A, Y.
.proc continue_clear
        dec player::timer,x
        beq @finish
        lda player::timer,x
        cmp #1
        beq :+
        jmp dissolve_full_rows
:       lda heavy_tick
        beq :+
        inc player::timer,x
        rts
:       inc heavy_tick
        jsr remove_cell_rows
        ldy player::row,x
        lda player::full_rows,x
        jsr well_clear
        ldx current_player
        lda #UPKEEP_CLEAR
        sta player::upkeep,x
        lda clear_ticks
        cmp #SHORTEST_CLEAR
        bcc :+
        rts
:       jsr repaint_under_piece
        jsr do_upkeep

        ; Only in versus does a clear hold garbage off.
@finish:
        bit traits
        bvs :+
        lda player::garbage_waiting,x
        beq :+
        jmp start_rise
:       jmp start_entry
.endproc

; Tells the overlap variant of rows that moved in the tick before.
; In:  X = player
; Spoils A, Y.
.proc do_upkeep
        lda player::upkeep,x
        beq @done
        cmp #UPKEEP_CLEAR
        bne :+
        ldy player::row,x
        lda player::full_rows,x
        jsr overlap_after_clear
        jmp @told
:       ldy player::well,x
        lda player::risen,x
        jsr overlap_after_raise
@told:  ldx current_player
        lda #0
        sta player::upkeep,x
        sta player::risen,x
@done:  rts
.endproc
