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

.segment "CODE"
steps:
pulse:    last_step PULSE, 0, pulse
triangle: last_step TRIANGLE, 0, triangle
sawtooth: last_step SAWTOOTH, 0, sawtooth
noise:    last_step NOISE, 0, noise
struck:   last_step PULSE, 12, pulse
; Each new chord writes its own intervals here.
chord:    step      PULSE, 0
arpeggio_third: step PULSE, 4
arpeggio_top: last_step PULSE, 7, chord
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

.segment "RODATA"
INSTRUMENT_STEP  = 0            ; the first step
INSTRUMENT_LEVEL = 1            ; the first loudness; the SID takes the high four bits
INSTRUMENT_FADE  = 2            ; lost each tick
INSTRUMENT_FLOOR = 3            ; the fade ends below this
INSTRUMENT_WIDTH = 4            ; the narrowest pulse, in 256ths
INSTRUMENT_SWEEP = 5            ; how fast the pulse widens and narrows
INSTRUMENT_SLIDE = 6            ; semitones a tick
INSTRUMENT_OPENS = 7            ; for the bass, where the filter's cutoff starts
INSTRUMENT_SIZE  = 8

.macro instrument name, first, level, fade, floor, width, sweep, slide, opens
        .assert floor >= fade, error, "the fade would pass silence"
        .assert * - instruments = name, error, "out of order"
        .byte <(first - steps), level, fade, floor, width, sweep, <(slide), opens
.endmacro

LEAD    = 0 * INSTRUMENT_SIZE
REED    = 1 * INSTRUMENT_SIZE
FLUTE   = 2 * INSTRUMENT_SIZE
BELL    = 3 * INSTRUMENT_SIZE
HOLLOW  = 4 * INSTRUMENT_SIZE
PLUCK   = 5 * INSTRUMENT_SIZE
STAB    = 6 * INSTRUMENT_SIZE
SHIMMER = 7 * INSTRUMENT_SIZE
BASS    = 8 * INSTRUMENT_SIZE
KICK    = 9 * INSTRUMENT_SIZE
SNARE   = 10 * INSTRUMENT_SIZE
HAT     = 11 * INSTRUMENT_SIZE
BLIP    = 12 * INSTRUMENT_SIZE
CHIRP   = 13 * INSTRUMENT_SIZE
THUD    = 14 * INSTRUMENT_SIZE
CRASH   = 15 * INSTRUMENT_SIZE
CHIME   = 16 * INSTRUMENT_SIZE
SPARKLE = 17 * INSTRUMENT_SIZE
GROWL   = 18 * INSTRUMENT_SIZE

instruments:
        ;          name     steps     level fade floor width sweep slide opens
        instrument LEAD,    pulse,    $cf,  4,   $90,  $30,  4,    0,    0
        instrument REED,    sawtooth, $ef,  2,   $c0,  0,    0,    0,    0
        instrument FLUTE,   triangle, $ff,  1,   $e0,  0,    0,    0,    0
        instrument BELL,    struck,   $df,  7,   $50,  $48,  3,    0,    0
        instrument HOLLOW,  pulse,    $bf,  4,   $80,  $80,  1,    0,    0
        instrument PLUCK,   pulse,    $7f,  8,   $40,  $50,  6,    0,    0
        instrument STAB,    chord,    $7f,  6,   $30,  $40,  8,    0,    0
        instrument SHIMMER, chord,    $6f,  1,   $40,  $20,  3,    0,    0
        instrument BASS,    pulse,    $af,  4,   $70,  $60,  3,    0,    $68
        instrument KICK,    kick,     $cf,  8,   $80,  $60,  3,    0,    $70
        instrument SNARE,   snare,    $cf,  8,   $80,  $60,  3,    0,    $f0
        instrument HAT,     hat,      $9f,  4,   $80,  $60,  3,    0,    $d0
        instrument BLIP,    triangle, $bf,  48,  48,   0,    0,    0,    0
        instrument CHIRP,   pulse,    $8f,  24,  24,   $40,  0,    3,    0
        instrument THUD,    thud,     $ff,  24,  24,   0,    0,    -3,   0
        instrument CRASH,   noise,    $ff,  28,  28,   0,    0,    -4,   0
        instrument CHIME,   pulse,    $df,  8,   8,    $70,  2,    0,    0
        instrument SPARKLE, octaves,  $df,  8,   8,    $40,  6,    0,    0
        instrument GROWL,   sawtooth, $ff,  8,   8,    0,    0,    1,    0
