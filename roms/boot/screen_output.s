; Printing to the screen: characters, control codes and colours.

LOWER_CASE_FONT = %00000010     ; in VIC_MEMORY

.segment "AT_E716"
; CHROUT to the screen. Enables interrupts, as programs expect.
; In:  A = PETSCII
; Out: carry clear
.proc screen_output
        sta character
        pha
        txa
        pha
        tya
        pha
        lda #0
        sta line_ready
        jsr print_or_obey
        lda inserts_pending
        beq restore
        lsr quote_mode
restore:
        pla
        tay
        pla
        tax
        pla
        clc
        cli
        rts
.endproc

; Between quotes and in inserted space a control code is shown, not obeyed. RETURN always works, as
; do DEL between quotes and INST in inserted space.
; In:  character
; Spoils A, X, Y.
.proc print_or_obey
        lda character
        and #<~PETSCII_SHIFT
        cmp #PETSCII_SPACE
        bcs print_character
        cmp #PETSCII_RETURN
        beq new_line
        ldx character
        lda quote_mode
        cpx #PETSCII_INSERT
        beq decide
        lda inserts_pending
        cpx #PETSCII_DELETE
        beq decide
        ora quote_mode
decide: tay
        beq obey_control
        .assert * = print_character, error, "falls through"
.endproc

; Puts a character under the cursor and moves on.
; In:  character
; Spoils A, X, Y.
.proc print_character
        lda character
        jsr track_quotes
        cmp #PETSCII_PI
        bne convert
        lda #PETSCII_SHIFTED_PI
convert:
        jsr code_block
        clc
        adc offsets,x
        ldx reverse_mode
        beq store
        ora #REVERSED
store:  ldx text_colour
        jsr put_cell
        lda inserts_pending
        beq advance
        dec inserts_pending
advance:
        cpy line_end
        bne step
        cpy #LAST_COLUMN
        bne step
        lda typing
        jsr extend_line
step:   jmp cursor_right
offsets:
        .byte $80, $00, $c0, $e0, $40, $c0, $80, $80
.endproc

; Moves to the start of the next line.
; Spoils A, X, Y.
.proc new_line
        lda #0
        sta cursor_column
down:   jsr cursor_down
        lda cursor_column
        bne down
        .assert * = end_modes, error, "falls through"
.endproc

; Ends reverse, quote and insert mode.
; Spoils A.
.proc end_modes
        lda #0
        sta reverse_mode
        sta quote_mode
        sta inserts_pending
        rts
.endproc

; Sets a colour, or runs a routine from `controls`. Other codes do nothing.
; In:  character = a control code
; Spoils A, X, Y.
.proc obey_control
        lda character
        ldx #LIGHT_GREY
colour: cmp colour_codes,x
        beq set_colour
        dex
        bpl colour
        ldx #controls_end - controls - 3
find:   cmp controls,x
        beq found
        dex
        dex
        dex
        bpl find
        rts
found:  lda controls+2,x
        pha
        lda controls+1,x
        pha
        rts
set_colour:
        stx text_colour
        rts
.endproc

.macro control code, routine
        .byte code
        .word routine - 1
.endmacro

controls:
        control PETSCII_LOCK_CASE,   lock_case
        control PETSCII_UNLOCK_CASE, unlock_case
        control PETSCII_LOWER_CASE,  use_lower_case
        control PETSCII_UPPER_CASE,  use_upper_case
        control PETSCII_REVERSE_ON,  reverse_on
        control PETSCII_REVERSE_OFF, reverse_off
        control PETSCII_HOME,        home
        control PETSCII_CLEAR,       clear_screen
        control PETSCII_DELETE,      delete_character
        control PETSCII_INSERT,      insert_space
        control PETSCII_DOWN,        cursor_down
        control PETSCII_UP,          cursor_up
        control PETSCII_RIGHT,       cursor_right
        control PETSCII_LEFT,        cursor_left
controls_end:

; Forbids or allows SHIFT with C= to swap the character sets.
; Spoils A.
lock_case:
        lda #$80
        skip_next
unlock_case:
        lda #0
        sta case_locked
        rts

; Starts or ends reversed printing.
; Spoils A.
reverse_on:
        lda #PETSCII_REVERSE_ON
        skip_next
reverse_off:
        lda #0
        sta reverse_mode
        rts

; Shows the set with small letters.
; Spoils A.
.proc use_lower_case
        lda VIC_MEMORY
        ora #LOWER_CASE_FONT
        sta VIC_MEMORY
        rts
.endproc

; Shows the set with capitals and graphics.
; Spoils A.
.proc use_upper_case
        lda VIC_MEMORY
        and #<~LOWER_CASE_FONT
        sta VIC_MEMORY
        rts
.endproc

; Moves the cursor right, or from a row's end to the start of the next.
; Spoils A, X, Y.
.proc cursor_right
        jsr screen_column
        inc cursor_column
        cmp #LAST_COLUMN
        beq wrap
        rts
wrap:   lda #0
        sta cursor_column
        .assert * = cursor_down, error, "falls through"
.endproc

; Moves the cursor down, or scrolls if it is in the last row.
; Spoils A, X, Y.
.proc cursor_down
        lda cursor_row
        cmp #LAST_ROW
        bcc room
        jmp scroll_up
room:   inc cursor_row
        jmp locate_cursor
.endproc

; Moves the cursor left, or from a row's start to the end of the one above.
; Spoils A, X, Y.
.proc cursor_left
        jsr screen_column
        tax
        beq wrap
        dec cursor_column
        rts
wrap:   lda cursor_row
        beq cursor_up
        lda #LAST_COLUMN
        sta cursor_column
        .assert * = cursor_up, error, "falls through"
.endproc

; Moves the cursor up, unless it is in the first row.
; Spoils A, X, Y.
.proc cursor_up
        lda cursor_row
        beq done
        dec cursor_row
done:   jmp locate_cursor
.endproc

; Deletes the character before the cursor, and pulls the rest of the line in.
; Spoils A, X, Y.
.proc delete_character
        lda cursor_row
        ora cursor_column
        beq done
        jsr cursor_left
        jsr point_at_colours
        ldy cursor_column
pull:   cpy line_end
        bcs blank_cell
        iny
        jsr load_cell
        dey
        jsr store_cell
        iny
        bne pull
done:   rts
.endproc

; Puts a space in the text colour on the cursor's line.
; In:  Y = place along the line
; Spoils A, X.
.proc blank_cell
        lda #PETSCII_SPACE
        ldx text_colour
        jmp store_cell
.endproc

; Opens a space at the cursor, unless the line is full.
; Spoils A, X, Y.
.proc insert_space
        ldy line_end
        cpy cursor_column
        beq full
        lda (line),y
        cmp #PETSCII_SPACE
        beq room
full:   cpy #LONG_LINE_END
        beq done
        tya
        jsr extend_line
room:   jsr point_at_colours
        ldy line_end
push:   dey
        jsr load_cell
        iny
        jsr store_cell
        dey
        cpy cursor_column
        bne push
        inc inserts_pending
        bne blank_cell
done:   rts
.endproc

.segment "AT_E8DA"
; The control code of each colour.
colour_codes:
        .byte $90, $05, $1c, $9f, $9c, $1e, $1f, $9e, $81, $95, $96, $97, $98, $99, $9a, $9b
