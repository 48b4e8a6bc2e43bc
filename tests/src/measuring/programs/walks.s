; A search in four directions, eight steps deep, which has 174,761 paths of calls.

.segment "STARTUP"
start:  sei
        jsr main
done:   jmp done

main:   ldx #9
        jsr walk
        rts

walk:   dex
        beq :+
        jsr north
        jsr south
        jsr east
        jsr west
:       inx
        rts

north:  jsr walk
        rts
south:  jsr walk
        rts
east:   jsr walk
        rts
west:   jsr walk
        rts
