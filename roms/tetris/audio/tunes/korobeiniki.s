; The folk song Korobeiniki in A minor at 150 beats a minute, with three parts of our own.

.proc korobeiniki
        tempo 5, 5
        ;       phrase   lead    bass      harmony   filter up
        section song,    LEAD,   WALK,     BROKEN,   PLUCKY,0
        section song,    LEAD,   POLKA,    OFFBEAT,  PLUCKY,0
        section bridge,  REED,   OCTAVES,  BROKEN,   PLUCKY,0
        section steppe,  FLUTE,  HALF,     PAD,      SWEEP, 0
        section dance,   BELL,   POLKA,    OFFBEAT,  PLUCKY,0
        section bridge,  LEAD,   DRIVE,    RIPPLE,   SWEEP, 0
        section song,    REED,   OCTAVES,  PUSHED,   PLUCKY,0
        .byte AGAIN

song:
        .byte 11
        .byte ON_E+SEVENTH, ON_A+MINOR, ON_E+SEVENTH, ON_A+MINOR+HALF_BAR
        .byte ON_A+SEVENTH+HALF_BAR, ON_D+MINOR, ON_C+HALF_BAR, ON_A+MINOR+HALF_BAR
        .byte ON_D+MINOR+HALF_BAR, ON_E+SEVENTH+HALF_BAR, ON_A+MINOR
        .byte e5+_4, b4+_8, c5+_8, d5+_4, c5+_8, b4+_8
        .byte a4+_4, a4+_8, c5+_8, e5+_4, d5+_8, c5+_8
        .byte b4+_4_, c5+_8, d5+_4, e5+_4
        .byte c5+_4, a4+_4, a4+_2
        .byte d5+_4_, f5+_8, a5+_4, g5+_8, f5+_8
        .byte e5+_4_, c5+_8, e5+_4, d5+_8, c5+_8
        .byte b4+_4, b4+_8, c5+_8, d5+_4, e5+_4
        .byte c5+_4, a4+_4, a4+_4, rest+_4

bridge:
        .byte 8
        .byte ON_F, ON_G+SEVENTH, ON_C, ON_A+MINOR
        .byte ON_D+MINOR, ON_A+MINOR, ON_B+SEVENTH, ON_E
        .byte a5+_4_, g5+_8, f5+_4, c5+_4
        .byte d5+_4_, e5+_8, f5+_4, g5+_4
        .byte e5+_4_, d5+_8, c5+_4, g4+_4
        .byte a4+_4, c5+_4, e5+_2
        .byte f5+_4_, e5+_8, d5+_4, a4+_4
        .byte c5+_4_, d5+_8, e5+_4, a5+_4
        .byte fs5+_4, ds5+_4, b4+_4, ds5+_4
        .byte e5+_2, b4+_8, gs4+_8, b4+_8, d5+_8

steppe:
        .byte 8
        .byte ON_A+MINOR, ON_G, ON_F, ON_E
        .byte ON_A+MINOR, ON_D+MINOR, ON_E+SEVENTH, ON_E+SEVENTH
        .byte c5+_2, e5+_4, a5+_4
        .byte g5+_2_, d5+_4
        .byte f5+_2, a5+_4, c6+_4
        .byte b5+_2_, gs5+_4
        .byte a5+_2, e5+_4, c5+_4
        .byte d5+_4_, e5+_8, f5+_4, a5+_4
        .byte gs5+_2, f5+_4, d5+_4
        .byte b4+_2_, rest+_4

dance:
        .byte 11
        .byte ON_E+SEVENTH, ON_A+MINOR, ON_E+SEVENTH, ON_A+MINOR+HALF_BAR
        .byte ON_A+SEVENTH+HALF_BAR, ON_D+MINOR, ON_C+HALF_BAR, ON_A+MINOR+HALF_BAR
        .byte ON_D+MINOR+HALF_BAR, ON_E+SEVENTH+HALF_BAR, ON_A+MINOR
        .byte e5+_8, gs5+_16, e5+_16, b4+_8, c5+_8, d5+_8, e5+_16, d5+_16, c5+_8, b4+_8
        .byte a4+_16, b4+_16, c5+_16, b4+_16, a4+_8, c5+_8, e5+_8, a5+_8, e5+_8, c5+_8
        .byte b4+_16, c5+_16, b4+_16, a4+_16, gs4+_8, b4+_8, d5+_8, f5+_8, e5+_8, d5+_8
        .byte c5+_8, e5+_16, c5+_16, a4+_4, a4+_16, cs5+_16, e5+_16, g5+_16, a5+_4
        .byte d5+_16, e5+_16, f5+_16, g5+_16, a5+_8, f5+_8, a5+_8, c6+_16, a5+_16, g5+_8, f5+_8
        .byte e5+_16, f5+_16, g5+_16, f5+_16, e5+_8, c5+_8, e5+_8, a5+_16, e5+_16, d5+_8, c5+_8
        .byte b4+_8, d5+_16, f5+_16, a5+_8, f5+_8, gs5+_8, b5+_16, gs5+_16, e5+_8, d5+_8
        .byte c5+_16, b4+_16, a4+_16, gs4+_16, a4+_4, a5+_4, rest+_4
.endproc
