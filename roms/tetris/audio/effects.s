; The effects. Each is a run of beeps, and all share 256 bytes.

BEEP_TICKS      = 0
BEEP_INSTRUMENT = 1
BEEP_NOTE       = 2
BEEP_SIZE       = 3
QUIET           = 0             ; in place of a beep's ticks: the effect is over

.macro beep sound, note, ticks
        .byte ticks, sound, note
.endmacro

beeps:
menu:    beep BLIP, E6, 3
         .byte QUIET
move:    beep BLIP, A5, 2
         .byte QUIET
turn:    beep CHIRP, A5, 3
         .byte QUIET
hold:    beep BLIP, E6, 2
         beep BLIP, A5, 3
         .byte QUIET
lock:    beep THUD, A3, 4
         .byte QUIET
drop:    beep CRASH, A6, 2
         beep THUD, E4, 4
         .byte QUIET
select:  beep CHIME, A5, 3
         beep CHIME, E6, 6
         .byte QUIET
garbage: beep CRASH, A4, 3
         beep GROWL, A1, 9
         .byte QUIET
clear:   beep CHIME, A5, 3
         beep CHIME, C6, 3
         beep CHIME, E6, 8
         .byte QUIET
spin:    beep CHIRP, A4, 5
         beep CHIRP, E5, 5
         beep SPARKLE, A5, 12
         .byte QUIET
tetris:  beep SPARKLE, A4, 4
         beep SPARKLE, C5, 4
         beep SPARKLE, E5, 4
         beep SPARKLE, A5, 20
         .byte QUIET
level:   beep CHIME, E5, 4
         beep CHIME, A5, 4
         beep CHIME, E6, 4
         beep CHIME, A5, 4
         beep CHIME, A6, 16
         .byte QUIET
over:    beep CHIME, E5, 10
         beep CHIME, C5, 10
         beep CHIME, Gs4, 10
         beep CHIME, A4, 20
         beep CRASH, A5, 9
         .byte QUIET
win:     beep SPARKLE, A4, 6
         beep SPARKLE, Cs5, 6
         beep SPARKLE, E5, 6
         beep SPARKLE, A5, 12
         beep SPARKLE, E5, 6
         beep SPARKLE, A5, 26
         .byte QUIET
        .assert * - beeps < 256, error, "the beeps are indexed by a byte"

; Where each effect starts, from EFFECT_MENU on.
effects:
        .byte menu - beeps, move - beeps, turn - beeps, hold - beeps, lock - beeps, drop - beeps
        .byte select - beeps, garbage - beeps, clear - beeps, spin - beeps, tetris - beeps
        .byte level - beeps, over - beeps, win - beeps
        .assert * - effects = EFFECT_WIN, error, "every effect needs its beeps"
