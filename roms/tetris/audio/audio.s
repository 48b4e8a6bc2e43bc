; Music and effects. Melody, harmony and bass have a voice each, and an effect borrows the harmony's.

FULL_VOLUME = 15

VOICE_MELODY  = 0 * VOICE_SIZE
VOICE_HARMONY = 1 * VOICE_SIZE
VOICE_BASS    = 2 * VOICE_SIZE

TUNE_NONE   = 0
TUNE_TITLE  = 1
TUNE_WIN    = 2
TUNE_RECORD = 3
TUNE_GAME   = 4                 ; the first of those for play
GAME_TUNES  = 7

; Values of music_on. Higher ones choose a tune.
MUSIC_OFF      = 0
MUSIC_BY_LEVEL = 1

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
        .include "patterns.s"
        .include "effects.s"
        .include "tunes/title.s"
        .include "tunes/ending.s"
        .include "tunes/record.s"
        .include "tunes/korobeiniki.s"
        .include "tunes/night_train.s"
        .include "tunes/kalinka.s"
        .include "tunes/harbour.s"
        .include "tunes/mountain.s"
        .include "tunes/aurora.s"
        .include "tunes/launch.s"

; From TUNE_TITLE on.
tunes:  .addr title, ending, record
        .addr korobeiniki, night_train, kalinka, harbour, mountain, aurora, launch
.endproc

; By music_on.
music_names:
        .asciiz "OFF"
        .asciiz "BY LEVEL"
        .asciiz "PEDLARS"
        .asciiz "TRAIN"
        .asciiz "KALINKA"
        .asciiz "HARBOUR"
        .asciiz "TROLLS"
        .asciiz "AURORA"
        .asciiz "LAUNCH"

.segment "CODE"

        .include "driver.s"
        .include "beeps.s"
        .include "sections.s"
        .include "steps.s"
        .include "voices.s"
