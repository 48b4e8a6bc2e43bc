; Launch, in D minor at 150 beats a minute.

.proc launch
        tempo 5, 5
        ;       phrase   lead    bass      harmony   filter up
        section ignite,  REED,   PULSING,  OFFBEAT,  SWEEP, -12
        section ignite,  LEAD,   DRIVE,    PUSHED,   PLUCKY,0
        section climb,   REED,   OCTAVES,  RIPPLE,   PLUCKY,0
        section orbit,   FLUTE,  HALF,     PAD,      SWEEP, 0
        section burn,    HOLLOW, DRIVE,    OFFBEAT,  PLUCKY,0
        section climb,   LEAD,   MARCH,    RIPPLE,   SWEEP, 0
        section ignite,  LEAD,   DRIVE,    RIPPLE,   PLUCKY,2
        .byte AGAIN

ignite:
        .byte 8
        .byte ON_D+MINOR, ON_D+MINOR, ON_As, ON_C
        .byte ON_D+MINOR, ON_D+MINOR, ON_G+MINOR, ON_A
        .byte d5+_8, d5+_16, d5+_16, f5+_8, d5+_8, a5+_8_, g5+_8_, f5+_8
        .byte e5+_8, f5+_8, d5+_2, rest+_8, a4+_8
        .byte as4+_8, as4+_16, as4+_16, d5+_8, f5+_8, as5+_8_, a5+_8_, f5+_8
        .byte g5+_4_, e5+_8, c5+_4, e5+_4
        .byte d5+_8, d5+_16, d5+_16, f5+_8, d5+_8, a5+_8_, as5+_8_, c6+_8
        .byte a5+_8, g5+_8, a5+_2, f5+_8, a5+_8
        .byte as5+_8_, a5+_8_, g5+_8, d5+_8_, g5+_8_, as5+_8
        .byte a5+_2, e5+_8, cs5+_8, e5+_8, a4+_8

climb:
        .byte 8
        .byte ON_As, ON_C, ON_A+MINOR, ON_D+MINOR
        .byte ON_G+MINOR, ON_C, ON_F, ON_A+SEVENTH
        .byte f5+_4_, d5+_4_, f5+_4
        .byte g5+_4_, e5+_4_, g5+_4
        .byte a5+_4_, e5+_4_, c6+_4
        .byte a5+_2, f5+_8, g5+_8, a5+_4
        .byte as5+_4_, g5+_4_, d5+_4
        .byte e5+_4_, g5+_4_, c6+_4
        .byte c6+_4, a5+_4, f5+_4, a5+_4
        .byte cs6+_4_, a5+_8, g5+_4, e5+_4

orbit:
        .byte 8
        .byte ON_F, ON_C, ON_D+MINOR, ON_A+MINOR
        .byte ON_As, ON_F, ON_G+MINOR, ON_A
        .byte c6+_2_, a5+_4
        .byte g5+_2_, e5+_4
        .byte f5+_2, a5+_2
        .byte e5+_2_, c5+_4
        .byte d5+_2, f5+_4, as5+_4
        .byte a5+_2, f5+_4, c5+_4
        .byte d5+_4_, g5+_4_, as5+_4
        .byte a5+_2_, rest+_4

burn:
        .byte 8
        .byte ON_D+MINOR, ON_C, ON_As, ON_A
        .byte ON_D+MINOR, ON_C, ON_As, ON_A+SEVENTH
        .byte d5+_16, f5+_16, a5+_16, f5+_16, d5+_8, a5+_8, g5+_8, f5+_8, e5+_8, f5+_8
        .byte c5+_16, e5+_16, g5+_16, e5+_16, c5+_8, g5+_8, f5+_8, e5+_8, d5+_8, e5+_8
        .byte as4+_16, d5+_16, f5+_16, d5+_16, as4+_8, f5+_8, as5+_8, a5+_8, g5+_8, f5+_8
        .byte e5+_8_, cs5+_8_, a4+_8, e5+_2
        .byte a5+_8, a5+_16, g5+_16, f5+_8, a5+_8, d5+_8, f5+_8, a5+_4
        .byte g5+_8, g5+_16, f5+_16, e5+_8, g5+_8, c5+_8, e5+_8, g5+_4
        .byte f5+_8, as5+_8, a5+_8, f5+_8, d5+_8, f5+_8, g5+_8, gs5+_8
        .byte a5+_8_, a5+_8_, a5+_8, g5+_8, e5+_8, cs5+_8, a4+_8
.endproc
