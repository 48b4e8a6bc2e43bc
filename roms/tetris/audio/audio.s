; Music and effects. Three tracks play a voice each, and an effect borrows the harmony's voice.

FULL_VOLUME = 15

VOICE_MELODY  = 0 * VOICE_SIZE
VOICE_HARMONY = 1 * VOICE_SIZE
VOICE_BASS    = 2 * VOICE_SIZE

TUNE_NONE  = 0
TUNE_TITLE = 1
TUNE_GAME  = 2

; By rising priority: an effect interrupts itself and those above it in this list.
EFFECT_MENU    = 1
EFFECT_MOVE    = 2
EFFECT_TURN    = 3
EFFECT_HOLD    = 4
EFFECT_LOCK    = 5
EFFECT_DROP    = 6
EFFECT_SELECT  = 7
EFFECT_GARBAGE = 8
EFFECT_CLEAR   = 9
EFFECT_SPIN    = 10
EFFECT_TETRIS  = 11
EFFECT_LEVEL   = 12
EFFECT_OVER    = 13
EFFECT_WIN     = 14

.segment "RODATA"

; The scope keeps short names such as A4 and REST out of the rest of the game.
.proc music
        .include "notation.s"
        .include "instruments.s"
        .include "title.s"
        .include "korobeiniki.s"
        .include "effects.s"

; The tracks of each tune from TUNE_TITLE on.
tunes:  .word title::melody, title::harmony, title::bass
        .word korobeiniki::melody, korobeiniki::harmony, korobeiniki::bass
.endproc

.segment "CODE"

        .include "driver.s"
        .include "beeps.s"
        .include "tracks.s"
        .include "voices.s"
