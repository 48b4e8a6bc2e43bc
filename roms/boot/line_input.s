; Reading keys and lines. A line is edited on the screen, and read back from it after RETURN.

BLINK_JIFFIES = 20

.segment "AT_E5B4"
; Takes the oldest key from the buffer, which must hold one, and enables interrupts.
; Out: A = Y = PETSCII, carry clear
; Spoils X.
.proc take_key
        sei
        ldy key_buffer
        ldx #0
next:   lda key_buffer+1,x
        sta key_buffer,x
        inx
        cpx keys_waiting
        bcc next
        dec keys_waiting
        cli
        tya
        clc
        rts
.endproc

; Shows the cursor until a key is typed.
; Out: A = PETSCII
; Spoils X, Y.
.proc wait_for_key
        lda #0
        sta cursor_hidden
        cli
wait:   lda keys_waiting
        beq wait
        sei
        sta cursor_hidden
        lda cursor_lit
        beq unlit
        jsr toggle_cursor
unlit:  lda #2                  ; so that the cursor is seen at once in its next place
        sta blink_countdown
        jmp take_key
.endproc

; Lets the user edit until RETURN, then puts the cursor on the first character entered: the line's
; first, unless the line is still the one with the prompt.
; Spoils A, X, Y.
.proc edit_line
        jsr locate_cursor
        stx input_row
        lda cursor_column
        sta input_column
        inc typing
next:   jsr wait_for_key
        cmp #PETSCII_RETURN
        beq entered
        jsr screen_output
        jmp next
entered:
        jsr locate_cursor
        lda #0
        sta typing
        cpx input_row
        bne place
        lda input_column
        cmp #SCREEN_COLUMNS
        bcc place
        inx
place:  sta cursor_column
        stx cursor_row
        jmp locate_cursor
.endproc

.segment "AT_E632"
; CHRIN from the keyboard or the screen.
; Out: A = the line's next character, or RETURN after its last; carry clear
.proc read_line_character
        txa
        pha
        tya
        pha
        lda input_device
        beq keyboard
        lda line_end            ; RETURN stands in for the last cell
        jsr measure_up_to
        jmp read
keyboard:
        lda line_ready
        bne read
        jsr edit_line
        jsr measure_input
read:   jsr next_line_character
        sta character
        pla
        tay
        pla
        tax
        lda character
        clc
        rts
.endproc

; Makes the input run from the cursor to the line's last character that is not a space. The line's
; first cell always counts, so an empty line reads as a space.
; Spoils A, Y.
.proc measure_input
        lda #0
        sta quote_mode
        ldy line_end
trim:   lda (line),y
        cmp #PETSCII_SPACE
        bne found
        dey
        bne trim
found:  iny
        tya
        .assert * = measure_up_to, error, "falls through"
.endproc

; Makes the input run from the cursor to just before a place.
; In:  A = that place along the line
; Spoils A.
.proc measure_up_to
        sec
        sbc cursor_column
        bcs ahead
        lda #0
ahead:  sta input_remaining
        lda #1
        sta line_ready
        rts
.endproc

; Reads on along the line that was entered.
; Out: A = the PETSCII under the cursor, which moves on, or RETURN when the input is used up
; Spoils X, Y.
.proc next_line_character
        lda input_remaining
        beq used_up
        dec input_remaining
        ldy cursor_column
        lda (line),y
        pha
        cpy line_end
        beq convert
        jsr cursor_right
convert:
        pla
        jsr track_quotes
        jmp to_petscii
used_up:
        sta line_ready
        lda input_device
        beq done
        jsr new_line
done:   lda #PETSCII_RETURN
        rts
.endproc

; Turns a character on the screen back into the code that printed it.
; In:  A = screen code; between quotes a reversed one stands for a control code
; Out: A = PETSCII
; Spoils X.
.proc to_petscii
        ldx quote_mode
        bne quoted
        and #<~REVERSED
quoted: jsr code_block
        clc
        adc offsets,x
        cmp #PETSCII_SHIFTED_PI
        bne done
        lda #PETSCII_PI
done:   rts
offsets:
        .byte $40, $00, $80, $40, $80, $80, $c0, $c0
.endproc

; PETSCII and screen codes map to each other in blocks of 32.
; In:  A = code
; Out: X = its block
.proc code_block
        pha
        lsr a
        lsr a
        lsr a
        lsr a
        lsr a
        tax
        pla
        rts
.endproc

; Switches quote mode at a quote.
; In:  A = PETSCII or screen code
.proc track_quotes
        cmp #PETSCII_QUOTE
        bne done
        lda quote_mode
        eor #1
        sta quote_mode
        lda #PETSCII_QUOTE
done:   rts
.endproc

; Lights the cursor, or puts back what it covered.
; Spoils A, X, Y.
.proc toggle_cursor
        jsr point_at_colours
        ldy cursor_column
        ldx under_cursor_colour
        lda cursor_lit
        eor #1
        sta cursor_lit
        beq flip
        lda (line),y
        sta under_cursor
        lda (line_colours),y
        sta under_cursor_colour
        ldx text_colour
flip:   lda (line),y
        eor #REVERSED
        jmp store_cell
.endproc
