; The title tune, in D minor at 125 beats a minute, one bar a line.

.proc title

_8  = LENGTH + 12
_4  = LENGTH + 24
_4_ = LENGTH + 36
_2  = LENGTH + 48
_2_ = LENGTH + 72

melody: .byte LEAD
        .byte _4_, D5, A4, _8, D5, E5
        .byte _4_, F5, D5, _4, As4
        .byte _4_, C5, F5, _8, G5, A5
        .byte _2, G5, _4, E5, C5
        .byte _4_, D5, A4, _8, D5, E5
        .byte _4_, F5, As5, _4, A5
        .byte _4_, G5, D5, _8, F5, G5
        .byte _2_, E5, _4, REST
        .byte REED
        .byte _8, F5, G5, _4, F5, D5, F5
        .byte _8, G5, A5, _4, G5, E5, G5
        .byte _4_, A5, C6, _4, A5
        .byte _2_, F5, _8, E5, D5
        .byte _4_, As4, D5, _4, G5
        .byte _4_, F5, D5, _4, A4
        .byte Cs5, E5, A5, Cs5
        .byte _2_, D5, _4, REST
        .byte AGAIN

; Chords in a rhythm of three, three and two.
harmony:
        .byte MINOR, _4_, D4, D4, _4, D4
        .byte MAJOR, _4_, As3, As3, _4, As3
        .byte _4_, F4, F4, _4, F4
        .byte _4_, C4, C4, _4, C4
        .byte MINOR, _4_, D4, D4, _4, D4
        .byte MAJOR, _4_, As3, As3, _4, As3
        .byte MINOR, _4_, G3, G3, _4, G3
        .byte MAJOR, _4_, A3, A3, _4, A3
        .byte _4_, As3, As3, _4, As3
        .byte _4_, C4, C4, _4, C4
        .byte _4_, F4, F4, _4, F4
        .byte MINOR, _4_, D4, D4, _4, D4
        .byte _4_, G3, G3, _4, G3
        .byte _4_, D4, D4, _4, D4
        .byte MAJOR, _4_, A3, A3, _4, A3
        .byte MINOR, _4_, D4, D4, _4, D4
        .byte AGAIN

bass:   .byte _8, KICK
        .byte D2, D3, D2, D3, D2, D3, C3, A2
        .byte As1, As2, As1, As2, As1, As2, A2, G2
        .byte F2, F3, F2, F3, F2, F3, C3, A2
        .byte C2, C3, C2, C3, C2, C3, G2, E2
        .byte D2, D3, D2, D3, D2, D3, C3, A2
        .byte As1, As2, As1, As2, As1, As2, F2, A2
        .byte G2, G3, G2, G3, G2, G3, D3, As2
        .byte A2, E3, A2, E3, A2, G2, E2, Cs2
        .byte As1, As2, F2, As2, As1, As2, F2, D2
        .byte C2, C3, G2, C3, C2, C3, G2, E2
        .byte F2, F3, C3, F3, F2, F3, C3, E2
        .byte D2, D3, A2, D3, D2, D3, E2, F2
        .byte G2, G3, D3, G3, G2, G3, D3, As2
        .byte A2, F3, D3, F3, A2, F3, D3, F2
        .byte A2, E3, Cs3, E3, A2, G2, F2, E2
        .byte D2, D3, A2, D3, D2, A1, C2, Cs2
        .byte AGAIN

        check_tracks melody, harmony, bass
.endproc
