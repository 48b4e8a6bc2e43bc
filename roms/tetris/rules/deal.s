; The order in which bricks come: the queue and the bag.

.segment "CODE"

; Takes the first brick from the queue. refill_queue makes up for it later in the tick, once the
; piece is on screen.
; In:  X = player
; Out: A = brick
.proc take_next_brick
        lda player::queue,x
        pha
        .repeat ::PREVIEWS - 1, i
        lda player::queue + i + 1,x
        sta player::queue + i,x
        .endrepeat
        dec player::queue_length,x
        pla
        rts
.endproc

; Deals a brick onto the end of the queue, if it is short. A tick with a heavy step leaves it so, but
; never with fewer than the two bricks that the next tick may take.
; In:  X = player
; Spoils A, Y.
.proc refill_queue
        lda player::queue_length,x
        cmp #PREVIEWS
        beq @done
        cmp #2
        bcc :+
        lda heavy_tick
        bne @done
:       jsr deal_brick
        sta player::last_dealt,x
        txa
        ora player::queue_length,x
        tay
        lda player::last_dealt,x
        sta player::queue,y
        inc player::queue_length,x
        mark_stale STALE_QUEUE
@done:  rts
.endproc

; Chooses the next brick: a preset one, one from the bag, or in classic as the NES does.
; In:  X = player
; Out: A = brick
; Spoils Y.
.proc deal_brick
        lda quirks
        and #DEALS_NOTHING
        beq :+
        lda #NO_BRICK
        rts
:       lda custom_bricks               ; the presets are tetrominoes
        bne draw_from_bag
        ldy player::presets_dealt,x
        cpy option::piece_count
        beq :+
        inc player::presets_dealt,x
        lda option::pieces,y
        rts
:       bit traits
        bpl draw_from_bag

        lda #TETROMINO_COUNT + 1
        jsr random_below
        cmp #TETROMINO_COUNT
        beq :+
        cmp player::last_dealt,x
        beq :+
        rts
:       lda #TETROMINO_COUNT
        jmp random_below
.endproc

; Draws one of the bricks that are left in the bag, refilling it when empty.
; In:  X = player
; Out: A = brick
; Spoils Y.
.proc draw_from_bag
        skip = scratch
        mask = scratch + 1              ; 2 bytes
        lda player::bag_left,x
        bne :+
        sta player::bag,x
        sta player::bag + 1,x
        lda brick_count
        sta player::bag_left,x
:       dec player::bag_left,x
        jsr random_below
        sta skip
        ldy #1
        sty mask
        dey
        sty mask + 1
@brick: lda mask
        and player::bag,x
        bne @next
        lda mask + 1
        and player::bag + 1,x
        bne @next
        dec skip
        bmi @found
@next:  iny
        asl mask
        rol mask + 1
        bcc @brick
@found: .repeat 2, i
        lda mask + i
        ora player::bag + i,x
        sta player::bag + i,x
        .endrepeat
        tya
        rts
.endproc
