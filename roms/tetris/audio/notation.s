; How tunes are written. A track is at most 256 bytes of:
;   a note (C4, Fs5 for F sharp) or REST
;   LENGTH + ticks, at least 2, for the notes that follow; a tick is 1/50 s on PAL and NTSC alike
;   an instrument, for the notes that follow
;   AGAIN, which goes back to the start

REST             = $5e
AGAIN            = $5f
FIRST_INSTRUMENT = $60
LENGTH           = $80

; Follows a tune's three tracks.
.macro check_tracks first, second, third
        .assert second - first <= 256, error, "a track is indexed by a byte"
        .assert third - second <= 256, error, "a track is indexed by a byte"
        .assert * - third <= 256, error, "a track is indexed by a byte"
.endmacro

; Names the twelve notes of an octave.
.macro octave number, do, di, re, ri, mi, fa, fi, so, si, la, li, ti
        do = 12 * (number - 1) + 0
        di = 12 * (number - 1) + 1
        re = 12 * (number - 1) + 2
        ri = 12 * (number - 1) + 3
        mi = 12 * (number - 1) + 4
        fa = 12 * (number - 1) + 5
        fi = 12 * (number - 1) + 6
        so = 12 * (number - 1) + 7
        si = 12 * (number - 1) + 8
        la = 12 * (number - 1) + 9
        li = 12 * (number - 1) + 10
        ti = 12 * (number - 1) + 11
.endmacro

        octave 1, C1, Cs1, D1, Ds1, E1, F1, Fs1, G1, Gs1, A1, As1, B1
        octave 2, C2, Cs2, D2, Ds2, E2, F2, Fs2, G2, Gs2, A2, As2, B2
        octave 3, C3, Cs3, D3, Ds3, E3, F3, Fs3, G3, Gs3, A3, As3, B3
        octave 4, C4, Cs4, D4, Ds4, E4, F4, Fs4, G4, Gs4, A4, As4, B4
        octave 5, C5, Cs5, D5, Ds5, E5, F5, Fs5, G5, Gs5, A5, As5, B5
        octave 6, C6, Cs6, D6, Ds6, E6, F6, Fs6, G6, Gs6, A6, As6, B6

; The SID's frequencies for C6 to B6, with A4 at 440 Hz: hertz * 2^24 / the machine's clock.
top_octave_pal:
        .word 17820, 18880, 20003, 21192, 22452, 23787, 25202, 26700, 28288, 29970, 31752, 33640
top_octave_ntsc:
        .word 17167, 18188, 19270, 20415, 21629, 22916, 24278, 25722, 27251, 28872, 30589, 32407
