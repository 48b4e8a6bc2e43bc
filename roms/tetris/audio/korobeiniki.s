; The folk song Korobeiniki in A minor, at 150 beats a minute, one bar a line: verse and refrain
; over broken chords, again with drums and off-beat chords, then an interlude.

.proc korobeiniki

; Lengths, by their note values: _4 is a quarter note and _4_ a dotted one.
_8  = LENGTH + 10
_4  = LENGTH + 20
_4_ = LENGTH + 30
_2  = LENGTH + 40

melody: .byte LEAD
.repeat 2
        .byte _4, E5, _8, B4, C5, _4, D5, _8, C5, B4    ; verse
        .byte _4, A4, _8, A4, C5, _4, E5, _8, D5, C5
        .byte _4_, B4, _8, C5, _4, D5, E5
        .byte C5, A4, _2, A4
        .byte _4_, D5, _8, F5, _4, A5, _8, G5, F5       ; refrain
        .byte _4_, E5, _8, C5, _4, E5, _8, D5, C5
        .byte _4, B4, _8, B4, C5, _4, D5, E5
        .byte C5, A4, A4, REST
.endrepeat
        .byte REED
        .byte _4_, A5, _8, G5, _4, F5, C5               ; interlude
        .byte _4_, D5, _8, E5, _4, F5, G5
        .byte _4_, E5, _8, D5, _4, C5, G4
        .byte A4, C5, _2, E5
        .byte _4_, F5, _8, E5, _4, D5, A4
        .byte _4_, C5, _8, D5, _4, E5, A5
        .byte Fs5, Ds5, B4, Ds5
        .byte _2, E5, _8, B4, Gs4, B4, D5
        .byte AGAIN

harmony:
        .byte PLUCK, _8
        .byte Gs4, E4, Gs4, A4, B4, Gs4, E4, Gs4        ; E7
        .byte E4, C4, E4, A4, C5, A4, F4, E4            ; Am
        .byte Gs4, E4, D4, E4, Gs4, B4, Gs4, D4         ; E7
        .byte E4, A4, E4, C4, C4, E4, D4, Cs4           ; Am A7
        .byte F4, D4, F4, A4, D5, A4, B4, D5            ; Dm G7
        .byte C5, G4, E4, G4, C5, A4, F4, E4            ; C Am
        .byte D4, F4, D4, A4, Gs4, B4, Gs4, D4          ; Dm6 E7
        .byte E4, A4, E4, C4, E4, C4, E4, A4            ; Am

        .byte MAJOR, REST, E4, REST, E4, REST, E4, REST, E4
        .byte MINOR, REST, A3, REST, A3, REST, A3, REST, A3
        .byte MAJOR, REST, E4, REST, E4, REST, E4, REST, E4
        .byte MINOR, REST, A3, REST, A3, REST, A3, MAJOR, REST, A3
        .byte MINOR, REST, D4, REST, D4, REST, D4, MAJOR, REST, G3
        .byte REST, C4, REST, C4, MINOR, REST, A3, REST, A3
        .byte REST, D4, REST, D4, MAJOR, REST, E4, REST, E4
        .byte MINOR, REST, A3, REST, A3, REST, A3, A3, A3

        .byte PLUCK
        .byte F4, A4, C5, A4, F4, C4, F4, A4            ; F
        .byte G4, B4, G4, D4, G4, B4, D5, B4            ; G7
        .byte C5, G4, E4, G4, E4, C4, E4, D4            ; C
        .byte C4, E4, A4, E4, C5, A4, G4, E4            ; Am
        .byte D4, F4, A4, F4, A4, F4, D4, F4            ; Dm
        .byte E4, A4, E4, A4, C5, A4, C5, E5            ; Am
        .byte B4, A4, Fs4, A4, Ds4, Fs4, A4, Fs4        ; B7
        .byte Gs4, B4, Gs4, E4, Gs4, E4, Gs4, B4        ; E
        .byte AGAIN

bass:   .byte _8, BASS
.repeat 2, pass
        .byte E2, E3, B2, E3, Gs2, E3, B2, Gs2
        .byte A2, E3, C3, E3, A2, E3, C3, A2
        .byte Gs2, E3, B2, E3, E2, E3, Fs2, Gs2
        .byte A2, E3, C3, E3, A2, G2, F2, E2
        .byte D2, D3, A2, D3, F2, D3, G2, B2
        .byte C3, G2, E2, G2, A2, E3, C3, A2
        .byte F2, D3, B2, D3, E2, E3, Gs2, B2
    .if pass = 0
        .byte A2, E3, C3, E3, A2, A2, G2, F2, KICK
    .else
        .byte A2, E3, C3, E3, A2, C3, A2, G2
    .endif
.endrepeat
        .byte F2, F3, C3, F3, F2, F3, C3, A2
        .byte G2, G3, D3, G3, G2, F3, D3, B2
        .byte C3, G2, E2, G2, C3, G2, C3, B2
        .byte A2, E3, C3, E3, A2, G2, F2, E2
        .byte D2, D3, A2, D3, F2, D3, A2, B2
        .byte C3, E3, A2, E3, C3, E3, A2, C3
        .byte B2, Fs3, Ds3, Fs3, B2, A2, Fs2, Ds2
        .byte E2, E3, B2, E3, E2, D3, B2, Gs2
        .byte AGAIN

        check_tracks melody, harmony, bass
.endproc
