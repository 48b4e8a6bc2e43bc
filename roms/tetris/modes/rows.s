; Finds rows in the table of modes.

.segment "CODE"

; Makes a mode the one that is played, at its usual length.
; In:  A = mode
; Spoils A, Y.
.proc choose_mode
        jsr find_mode
        ldy #MODE_SIZE - 1
:       lda (mode_row),y
        sta game,y
        dey
        bpl :-
        lda game + Mode::traits
        sta traits
        rts
.endproc

; Finds the row that a score table belongs to.
; In:  A = the table's ID
; Out: C clear if there is one, with mode_row
; Spoils Y.
.proc find_table_row
        ldy #Mode::table
        bne find_row                    ; always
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
        ldy #Mode::name
        lda (mode_row),y
        sta text
        iny
        lda (mode_row),y
        sta text + 1
        rts
.endproc
