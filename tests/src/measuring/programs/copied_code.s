; Copies its main loop to $c000, as an unpacker would. Two routines there never run.

.segment "STARTUP"
start:  ldx #0
:       lda body,x
        sta $c000,x
        inx
        bne :-
        jmp $c000

body:   lda $d012
        cmp #100
        bne body
        lda flag - body + $c000
        beq body
        jsr dead - body + $c000
        jmp $c000
dead:   inc $d020
        inc $d021
        rts
flag:   .byte 0
uncalled:
        inc $d020
        rts
