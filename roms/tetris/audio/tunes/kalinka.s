; Ivan Larionov's song Kalinka of 1860, in D minor at 136 beats a minute, with two parts of our own.

.proc kalinka
        tempo 6, 5
        ;       phrase   lead    bass      harmony   filter up
        section chorus,  FLUTE,  WALK,     OFFBEAT,  PLUCKY,0
        section chorus,  LEAD,   POLKA,    OFFBEAT,  PLUCKY,0
        section verse,   REED,   HALF,     PAD,      SWEEP, 0
        section sleigh,  BELL,   POLKA,    BROKEN,   PLUCKY,0
        section birches, LEAD,   OCTAVES,  PUSHED,   SWEEP, 0
        section chorus,  REED,   DRIVE,    RIPPLE,   PLUCKY,0
        .byte AGAIN

chorus:
        .byte 12
        .byte ON_A+SEVENTH, ON_A+SEVENTH+HALF_BAR, ON_D+MINOR+HALF_BAR, ON_A+SEVENTH
        .byte ON_A+SEVENTH+HALF_BAR, ON_D+MINOR+HALF_BAR, ON_A+SEVENTH, ON_A+SEVENTH+HALF_BAR
        .byte ON_D+MINOR+HALF_BAR, ON_A+SEVENTH, ON_A+SEVENTH+HALF_BAR, ON_D+MINOR+HALF_BAR
        .byte g5+_4, e5+_8, f5+_8, g5+_4, e5+_8, f5+_8
        .byte g5+_4, f5+_8, e5+_8, d5+_4, a5+_8, a5+_8
        .byte g5+_8_, f5+_16, e5+_8, f5+_8, g5+_4, e5+_8, f5+_8
        .byte g5+_4, f5+_8, e5+_8, d5+_4, a5+_4
        .byte g5+_4, e5+_8, f5+_8, g5+_4, e5+_8, f5+_8
        .byte g5+_4, f5+_8, e5+_8, d5+_4, a5+_8, a5+_8
        .byte g5+_8_, f5+_16, e5+_8, f5+_8, g5+_4, e5+_8, f5+_8
        .byte g5+_4, f5+_8, e5+_8, d5+_4_, rest+_8

verse:
        .byte 11
        .byte ON_F, ON_F, ON_As+HALF_BAR, ON_G+SEVENTH+HALF_BAR
        .byte ON_C, ON_F, ON_F, ON_As+HALF_BAR
        .byte ON_G+SEVENTH+HALF_BAR, ON_C+SEVENTH+HALF_BAR, ON_A+SEVENTH+HALF_BAR
        .byte a5+_8, c6+_8, as5+_8, a5+_16, g5+_16, f5+_4, c5+_4
        .byte a5+_8, c6+_8, as5+_8, a5+_16, g5+_16, f5+_4, c5+_4
        .byte d5+_4, d5+_8, e5+_8, g5+_8, f5+_8, e5+_8, d5+_8
        .byte c5+_4, c5+_4, c5+_4, c6+_4
        .byte a5+_8, c6+_8, g5+_8, a5+_8, f5+_4, c5+_4
        .byte a5+_8, c6+_8, g5+_8, a5+_8, f5+_4, c5+_4
        .byte d5+_4, d5+_8, e5+_8, g5+_8, f5+_8, e5+_8, d5+_8
        .byte c6+_4, as5+_4, a5+_2

sleigh:
        .byte 8
        .byte ON_D+MINOR, ON_G+MINOR, ON_C+SEVENTH, ON_F
        .byte ON_As, ON_G+MINOR, ON_A+SEVENTH, ON_A+SEVENTH
        .byte a4+_8, d5+_8, f5+_8, a5+_8, f5+_16, g5+_16, a5+_8, f5+_8, d5+_8
        .byte as4+_8, d5+_8, g5+_8, as5+_8, g5+_16, a5+_16, as5+_8, g5+_8, d5+_8
        .byte g4+_8, c5+_8, e5+_8, g5+_8, e5+_16, f5+_16, g5+_8, as5+_8, g5+_8
        .byte a5+_4, f5+_8, c5+_8, f5+_4_, rest+_8
        .byte f5+_8, as5+_8, f5+_8, d5+_8, as4+_16, c5+_16, d5+_8, f5+_4
        .byte g5+_8, as5+_8, g5+_8, d5+_8, as4+_16, c5+_16, d5+_8, g5+_4
        .byte e5+_8, a5+_8, g5+_8, f5+_8, e5+_8, d5+_8, cs5+_8, e5+_8
        .byte a4+_2, rest+_4, a5+_4

birches:
        .byte 9
        .byte ON_G+MINOR, ON_D+MINOR, ON_A+SEVENTH, ON_D+MINOR+HALF_BAR
        .byte ON_D+SEVENTH+HALF_BAR, ON_G+MINOR, ON_D+MINOR, ON_E+SEVENTH
        .byte ON_A+SEVENTH
        .byte as5+_4_, a5+_8, g5+_4, as5+_4
        .byte a5+_4_, g5+_8, f5+_4, d5+_4
        .byte e5+_4, g5+_8, f5+_8, e5+_4, cs5+_4
        .byte d5+_4, f5+_4, a5+_4, fs5+_4
        .byte g5+_4_, a5+_8, as5+_4, g5+_4
        .byte f5+_4_, g5+_8, a5+_4, f5+_4
        .byte e5+_4, gs5+_4, b5+_4, d5+_4
        .byte cs5+_4, e5+_4, a5+_2
.endproc
