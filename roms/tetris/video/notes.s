; Notes: one line at the foot of a screen, in place of the one before.

NOTE_ROW = 23

.macro note colour, string
        write_centred NOTE_ROW, colour, string
        .byte TEXT_END
.endmacro

; Shows one, and returns.
.macro leave_note address
        lda #<address
        ldy #>address
        jmp draw_note
.endmacro

.segment "CODE"

; Shows a note.
; In:  A, Y = a note's low and high bytes
; Spoils A, Y.
.proc draw_note
        sta text
        sty text + 1
        jsr erase_note
        jmp continue_text
.endproc

; Blanks the notes' row, and leaves the cursor at the start of the next.
; Spoils A, Y.
.proc erase_note
        move_to 0, NOTE_ROW
        lda #GLYPH_SPACE
        ldy #SCREEN_COLUMNS
        jmp put_glyphs
.endproc
