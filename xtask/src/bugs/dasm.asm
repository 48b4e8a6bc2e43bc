        processor 6502
        org $c000
delay   subroutine
        ldx #10
.loop   dex
        bne .loop
        rts
