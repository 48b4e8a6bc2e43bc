; BASIC's printing routines, which programs call.

.segment "AT_AAD7"
; Prints a carriage return.
; Spoils A.
.proc print_return
        lda #PETSCII_RETURN
        jmp chrout
.endproc

.segment "AT_AB1E"
; Prints up to 256 characters that end in a zero or, as in BASIC, a quote.
; In:  A = address low, Y = address high
; Spoils A, Y.
.proc print_string
        sta text_pointer
        sty text_pointer+1
        ldy #0
next:   lda (text_pointer),y
        beq done
        cmp #PETSCII_QUOTE
        beq done
        jsr chrout
        iny
        bne next
done:   rts
.endproc

.segment "AT_AB3F"
; Prints a space.
; Spoils A.
.proc print_space
        lda #PETSCII_SPACE
        jmp chrout
.endproc

.segment "AT_AB47"
        jmp chrout

.segment "AT_BDCD"
; Prints an unsigned number in decimal.
; In:  A = high byte, X = low byte
; Spoils A, X, Y.
.proc print_number
        sta number
        stx number+1
        ldy #0
divide: lda #0
        ldx #16
shift:  asl number+1
        rol number
        rol a
        cmp #10
        bcc smaller
        sbc #10
        inc number+1
smaller:
        dex
        bne shift
        pha
        iny
        lda number
        ora number+1
        bne divide
print:  pla
        ora #'0'
        jsr chrout
        dey
        bne print
        rts
.endproc
