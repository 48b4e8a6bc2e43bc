; Lists the places that a brick can reach with a player's keys, at the game's speed.
;
; It goes through the air for as long as it stays above the stack. From where that ends it is shifted
; and turned along the ground, falling after each key: everywhere if the air did not reach every column,
; and otherwise only at the mouth of an overhang.

LEAVES_GAP   = %00100000        ; in `rests`, beside the height
IS_LISTED    = %01000000
NOT_KNOWN    = %10000000
SPAWN_HEIGHT = VISIBLE_ROWS - 1 ; of a piece's lowest cells, once it has dropped into view
CLEAR_SKY    = SPAWN_HEIGHT - 3 ; below this no turn is hindered
MIDDLE_COLUMN = WELL_COLUMNS / 2 - 1
LONGEST_WAY  = 6                ; taps to any column

.segment "RODATA"
; Around a T's centre, in the order of front_corners.
corner_columns: .byte <-1, 1, 1, <-1
corner_heights: .byte 1, 1, <-1, <-1

.segment "CODE"

; Starts `place` with what the brick at hand can reach through the air, on the parent's board.
; In:  move::brick, beam::slack, parent_outlook
; Out: reach::count
; Spoils A, X, Y.
.proc list_air_places
        spend 550
        lda #NOT_KNOWN
        ldx #WELL_COLUMNS - 1
:       .repeat 4, turn
        sta rests + turn * ::TURN_SPOTS,x
        .endrepeat
        dex
        bpl :-
        inx
        stx reach::count
        stx reach::key
        stx reach::is_hindered
        jsr choose_focus

        lda board::top
        clc
        adc fallen + LONGEST_WAY
        ldx custom_bricks
        beq :+
        ldx tallest_brick
        stx jot
        adc jot
:       cmp #CLEAR_SKY + 1
        bcs :+
        jmp drop_from_above
:       jmp steer_through_air
.endproc

; Adds what it can reach from those along the ground.
; In:  A = not 0 to be thorough
; Spoils A, X, Y.
.proc list_ground_places
        sta reach::is_thorough
        bit traits
        bmi @done                       ; a classic piece locks as it lands
        lda reach::is_hindered
        bne :+
        lda reach::mouth
        bmi @done
:       ldy #0
        beq @more                       ; always
@place: sty reach::from
        jsr is_worth_leaving
        bcc :+
        jsr leave_place
        ldy reach::from
:       iny
@more:  cpy reach::count
        bne @place
        tya
        jmp add_effort
@done:  rts
.endproc

; Decides which places that leave a gap are wanted, and where to look under the stack.
; Spoils A, X, Y.
.proc choose_focus
        lda weights + GAP_GUESS
        clc
        adc #SLACK_BIAS
        cmp beam::slack
        lda #0
        rol
        sta reach::is_picky

        ldy #0
        ldx parent_outlook + Outlook::mouth
        bmi @no_mouth
        and parent_outlook + Outlook::slot
        beq @focus
        lda move::brick                 ; a slot is kept for its T
        cmp #BRICK_T
        beq @focus
        ldx #$ff
@no_mouth:
        stx reach::mouth
        ldx parent_outlook + Outlook::well
        stx reach::focus
        iny
        lda parent_outlook + Outlook::notch
        bne @margin
        dey
        lda parent_outlook + Outlook::danger
        cmp weights + BURN_HEIGHT
        bcs @margin
        lda parent_outlook + Outlook::slot
        bne :+
        lda parent_outlook + Outlook::holes
        bne @margin
:       dey
        bmi @margin                     ; always
@focus: stx reach::mouth
        stx reach::focus
@margin:
        sty reach::margin
        rts
.endproc

; Lists the places from which nothing keeps the piece: every turn that differs, in every column.
; Spoils A, X, Y.
.proc drop_from_above
        turns  = draft + 2
        first  = memo                   ; the shape's first two slopes
        second = memo + 1
        near   = memo + 2               ; the first column that is listed whatever its gaps,
        span   = memo + 3               ; and how many are
        ldx move::brick
        lda outline::turns,x
        sta turns
@turn:  spend 480
        dec turns
        lda turns
        jsr take_turn
        ldy move::start
        lda outline::under + 1,y
        sec
        sbc outline::under,y
        sta first
        lda outline::under + 2,y
        sec
        sbc outline::under + 1,y
        sta second

        lda #0
        ldx #WELL_COLUMNS
        ldy move::width
        dey
        beq @range
        ldy reach::is_picky
        beq @range
        tax
        lda reach::margin
        bmi @range
        asl
        adc move::width
        tax
        lda reach::focus
        sec
        adc reach::margin
        stx span
        sec
        sbc span
@range: sta near
        stx span

        ldx move::last_column
@column:
        txa
        sec
        sbc near
        cmp span
        bcc @list
        lda board::heights + 1,x
        sbc board::heights,x
        cmp first
        bne @next
        lda move::width
        cmp #3
        bcc @list
        lda board::heights + 2,x
        sbc board::heights + 1,x
        cmp second
        bne @next
@list:  stx move::column
        jsr find_rest
        jsr list_rest
        ldx move::column
@next:  dex
        bpl @column
        lda turns
        bne @turn
        rts
.endproc

; Lists the places that the piece can reach by turning at once, and tapping left or right as it falls.
; Out: reach::is_hindered
; Spoils A, X, Y.
.proc steer_through_air
        turn    = draft + 2
        across  = draft + 3             ; the pivot as it spawns
        up      = draft + 4
        ceiling = memo                  ; the height of this turn before it falls
        start   = memo + 1
        step    = memo + 2
        tap     = memo + 3
        below   = memo + 4              ; where it would rest in the column before
        jsr take_spawn_spot
        jsr find_rest
        cmp move::height
        beq :+
        bcs @done                       ; it cannot spawn
:       ldy move::shape
        lda move::column
        sec
        sbc outline::left,y
        sta across
        lda move::height
        sec
        sbc outline::base,y
        sta up
        lda #0
        sta turn

@turn:  jsr take_turn
        lda across
        clc
        adc outline::left,y
        sta start
        lda up
        clc
        adc outline::base,y
        sta ceiling
        sta move::height
        lda #1
        jsr @walk
        lda #<-1
        jsr @walk
        ldx move::brick
        lda outline::turns,x
        lsr
        bcs @done
        inc turn
        lda turn
        cmp #4
        bne @turn
@done:  rts

@walk:  sta step
        lda start
        sta move::column
        jsr is_inside
        bcc @hindered
        lda #0
        ldx turn
        cpx #2
        bne :+
        lda #1
:       sta tap
        jsr find_rest
        ldy turn
        beq @list
        jsr @is_above
        bcc @hindered
@list:  sta below
        jsr list_rest
        lda move::column
        clc
        adc step
        sta move::column
        lda move::last_column
        cmp move::column
        bcc @done
        spend 170
        jsr find_rest
        jsr @is_above
        inc tap
        bcs @list
        bit traits
        bmi @hindered
        cmp below                       ; it can still slide on the level, or downhill
        beq @list
        bcc @list
@hindered:
        lda #1
        sta reach::is_hindered
        rts

@is_above:                              ; C set if the piece is still no lower than A, which is kept
        pha
        ldy tap
        clc
        adc fallen,y
        sta jot
        lda ceiling
        cmp jot
        pla
        rts
.endproc

; Takes up the brick at hand as it spawns.
; Out: move::shape, move::column, move::height
; Spoils A, X, Y.
.proc take_spawn_spot
        lda #0
        jsr take_turn
        lda #WELL_ROWS
        sec
        sbc outline::height,y
        cmp #SPAWN_HEIGHT
        bcc :+
        lda #SPAWN_HEIGHT
:       sta move::height
        lda #WELL_COLUMNS
        bit traits
        bpl :+
        dec move::height
        lda #WELL_COLUMNS + 1
:       sec
        sbc move::width
        lsr
        sta move::column
        rts
.endproc

; Says whether to try the keys from a place. Unless it was itself reached along the ground, it has to be at
; the mouth of an overhang or, if the piece is hindered, at a turning point.
; In:  Y = reach::from = the place
; Out: C set if so
; Spoils A, X.
.proc is_worth_leaving
        lda place::key,y
        cmp #1
        bcs @done
        lda reach::is_hindered
        beq is_at_mouth
        lda reach::is_thorough
        cmp #1
        bcs @done
        jsr is_turning_point
        bcc is_at_mouth
@done:  rts
.endproc

; Says whether a place has a cell in the column beside an overhang.
; In:  Y = reach::from = the place
; Out: C set if so
; Spoils A.
.proc is_at_mouth
        lda reach::mouth
        asl
        bcs @no
        lda place::spot,y
        jsr take_spot
        ldy reach::from
        lda reach::mouth
        sec
        sbc move::column
        cmp move::width
        bcs @no
        sec
        rts
@no:    clc
        rts
.endproc

; Says whether a place is where a piece in a hurry makes the turn that it had no time for in the air.
; In:  Y = the place
; Out: C set if so
; Spoils A, X.
.proc is_turning_point
        ldx move::brick
        tya
        bne :+
        lda fallen                      ; the first is where it lands untouched
        cmp #1
        rts
:       lda place::spot,y
        eor #TURN_SPOTS + MIDDLE_COLUMN
        clc
        bne :+
        lda outline::turns,x
        cmp #4
:       rts
.endproc

; Tries the shifts from a place on the ground, and the turns where they are likely to lead somewhere new.
; In:  Y = reach::from = the place
; Spoils A, X, Y.
.proc leave_place
        column = draft + 2
        height = draft + 3
        before = draft + 4              ; the shape
        lda place::level,y
        sta height
        lda place::key,y
        and #ACTION_TURN_RIGHT | ACTION_TURN_LEFT
        sta reach::is_stuck
        lda place::spot,y
        jsr take_spot
        spend 400
        lda height
        and #HEIGHT_BITS
        sta height
        ldx move::column
        stx column
        lda #0
        sta reach::kicks
        dex
        lda #ACTION_LEFT
        jsr @shift
        ldx column
        inx
        lda #ACTION_RIGHT
        jsr @shift
        ldx move::brick
        lda outline::turns,x
        lsr
        bcs @done
        ldy reach::from
        lda reach::is_hindered
        beq @tucks
        jsr is_turning_point
        bcs @turn
        lda reach::is_thorough
        beq @spins
        lda reach::is_stuck
        bne @turn
@spins: jsr is_at_mouth
        bcc @done
@tucks: cpx #BRICK_T
        beq @turn
        lda reach::is_picky
        beq @turn
@done:  rts

@turn:  ldy move::shape                 ; from here on, column and height are the pivot's
        sty before
        lda column
        sec
        sbc outline::left,y
        sta column
        lda height
        sec
        sbc outline::base,y
        sta height
        lda #ACTION_TURN_RIGHT
        ldx #0
        iny
        jsr try_turning
        ldy before
        dey
        lda #ACTION_TURN_LEFT
        ldx #$ff
        bne try_turning                 ; always

@shift: sta reach::key
        stx move::column
        lda height
        sta move::height
        jsr try_place
        bcs :+
        inc reach::is_stuck
:       rts
.endproc

; Turns the piece as try_turn would, and lists where it comes to rest.
; In:  A = the action, X = 0 for a right turn or $ff, Y = the new turn in its low bits;
;      leave_place's pivot and shape
; Spoils A, X, Y.
.proc try_turning
        across_sign = memo
        up_sign     = memo + 1
        kick        = memo + 2
        column      = memo + 3
        height      = memo + 4
        sta reach::key
        stx across_sign
        txa
        ldx custom_bricks
        beq :+
        lda #0
:       sta up_sign
        tya
        and #3
        jsr take_turn
        lda leave_place::column
        clc
        adc outline::left,y
        sta column
        sta move::column
        lda leave_place::height
        clc
        adc outline::base,y
        sta height
        sta move::height
        bit across_sign
        bmi :+
        ldy leave_place::before
:       lda shape_kicks,y
        sta kick
        spend 330
        lda #1
        sta reach::kicks

@try:   jsr try_place
        bcs @done
        ldy move::brick
        lda brick_tries,y
        cmp reach::kicks
        beq @done
        ldy kick
        lda kicks,y
        cmp #END_OF_KICKS
        beq @done
        eor across_sign
        sec
        sbc across_sign
        clc
        adc column
        sta move::column
        lda kicks + 1,y
        eor up_sign
        sec
        sbc up_sign
        clc
        adc height
        sta move::height
        spend 130
        inc kick
        inc kick
        inc reach::kicks
        bne @try                        ; always
@done:  rts
.endproc

; Lets the piece fall from where a key has put it, if it fits there, and lists that place if it is new.
; In:  the move at hand, reach::from, reach::key, reach::kicks
; Out: C set if it fits
; Spoils A, X, Y.
.proc try_place
        lda move::last_column
        cmp move::column
        bcc @done
        lda move::turn_spot
        ora move::column
        tax
        lda rests,x
        bpl :+
        jsr find_rest
:       and #HEIGHT_BITS
        clc
        sbc move::height
        bpl @covered
        lda rests,x
        cmp #IS_LISTED
        bcs @done
        lda reach::is_hindered
        beq @known
        jsr list_rest
@known: sec
@done:  rts

@covered:
        clc
        bit parent_outlook + Outlook::mouth
        bmi @done
        jsr is_inside
        bcc @done
        jsr fits
        bcc @done
        jsr sink
        bne :+
        jsr find_spin
        bcs @level                      ; always
:       lda #0
@level: ora #UNDER_COVER
        ora move::height
        sta jot
        lda reach::count
        lsr
        lsr
        jsr add_effort
        lda move::turn_spot
        ora move::column
        tax
        ldy reach::count
@other: dey
        bmi @new
        cmp place::spot,y
        bne @other
        lda place::level,y
        eor jot
        and #HEIGHT_BITS
        beq @known
        txa
        bpl @other                      ; always
@new:   lda jot
        jsr list_place
        sec
        rts
.endproc

; Judges a T that has been turned to where it rests, as judge_spin would.
; Out: A = SPUN_FULL, SPUN_MINI or 0; C set
; Spoils X, Y.
.proc find_spin
        corners = jot
        column  = jot + 1
        height  = jot + 2
        corner  = jot + 3
        lda reach::kicks
        beq @none
        lda move::brick
        eor #BRICK_T
        ora custom_bricks
        bne @none
        spend 350
        ldy move::shape                 ; its centre is a cell right of and below its box's corner
        lda move::column
        sec
        sbc outline::left,y
        sta column
        inc column
        lda move::height
        clc
        sbc outline::base,y
        sta height
        ldy #3
@corner:
        sty corner
        lda column
        clc
        adc corner_columns,y
        tax
        lda height
        clc
        adc corner_heights,y
        tay
        jsr is_solid
        rol corners
        ldy corner
        dey
        bpl @corner

        lda corners
        and #%1111
        tay
        lda bits_set,y
        cmp #3
        bcc @none
        lda reach::kicks
        cmp #LAST_KICK
        beq @full
        lda move::shape
        and #3
        tay
        lda front_corners,y
        and corners
        cmp front_corners,y
        beq @full
        lda #SPUN_MINI
        sec
        rts
@full:  lda #SPUN_FULL
        rts
@none:  lda #0
        sec
        rts
.endproc

; Finds where the shape at hand rests if it is dropped from above the stack.
; In:  move::column
; Out: A = the height, or HEIGHT_BITS if it would stick out of the well; X = the spot
; Spoils Y.
.proc find_rest
        rest = jot
        gap  = jot + 1
        spot = jot + 2
        lda move::turn_spot
        ora move::column
        tax
        lda rests,x
        bpl @known
        stx spot
        lda move::width
        lsr
        adc #2
        jsr add_effort
        ldx move::column
        ldy move::start
        lda #0
        sta gap
        lda board::heights,x
        sec
        sbc outline::under,y
@higher:
        sta rest
@next:  inx
        iny
        cpy move::columns_end
        beq @found
        lda board::heights,x
        sec
        sbc outline::under,y
        cmp rest
        beq @next
        sec
        ror gap
        cmp rest
        bpl @higher
        bmi @next                       ; always
@found: ldy move::shape
        lda #WELL_ROWS
        sbc outline::height,y
        cmp rest
        lda rest
        bcs :+
        lda #HEIGHT_BITS
:       bit gap
        bpl :+
        ora #LEAVES_GAP
:       ldx spot
        sta rests,x
@known: and #HEIGHT_BITS
        rts
.endproc

; Lists the place that find_rest has found, unless it is listed.
; In:  X = its spot
; Spoils A, Y.
.proc list_rest
        lda rests,x
        cmp #IS_LISTED
        bcs no_more_places
        ora #IS_LISTED
        sta rests,x
        and #HEIGHT_BITS
        .assert * = list_place, error, "falls through"
.endproc

; Adds a place to the list, if there is room.
; In:  X = its spot, A = its level, reach::from, reach::key
; Spoils A, Y.
list_place:
        ldy reach::count
        cpy #MAX_PLACES
        bcs no_more_places
        sta place::level,y
        txa
        sta place::spot,y
        lda reach::from
        sta place::from,y
        lda reach::key
        sta place::key,y
        inc reach::count
no_more_places:
        rts
