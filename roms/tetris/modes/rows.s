; Finds rows in the table of modes.

.segment "CODE"

; Makes the mode and the length that the menu shows the game to play.
; Spoils A, X, Y.
.proc choose_menu_mode
        jsr find_menu_row
        jsr take_mode_row
        ldx classic_type
        dex
        stx start_height
        lda game + Mode::offers
        and #OFFERS_PUZZLE
        beq :+
        lda chosen_puzzle
        sta goal
:       rts
.endproc

; Finds the row of the mode and the length that the menu shows.
; Out: mode_row
; Spoils A, X, Y.
.proc find_menu_row
        lda setting::mode
        jsr find_mode
        ldy #Mode::offers
        lda (mode_row),y
        ldx chosen_length
        and #OFFERS_LENGTH | OFFERS_CLASSIC_LEVEL
        beq @done
        cmp #OFFERS_LENGTH
        beq @skip
        ldx classic_type
        beq @done
        ldx #1
@skip:  dex
        bmi @done
        jsr next_row
        bcc @skip                       ; always
@done:  rts
.endproc

; Makes a mode the game to play. With a goal that no row has, it is like the mode's last row, but has
; no score table.
; In:  A = mode, X = goal
; Spoils A, X, Y.
.proc choose_mode
        asked = scratch
        stx asked
        jsr find_mode
@row:   jsr take_mode_row
        lda asked
        cmp goal
        beq @done
        sta goal
        jsr next_row
        bcs @unlisted
        ldy #Mode::id
        lda (mode_row),y
        cmp mode
        beq @row
@unlisted:
        lda #NO_TABLE
        sta listed_table
@done:  rts
.endproc

; Makes mode_row the game to play.
; Spoils A, X, Y.
.proc take_mode_row
        ldy #MODE_SIZE - 1
:       lda (mode_row),y
        sta game,y
        dey
        bpl :-
        lda game + Mode::traits
        sta traits
        lda game + Mode::quirks
        sta quirks
        lda game + Mode::table
        sta listed_table
        jsr point_at_hooks
        ldx #0
:       jsr read_text
        sta hook_set_up + 1,x
        jsr read_text
        sta hook_set_up + 2,x
        inx
        inx
        inx
        cpx #HOOKS_SIZE / 2 * 3
        bne :-
        rts
.endproc

; Chooses the score table for the round's clear delay. Only the usual one and none have tables.
; Spoils A, Y.
.proc choose_table
        ldy listed_table
        lda traits
        and #DELAY_MATTERS
        beq @done
        lda clear_delay
        cmp #USUAL_CLEAR_DELAY
        beq @done
        tya
        ora #NO_DELAY_TABLE
        tay
        lda clear_delay
        beq @done
        ldy #NO_TABLE
@done:  sty game + Mode::table
        rts
.endproc

; Finds the row that a score table belongs to.
; In:  A = the table's ID
; Out: C clear if there is one, with mode_row
; Spoils Y.
.proc find_table_row
        pha
        and #NO_DELAY_TABLE - 1
        ldy #Mode::table
        jsr find_row
        pla
        bcs @done
        cmp #NO_DELAY_TABLE
        bcc @done
        pha
        ldy #Mode::traits
        lda (mode_row),y
        and #DELAY_MATTERS
        eor #DELAY_MATTERS
        cmp #1
        pla
@done:  rts
.endproc

; Finds a mode's first row.
; In:  A = mode
; Out: mode_row
; Spoils Y.
.proc find_mode
        ldy #Mode::id
        .assert * = find_row, error, "falls through"
.endproc

; Finds the first row that has a value in a field.
; In:  A = the value, Y = the field
; Out: C clear if there is one, with mode_row
.proc find_row
        pha
        lda #<modes
        sta mode_row
        lda #>modes
        sta mode_row + 1
@row:   pla
        cmp (mode_row),y
        clc
        beq @done
        pha
        jsr next_row
        bcc @row
        pla
@done:  rts
.endproc

; Moves mode_row on.
; Out: C set if it is past the last row
; Spoils A.
.proc next_row
        lda mode_row
        clc
        adc #MODE_SIZE
        sta mode_row
        bcc :+
        inc mode_row + 1
:       cmp #<modes_end
        lda mode_row + 1
        sbc #>modes_end
        rts
.endproc

; Draws a mode's name.
; In:  A = mode
; Spoils A, Y.
.proc draw_mode_name
        jsr point_at_mode_name
        jmp continue_text
.endproc

; Points `text` at a mode's name, which its hint follows.
; In:  A = mode
; Spoils A, Y.
.proc point_at_mode_name
        jsr find_mode
        lda #HOOKS_SIZE
        bne point_past_hooks            ; always
.endproc

; Points `text` at the hooks of mode_row.
; Spoils A, Y.
.proc point_at_hooks
        lda #0
        .assert * = point_past_hooks, error, "falls through"
.endproc

; Points `text` some way past the start of mode_row's hooks.
; In:  A = bytes
; Spoils A, Y.
.proc point_past_hooks
        ldy #Mode::hooks
        clc
        adc (mode_row),y
        sta text
        iny
        lda (mode_row),y
        adc #0
        sta text + 1
        rts
.endproc
