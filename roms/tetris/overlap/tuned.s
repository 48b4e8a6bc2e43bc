; `tuned`: the nibble check with its masks and shifts done ahead, into generated code.
;
; Each column of the box has a page of code, and a shape's check starts at the same place in all of
; them. That place is the shape's number. `overlaps` is a JMP in zero page whose operand is the two
; arguments, probe_shape and probe_column, so no address is ever worked out.

overlap_start:

; Writes the JMP.
; Spoils A, X, Y.
.proc overlap_init
        lda #OPCODE_JMP
        sta overlaps
        .assert probe_shape = overlaps + 1 && probe_column = overlaps + 2, error, "its operand"
        jmp well_init
.endproc

; The game does this in line when a piece appears or turns. It is a routine for the race to count.
; In:  X = shape
; Spoils A.
.proc overlap_aim_shape
        aim_shape
        rts
.endproc

; Generates what a shape needs.
; In:  X = shape
; Spoils A, Y.
.proc overlap_add_shape
        stx well_shape
        lda shape_hi,x
        jsr @split
        sta box_nibbles
        sty box_nibbles + 1
        lda shape_lo,x
        jsr @split
        sta box_nibbles + 2
        sty box_nibbles + 3
        bit set_is_custom
        bmi @custom
        ldy code_end
        jsr add_tetromino
        sty code_end
        ldx well_shape
        rts
@custom:
        jmp add_custom_shape

@split: pha
        and #$0f
        tay
        pla
        .repeat 4
        lsr
        .endrepeat
        rts
.endproc

.include "tuned_emit.s"
.include "tuned_tetrominoes.s"
.include "tuned_custom.s"

overlap_end:

OVERLAP_BYTES = overlap_end - overlap_start
OVERLAP_RAM = BOX_COLUMNS * $100 + 3 * MAX_SHAPES + WORD_SIDE + 4
