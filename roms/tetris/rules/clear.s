; Clears the lines that a lock completed.

; The timer that has the rows fall in the next tick. A shorter delay skips what would follow.
SHORTEST_CLEAR = 2

.segment "CODE"

; One tick of a line clear. The rows fall in the last tick but one.
; In:  X = player
; Spoils A, Y.
.proc continue_clear
        dec player::timer,x
        beq @finish
        lda player::timer,x
        cmp #1
        beq :+
        rts
:       lda heavy_tick
        beq :+
        inc player::timer,x
        rts
:       inc heavy_tick
        jsr remove_cell_rows
        jsr aim_at_piece
        jsr well_clear
        ldx current_player
        lda clear_ticks
        cmp #SHORTEST_CLEAR
        bcc :+
        rts
:       jsr repaint_under_piece

        ; Only in versus does a clear hold garbage off.
@finish:
        bit traits
        bvs :+
        lda player::garbage_waiting,x
        beq :+
        jmp start_rise
:       jmp start_entry
.endproc
