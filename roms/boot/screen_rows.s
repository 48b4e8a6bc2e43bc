; Whole rows of the screen: scrolling, joining and clearing them, and reaching their cells.

.segment "AT_E8EA"
; Scrolls the top line off the screen. The cursor keeps its row, or rises by one if that line was
; two rows long.
; Spoils A, X, Y.
.proc scroll_up
        ldx #0
next:   txa
        tay
        iny
        jsr copy_row
        inx
        cpx #LAST_ROW
        bne next
        jsr new_row
        dec input_row
        bit row_links
        bmi done
        lda cursor_row
        beq scroll_up
        dec cursor_row
        bpl scroll_up
done:   jmp locate_cursor
.endproc

; Gives the cursor's one-row line a second row.
; In:  A = 0 to take the row below as it is, anything else to push it down
; Spoils A, X, Y.
.proc extend_line
        ldx cursor_row
        cpx #LAST_ROW
        bcc room
        jsr scroll_up
        dec cursor_row
        bpl join
room:   tay
        beq join
        ldx #LAST_ROW
push:   txa
        tay
        dey
        cpy cursor_row
        beq opened
        jsr copy_row
        dex
        bne push
opened: jsr clear_row
join:   ldx cursor_row
        inx
        clc
        jsr link_row
        inx
        sec
        jsr link_row
        jmp locate_cursor
.endproc

; Copies a row's characters, colours and link.
; In:  Y = from, X = to
; Spoils A, Y.
.proc copy_row
        ; The borrowed pointer may be in use by a program that prints while it loads or saves.
        lda source
        pha
        lda source+1
        pha
        lda row_links,y
        asl a
        jsr link_row
        lda row_offsets_low,y
        sta source
        lda row_offsets_high,y
        pha
        ora screen_page
        sta source+1
        jsr point_at_row
        jsr point_at_colours
        ldy #LAST_COLUMN
characters:
        lda (source),y
        sta (line),y
        dey
        bpl characters
        pla
        ora #>COLOUR_RAM
        sta source+1
        ldy #LAST_COLUMN
colours:
        lda (source),y
        sta (line_colours),y
        dey
        bpl colours
        pla
        sta source+1
        pla
        sta source
        rts
.endproc

; Makes a row an empty line of its own.
; In:  X = row
; Spoils A, Y.
.proc new_row
        sec
        jsr link_row
        jmp clear_row
.endproc

; Marks a row as starting a line or continuing one. Programs find the row's page in the other bits.
; In:  X = row, carry set if it starts a line
; Spoils A.
.proc link_row
        php
        lda row_offsets_high,x
        ora screen_page
        asl a
        plp
        ror a
        sta row_links,x
        rts
.endproc

; Reads a cell of the cursor's line.
; In:  Y = place along the line
; Out: A = screen code, X = colour
.proc load_cell
        lda (line_colours),y
        tax
        lda (line),y
        rts
.endproc

; Blanks the line from its start to a place.
; In:  Y = that place
; Spoils A, Y.
.proc blank_cells
        lda #PETSCII_SPACE
        sta (line),y
        lda text_colour
        sta (line_colours),y
        dey
        bpl blank_cells
        rts
.endproc

row_offsets_high:
.repeat SCREEN_ROWS + 1, row
        .byte >(row * SCREEN_COLUMNS)
.endrepeat

.segment "AT_E9F0"
; Points `line` at a row.
; In:  X = row
; Spoils A.
.proc point_at_row
        lda row_offsets_low,x
        sta line
        lda row_offsets_high,x
        ora screen_page
        sta line+1
        rts
.endproc

.segment "AT_E9FF"
; Fills a row with spaces in the text colour.
; In:  X = row
; Spoils A, Y.
.proc clear_row
        jsr point_at_row
        jsr point_at_colours
        ldy #LAST_COLUMN
        jmp blank_cells
.endproc

.segment "AT_EA13"
; Writes the cell under the cursor.
; In:  A = screen code, X = colour
; Out: Y = place along the line
; Spoils A.
.proc put_cell
        tay
        jsr point_at_colours
        tya
        jmp store_at_cursor
.endproc

.segment "AT_EA1C"
; As put_cell, when line_colours is up to date.
; In:  A = screen code, X = colour
; Out: Y = place along the line
; Spoils A.
.proc store_at_cursor
        ldy cursor_column
        .assert * = store_cell, error, "falls through"
.endproc

; Writes a cell of the cursor's line.
; In:  A = screen code, X = colour, Y = place along the line
; Spoils A.
.proc store_cell
        sta (line),y
        txa
        sta (line_colours),y
        rts
.endproc

.segment "AT_EA24"
; Points line_colours at the colours of `line`.
; Spoils A.
.proc point_at_colours
        lda line
        sta line_colours
        lda line+1
        and #>(SCREEN_ROWS * SCREEN_COLUMNS)
        ora #>COLOUR_RAM
        sta line_colours+1
        rts
.endproc
