; Aurora, in E minor at 107 beats a minute.

.proc aurora
        tempo 7, 7
        ;       phrase   lead    bass      harmony   filter up
        section dusk,    FLUTE,  HALF,     RIPPLE,   SWEEP, 0
        section curtain, LEAD,   PULSING,  PAD,      SWEEP, 0
        section stars,   BELL,   SHUFFLE,  BROKEN,   PLUCKY,0
        section dusk,    LEAD,   DRIVE,    RIPPLE,   PLUCKY,0
        section curtain, REED,   OCTAVES,  PUSHED,   PLUCKY,0
        .byte AGAIN

dusk:
        .byte 8
        .byte ON_E+MINOR, ON_C, ON_G, ON_D
        .byte ON_E+MINOR, ON_C, ON_A+MINOR, ON_B+SEVENTH
        .byte b4+_4_, e5+_8, g5+_4_, fs5+_8
        .byte e5+_2_, d5+_8, c5+_8
        .byte b4+_4_, d5+_8, g5+_4_, a5+_8
        .byte fs5+_2_, rest+_4
        .byte b4+_4_, e5+_8, g5+_4, b5+_4
        .byte c6+_4_, b5+_8, g5+_4, e5+_4
        .byte a5+_4_, g5+_8, e5+_4, c5+_4
        .byte ds5+_2, fs5+_4, rest+_4

curtain:
        .byte 8
        .byte ON_C, ON_D, ON_B+MINOR, ON_E+MINOR
        .byte ON_A+MINOR, ON_D, ON_G, ON_B+SEVENTH
        .byte g5+_4, e5+_8, g5+_8, c6+_2
        .byte a5+_4, fs5+_8, a5+_8, d5+_2
        .byte fs5+_4, d5+_8, fs5+_8, b5+_4_, a5+_8
        .byte g5+_4_, fs5+_8, e5+_2
        .byte c5+_8, e5+_8, a5+_8, b5+_8, c6+_4_, b5+_8
        .byte a5+_4_, fs5+_8, d5+_4, fs5+_4
        .byte g5+_4_, a5+_8, b5+_2
        .byte a5+_4, fs5+_4, ds5+_4, b4+_4

stars:
        .byte 8
        .byte ON_G, ON_D, ON_E+MINOR, ON_B+MINOR
        .byte ON_C, ON_G, ON_A+MINOR, ON_B
        .byte b5+_8, g5+_8, d5+_8, g5+_8, b5+_8_, a5+_16, g5+_4
        .byte a5+_8, fs5+_8, d5+_8, fs5+_8, a5+_2
        .byte g5+_8, e5+_8, b4+_8, e5+_8, g5+_8_, fs5+_16, e5+_4
        .byte fs5+_8, d5+_8, b4+_8, d5+_8, fs5+_2
        .byte e5+_8, g5+_8, c6+_8, g5+_8, e5+_8_, fs5+_16, g5+_4
        .byte d5+_8, g5+_8, b5+_8, g5+_8, d5+_8_, c5+_16, b4+_4
        .byte c5+_8, e5+_8, a5+_8, c6+_8, b5+_8, a5+_8, g5+_8, e5+_8
        .byte fs5+_2_, rest+_4
.endproc
