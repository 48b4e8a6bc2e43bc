; Setting up the screen editor and placing its cursor.
;
; A line is one row of the screen, or two once text has run over the first one's end.

LAST_COLUMN = SCREEN_COLUMNS - 1
LAST_ROW    = SCREEN_ROWS - 1
LONG_LINE_END = 2 * SCREEN_COLUMNS - 1

.segment "AT_E500"
; IOBASE.
; Out: X, Y = the address of CIA 1
.proc iobase
        ldx #<CIA1
        ldy #>CIA1
        rts
.endproc

.segment "AT_E505"
; SCREEN.
; Out: X = columns, Y = rows
.proc screen_size
        ldx #SCREEN_COLUMNS
        ldy #SCREEN_ROWS
        rts
.endproc

.segment "AT_E50A"
; PLOT: moves the cursor, or with carry set only reports it.
; In:  X = row, Y = column
; Out: X = row, Y = column
; Spoils A.
.proc plot
        bcs report
        .assert * = $e50c, error, "programs enter here"
        stx cursor_row
        sty cursor_column
        .assert * = $e510, error, "programs enter here"
        jsr locate_cursor
report: ldx cursor_row
        ldy cursor_column
        rts
.endproc

.segment "AT_E518"
; Resets the VIC-II, the keyboard and the editor, and clears the screen.
; Spoils A, X, Y.
.proc init_editor
        jsr init_keyboard
        lda #0
        sta cursor_lit
        sta line_ready
        sta typing
        jsr end_modes
        lda #LIGHT_BLUE
        jsr clear_in_colour
        jmp init_video          ; last, so that power-on RAM is never shown
.endproc

.segment "AT_E536"
; Sets the text colour, hides the cursor and clears the screen.
; In:  A = colour
; Spoils A, X, Y.
.proc clear_in_colour
        sta text_colour
        lda #BLINK_JIFFIES
        sta blink_countdown
        sta cursor_hidden
        jmp clear_screen
.endproc

.segment "AT_E544"
; Clears the screen and homes the cursor.
; Spoils A, X, Y.
.proc clear_screen
        ldx #SCREEN_ROWS
        sec
        jsr link_row
        dex
next:   jsr new_row
        dex
        bpl next
        jmp home
.endproc

.segment "AT_E566"
; Moves the cursor to the top left.
; Spoils A, X, Y.
.proc home
        lda #0
        sta cursor_column
        sta cursor_row
        .assert * = locate_cursor, error, "falls through"
.endproc

.segment "AT_E56C"
; Works out the cursor's line from its row, and its place along the line from its column.
; Out: X = the line's first row
; Spoils A, Y.
.proc locate_cursor
        ldx cursor_row
        jsr screen_column
        ldy row_links,x
        bmi first_row
        clc
        adc #SCREEN_COLUMNS
        dex
first_row:
        sta cursor_column
        lda #LAST_COLUMN
        ldy row_links+1,x
        bmi short
        lda #LONG_LINE_END
short:  sta line_end
        jsr point_at_row
        jmp point_at_colours
.endproc

; Finds the cursor's place along its row, rather than its line.
; Out: A = the cursor's column on the screen, 0-39
.proc screen_column
        lda cursor_column
        cmp #SCREEN_COLUMNS
        bcc done
        sbc #SCREEN_COLUMNS
done:   rts
.endproc

.segment "AT_E5A0"
; Makes the keyboard and screen the current devices, and resets the VIC-II.
; Spoils A, X.
.proc init_video
        jsr select_console
        jmp init_vic
.endproc

.segment "AT_E5A8"
; Resets the VIC-II.
; Spoils A, X.
.proc init_vic
        ldx #VIC_REGISTERS
next:   lda vic_defaults-1,x
        sta VIC-1,x
        dex
        bne next
        rts
.endproc
