; Harbour, in F major, swung, at 115 beats a minute.

.proc harbour
        tempo 8, 5
        ;       phrase   lead    bass      harmony   filter up
        section quay,    HOLLOW, WALK,     OFFBEAT,  PLUCKY,0
        section gulls,   FLUTE,  SHUFFLE,  PAD,      SWEEP, 0
        section cranes,  REED,   SHUFFLE,  PUSHED,   PLUCKY,0
        section quay,    LEAD,   SHUFFLE,  BROKEN,   PLUCKY,0
        section gulls,   LEAD,   POLKA,    RIPPLE,   PLUCKY,0
        .byte AGAIN

quay:
        .byte 9
        .byte ON_F, ON_D+MINOR, ON_G+MINOR, ON_C+SEVENTH
        .byte ON_F, ON_A+SEVENTH, ON_D+MINOR+HALF_BAR, ON_G+SEVENTH+HALF_BAR
        .byte ON_C+SEVENTH
        .byte c5+_8, f5+_16, g5+_16, a5+_8, f5+_8, rest+_16, a5+_8, g5+_16, f5+_4
        .byte d5+_8, f5+_16, g5+_16, a5+_8, f5+_8, d5+_4_, rest+_8
        .byte as4+_8, d5+_16, f5+_16, g5+_8, as5+_8, rest+_16, a5+_8, g5+_16, d5+_4
        .byte e5+_8, g5+_16, e5+_16, c5+_8, d5+_8, e5+_4_, rest+_8
        .byte c5+_8, f5+_16, g5+_16, a5+_8, c6+_8, rest+_16, a5+_8, g5+_16, f5+_4
        .byte e5+_8, a5+_16, g5+_16, e5+_8, cs5+_8, a4+_4, g5+_4
        .byte f5+_8_, e5+_16, d5+_4, f5+_8_, d5+_16, b4+_4
        .byte c5+_8, e5+_8, g5+_8, as5+_8, g5+_4, rest+_4

gulls:
        .byte 9
        .byte ON_As, ON_As+MINOR, ON_F, ON_D+SEVENTH
        .byte ON_G+MINOR, ON_C+SEVENTH, ON_F+HALF_BAR, ON_As+HALF_BAR
        .byte ON_F
        .byte d5+_4_, f5+_8, as5+_4_, a5+_8
        .byte g5+_4, f5+_4, cs5+_4_, rest+_8
        .byte c5+_4_, f5+_8, a5+_4_, g5+_8
        .byte fs5+_4, a5+_4, c6+_4_, rest+_8
        .byte as5+_8_, a5+_16, g5+_8, d5+_8, as4+_8_, d5+_16, g5+_4
        .byte g5+_8_, f5+_16, e5+_8, c5+_8, as4+_8_, c5+_16, e5+_4
        .byte f5+_4, a5+_4, f5+_8, d5+_8, as4+_8, d5+_8
        .byte f5+_2_, rest+_4

cranes:
        .byte 8
        .byte ON_D+MINOR, ON_D+MINOR, ON_A+SEVENTH, ON_A+SEVENTH
        .byte ON_D+MINOR, ON_G+SEVENTH, ON_C+SEVENTH, ON_C+SEVENTH
        .byte a4+_16, d5+_8, f5+_16, gs5+_16, a5+_8_, rest+_4, f5+_16, d5+_8_
        .byte g5+_8, f5+_16, d5+_16, c5+_8, cs5+_8, d5+_4, rest+_4
        .byte a4+_16, cs5+_8, e5+_16, fs5+_16, g5+_8_, rest+_4, e5+_16, cs5+_8_
        .byte as5+_8, a5+_16, g5+_16, e5+_8, cs5+_8, a4+_4, rest+_4
        .byte f5+_16, a5+_8, f5+_16, d5+_8, f5+_8, a5+_8_, gs5+_16, a5+_4
        .byte b5+_8, a5+_16, g5+_16, f5+_8, d5+_8, b4+_8_, d5+_16, f5+_4
        .byte e5+_8, g5+_8, as5+_8_, a5+_16, g5+_8, e5+_8, c5+_4
        .byte rest+_8, c5+_16, c5+_16, d5+_8, ds5+_8, e5+_4, rest+_4
.endproc
