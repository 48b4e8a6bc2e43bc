; Edvard Grieg's In the Hall of the Mountain King, at 136 beats a minute, with two parts of our own.

.proc mountain
        tempo 6, 5
        ;       phrase   lead    bass      harmony   filter up
        section trolls,  BELL,   STALK,    SILENT,   PLUCKY,-12
        section higher,  BELL,   WALK,     OFFBEAT,  PLUCKY,-12
        section trolls,  LEAD,   POLKA,    OFFBEAT,  PLUCKY,0
        section cavern,  FLUTE,  HALF,     PAD,      SWEEP, 0
        section higher,  REED,   OCTAVES,  PUSHED,   PLUCKY,0
        section chase,   LEAD,   DRIVE,    RIPPLE,   SWEEP, 0
        section trolls,  REED,   MARCH,    RIPPLE,   PLUCKY,0
        .byte AGAIN

trolls:
        .byte 10
        .byte ON_A+MINOR, ON_B+HALF_BAR, ON_As+HALF_BAR, ON_A+MINOR
        .byte ON_C, ON_A+MINOR, ON_B+HALF_BAR, ON_As+HALF_BAR
        .byte ON_A+MINOR, ON_C
        .byte a4+_8, b4+_8, c5+_8, d5+_8, e5+_8, c5+_8, e5+_4
        .byte ds5+_8, b4+_8, ds5+_4, d5+_8, as4+_8, d5+_4
        .byte a4+_8, b4+_8, c5+_8, d5+_8, e5+_8, c5+_8, e5+_8, a5+_8
        .byte g5+_8, e5+_8, c5+_8, e5+_8, g5+_2
        .byte a4+_8, b4+_8, c5+_8, d5+_8, e5+_8, c5+_8, e5+_4
        .byte ds5+_8, b4+_8, ds5+_4, d5+_8, as4+_8, d5+_4
        .byte a4+_8, b4+_8, c5+_8, d5+_8, e5+_8, c5+_8, e5+_8, a5+_8
        .byte g5+_8, e5+_8, c5+_8, e5+_8, g5+_2

higher:
        .byte 12
        .byte ON_E, ON_E+AUGMENTED+HALF_BAR, ON_E+HALF_BAR, ON_E
        .byte ON_E+AUGMENTED+HALF_BAR, ON_E+HALF_BAR, ON_E, ON_A+HALF_BAR
        .byte ON_E+HALF_BAR, ON_E, ON_A+HALF_BAR, ON_E+HALF_BAR
        .byte e5+_8, fs5+_8, gs5+_8, a5+_8, b5+_8, gs5+_8, b5+_4
        .byte c6+_8, gs5+_8, c6+_4, b5+_8, gs5+_8, b5+_4
        .byte e5+_8, fs5+_8, gs5+_8, a5+_8, b5+_8, gs5+_8, b5+_4
        .byte c6+_8, gs5+_8, c6+_4, b5+_2
        .byte e5+_8, fs5+_8, gs5+_8, a5+_8, b5+_8, gs5+_8, b5+_4
        .byte cs6+_8, a5+_8, cs6+_4, b5+_8, gs5+_8, b5+_4
        .byte e5+_8, fs5+_8, gs5+_8, a5+_8, b5+_8, gs5+_8, b5+_4
        .byte cs6+_8, a5+_8, cs6+_4, b5+_2

cavern:
        .byte 8
        .byte ON_A+MINOR, ON_F+MINOR, ON_A+MINOR, ON_F+MINOR
        .byte ON_D+MINOR, ON_As, ON_E, ON_E+SEVENTH
        .byte e5+_2_, c5+_4
        .byte gs4+_2, c5+_4, f5+_4
        .byte e5+_2, a5+_2
        .byte gs5+_2_, f5+_4
        .byte a5+_4_, f5+_8, d5+_2
        .byte as4+_4, d5+_4, f5+_4, as5+_4
        .byte b5+_2, gs5+_2
        .byte e5+_2, d5+_4, b4+_4

chase:
        .byte 10
        .byte ON_A+MINOR, ON_A+MINOR, ON_F, ON_E
        .byte ON_A+MINOR, ON_A+MINOR+HALF_BAR, ON_G+HALF_BAR, ON_F+HALF_BAR
        .byte ON_B+SEVENTH+HALF_BAR, ON_E+SEVENTH
        .byte a5+_8, e5+_16, e5+_16, c5+_8, e5+_8, a5+_8, b5+_8, c6+_4
        .byte b5+_8, a5+_8, e5+_8, c5+_8, a4+_4_, rest+_8
        .byte a5+_8, f5+_16, f5+_16, c5+_8, f5+_8, a5+_8, b5+_8, c6+_4
        .byte b5+_8, gs5+_8, e5+_8, b4+_8, gs4+_4_, rest+_8
        .byte a4+_16, b4+_16, c5+_16, d5+_16, e5+_8, a5+_8, c5+_16, d5+_16, e5+_16, f5+_16, e5+_4
        .byte c6+_8, b5+_8, a5+_8, e5+_8, b5+_8, a5+_8, g5+_8, d5+_8
        .byte a5+_8, g5+_8, f5+_8, c5+_8, fs5+_8, a5+_8, ds5+_8, fs5+_8
        .byte e5+_8_, e5+_8_, e5+_8, gs5+_8, b5+_8, e5+_8, rest+_8
.endproc
