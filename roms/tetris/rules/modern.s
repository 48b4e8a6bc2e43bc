; A falling piece under modern rules: auto-shift, hold, drops and lock delay.

LOCK_DELAY    = SECOND / 2
LOCK_RESTARTS = 15
DROP_GUARD    = SECOND / 10     ; after a piece has locked by itself
QUARTER_TURNS = ACTION_TURN_RIGHT | ACTION_UP | ACTION_TURN_LEFT

.segment "CODE"

; Follows the left and right keys, in every phase, so that auto-shift charges between pieces.
; The later key wins, and the earlier one starts again when it is released.
; In:  X = player
; Out: shift_repeats; a first step is left in `pending`
; Spoils A, Y.
.proc track_shift
        lda #0
        sta shift_repeats
        lda player::pressed,x
        and #ACTION_SHIFTS
        bne @start
        lda player::held,x
        and player::shift_direction,x
        bne @repeat
        lda player::held,x
        and #ACTION_SHIFTS
        bne @start
        sta player::shift_direction,x
        rts

@start: cmp #ACTION_SHIFTS
        bne :+
        lda #ACTION_RIGHT
:       sta player::shift_direction,x
        lda player::pending,x
        and #<~ACTION_SHIFTS
        ora player::shift_direction,x
        sta player::pending,x
        lda #0
        ldy setting::shift_delay
        jsr add_hundredths
        bne @set

@repeat:
        lda player::shift_timer,x
        sec
        sbc frame_time
@due:   beq :+
        bpl @set
:       inc shift_repeats
        ldy setting::shift_repeat
        beq @instant
        jsr add_hundredths
        jmp @due
@instant:
        lda #WELL_COLUMNS
        sta shift_repeats
        tya
@set:   sta player::shift_timer,x
        rts
.endproc

; Adds a handling setting to a timer.
; In:  A = a signed time, Y = hundredths of a second
; Out: A = their sum, with N and Z
.proc add_hundredths
        sty scratch
        .repeat ::SECOND / 100
        clc
        adc scratch
        .endrepeat
        rts
.endproc

; Brings a brick in, and lets it drop into view.
; In:  X = player, A = brick
; Spoils A, Y.
.proc spawn_modern
        inc just_spawned
        jsr spawn_brick
        bcc :+
        jsr try_fall
        jmp reach_lowest_row
:       rts
.endproc

; One tick of a falling piece: hold, shift, turn, drop, lock.
; In:  X = player
; Spoils A, Y.
.proc play_modern
        lda player::lock_timer,x
        cmp lock_delay
        bcc :+
        jmp lock_settled_piece
:       jsr hold_if_pressed
        lda player::phase,x
        cmp #PHASE_FALLING
        bne @waits

        ; Its many kicks make a large piece's turn a heavy step. Its spawn is enough for one tick.
        ldy player::shape,x
        lda shape_columns,y
        bpl @moves
        lda just_spawned
        bne @waits
        lda player::pending,x
        and #QUARTER_TURNS | PENDING_FLIP
        beq @moves
        lda heavy_tick
        beq :+
@waits: rts
:       inc heavy_tick
@moves: jsr shift_modern
        jsr turn_modern

        ; A piece is always seen before it locks, so a hard drop may wait a tick.
        lda player::pending,x
        and #ACTION_HARD
        sta player::pending,x
        beq :+
        lda just_spawned
        beq hard_drop
:       jsr apply_gravity
        lda player::row,x
        cmp player::lowest_row,x
        beq @lock_delay
        bcc @lifted
        jsr reach_lowest_row
        jmp @lock_delay
@lifted:
        ; Kicks could keep a piece in the air for ever, so without restarts it counts as grounded.
        lda player::restarts_left,x
        beq @count
@lock_delay:
        jsr find_landing
        bne @done
@count: bit quirks
        bmi @done                       ; a drill waits for a hard drop
        lda player::lock_timer,x
        clc
        adc frame_time
        sta player::lock_timer,x
        cmp lock_delay
        bcs :+
@done:  rts
:       jsr find_landing
        jsr lower_piece
        lda #DROP_GUARD
        sta player::drop_guard,x
        lda #EFFECT_LOCK
        jmp settle_piece
.endproc

; Drops the piece to the ground for two points a row, and settles it.
; In:  X = player
; Spoils A, Y.
.proc hard_drop
        jsr find_landing
        jsr lower_piece
        sta side::dropped,x
        asl
        jsr add_drop_points
        lda #EFFECT_DROP
        .assert * = settle_piece, error, "falls through"
.endproc

; Ends the player's say over a piece that is on the ground.
; In:  X = player, A = the sound that it makes
; Spoils A, Y.
.proc settle_piece
        jsr play_effect
        lda lock_delay
        sta player::lock_timer,x
        lda #0
        sta player::pending,x
        .assert * = lock_settled_piece, error, "falls through"
.endproc

; Locks the piece, unless the other side has made this tick heavy.
; In:  X = player
; Spoils A, Y.
.proc lock_settled_piece
        jsr forget_hard_drop
        lda heavy_tick
        bne :+
        jmp hook_lock
:       rts
.endproc

; A hard drop that was pressed before its piece was due would be a blind one.
; In:  X = player
; Spoils A.
.proc forget_hard_drop
        lda player::pending,x
        and #<~ACTION_HARD
        sta player::pending,x
        rts
.endproc

; Notes a new lowest row, which gives back the whole lock delay and all of its restarts.
; In:  X = player
; Spoils A.
.proc reach_lowest_row
        lda player::row,x
        sta player::lowest_row,x
        lda #LOCK_RESTARTS
        sta player::restarts_left,x
        lda #0
        sta player::lock_timer,x
        rts
.endproc

; Swaps the piece with the held brick, or with the next one, once for each piece.
; In:  X = player
; Spoils A, Y.
.proc hold_if_pressed
        .assert ACTION_HOLD = $80, error, "tested with N"
        lda player::pending,x
        bpl @done
        eor #ACTION_HOLD                ; or zen would use it again, if the brick does not fit
        sta player::pending,x
        bit quirks
        bmi @done
        lda player::hold_used,x
        bne @done
        inc player::hold_used,x
        mark_stale STALE_HOLD
        lda #EFFECT_HOLD
        jsr play_effect
        ldy player::hold_brick,x
        lda player::brick,x
        sta player::hold_brick,x
        tya
        bpl :+
        jsr take_next_brick
:       jmp spawn_modern
@done:  rts
.endproc

; Makes a key's first step, or else auto-shift's steps.
; In:  X = player
; Spoils A, Y.
.proc shift_modern
        direction = scratch
        lda player::pending,x
        and #ACTION_SHIFTS
        beq :+
        jsr count_press
        ldy #1
        bne @first                      ; always
:       lda player::shift_direction,x
        ldy shift_repeats
        beq @done
@first: sta direction
        sty shift_repeats
        jsr try_shift
        bcc @done
        dec shift_repeats
        beq :+
        lda direction
        jsr slide_piece
:       lda #EFFECT_MOVE
        jsr play_effect
        lda player::lock_timer,x
        bne restart_lock_delay
@done:  rts
.endproc

; Makes the rest of a tick's steps. At top speed the piece falls before each, so that it misses no
; gap that slower steps would find.
; In:  X = player, A = ACTION_LEFT or ACTION_RIGHT, shift_repeats
; Spoils A, Y.
.proc slide_piece
        step     = scratch
        is_heavy = scratch + 1
        cmp #ACTION_RIGHT
        lda #1
        bcs :+
        lda #$ff
:       sta step
        lda player::gravity + 2,x
        cmp #MAX_GRAVITY
        ror is_heavy
        lda player::column,x
        sta trial_column
        jsr aim_at_piece
        sty trial_row
@step:  bit is_heavy
        bpl @across
:       inc trial_row
        ldy trial_row
        jsr overlaps
        beq :-
        dec trial_row
@across:
        lda trial_column
        clc
        adc step
        cmp #BOX_COLUMNS
        bcs @done
        adc #<(COLUMN_BIAS - COLUMN_OFFSET)
        sta probe_column
        ldy trial_row
        jsr overlaps
        bne @done
        lda trial_column
        clc
        adc step
        sta trial_column
        dec shift_repeats
        bne @step
@done:  ldx current_player
        lda trial_column
        sta player::column,x
        lda trial_row
        sta player::row,x
        rts
.endproc

; Makes a pending turn, which restarts the lock delay if that is running or the piece is kicked up.
; In:  X = player
; Spoils A, Y.
.proc turn_modern
        lda player::pending,x
        and #QUARTER_TURNS | PENDING_FLIP
        beq @done
        jsr count_press
        cmp #PENDING_FLIP
        bne :+
        lda #TURN_HALF
        jsr try_turn
        jmp @tried
:       jsr turn_as_pressed
@tried: bcc @done
        lda player::lock_timer,x
        bne restart_lock_delay
        lda player::row,x
        cmp unkicked_row
        bcc restart_lock_delay
@done:  rts
.endproc

; Spends a restart to zero the lock timer, if one is left.
; In:  X = player
; Spoils A.
.proc restart_lock_delay
        lda player::restarts_left,x
        beq :+
        dec player::restarts_left,x
        lda #0
        sta player::lock_timer,x
:       rts
.endproc

; Lets the piece fall for a frame. Pressing soft drop always moves it at once.
; In:  X = player
; Spoils A, Y.
.proc apply_gravity
        room = scratch
        jsr find_landing
        sta room
        txa
        tay
        lda player::held,x
        and #ACTION_SOFT
        beq :+
        .assert player::soft_gravity = player::gravity + 3, error, "indexed by Y"
        iny
        iny
        iny
:       clc
        .repeat 2, i
        lda player::fall_fraction + i,x
        adc player::gravity + i,y
        sta player::fall_fraction + i,x
        .endrepeat
        lda #0
        adc player::gravity + 2,y
        bne @rows
        lda player::pressed,x
        and #ACTION_SOFT
        beq @rows
        lda #1

@rows:  cmp room
        bcc :+
        lda #0                          ; nothing builds up on the ground
        sta player::fall_fraction,x
        sta player::fall_fraction + 1,x
        lda room
:       jsr lower_piece
        beq @done
        lda player::held,x
        and #ACTION_SOFT
        beq @done
        tya
        jmp add_drop_points
@done:  rts
.endproc

; Lowers the piece by rows that are known to be free.
; In:  X = player, A = rows
; Out: A = Y = rows, with Z
.proc lower_piece
        tay
        beq :+
        clc
        adc player::row,x
        sta player::row,x
        lda #0
        sta player::last_turn,x
        tya
:       rts
.endproc
