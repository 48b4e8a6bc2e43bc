; The settings' values in words.

.segment "RODATA"
set_names:
        .asciiz "STANDARD"
        .asciiz "CENTRED"
        .asciiz "SMALL"
        .asciiz "PENTOMINO"
        .asciiz "MY OWN"
        .asciiz "IMPORTED"

soft_drop_names:
        .asciiz "5X"
        .asciiz "10X"
        .asciiz "20X"
        .asciiz "40X"
instant_text:
        .asciiz "INSTANT"
milliseconds_text:
        .asciiz "0 MS"
switch_names:
        .asciiz "OFF"
        .asciiz "ON"

.segment "CODE"

; Draws the name of a set of bricks.
; In:  A = a SET_
; Spoils A, Y.
.proc draw_set_name
        draw_nth set_names
        rts
.endproc

; Draws who steers a side.
; In:  A = a CONTROL_
; Spoils A, Y.
.proc draw_controller_name
        draw_nth controller_names
        rts
.endproc

; Draws the speed of soft drop.
; In:  A = its setting
; Spoils A, Y.
.proc draw_soft_drop
        draw_nth soft_drop_names
        rts
.endproc

; Draws OFF or ON.
; In:  A = 0 or 1
; Spoils A, Y.
.proc draw_switch
        draw_nth switch_names
        rts
.endproc

; Draws a number with no space before it.
; In:  A = the number, below 100
; Spoils A, Y.
.proc draw_level
        ldy #1
        cmp #10
        bcc :+
        iny
:       jmp draw_byte
.endproc

; Draws a handling time, or INSTANT for none.
; In:  A = hundredths of a second, with Z
; Spoils A, Y.
.proc draw_milliseconds
        bne :+
        draw instant_text
        rts
:       jsr draw_level
        draw milliseconds_text
        rts
.endproc
