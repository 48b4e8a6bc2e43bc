; The ending, in C major at 125 beats a minute.

.proc ending
        tempo 6, 6
        ;       phrase   lead    bass      harmony   filter up
        section triumph, LEAD,   MARCH,    RIPPLE,   PLUCKY,0
        .byte STOP

triumph:
        .byte 10
        .byte ON_C, ON_F+HALF_BAR, ON_G+HALF_BAR, ON_C
        .byte ON_A+MINOR, ON_F, ON_F+MINOR, ON_C+HALF_BAR
        .byte ON_G+SEVENTH+HALF_BAR, ON_C
        .byte g4+_8_, g4+_16, c5+_4, e5+_8_, c5+_16, g5+_4
        .byte a5+_4_, f5+_8, g5+_4_, d5+_8
        .byte e5+_8_, e5+_16, g5+_4, c6+_4_, b5+_8
        .byte a5+_2_, e5+_4
        .byte f5+_8_, g5+_16, a5+_4, c6+_4, a5+_4
        .byte gs5+_4_, g5+_8, f5+_4, gs5+_4
        .byte g5+_4, c6+_4, b5+_8_, a5+_16, b5+_4
        .byte c6+_1
.endproc
