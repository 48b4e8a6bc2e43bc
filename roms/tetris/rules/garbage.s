; The lines that clears send, and their rise into the other well.

MAX_GARBAGE     = 99            ; lines that can wait
RISE_STEPS      = 8             ; after one lock; the rest wait for the next
ROWS_A_STEP     = 4
PERFECT_ATTACK  = 10
GARBAGE_RING    = PLAYER_2 - 1
HOLE_GENERATOR  = player::hole_random - player::deal_random

.segment "RODATA"
; By spin + lines.
attack_lines:
        .byte 0, 0, 1, 2, 4             ; plain
        .byte 0, 0, 1, 0, 0             ; mini T-spin
        .byte 0, 2, 4, 6                ; T-spin
combo_attack_lines:
        .byte 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5
LONGEST_COMBO_ATTACK = * - combo_attack_lines

.segment "CODE"

; Counts what a clear is worth. In versus that cancels waiting garbage, and what is left over is sent.
; In:  X = player, A = 1 if back-to-back, spin, lines_cleared, clear_kind
; Spoils A, Y.
.proc attack
        lines = scratch + 3
        sta lines
        lda spin
        clc
        adc clear_kind
        tay
        lda lines_cleared               ; each line past the fourth adds one
        sec
        sbc clear_kind
        clc
        adc attack_lines,y
        ldy player::filled_cells,x
        bne :+
        lda #PERFECT_ATTACK
:       ldy player::combo,x
        cpy #LONGEST_COMBO_ATTACK
        bcc :+
        ldy #LONGEST_COMBO_ATTACK
        clc
:       adc combo_attack_lines - 1,y
        adc lines
        sta lines
        adc player::sent,x
        sta player::sent,x
        bcc :+
        inc player::sent + 1,x
        bne :+
        lda #$ff
        sta player::sent,x
        sta player::sent + 1,x
:       bit traits
        bvc @done

        lda lines
        cmp player::garbage_waiting,x
        bcc :+
        lda player::garbage_waiting,x
:       pha
        jsr remove_garbage
        pla
        eor #$ff
        sec
        adc lines
        sta lines
        beq @done

        lda #WELL_COLUMNS
        jsr draw_lot
        tay
        jsr other_player
        lda lines
        jsr queue_garbage
        ldx current_player
@done:  rts
.endproc

; Adds lines to those that wait, up to MAX_GARBAGE.
; In:  X = the player attacked, A = lines, Y = the hole's column
; Spoils A, Y.
.proc queue_garbage
        hole  = scratch + 1
        lines = scratch + 2
        attacked = scratch
        sta lines
        sty hole
        lda player::garbage_waiting,x
        jsr find_garbage_line
        stx attacked
:       lda player::garbage_waiting,x
        cmp #MAX_GARBAGE
        beq :+
        lda hole
        sta garbage_holes,y
        iny
        tya
        and #GARBAGE_RING
        ora attacked
        tay
        inc player::garbage_waiting,x
        dec lines
        bne :-
:       mark_stale STALE_METER
        rts
.endproc

; Looks a waiting line up.
; In:  X = player, A = a line's place in the queue
; Out: Y = its index in garbage_holes
; Spoils A.
.proc find_garbage_line
        clc
        adc player::garbage_head,x
        and #GARBAGE_RING
        stx scratch
        ora scratch
        tay
        rts
.endproc

; Takes the oldest lines off the queue.
; In:  X = player, A = lines
; Spoils A.
.proc remove_garbage
        sta scratch
        clc
        adc player::garbage_head,x
        sta player::garbage_head,x
        lda player::garbage_waiting,x
        sec
        sbc scratch
        sta player::garbage_waiting,x
        mark_stale STALE_METER
        rts
.endproc

; Lets the waiting garbage come in, from the next tick.
; In:  X = player
; Spoils A.
.proc start_rise
        lda #RISE_STEPS
        sta player::timer,x
        lda #PHASE_RISING
        sta player::phase,x
        rts
.endproc

; One tick of a rise. Each step takes two: one in which the rows move, and a rest.
; In:  X = player
; Spoils A, Y.
.proc continue_rise
        hole = scratch + 5
        lda player::risen,x
        beq @step
        lda #0
        sta player::risen,x
        dec player::timer,x
        beq :+
        lda player::garbage_waiting,x
        beq :+
@done:  rts
:       jmp start_entry

@step:  lda heavy_tick
        bne @done
        inc heavy_tick
        lda #0
        jsr find_garbage_line
        lda garbage_holes,y
        sta hole
@line:  inc player::risen,x
        lda player::filled_cells,x
        clc
        adc #WELL_COLUMNS - 1
        sta player::filled_cells,x
        lda player::risen,x
        cmp player::garbage_waiting,x
        beq @raise
        cmp #ROWS_A_STEP
        beq @raise
        jsr find_garbage_line
        lda garbage_holes,y
        cmp hole
        beq @line

@raise: lda player::risen,x
        jsr remove_garbage
        lda #EFFECT_GARBAGE
        jsr play_effect
        lda hole
        .assert * = raise_well, error, "falls through"
.endproc

; Pushes `risen` rows of garbage in from below, and tops the player out if that pushes a cell out.
; In:  X = player, A = the hole's column
; Spoils A, Y.
.proc raise_well
        pha
        jsr raise_cell_rows
        ldy player::well,x
        lda player::risen,x
        sta scratch
        pla
        tax
        lda scratch
        jsr well_raise
        ldx current_player
        bcc @done
        lda #PHASE_TOPPED_OUT
        sta player::phase,x
@done:  rts
.endproc

; Chooses the hole of a line of garbage that nobody sent: any column but the last one's.
; In:  X = player
; Out: A = last_hole = the column
; Spoils Y.
.proc choose_hole
        lda #WELL_COLUMNS - 1
        jsr draw_lot
        sec
        adc last_hole
        cmp #WELL_COLUMNS
        bcc :+
        sbc #WELL_COLUMNS
:       sta last_hole
        rts
.endproc

; Takes a number from the generator that holes come from.
; In:  X = player, A = a limit from 1 to 31
; Out: A = a number below it
; Spoils Y.
.proc draw_lot
        tay
        txa
        ora #HOLE_GENERATOR
        tax
        tya
        jsr random_below
        ldx current_player
        rts
.endproc
