; What the computer learns of its well once for each piece, so that judging a placement is quick.

.segment "CODE"

; Finds the columns' tops and holes, and decides whether to stack for a four.
; In:  X = player
; Spoils A, Y.
.proc survey_well
        cover = scratch                 ; 2 bytes: columns with a cell in some higher row
        fresh = scratch + 2             ; 2 bytes: columns whose top is in this row
        inc mind::stage,x
        jsr copy_word_rows
        lda #0
        sta mind::holed_hi,x
        sta mind::holed_lo,x
        sta mind::shaft_hi,x
        sta mind::shaft_lo,x
        lda #<EMPTY_ROW
        sta cover
        lda #>EMPTY_ROW
        sta cover + 1
        ldy player::stack_top,x

        ; The solid row under the well gives empty columns their tops.
@row:   lda rows_lo,y
        eor #$ff
        and cover
        ora mind::holed_lo,x
        sta mind::holed_lo,x
        lda rows_hi,y
        eor #$ff
        and cover + 1
        ora mind::holed_hi,x
        sta mind::holed_hi,x
        lda cover
        eor #$ff
        and rows_lo,y
        sta fresh
        ora cover
        sta cover
        lda cover + 1
        eor #$ff
        and rows_hi,y
        sta fresh + 1
        ora cover + 1
        sta cover + 1

        lda fresh
        ora fresh + 1
        beq @next
        txa
        ora #WELL_COLUMNS + WALL_WIDTH
        tax
@column:
        lsr fresh + 1
        ror fresh
        bcc :+
        tya
        sta mind::tops,x
        lda fresh
        ora fresh + 1
        beq @marked
:       dex
        bne @column                     ; always
@marked:
        ldx current_player
@next:  iny
        tya
        sec
        sbc player::well,x
        cmp #WELL_ROWS + 1
        bne @row

        lda mind::holed_hi,x
        ora mind::holed_lo,x
        ora custom_bricks
        bne @done
        lda player::stack_top,x
        sec
        sbc player::well,x
        cmp #WELL_ROWS - SAFE_HEIGHT + 1
        bcc @done
        jsr computer_strength
        cpy #BUILDING_STRENGTH
        bcc @done
        ; Each side keeps its own edge open, so that two computers' games part early.
        lda #0
        cpx #PLAYER_1
        bne :+
        sta mind::tops + WELL_COLUMNS,x
        lda #1 << WALL_WIDTH
        sta mind::shaft_lo,x
        rts
:       sta mind::tops + 1,x
        lda #$80 >> WALL_WIDTH
        sta mind::shaft_hi,x
@done:  rts
.endproc

; Counts each row's transitions, once the shaft is decided.
; In:  X = player
; Spoils A, Y.
.proc survey_rows
        jsr recall_shaft
        lda player::well,x
        sta scratch
        clc
        adc #WELL_ROWS
        tay
:       dey
        lda rows_hi,y
        sta scratch + 4
        lda rows_lo,y
        jsr count_transitions
        sta row_transitions,y
        cpy scratch
        bne :-
        ldx current_player
        rts
.endproc

; Fetches the shaft's column to where count_transitions wants it.
; In:  X = player
; Out: points = the shaft's low and high bytes
; Spoils A.
.proc recall_shaft
        lda mind::shaft_lo,x
        sta points
        lda mind::shaft_hi,x
        sta points + 1
        rts
.endproc
