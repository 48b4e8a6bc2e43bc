; What sets the strengths apart, and how much thinking a tick pays for.

HOLDING_STRENGTH = 1            ; from here on it uses hold
READY_STRENGTH   = 2            ; its first keys are down as the piece spawns
ALERT_STRENGTH   = 3            ; it thinks again when an attack comes
STRONGEST        = CONTROL_COUNT - 1 - CONTROL_COMPUTER

EFFORT_CYCLES = 64              ; roughly what a unit of effort takes

.segment "RODATA"
; The effort that a tick is taken to have time for. These decide when an answer is due, and so how
; fast the computer plays. If frames are dropped while it thinks, lower them.
;                     PAL  NTSC
tick_efforts:   .byte 172, 132          ; one player
                .byte 156, 118          ; two
CLEARING_EFFORT = 45                    ; less for each side whose lines are dissolving

;                       CPU 1  CPU 2  CPU 3  CPU 4  CPU 5
key_ticks:      .byte   19,    13,    12,    8,     2     ; from one key to the next, on PAL
                .byte   23,    16,    14,    10,    2     ; and on NTSC
search_depths:  .byte   1,     1,     1,     3,     5     ; pieces
search_efforts: .byte   2,     2,     3,     3,     10    ; times 256, for each piece
swift_efforts:  .byte   3,     3,     3,     4,     7     ; so that no piece locks while it waits
                .byte   2                                 ; for a piece that has no plan
doubts:         .byte   31,    31,    15,    3,     0     ; the most by which it misjudges a place
slips:          .byte   8,     6,     2,     0,     0     ; pieces in 256 that end up a column off
swift_falls:    .byte   $14,   $14,   $14,   $14,   $d0   ; 256ths of a row a tick that call for STYLE_SWIFT
usual_styles:   .byte   STYLE_CAREFUL, STYLE_CAREFUL, STYLE_FOURS, STYLE_FOURS, STYLE_SPINS
.assert key_ticks + 2 * (STRONGEST + 1) = search_depths, error, "a column for each strength"

HASTY_DEPTH  = 2                ; for a piece that is already falling
HASTY_EFFORT = 4

.segment "CODE"

; Tells a computer from a person.
; In:  X = player
; Out: C set and Y = its strength, from 0, if the computer steers this side
; Spoils A.
.proc computer_strength
        lda player::controller,x
        sec
        sbc #CONTROL_COMPUTER
        tay
        rts
.endproc

; Says how fast a strength's fingers are.
; In:  Y = strength
; Out: A = ticks from one key to the next
.proc ticks_a_key
        lda ntsc
        beq :+
        lda key_ticks + STRONGEST + 1,y
        rts
:       lda key_ticks,y
        rts
.endproc
