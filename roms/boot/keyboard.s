; Scanning the keyboard into the key buffer.

NO_KEY  = 64                    ; a key's number is eight times its port A line plus its port B line
NO_CODE = $ff

; Bits of `modifiers`. They also stand for their keys in the tables.
SHIFT     = 1
COMMODORE = 2
CONTROL   = 4

STOP_KEY_LINE     = %01111111   ; left selected, so that UDTIM sees the STOP key
KEY_BUFFER_LENGTH = 10
REPEAT_DELAY      = 16
REPEAT_JIFFIES    = 4

.segment "AT_EA87"
; SCNKEY: notes the keys that are down, and buffers a new or repeating one.
; Spoils A, X, Y.
.proc scnkey
        lda #NO_KEY
        sta key_down
        ldy #0
        sty modifiers
        sty CIA1+CIA_PRA
        ldx CIA1+CIA_PRB
        inx
        beq scanned
        lda #%11111110
next_line:
        sta CIA1+CIA_PRA
        pha
settle: lda CIA1+CIA_PRB
        cmp CIA1+CIA_PRB
        bne settle
        ror a                   ; the set carry goes in to mark the eighth key
next_key:
        bcs up
        jsr note_key
up:     iny
        lsr a
        bne next_key
        pla
        sec
        rol a
        bcs next_line
scanned:
        lda #STOP_KEY_LINE
        sta CIA1+CIA_PRA
        jmp (key_table_vector)
.endproc

; Adds a key to `modifiers`, or else makes it key_down.
; In:  Y = a key that is down
; Spoils X.
.proc note_key
        ldx plain_keys,y
        cpx #PETSCII_STOP
        beq ordinary
        cpx #CONTROL+1
        bcs ordinary
        pha
        txa
        ora modifiers
        sta modifiers
        pla
        rts
ordinary:
        sty key_down
        rts
.endproc

; Buffers key_down's code from key_table if the key is new or due to repeat.
; Spoils A, X, Y.
.proc buffer_key
        ldy key_down
        lda (key_table),y
        cpy last_key
        beq held
        sty last_key
        ldx #REPEAT_DELAY
        stx repeat_delay
store:  ldx keys_waiting
        cmp #NO_CODE
        beq done
        cpx key_buffer_size
        bcs done
        sta key_buffer,x
        inc keys_waiting
done:   rts

held:   bit repeat_mode
        bmi repeats
        bvs done
        and #<~PETSCII_SHIFT
        cmp #PETSCII_SPACE
        beq repeats
        cmp #PETSCII_DELETE
        beq repeats
        cmp #PETSCII_RIGHT
        beq repeats
        cmp #PETSCII_DOWN
        bne done
repeats:
        lda repeat_delay
        beq count
        dec repeat_delay
        bne done
count:  dec repeat_countdown
        bne done
        lda #REPEAT_JIFFIES
        sta repeat_countdown
        lda keys_waiting
        bne done
        lda (key_table),y
        jmp store
.endproc

.segment "AT_EB48"
; Picks the table for the modifiers and buffers the key. SHIFT with C= swaps the character sets.
; Spoils A, X, Y.
.proc decode_key
        lda modifiers
        cmp last_modifiers
        sta last_modifiers
        beq choose
        cmp #SHIFT|COMMODORE
        bne choose
        bit case_locked
        bmi choose
        lda VIC_MEMORY
        eor #LOWER_CASE_FONT
        sta VIC_MEMORY
choose: ldx modifiers
        lda key_tables_low,x
        sta key_table
        lda key_tables_high,x
        sta key_table+1
        jmp buffer_key
.endproc

.segment "AT_EB81"
plain_keys:
        .byte $14, $0d, $1d, $88, $85, $86, $87, $11    ; DEL RETURN right F7 F1 F3 F5 down
        .byte "3WA4ZSE", SHIFT
        .byte "5RD6CFTX"
        .byte "7YG8BHUV"
        .byte "9IJ0MKON"
        .byte "+PL-.:@,"
        .byte $5c, "*", $3b, $13, SHIFT, "=", $5e, "/"  ; pound, semicolon, HOME, up arrow
        .byte "1", $5f, CONTROL, "2 ", COMMODORE, "Q", PETSCII_STOP
        .byte NO_CODE
shifted_keys:
        .byte $94, $8d, $9d, $8c, $89, $8a, $8b, $91
        .byte "#", $d7, $c1, "$", $da, $d3, $c5, SHIFT
        .byte "%", $d2, $c4, "&", $c3, $c6, $d4, $d8
        .byte $27, $d9, $c7, "(", $c2, $c8, $d5, $d6
        .byte ")", $c9, $ca, "0", $cd, $cb, $cf, $ce
        .byte $db, $d0, $cc, $dd, ">", "[", $ba, "<"
        .byte $a9, $c0, "]", $93, SHIFT, "=", $de, "?"
        .byte "!", $5f, CONTROL, $22, $a0, COMMODORE, $d1, $83
        .byte NO_CODE
commodore_keys:
        .byte $94, $8d, $9d, $8c, $89, $8a, $8b, $91
        .byte $96, $b3, $b0, $97, $ad, $ae, $b1, SHIFT
        .byte $98, $b2, $ac, $99, $bc, $bb, $a3, $bd
        .byte $9a, $b7, $a5, $9b, $bf, $b4, $b8, $be
        .byte ")", $a2, $b5, "0", $a7, $a1, $b9, $aa
        .byte $a6, $af, $b6, $dc, ">", "[", $a4, "<"
        .byte $a8, $df, "]", $93, SHIFT, "=", $de, "?"
        .byte $81, $5f, CONTROL, $95, $a0, COMMODORE, $ab, $83
        .byte NO_CODE

; By `modifiers`. CTRL wins over C=, and C= over SHIFT.
key_tables_low:
        .byte <plain_keys, <shifted_keys, <commodore_keys, <commodore_keys
        .byte <control_keys, <control_keys, <control_keys, <control_keys
key_tables_high:
        .byte >plain_keys, >shifted_keys, >commodore_keys, >commodore_keys
        .byte >control_keys, >control_keys, >control_keys, >control_keys

.segment "AT_EC78"
control_keys:
        .byte $ff, $ff, $ff, $ff, $ff, $ff, $ff, $ff
        .byte $1c, $17, $01, $9f, $1a, $13, $05, $ff
        .byte $9c, $12, $04, $1e, $03, $06, $14, $18
        .byte $1f, $19, $07, $9e, $02, $08, $15, $16
        .byte $12, $09, $0a, $92, $0d, $0b, $0f, $0e
        .byte $ff, $10, $0c, $ff, $ff, $1b, $00, $ff
        .byte $1c, $ff, $1d, $ff, $ff, $1f, $1e, $ff
        .byte $90, $06, $ff, $05, $ff, $ff, $11, $ff
        .byte NO_CODE
