; Where everything is during a round. A well takes screen rows 0 to 23, hidden rows included, and
; its floor is row 24.

PANEL_WIDTH = 8

SOLO_WELL      = 15
SOLO_LEFT      = 3              ; columns of the frames on either side
SOLO_RIGHT     = 27
SOLO_LEVEL_ROW = 20
SOLO_LINES_ROW = 23
CLOCK_ROW      = 23
SOLO_CLOCK     = SCREEN_RAM + CLOCK_ROW * SCREEN_COLUMNS + SOLO_RIGHT + 1

LEFT_WELL      = 5
RIGHT_WELL     = 25
VERSUS_MIDDLE  = 16
VERSUS_CLOCK   = SCREEN_RAM + CLOCK_ROW * SCREEN_COLUMNS + VERSUS_MIDDLE

.macro place column, row
        .word SCREEN_RAM + (row) * SCREEN_COLUMNS + (column)
.endmacro

; A slot for a brick is addressed by its second column; see brick_slot_offset.
.macro slot column, row
        place (column) + 1, row
.endmacro

.segment "RODATA"
; Each seat is the first fields of a player.
seats:
solo_seat:
        .byte ROW_BIAS, >cells_1, 0, GLYPH_WALL_LEFT
        place SOLO_WELL, 0
        slot SOLO_LEFT + 3, 5           ; hold
        slot SOLO_RIGHT + 3, 6          ; next
        place SOLO_LEFT + 1, 17         ; score
        place SOLO_LEFT + 1, 10         ; call-outs
SEAT_SIZE = * - solo_seat
.assert SEAT_SIZE = player::wins - players, error, "a seat must match those fields"
left_seat:
        .byte ROW_BIAS, >cells_1, WELL_COLUMNS + 1, GLYPH_WALL_RIGHT
        place LEFT_WELL, 0
        slot 0, 2
        slot 0, 9
        place VERSUS_MIDDLE, 6
        place VERSUS_MIDDLE, 7
right_seat:
        .byte ROW_BIAS + WELL_STRIDE, >cells_2, 0, GLYPH_WALL_LEFT
        place RIGHT_WELL, 0
        slot 36, 2
        slot 36, 9
        place VERSUS_MIDDLE, 15
        place VERSUS_MIDDLE, 16

.segment "CODE"

; Copies the player's seat into its first fields.
; In:  X = player
; Spoils A, Y.
.proc take_seat
        ldy #solo_seat - seats
        bit traits
        bvc @copy
        ldy #left_seat - seats
        txa
        beq @copy
        ldy #right_seat - seats
@copy:  lda seats,y
        sta players,x
        iny
        inx
        txa
        and #PLAYER_2 - 1
        cmp #SEAT_SIZE
        bne @copy

        ; Short bricks sit a row down in the hold box.
        ldx current_player
        bit traits
        bvs @done
        lda tallest_brick
        cmp #HOLD_ROWS - 1
        bcs @done
        lda player::hold_at,x
        adc #SCREEN_COLUMNS
        sta player::hold_at,x
        bcc @done
        inc player::hold_at + 1,x
@done:  rts
.endproc
