; The sound driver's variables.

PITCH_COUNT = 6 * 12            ; C1 to B6
VOICE_SIZE  = 7                 ; of each voice's registers in the SID

.segment "ZEROPAGE"
track_pointer:    .res 2
effect_asked:     .res 1        ; the highest EFFECT_ since the last tick, or 0
effect_playing:   .res 1        ; or 0
effect_timer:     .res 1        ; ticks left of the effect's note

.segment "BSS"
pitch_low:        .res PITCH_COUNT
pitch_high:       .res PITCH_COUNT
tune_playing:     .res 1
tune_paused:      .res 1
effect_position:  .res 1
sound_skip_rate:  .res 1        ; ticks in 37 that the driver sits out
sound_skip_count: .res 1

; The next two blocks repeat for each voice, as far apart as the SID's registers, so that one
; index reaches them all.

; Where each of the tune's three tracks has got to.
track_low:        .res 1
track_high:       .res 1
track_position:   .res 1
track_timer:      .res 1        ; ticks until the next note starts
track_note:       .res 1        ; the next note,
track_length:     .res 1        ; its length
track_instrument: .res 1        ; and its instrument
                  .res 2 * VOICE_SIZE

; The note that each voice is sounding, be it the tune's or an effect's.
voice_note:       .res 1
voice_instrument: .res 1
voice_step:       .res 1
voice_level:      .res 1
voice_sweep:      .res 1
voice_age:        .res 1
voice_control:    .res 1        ; as last written to the SID, which cannot be read
                  .res 2 * VOICE_SIZE
.assert voice_note - track_low = 3 * VOICE_SIZE, error, "a track needs VOICE_SIZE bytes"
.assert * - voice_note = 3 * VOICE_SIZE, error, "a voice needs VOICE_SIZE bytes"
