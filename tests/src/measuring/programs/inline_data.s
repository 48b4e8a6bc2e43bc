; Routines that pull their return addresses: two to read the data after the JSR, and one for good.

pointer = $fb

.segment "STARTUP"
main:   sei
loop:   jsr outer
        jsr other
        jmp loop

outer:  jsr pr
        .byte 1, 2, 3, 0
        jsr leaf
        rts

pr:     pla
        sta pointer
        pla
        sta pointer + 1
        ldy #0
next:   inc pointer
        bne :+
        inc pointer + 1
:       lda (pointer),y
        beq done
        jsr leaf
        jmp next
done:   lda pointer + 1
        pha
        lda pointer
        pha
        rts

other:  jsr skip_a_byte
        .byte $ea
        jsr leaf
        jsr give_up

skip_a_byte:
        pla
        clc
        adc #2
        sta pointer
        pla
        adc #0
        sta pointer + 1
        jsr leaf
        jmp (pointer)

give_up:
        pla
        pla
        jsr leaf
        rts

leaf:   inc 2
        rts
