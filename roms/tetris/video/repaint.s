; Paints a well's locked cells onto the screen.

.segment "CODE"

; Has repaint_rows reach down to a row. The first row asked for in a tick is where it starts.
; In:  X = player, Y = row index
; Spoils A.
.proc repaint_row_later
        lda player::repaint_to,x
        cmp #1
        tya
        bcs :+
        sta player::repaint_from,x
:       sta player::repaint_to,x
        rts
.endproc

; Paints the rows that have changed at once, for a well that moves while it has a piece or is about to
; get one. draw_piece then draws the piece afresh.
; In:  X = player
; Spoils A, Y.
.proc repaint_under_piece
        jsr erase_piece
        jmp repaint_rows
.endproc

; Paints all of a well's cells, which covers its piece.
; In:  X = player
; Spoils A, Y.
.proc repaint_well
        lda #NO_SHAPE
        sta player::shown_shape,x
        lda player::well,x
        sta player::repaint_from,x
        clc
        adc #WELL_ROWS - 1
        sta player::repaint_to,x
        .assert * = repaint_rows, error, "falls through"
.endproc

; Paints the rows that have changed, from the top down and faster than the beam.
; In:  X = player
; Spoils A, Y.
.proc repaint_rows
        row         = scratch
        last_row    = scratch + 1
        visible_top = scratch + 2
        lda player::repaint_to,x
        beq @done
        sta last_row
        lda #0
        sta player::repaint_to,x
        lda player::well,x
        clc
        adc #HIDDEN_ROWS
        sta visible_top
        ldy player::repaint_from,x

        ; Empty cells in the hidden rows have no dot.
@row:   cpy visible_top
        bcs @visible
        sty row
        jsr point_at_cells
        jsr move_to_row
        ldy #WELL_COLUMNS - 1
@cell:  lda (cells),y
        bmi :+
        lda #TILE_BLANK
:       sta (cursor),y
        sta (cursor_colour),y
        dey
        bpl @cell
        ldy row
        iny
        cpy last_row
        beq @row
        bcc @row
@done:  rts

@visible:
        lda row_painter_lo,y
        sta @paint + 1
        lda row_painter_hi,y
        sta @paint + 2
        ldy last_row
@paint: jsr $ffff
        ldx current_player
        rts
.endproc

; Writes the unrolled code that paints a well's visible rows, at 12 cycles a cell. A loop takes 19,
; and a full well would then leave the other player too little of the frame. Each row is
;
;       ldx row_cells + row
;       lda cells + column,x    \
;       sta screen               } ten times
;       sta colour              /
;       cpy #row                ; Y = the last row to paint
;       bne next_row
;       rts
;
; Takes several ticks.
; In:  X = player
; Spoils A, Y.
.proc write_row_painters
        row    = scratch
        column = scratch + 1
        code   = text
        lda #<row_painters_1
        ldy #>row_painters_1
        cpx #PLAYER_1
        beq :+
        lda #<row_painters_2
        ldy #>row_painters_2
:       sta code
        sty code + 1
        lda player::well,x
        clc
        adc #HIDDEN_ROWS
        sta row

@row:   lda row
        and #3
        bne :+
        jsr next_tick
:       ldy row
        lda code
        sta row_painter_lo,y
        lda code + 1
        sta row_painter_hi,y
        jsr move_to_row
        lda row
        clc
        adc #<row_cells
        sta @start + 1
        lda #0
        sta column
        tay
        adc #>row_cells
        sta @start + 2
        ldx #0
        jsr @copy

@cell:  ldx current_player
        lda player::cells_page,x
        sta @load + 2
        lda column
        sta @load + 1
        clc
        adc cursor
        sta @screen + 1
        sta @colour + 1
        lda cursor + 1
        adc #0
        sta @screen + 2
        eor #>(SCREEN_RAM ^ COLOUR_RAM)
        sta @colour + 2
        ldx #@load - @start
        jsr @copy
        inc column
        lda column
        cmp #WELL_COLUMNS
        bne @cell

        lda row
        sta @end + 1
        ldx #@end - @start
        jsr @copy
        tya
        clc
        adc code
        sta code
        bcc :+
        inc code + 1
:       ldx current_player
        inc row
        lda row
        sec
        sbc player::well,x
        cmp #WELL_ROWS
        beq :+
        jmp @row
:       rts

; Appends the part of the pattern that starts X bytes in. A byte before each part gives its size.
@copy:  lda @start - 1,x
        sta tile
:       lda @start,x
        sta (code),y
        inx
        iny
        dec tile
        bne :-
        rts

        .byte 3
@start: ldx $ffff
        .byte 9
@load:  lda $ffff,x
@screen:
        sta $ffff
@colour:
        sta $ffff
        .byte 5
@end:   cpy #0
        bne :+
        rts
:
.endproc

; Moves the cursor to the left edge of a well.
; In:  Y = row index
; Spoils A, Y.
.proc move_to_row
        lda row_screen_hi,y
        sta cursor + 1
        lda row_screen_lo,y
        ldy cursor + 1
        jmp set_cursor
.endproc

; Hides a well's cells by making them black. They stay in screen RAM.
; In:  X = player
; Spoils A, Y.
.proc hide_well
        rows = scratch
        jsr end_sprites
        move_to_field player::well_at
        lda #WELL_ROWS
        sta rows
@row:   ldy #WELL_COLUMNS - 1
        lda #BLACK
:       sta (cursor_colour),y
        dey
        bpl :-
        lda #SCREEN_COLUMNS
        jsr advance_cursor
        dec rows
        bne @row
        rts
.endproc
