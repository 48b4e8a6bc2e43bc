; Night Train, in A minor at 125 beats a minute.

.proc night_train
        tempo 6, 6
        ;       phrase   lead    bass      harmony   filter up
        section rails,   HOLLOW, PULSING,  PAD,      SWEEP, 0
        section rails,   LEAD,   DRIVE,    PUSHED,   PLUCKY,0
        section lights,  REED,   OCTAVES,  RIPPLE,   PLUCKY,0
        section tunnel,  BELL,   HALF,     PAD,      SWEEP, 0
        section points,  HOLLOW, DRIVE,    OFFBEAT,  PLUCKY,0
        section lights,  LEAD,   DRIVE,    RIPPLE,   SWEEP, 0
        .byte AGAIN

rails:
        .byte 8
        .byte ON_A+MINOR, ON_F, ON_C, ON_G
        .byte ON_A+MINOR, ON_F, ON_D+MINOR, ON_E
        .byte a4+_8_, c5+_8_, e5+_8, a5+_4, g5+_8, e5+_8
        .byte f5+_8_, e5+_8_, c5+_8, a4+_4_, rest+_8
        .byte g4+_8_, c5+_8_, e5+_8, g5+_4, f5+_8, e5+_8
        .byte d5+_8_, c5+_8_, b4+_8, d5+_4_, rest+_8
        .byte a4+_8_, c5+_8_, e5+_8, a5+_4, b5+_8, c6+_8
        .byte a5+_8_, g5+_8_, f5+_8, c5+_4_, e5+_8
        .byte f5+_8_, e5+_8_, d5+_8, a5+_4, f5+_4
        .byte e5+_4_, d5+_8, b4+_4, gs4+_4

lights:
        .byte 8
        .byte ON_F, ON_G, ON_E+MINOR, ON_A+MINOR
        .byte ON_D+MINOR, ON_G, ON_C, ON_E+SEVENTH
        .byte a5+_4_, g5+_8, f5+_4, a5+_4
        .byte b5+_4_, a5+_8, g5+_4, d5+_4
        .byte e5+_8, g5+_8, b5+_4, a5+_8, g5+_8, e5+_4
        .byte c6+_4_, b5+_8, a5+_2
        .byte f5+_8, a5+_8, f5+_8, d5+_8, f5+_4, a5+_4
        .byte g5+_8, b5+_8, g5+_8, d5+_8, g5+_4, f5+_4
        .byte e5+_4_, g5+_8, c6+_4, g5+_4
        .byte b5+_4, gs5+_4, e5+_4, d5+_4

tunnel:
        .byte 8
        .byte ON_D+MINOR, ON_A+MINOR, ON_D+MINOR, ON_A+MINOR
        .byte ON_As, ON_F, ON_E, ON_E+SEVENTH
        .byte rest+_8, d5+_8, f5+_8, d5+_8, a5+_2
        .byte rest+_8, c5+_8, e5+_8, c5+_8, a4+_2
        .byte rest+_8, d5+_8, f5+_8, a5+_8, g5+_4, f5+_4
        .byte e5+_2_, rest+_4
        .byte rest+_8, d5+_8, f5+_8, d5+_8, as5+_2
        .byte a5+_4, g5+_8, f5+_8, c5+_2
        .byte b4+_4, e5+_4, gs5+_4, b5+_4
        .byte gs5+_2, rest+_2

points:
        .byte 8
        .byte ON_A+MINOR, ON_F, ON_C, ON_G
        .byte ON_A+MINOR, ON_F, ON_D+MINOR, ON_E
        .byte e5+_16, a5+_16, c6+_8, a5+_16, e5+_8, a5+_16, g5+_8, e5+_8, d5+_16, e5+_8_
        .byte c5+_16, f5+_16, a5+_8, f5+_16, c5+_8, f5+_16, e5+_8, c5+_8, a4+_4
        .byte e5+_16, g5+_16, c6+_8, g5+_16, e5+_8, g5+_16, a5+_8, g5+_8, e5+_16, g5+_8_
        .byte d5+_16, g5+_16, b5+_8, a5+_16, g5+_8, d5+_16, b4+_2
        .byte a4+_8, c5+_16, d5+_16, e5+_8, g5+_8, a5+_8_, g5+_8_, a5+_8
        .byte c6+_8_, a5+_8_, f5+_8, g5+_16, a5+_16, g5+_16, f5+_16, c5+_4
        .byte d5+_8, f5+_16, g5+_16, a5+_8, c6+_8, a5+_8_, f5+_8_, d5+_8
        .byte b4+_16, e5+_16, gs5+_16, b5+_16, gs5+_8, e5+_8, b5+_4_, rest+_8
.endproc
