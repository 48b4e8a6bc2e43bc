; Keeps a tick within its frame. Whatever takes long adds to tick_work, in units of 128 cycles, and
; whatever can wait a tick first asks if there is room. Work is counted by what is done and never by
; the clock, so a game is the same on every machine and emulator, and with every overlap variant.

; Each is the most that the job can take.
SPAWN_WORK    = 4               ; every position tried adds one more
LOCK_WORK     = 4               ; and twice move_work
SCORE_WORK    = 18
DISSOLVE_WORK = 16
ROWS_WORK     = 56              ; moving a whole well's rows, and painting them
UPKEEP_WORK   = 35
DEAL_WORK     = 9
CALLOUT_WORK  = 15
METER_WORK    = 8
NUMBERS_WORK  = 6
LINES_WORK    = 12
CLOCK_WORK    = 5

; Spoils A.
.macro count_work units
        lda units
        jsr add_work
.endmacro

; Counts the work and clears C if the tick has room for it. Spoils A.
.macro claim_work units
        lda units
        jsr add_work_if_room
.endmacro

.segment "RODATA"
; By system: a frame, less its badlines and what every tick spends on keys, rules and sound.
work_limits: .byte 112, 93

.segment "CODE"

; Counts work that can wait, unless the tick is too full for it.
; In:  A = units
; Out: C clear if they were counted
; Spoils A.
.proc add_work_if_room
        clc
        adc tick_work
        cmp work_limit
        bcs :+
        sta tick_work
:       rts
.endproc

; Counts work that cannot wait.
; In:  A = units
; Spoils A.
.proc add_work
        clc
        adc tick_work
        sta tick_work
        rts
.endproc

; Works out how long the round's bricks take to draw.
; Spoils A, X, Y.
.proc prepare_work
        ldy ntsc
        lda work_limits,y
        sta work_limit
        ldx brick_count
        lda #4
:       cmp brick_size - 1,x
        bcs :+
        lda brick_size - 1,x
:       dex
        bne :--

        ; Painting a brick takes 140 cycles and 24 a cell.
        clc
        adc #2
        lsr
        lsr
        clc
        adc #1
        asl
        sta hold_work                   ; two paints
        asl
        sta move_work                   ; four
        asl
        adc hold_work
        sta queue_work                  ; ten
        rts
.endproc
