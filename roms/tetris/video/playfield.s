; The parts of a round's picture that stand still.

WALL_COLOUR = LIGHT_GREY

.macro titled_box column, row, height, title
        box column, row, PANEL_WIDTH, height
        write (column) + 1, row, LABEL_COLOUR, title
.endmacro

.segment "RODATA"
solo_panels:
        titled_box SOLO_LEFT, 16, 1, "SCORE"
        titled_box SOLO_LEFT, SOLO_LEVEL_ROW - 1, 1, "LEVEL"
        titled_box SOLO_LEFT, SOLO_LINES_ROW - 1, 1, "LINES"
        titled_box SOLO_RIGHT, CLOCK_ROW - 1, 1, "TIME"
        write SOLO_LEFT + 1, 2, YELLOW, TEXT_END
modern_panels:
        titled_box SOLO_LEFT, 4, HOLD_ROWS, "HOLD"
        titled_box SOLO_RIGHT, 4, PREVIEW_ROWS + 1, "NEXT"
        .byte TEXT_END
classic_panels:
        titled_box SOLO_RIGHT, 4, 4, "NEXT"
        .byte TEXT_END

.macro versus_side column
        write column, 0, LABEL_COLOUR, "HOLD"
        write column, 7, LABEL_COLOUR, "NEXT"
        .byte TEXT_INK + FRAME_COLOUR
        at column, 6
        run PREVIEW_WIDTH, GLYPH_ACROSS
        at column, 24
        run PREVIEW_WIDTH, GLYPH_ACROSS
.endmacro

.macro middle_rule row
        at VERSUS_MIDDLE, row
        run PANEL_WIDTH, GLYPH_ACROSS
.endmacro

versus_panels:
        versus_side 0
        versus_side 36
        middle_rule 4
        middle_rule 13
        middle_rule CLOCK_ROW - 1
        write VERSUS_MIDDLE, 0, YELLOW, "ROUND"
        .byte TEXT_END

controller_names:
        .asciiz "KEYS"
        .asciiz "KEYS 2"
        .asciiz "JOY 1"
        .asciiz "JOY 2"
        .asciiz "CPU 1"
        .asciiz "CPU 2"
        .asciiz "CPU 3"
        .asciiz "CPU 4"

demo_text:
        write VERSUS_MIDDLE + 2, 2, LIGHT_GREEN, "DEMO"
        .byte TEXT_END

.segment "CODE"

; Draws a round's whole picture on a fresh screen. Takes several ticks.
; Spoils A, X, Y.
.proc draw_playfield
        jsr space_previews
        bit traits
        bvc @solo
        draw versus_panels
        lda round_number
        ldy #3
        jsr draw_byte
        lda demo
        beq :+
        draw demo_text
:       for_each_player draw_side_label
        jmp @wells

@solo:  draw solo_panels
        lda mode
        jsr draw_mode_name
        jsr next_tick
        bit traits
        bpl :+
        draw classic_panels
        jmp @wells
:       draw modern_panels

@wells: jsr draw_clock
        for_each_player draw_well_and_panels
        rts
.endproc

; Says in the middle column who a side is, and how many rounds it has won.
; In:  X = player
; Spoils A, Y.
.proc draw_side_label
        lda player::score_at,x
        sec
        sbc #SCREEN_COLUMNS
        ldy player::score_at + 1,x
        bcs :+
        dey
:       jsr set_cursor
        lda #LABEL_COLOUR
        sta ink
        lda #GLYPH_ARROW_LEFT
        cpx #PLAYER_1
        bne :+
        jsr put_glyph
:       lda player::controller,x
        draw_nth controller_names
        cpx #PLAYER_1
        beq draw_wins
        move_to VERSUS_MIDDLE + PANEL_WIDTH - 1, 14
        lda #GLYPH_ARROW_RIGHT
        jsr put_glyph
        .assert * = draw_wins, error, "falls through"
.endproc

; Draws a side's lamps: one lit for each round that it has won.
; In:  X = player
; Spoils A, Y.
.proc draw_wins
        lamp = scratch
        move_to VERSUS_MIDDLE, 2
        txa
        beq :+
        lda #PANEL_WIDTH - WINS_NEEDED
:       jsr advance_cursor
        lda #0
        sta lamp
@lamp:  cmp player::wins,x
        lda #GLYPH_LAMP_OFF
        ldy #HINT_COLOUR
        bcs :+
        lda #GLYPH_LAMP_ON
        ldy #YELLOW
:       sty ink
        jsr put_glyph
        inc lamp
        lda lamp
        cmp #WINS_NEEDED
        bne @lamp
        rts
.endproc

; Draws everything of one player's on a fresh screen. Takes two ticks.
; In:  X = player
; Spoils A, Y.
.proc draw_well_and_panels
        jsr next_tick
        jsr draw_walls
        lda #NO_BRICK
        .assert player::shown_queue = player::shown_hold + 1, error, "cleared together"
        .repeat ::PREVIEWS + 1, i
        sta player::shown_hold + i,x
        .endrepeat
        mark_stale STALE_SCORE | STALE_LINES
        jsr draw_side_bricks
        jsr draw_panels
        jsr next_tick
        jmp repaint_well
.endproc

; Draws a well's walls and floor.
; In:  X = player
; Spoils A, Y.
.proc draw_walls
        rows = scratch
        lda #WALL_COLOUR
        sta ink
        move_to_field player::well_at
        lda #HIDDEN_ROWS * SCREEN_COLUMNS - 1
        jsr advance_cursor
        lda #VISIBLE_ROWS - 1
        sta rows
        lda #GLYPH_WALL_TOP_LEFT
@row:   pha
        jsr put_glyph
        lda #WELL_COLUMNS
        jsr advance_cursor
        pla
        clc
        adc #GLYPH_WALL_RIGHT - GLYPH_WALL_LEFT
        .assert GLYPH_WALL_TOP_RIGHT = GLYPH_WALL_TOP_LEFT + 1, error, "paired as the walls are"
        jsr put_glyph
        lda #SCREEN_COLUMNS - WELL_COLUMNS - 2
        jsr advance_cursor
        lda #GLYPH_WALL_LEFT
        dec rows
        bpl @row

        lda #GLYPH_FLOOR_LEFT
        jsr put_glyph
        lda #GLYPH_FLOOR
        ldy #WELL_COLUMNS
        jsr put_glyphs
        lda #GLYPH_FLOOR_RIGHT
        jmp put_glyph
.endproc
