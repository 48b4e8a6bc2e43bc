; How fast a piece falls at each level under modern rules.

PAL_FRAME_MICROSECONDS  = 19950
NTSC_FRAME_MICROSECONDS = 16715
MAX_GRAVITY = 20                ; rows a frame

.macro rows_a_frame frame, row
        .if frame / row >= MAX_GRAVITY
        .faraddr MAX_GRAVITY * 65536
        .else
        .faraddr frame * 65536 / row
        .endif
.endmacro

.macro gravity_for microseconds_a_row
        rows_a_frame PAL_FRAME_MICROSECONDS, microseconds_a_row
        rows_a_frame NTSC_FRAME_MICROSECONDS, microseconds_a_row
.endmacro

FASTEST_LEVEL = 19

.segment "RODATA"
; A row takes (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
gravities:
        gravity_for 1000000       ; level 1
        gravity_for  793000       ; level 2
        gravity_for  617796       ; level 3
        gravity_for  472729       ; level 4
        gravity_for  355197       ; level 5
        gravity_for  262004       ; level 6
        gravity_for  189677       ; level 7
        gravity_for  134735       ; level 8
        gravity_for   93882       ; level 9
        gravity_for   64152       ; level 10
        gravity_for   42976       ; level 11
        gravity_for   28218       ; level 12
        gravity_for   18153       ; level 13
        gravity_for   11439       ; level 14
        gravity_for    7059       ; level 15
        gravity_for    4264       ; level 16
        gravity_for    2520       ; level 17
        gravity_for    1457       ; level 18
        gravity_for     824       ; level 19

.segment "CODE"

; Sets `gravity` and `soft_gravity` for the player's level.
; In:  X = player
; Spoils A, Y.
.proc set_gravity
        rate = scratch                  ; 3 bytes
        bit quirks
        bvs @top
        lda player::level,x
        cmp #FASTEST_LEVEL
        bcc :+
@top:   lda #FASTEST_LEVEL
:       asl
        adc ntsc
        sta rate
        asl
        adc rate
        tay
        .repeat 3, i
        lda gravities - 6 + i,y
        sta player::gravity + i,x
        sta rate + i
        .endrepeat

        lda #WELL_ROWS
        ldy setting::soft_drop
        cpy #SOFT_DROP_INSTANT
        beq @whole_rows
        jsr @double
        jsr @double
        .repeat 3, i
        lda rate + i
        adc player::gravity + i,x
        sta rate + i
        .endrepeat
@check: lda rate + 2
        cmp #MAX_GRAVITY
        bcs @fastest
        dey
        bmi @store
        jsr @double
        bcc @check
@fastest:
        lda #MAX_GRAVITY
@whole_rows:
        ldy #0
        sty rate
        sty rate + 1
@store: sta player::soft_gravity + 2,x
        lda rate
        sta player::soft_gravity,x
        lda rate + 1
        sta player::soft_gravity + 1,x
        bit quirks
        bpl @done
        lda #0                          ; in a drill only soft drop moves the piece
        .repeat 3, i
        sta player::gravity + i,x
        .endrepeat
@done:  rts

@double:
        asl rate
        rol rate + 1
        rol rate + 2
        rts
.endproc
