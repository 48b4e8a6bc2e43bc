; The bars that accompany a melody. Each step holds the note before (`o`), is silent (`off`), or starts
; an instrument on a degree of the chord.

o   = 0
off = 7
.enum
        root
        third
        fifth
        eighth
        tenth
        low                             ; the fifth below
.endenum
DEGREE_BITS = %111

; On the bass's voice, a drum takes the first ticks of a note.
B = BASS
K = KICK
S = SNARE
H = HAT

.enum
        WALK
        STALK
        HALF
        PULSING
        POLKA                           ; these have a snare, and end a phrase with FILL
        OCTAVES
        DRIVE
        SHUFFLE
        MARCH
        FILL
.endenum
bass_bars:
        .byte B, o, o, off,        B+third, o, o, off,     B+fifth, o, o, off,     B+third, o, B+fifth, o
        .byte K, o, off, o,        B+low, o, off, o,       K, o, off, o,           B+low, o, off, o
        .byte K, o, o, o,          o, o, H, o,             S+fifth, o, o, o,       o, o, H+eighth, o
        .byte K, o, H, o,          K, o, H+eighth, o,      K, o, H, o,             K, o, H+eighth, H
        .byte K, o, H+eighth, off, S+low, o, H+eighth, off, K, o, H+eighth, off,   S+low, o, H+third, o
        .byte K, o, H+eighth, o,   S, o, H+eighth, o,      K, o, H+eighth, o,      S, o, H+fifth, o
        .byte K, o, H, B,          S+eighth, o, H, K,      o, B, K, o,             S+eighth, o, H+fifth, B+eighth
        .byte K, o, H, B,          S+third, o, H+fifth, o, K+eighth, o, H+fifth, K, S+low, o, H, H+third
        .byte K, o, o, H,          S+low, o, S, S,         K, o, H, o,             S+low, o, H+fifth, o
        .byte K, o, H+eighth, o,   S, o, H+eighth, o,      K, o, S+eighth, S+eighth, S+fifth, S+fifth, S, S

P = PLUCK
C = STAB

.enum
        SILENT
        PAD
        OFFBEAT
        PUSHED
        BROKEN
        RIPPLE
.endenum
harmony_bars:
        .byte off, o, o, o,        o, o, o, o,             o, o, o, o,             o, o, o, o
        .byte SHIMMER, o, o, o,    o, o, o, o,             SHIMMER, o, o, o,       o, o, o, o
        .byte off, o, C, o,        off, o, C, o,           off, o, C, o,           off, o, C, o
        .byte C, o, o, C,          o, o, C, o,             C, o, o, C,             o, o, C, C
        .byte P+third, o, P, o,    P+third, o, P+fifth, o, P+eighth, o, P+fifth, o, P+third, o, P+fifth, o
        .byte P, P+fifth, P+eighth, P+tenth, P+eighth, P+fifth, P+third, P+fifth
        .byte P, P+third, P+fifth, P+eighth, P+tenth, P+eighth, P+fifth, P+third
