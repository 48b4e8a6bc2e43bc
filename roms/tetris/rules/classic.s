; A falling piece under the rules of NES Tetris, whose timings are frames on both systems.

CLASSIC_FASTEST_LEVEL = 29
CLASSIC_SOFT_FRAMES   = 2

.segment "RODATA"
; By system: PAL, NTSC.
classic_shift_delay:  .byte 12, 16
classic_shift_repeat: .byte 4, 6

; Frames a row, by level.
classic_pal_gravity:
        .byte 36, 32, 29, 25, 22, 18, 15, 11, 7, 5
        .byte 4, 4, 4, 3, 3, 3, 2, 2, 2, 1
        .byte 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
classic_ntsc_gravity:
        .byte 48, 43, 38, 33, 28, 23, 18, 13, 8, 6
        .byte 5, 5, 5, 4, 4, 4, 3, 3, 3, 2
        .byte 2, 2, 2, 2, 2, 2, 2, 2, 2, 1

.segment "CODE"

; One tick of a falling piece: shift, turn, drop.
; In:  X = player
; Spoils A, Y.
.proc play_classic
        jsr shift_classic
        lda player::pressed,x
        jsr turn_as_pressed

        ; Soft drop needs Down on its own, pressed anew for each piece.
        lda player::held,x
        and #ACTION_SOFT | ACTION_SHIFTS
        cmp #ACTION_SOFT
        beq :+
        lda #0
        sta player::soft_frames,x
:       and player::pressed,x
        bne @soft
        lda player::soft_frames,x
        beq @gravity
        dec player::soft_frames,x
        bne @gravity
@soft:  lda #CLASSIC_SOFT_FRAMES
        sta player::soft_frames,x
        jsr fall_classic
        bcc @done
        lda #1
        jmp add_drop_points

@gravity:
        inc player::fall_fraction,x
        jsr classic_frames_a_row
        cmp player::fall_fraction,x
        beq fall_classic
@done:  rts
.endproc

; Looks up how fast a piece falls.
; In:  X = player
; Out: A = frames a row
; Spoils Y.
.proc classic_frames_a_row
        ldy player::level,x
        cpy #CLASSIC_FASTEST_LEVEL
        bcc :+
        ldy #CLASSIC_FASTEST_LEVEL
:       lda ntsc
        lsr
        lda classic_pal_gravity,y
        bcc :+
        lda classic_ntsc_gravity,y
:       rts
.endproc

; Moves the piece down a row, or locks it.
; In:  X = player
; Out: C set if it moved
; Spoils A, Y.
.proc fall_classic
        lda #0
        sta player::fall_fraction,x
        jsr try_fall
        bcs :+
        lda #EFFECT_LOCK
        jsr play_effect
        jsr hook_lock
        clc
:       rts
.endproc

; Auto-shift keeps its charge between pieces, a blocked shift charges it fully, and Down stops it.
; In:  X = player
; Spoils A, Y.
.proc shift_classic
        lda player::held,x
        and #ACTION_SOFT
        bne @done
        lda player::held,x
        and #ACTION_SHIFTS
        beq @done
        and player::pressed,x
        beq :+
        lda #0
        beq @shift
:       inc player::shift_timer,x
        ldy ntsc
        lda player::shift_timer,x
        cmp classic_shift_delay,y
        bcc @done
        lda classic_shift_delay,y
        sbc classic_shift_repeat,y
@shift: sta player::shift_timer,x
        lda player::held,x
        and #ACTION_RIGHT
        bne :+
        lda #ACTION_LEFT
:       jsr try_shift
        bcs :+
        ldy ntsc
        lda classic_shift_delay,y
        sta player::shift_timer,x
@done:  rts
:       lda #EFFECT_MOVE
        jmp play_effect
.endproc

; Ten frames after a lock in the bottom two rows, and two more for each four rows higher, up to 18.
; In:  X = player
; Out: A = ticks until the next piece
; Spoils Y.
.proc classic_entry_delay
        lda player::well,x
        clc
        adc #WELL_ROWS - 1 + 2
        sec
        sbc player::row,x
        ldy player::shape,x
        sec
        sbc shape_bottom,y
        lsr
        ora #1
        cmp #9
        bcc :+
        lda #9
:       clc
        adc #9
        rts
.endproc

; From level s the first level-up takes min(10s + 10, max(100, 10s - 50)) lines.
; In:  A = start level
; Out: A = lines
.proc classic_first_level_lines
        cmp #10
        bcs :+
        adc #1
        bne @tens
:       sbc #5
        cmp #10
        bcs @tens
        lda #10
@tens:  asl
        sta scratch
        asl
        asl
        adc scratch
        rts
.endproc
