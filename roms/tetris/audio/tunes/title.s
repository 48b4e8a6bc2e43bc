; The title tune, in D minor at 125 beats a minute.

.proc title
        tempo 6, 6
        ;       phrase   lead    bass      harmony   filter up
        section call,    LEAD,   OCTAVES,  PUSHED,   SWEEP, 0
        section answer,  REED,   DRIVE,    RIPPLE,   PLUCKY,0
        .byte AGAIN

call:
        .byte 8
        .byte ON_D+MINOR, ON_As, ON_F, ON_C
        .byte ON_D+MINOR, ON_As, ON_G+MINOR, ON_A
        .byte d5+_4_, a4+_4_, d5+_8, e5+_8
        .byte f5+_4_, d5+_4_, as4+_4
        .byte c5+_4_, f5+_4_, g5+_8, a5+_8
        .byte g5+_2, e5+_4, c5+_4
        .byte d5+_4_, a4+_4_, d5+_8, e5+_8
        .byte f5+_4_, as5+_4_, a5+_4
        .byte g5+_4_, d5+_4_, f5+_8, g5+_8
        .byte e5+_2_, rest+_4

answer:
        .byte 8
        .byte ON_As, ON_C, ON_F, ON_D+MINOR
        .byte ON_G+MINOR, ON_D+MINOR, ON_A, ON_D+MINOR
        .byte f5+_8, g5+_8, f5+_4, d5+_4, f5+_4
        .byte g5+_8, a5+_8, g5+_4, e5+_4, g5+_4
        .byte a5+_4_, c6+_4_, a5+_4
        .byte f5+_2_, e5+_8, d5+_8
        .byte as4+_4_, d5+_4_, g5+_4
        .byte f5+_4_, d5+_4_, a4+_4
        .byte cs5+_4, e5+_4, a5+_4, cs5+_4
        .byte d5+_2_, rest+_4
.endproc
