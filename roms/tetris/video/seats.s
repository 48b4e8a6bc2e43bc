; Where everything is during a round. A well takes screen rows 0 to 23, hidden rows included, and
; its floor is row 24.

PANEL_WIDTH = 8

SOLO_WELL   = 15
SOLO_HOLD   = 10                ; the first columns inside the boxes
SOLO_NEXT   = 26
BOX_ROW     = 3                 ; their top edge
LEFT_PANEL  = 0
RIGHT_PANEL = 32
SCORE_ROW   = 1
FIRST_FIGURE_ROW = 3            ; of its label, and of the best result's
LIVE_ROW    = 6
SOLO_CLOCK  = SCREEN_RAM + SCORE_ROW * SCREEN_COLUMNS + RIGHT_PANEL

LEFT_WELL       = 5
RIGHT_WELL      = 25
VERSUS_MIDDLE   = 16
LAMPS_ROW       = 2
LEFT_SCORE_ROW  = 5
RIGHT_SCORE_ROW = 9
VERSUS_CLOCK    = SCREEN_RAM + 24 * SCREEN_COLUMNS + VERSUS_MIDDLE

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
        slot SOLO_HOLD, BOX_ROW + 1
        slot SOLO_NEXT, BOX_ROW + 1
        place LEFT_PANEL, SCORE_ROW
SEAT_SIZE = * - solo_seat
.assert SEAT_SIZE = player::wins - players, error, "a seat must match those fields"
left_seat:
        .byte ROW_BIAS, >cells_1, WELL_COLUMNS + 1, GLYPH_WALL_RIGHT
        place LEFT_WELL, 0
        slot 0, 2
        slot 0, 9
        place VERSUS_MIDDLE, LEFT_SCORE_ROW
right_seat:
        .byte ROW_BIAS + WELL_STRIDE, >cells_2, 0, GLYPH_WALL_LEFT
        place RIGHT_WELL, 0
        slot 36, 2
        slot 36, 9
        place VERSUS_MIDDLE, RIGHT_SCORE_ROW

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

        ; Short bricks sit a row down in their slots.
        ldx current_player
        jsr choose_preview_scale
        cmp #HOLD_ROWS - 1
        bcs @done
        .assert player::next_at = player::hold_at + 2, error, "moved alike"
        jsr @lower
        inx
        inx
        jsr @lower
        ldx current_player
        rts
@lower: lda player::hold_at,x
        clc
        adc #SCREEN_COLUMNS
        sta player::hold_at,x
        bcc @done
        inc player::hold_at + 1,x
@done:  rts
.endproc
