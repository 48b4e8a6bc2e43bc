; Instruments.
;
; Every attack, decay and release is the SID's fastest, and notes fade by lowering the sustain
; level. Changing a rate can make the SID start a note 33 ms late, which would swallow a short
; effect.

TRIANGLE = $10 | SID_GATE
SAWTOOTH = $20 | SID_GATE
PULSE    = $40 | SID_GATE
NOISE    = $80 | SID_GATE
FIXED    = $80                  ; added to a note, for a step that ignores the note being played

; One tick of a sound: a waveform, semitones above the note (or FIXED + a note), and the next step.
STEP_WAVEFORM = 0
STEP_PITCH    = 1
STEP_NEXT     = 2

.macro step waveform, pitch
        .byte waveform, pitch
        .byte <(* + 1 - steps)
.endmacro

.macro last_step waveform, pitch, next
        .byte waveform, pitch, <(next - steps)
.endmacro

steps:
pulse:    last_step PULSE, 0, pulse
triangle: last_step TRIANGLE, 0, triangle
sawtooth: last_step SAWTOOTH, 0, sawtooth
noise:    last_step NOISE, 0, noise
minor:    step      PULSE, 0
          step      PULSE, 3
          last_step PULSE, 7, minor
major:    step      PULSE, 0
          step      PULSE, 4
          last_step PULSE, 7, major
octaves:  step      PULSE, 0
          last_step PULSE, 12, octaves
thud:     last_step NOISE, FIXED + C5, triangle
; The drums take the first ticks of a bass note.
kick:     step      NOISE, FIXED + G5
          step      PULSE, FIXED + A2
          last_step PULSE, FIXED + D2, pulse
snare:    step      NOISE, FIXED + B6
          step      PULSE, FIXED + A3
          step      NOISE, FIXED + G6
hat:      last_step NOISE, FIXED + B6, pulse
        .assert * - steps <= 256, error, "the steps are indexed by a byte"

INSTRUMENT_STEP  = 0            ; the first step
INSTRUMENT_LEVEL = 1            ; the first loudness; the SID takes the high four bits
INSTRUMENT_FADE  = 2            ; lost each tick
INSTRUMENT_FLOOR = 3            ; the fade ends below this
INSTRUMENT_WIDTH = 4            ; the narrowest pulse, in 256ths
INSTRUMENT_SWEEP = 5            ; how fast the pulse widens and narrows
INSTRUMENT_SLIDE = 6            ; semitones a tick
INSTRUMENT_NEXT  = 7            ; what the track's next note is played on
INSTRUMENT_SIZE  = 8

.macro instrument name, first, level, fade, floor, width, sweep, slide, next
        .assert floor >= fade, error, "the fade would pass silence"
        .assert * - instruments = (name - FIRST_INSTRUMENT) * INSTRUMENT_SIZE, error, "out of order"
        .byte <(first - steps), level, fade, floor, width, sweep, <(slide)
        .byte (next - FIRST_INSTRUMENT) * INSTRUMENT_SIZE
.endmacro

LEAD    = FIRST_INSTRUMENT + 0
REED    = FIRST_INSTRUMENT + 1
PLUCK   = FIRST_INSTRUMENT + 2
MINOR   = FIRST_INSTRUMENT + 3
MAJOR   = FIRST_INSTRUMENT + 4
BASS    = FIRST_INSTRUMENT + 5
KICK    = FIRST_INSTRUMENT + 6
HAT     = FIRST_INSTRUMENT + 7
SNARE   = FIRST_INSTRUMENT + 8
HAT_2   = FIRST_INSTRUMENT + 9
BLIP    = FIRST_INSTRUMENT + 10
CHIRP   = FIRST_INSTRUMENT + 11
THUD    = FIRST_INSTRUMENT + 12
CRASH   = FIRST_INSTRUMENT + 13
CHIME   = FIRST_INSTRUMENT + 14
SPARKLE = FIRST_INSTRUMENT + 15
GROWL   = FIRST_INSTRUMENT + 16

; KICK starts a beat: each drum hands the next bass note to the next drum.
instruments:
        ;          name     steps     level fade floor width sweep slide next
        instrument LEAD,    pulse,    $cf,  4,   $90,  $30,  4,    0,    LEAD
        instrument REED,    sawtooth, $df,  2,   $a0,  0,    0,    0,    REED
        instrument PLUCK,   pulse,    $7f,  8,   $40,  $50,  6,    0,    PLUCK
        instrument MINOR,   minor,    $7f,  6,   $30,  $40,  8,    0,    MINOR
        instrument MAJOR,   major,    $7f,  6,   $30,  $40,  8,    0,    MAJOR
        instrument BASS,    pulse,    $af,  4,   $70,  $60,  3,    0,    BASS
        instrument KICK,    kick,     $cf,  8,   $80,  $60,  3,    0,    HAT
        instrument HAT,     hat,      $9f,  4,   $80,  $60,  3,    0,    SNARE
        instrument SNARE,   snare,    $cf,  8,   $80,  $60,  3,    0,    HAT_2
        instrument HAT_2,   hat,      $9f,  4,   $80,  $60,  3,    0,    KICK
        instrument BLIP,    triangle, $bf,  48,  48,   0,    0,    0,    BLIP
        instrument CHIRP,   pulse,    $8f,  24,  24,   $40,  0,    3,    CHIRP
        instrument THUD,    thud,     $ff,  24,  24,   0,    0,    -3,   THUD
        instrument CRASH,   noise,    $ff,  28,  28,   0,    0,    -4,   CRASH
        instrument CHIME,   pulse,    $df,  8,   8,    $70,  2,    0,    CHIME
        instrument SPARKLE, octaves,  $df,  8,   8,    $40,  6,    0,    SPARKLE
        instrument GROWL,   sawtooth, $ff,  8,   8,    0,    0,    1,    GROWL
