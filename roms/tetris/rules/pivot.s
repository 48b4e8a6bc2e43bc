; Turns any pattern about its centre of mass.
;
; The pivot is found once, in half cells from the box's top left, and then turned with the cells, so
; it cannot drift. Each state is pushed into the top left of its box; try_turn moves the box so that
; the pivot stays where it was.

.segment "CODE"

; Works out a custom brick's four shapes, with their pivots and kicks.
; In:  X = its first shape, `pattern`, which is not empty
; Out: X = the next brick's first shape
; Spoils A, Y, pattern.
.proc make_turns
        LAST_COLUMN = %00010001
        LAST_ROW    = %00001111
        list = scratch + 4
        jsr find_pivot
        jsr trim_pattern
        ldy #long_kicks - kicks
        lda pattern + 1
        and #LAST_COLUMN
        bne :+
        lda pattern
        and #LAST_COLUMN | LAST_ROW
        bne :+
        ldy #short_kicks - kicks
:       sty list

@state: lda pattern + 1
        sta shape_hi,x
        lda pattern
        sta shape_lo,x
        jsr take_shape_word
        lda pivot_x
        lsr
        sta shape_pivot_column,x
        lda pivot_y
        lsr
        sta shape_pivot_row,x
        lda list
        sta shape_kicks,x
        jsr turn_pattern
        inx
        txa
        and #3
        bne @state
        rts
.endproc

; Snaps the centre of mass to the nearest cell centre or corner, or the lowest of several.
; Along the two diagonals those points form a square grid, so each diagonal is rounded by itself.
; In:  `pattern`, which is not empty
; Out: pivot_x, pivot_y
; Spoils A, Y.
.proc find_pivot
        count      = scratch
        down_right = scratch + 1        ; the sum of row + column
        down_left  = scratch + 2        ; the sum of row + 3 - column
        row        = scratch + 3
        lda #0
        sta count
        sta down_right
        sta down_left
        ldy #MAX_CELLS - 1
@cell:  lda pattern                     ; sixteen steps bring the pattern round again
        lsr
        ror pattern + 1
        ror pattern
        bcc @next
        inc count
        tya
        lsr
        lsr
        sta row
        tya
        and #3
        clc
        adc row
        adc down_right
        sta down_right
        tya
        and #3
        eor #3
        adc row
        adc down_left
        sta down_left
@next:  dey
        bpl @cell

        lda down_left
        jsr @round_mean
        sty down_left
        lda down_right
        jsr @round_mean
        ; With u = mean(row + column) + 1 and v = mean(row - column), the pivot is (u - v, u + v).
        tya
        adc down_left                   ; C is clear
        sbc #2 - 1
        sta pivot_y
        tya
        clc
        adc #4 + 1
        sbc down_left
        sta pivot_x
        rts

; Y = A / count, with a half rounded up.
@round_mean:
        asl
        adc count
        lsr
        ldy #$ff
        sec
:       iny
        sbc count
        bcs :-
        rts
.endproc

; Turns the pattern and its pivot to the right, and trims them.
; In:  `pattern`, which is not empty, pivot_x, pivot_y
; Spoils A, Y.
.proc turn_pattern
        rows = scratch                  ; 4 bytes, each with a new row in its high nibble
        txa
        pha
        ldy #4
@row:   ldx #3
:       asl pattern
        rol pattern + 1
        ror rows,x
        dex
        bpl :-
        dey
        bne @row
        ldx #2
        iny
@pack:  lda rows,x
        .repeat 4
        lsr
        .endrepeat
        eor rows + 1,x
        and #$0f
        eor rows + 1,x
        sta pattern,y
        dex
        dex
        dey
        bpl @pack
        pla
        tax

        ldy pivot_x
        lda #2 * 4
        sec
        sbc pivot_y
        sta pivot_x
        sty pivot_y
        .assert * = trim_pattern, error, "falls through"
.endproc

; Pushes the pattern and its pivot up and left as far as they go.
; In:  `pattern`, which is not empty, pivot_x, pivot_y
; Spoils A, Y.
.proc trim_pattern
@up:    lda pattern + 1
        and #%11110000
        bne @left
        ldy #4
:       asl pattern
        rol pattern + 1
        dey
        bne :-
        dec pivot_y
        dec pivot_y
        jmp @up
@left:  lda pattern
        ora pattern + 1
        and #%10001000
        bne @done
        asl pattern
        asl pattern + 1
        dec pivot_x
        dec pivot_x
        jmp @left
@done:  rts
.endproc
