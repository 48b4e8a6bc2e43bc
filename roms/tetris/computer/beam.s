; The search: a beam of the best lines of play, which lives on from piece to piece. Each thought makes
; the lines one piece longer, and then keeps those that begin as the best one does. A line is only its
; moves; its board is made again from the root when it is needed.

NO_LIMIT = $f000

.segment "CODE"

; Makes the lines of play one move longer. They are taken best first, for as long as the effort lasts.
; Out: C clear if there is no move, and they are as they were
; Spoils A, X, Y.
.proc search_ply
        lda #0
        sta beam::child_count
        lda beam::path_count
        sta beam::parents_left
        lda beam::paths
@parent:
        sta beam::parent
        jsr replay_path
        jsr look_at_parent
        lda #0
        sta beam::is_widened
        lda beam::child_count
        bne @try
        ; Until there is a child to compare with, a move may make the board only so much worse.
        lda beam::parent_cost
        clc
        adc weights + BEAM_WINDOW
        sta beam::limit
        lda beam::parent_cost + 1
        adc #0
        sta beam::limit + 1
@try:   lda #0
        jsr try_brick
        ldy beam::depth
        jsr brick_of_ply
        cmp board::spare
        beq :+
        lda board::spare
        bmi :+
        lda #PLAYS_SPARE
        jsr try_brick
:       lda beam::child_count
        bne :+
        lda beam::is_widened
        bne :+
        lda #>NO_LIMIT
        sta beam::limit + 1
        sta beam::is_widened
        bne @try                        ; always
:       dec beam::parents_left
        beq @searched
        lda beam::child_count
        beq @next
        jsr ply_is_over
        bcs @searched
@next:  lda beam::parent
        clc
        adc #DEEPEST
        bne @parent                     ; always

@searched:
        lda beam::child_count
        bne adopt_children
        clc
        rts
.endproc

; Says whether the ply has had its share of the effort.
; Out: C set if so
; Spoils A.
.proc ply_is_over
        lda effort + 1
        cmp ply_effort
        rts
.endproc

; Makes the children the lines of play.
; Out: C set
; Spoils A, X, Y.
.proc adopt_children
        rank = memo
        lda beam::child_count
        sta beam::path_count
        asl
        asl
        jsr add_effort
        inc beam::depth
        ldx #0
        stx rank
@child: ldy rank
        lda child::order,y
        tay
        lda child::spot,y
        sta path_spots + NEW_PATHS,x
        lda child::level,y
        sta path_levels + NEW_PATHS,x
        inx
        lda child::parent,y
        tay
        lda #DEEPEST - 1
        sta jot
:       lda path_spots,y
        sta path_spots + NEW_PATHS,x
        lda path_levels,y
        sta path_levels + NEW_PATHS,x
        iny
        inx
        dec jot
        bne :-
        inc rank
        lda rank
        cmp beam::path_count
        bne @child

        txa
        clc
        adc beam::paths
        tay
:       lda path_spots + NEW_PATHS - 1,x
        sta path_spots - 1,y
        lda path_levels + NEW_PATHS - 1,x
        sta path_levels - 1,y
        dey
        dex
        bne :-
        sec
        rts
.endproc

; Takes the first move off the best line of play, and drops the lines that begin with another.
; Out: A = its spot, Y = its level
; Spoils X.
.proc commit_to_best
        spot  = memo
        level = memo + 1
        left  = memo + 2
        first = memo + 3                ; of the path at hand
        lda beam::path_count
        sta left
        asl
        jsr add_effort
        dec beam::depth
        lda #0
        sta beam::path_count
        lda beam::paths
        tax
        clc
        adc beam::depth
        tay
        lda path_spots,y
        sta spot
        lda path_levels,y
        sta level
@path:  sty first
        lda path_spots,y
        cmp spot
        bne @next
        lda path_levels,y
        cmp level
        bne @next
        inc beam::path_count
        tya
        sbc beam::depth
        tay
        lda #DEEPEST
        sta jot
:       lda path_spots,y
        sta path_spots,x
        lda path_levels,y
        sta path_levels,x
        iny
        inx
        dec jot
        bne :-
@next:  lda first
        clc
        adc #DEEPEST
        tay
        dec left
        bne @path
        ldy level
        lda spot
        rts
.endproc

; Makes the board that the parent's moves lead to.
; Spoils A, X, Y.
.proc replay_path
        ply = draft
        jsr recall_root
        lda #0
        sta ply
@move:  lda beam::depth
        clc
        sbc ply
        bcc @done
        clc
        adc beam::parent
        tax
        lda path_levels,x
        sta move::level
        lda ply
        adc beam::next_brick
        tay
        lda path_spots,x
        jsr replay_move
        inc ply
        bne @move                       ; always
@done:  rts
.endproc

; Plays a move of a line again.
; In:  A = its spot, move::level, Y = the index in question::bricks of the brick that is next
; Spoils A, X, Y.
.proc replay_move
        pha
        ldx question::bricks,y
        asl
        txa
        bcc :+
        lda board::spare
        stx board::spare
:       jsr take_brick
        lda move::level
        and #HEIGHT_BITS
        sta move::height
        pla
        jsr take_spot
        jmp play_move
.endproc

; Says which brick comes next after so many moves.
; In:  Y = moves
; Out: A = brick
; Spoils Y.
.proc brick_of_ply
        tya
        clc
        adc beam::next_brick
        tay
        lda question::bricks,y
        rts
.endproc

; Takes up the brick that a first move plays.
; In:  A = its spot
; Spoils A, X, Y.
.proc find_brick
        ldy #0
        .assert * = find_brick_of_ply, error, "falls through"
.endproc

; Takes up the brick that a move plays.
; In:  A = its spot, Y = moves before it
; Spoils A, X, Y.
.proc find_brick_of_ply
        tax
        lda board::spare
        cpx #PLAYS_SPARE
        bcs :+
        jsr brick_of_ply
:       jmp take_brick
.endproc

; Copies the board, to come back to after each child, and judges it.
; Out: beam::parent_cost, parent_outlook
; Spoils A, X, Y.
.proc look_at_parent
        ldy #PARENT_COPY
        jsr copy_board
        jsr judge_board
        ldx #1
:       lda board::cost,x
        sta beam::parent_cost,x
        lda copied_state + PARENT_COPY + board::cost - board::heights,x
        sta board::cost,x
        dex
        bpl :-
        ldx #OUTLOOK_SIZE - 1
:       lda outlook,x
        sta parent_outlook,x
        dex
        bpl :-
        rts
.endproc

; Tries a brick in every place that is worth it.
; In:  A = 0 for the next brick, or PLAYS_SPARE
; Spoils A, X, Y.
.proc try_brick
        sta beam::spare_flag
        ldy beam::depth
        jsr find_brick_of_ply
        jsr find_slack
        jsr list_air_places
        lda #0
        ldx beam::is_widened
        beq :+
        jsr ply_is_over
        rol
        eor #1
        and #1
:       jsr list_ground_places
        ldy reach::count
        beq @done
@place: dey
        sty beam::place
        jsr is_promising
        bcc :+
        jsr try_move
:       ldy beam::place
        bne @place
@done:  rts
.endproc

; Plays the move at hand, judges the board, and takes the move back.
; Spoils A, X, Y.
.proc try_move
        lda beam::spare_flag
        beq :+
        ldy beam::depth
        jsr brick_of_ply
        sta board::spare
:       jsr play_move
        jsr judge_board
        lda beam::doubt
        beq :+
        jsr roll_dice
        and beam::doubt
        jsr add_cost
:       lda board::cost
        cmp beam::limit
        lda board::cost + 1
        sbc beam::limit + 1
        bcs :+
        jsr add_child
:       lda move::height
        ldy #PARENT_COPY
        jmp recall_board
.endproc

; Ranks the move at hand among the children, unless another order of moves has led to the same board.
; Spoils A, X, Y.
.proc add_child
        rank  = memo
        print = memo + 1
        spend 800
        jsr fingerprint_board
        sta print
        ldx beam::child_count
        beq @ranked
@rank:  ldy child::order - 1,x
        lda child::cost_hi,y
        cmp board::cost + 1
        bne :+
        lda child::cost_lo,y
        cmp board::cost
        bne :+
        lda child::fingerprint,y
        cmp print
        bne @dearer
        rts
:       bcc @ranked
@dearer:
        dex
        bne @rank
@ranked:
        stx rank

        ; The limit keeps out whatever would rank last in a full beam.
        ldx beam::child_count
        txa
        cpx #BEAM_WIDTH
        bne :+
        dex
        lda child::order,x
        dec beam::child_count
:       inc beam::child_count
        tay
        bpl @room                       ; always
@shift: lda child::order - 1,x
        sta child::order,x
        dex
@room:  cpx rank
        bne @shift
        tya
        sta child::order,x
        lda print
        sta child::fingerprint,y
        lda beam::parent
        sta child::parent,y
        lda move::turn_spot
        ora move::column
        ora beam::spare_flag
        sta child::spot,y
        lda move::level
        sta child::level,y
        lda board::cost
        sta child::cost_lo,y
        clc
        adc weights + BEAM_WINDOW
        tax
        lda board::cost + 1
        sta child::cost_hi,y
        adc #0
        jsr @lower_limit
        lda beam::child_count
        cmp #BEAM_WIDTH
        bne :+
        ldy child::order + BEAM_WIDTH - 1
        ldx child::cost_lo,y
        lda child::cost_hi,y
        jsr @lower_limit
:       jmp find_slack

@lower_limit:
        tay
        cpx beam::limit
        sbc beam::limit + 1
        bcs :+
        stx beam::limit
        sty beam::limit + 1
:       rts
.endproc
