; Paints a packed picture, a step at a time, in whatever time the ticks have left. It paints only the
; cells that hold GLYPH_BACKDROP or a picture's glyph, so anything may be drawn over it at any time.
;
; A picture is a stream of bits: the 1,000 cells' glyphs, and then their colours. Each step is
;
;       0 value                 one cell
;       10 length               the last cell again
;       110 length              as in the row above
;       111 distance length     as so many cells back, in seven bits
;
; A colour is four bits. A glyph is 0 and its number in seven bits, or else 1 for the next new one,
; which is 1 and the number of one to mirror, or else 0 and eight rows. A row is
;
;       0                       the last row again
;       10                      the last one that differed from that
;       110 and four bits       one of `edges`
;       111 and eight bits

; The passes, which count down.
PASS_COLOURS = 1
PASS_GLYPHS  = 2
PASS_CURTAIN = 3                ; blacks an old picture out before its glyphs change

CELLS_A_STEP = 32
SCREEN_END   = SCREEN_RAM + SCREEN_ROWS * SCREEN_COLUMNS

.segment "RODATA"
edges:  .byte $00, $01, $03, $07, $0f, $1f, $3f, $7f, $ff, $fe, $fc, $f8, $f0, $e0, $c0, $80

.segment "CODE"

; Starts to paint a picture.
; In:  A, Y = its low and high bytes; X = the screen code of its glyph number 1; C set if it replaces
;      another
; Spoils A.
.proc start_picture
        sta picture_source
        sty picture_source + 1
        lda #PASS_GLYPHS
        adc #0
        sta picture_pass
        stx picture_floor
        txa
        adc #MOVING_GLYPHS
        sta picture_new_code
        lda #$80
        sta picture_bits
        .assert * = start_pass, error, "falls through"
.endproc

; Goes back to the first cell.
; Spoils A.
.proc start_pass
        lda #0
        sta picture_cell
        sta picture_run
        sta picture_page
        lda #>SCREEN_RAM
        sta picture_page + 1
        rts
.endproc

; Paints the next cells. It uses none of the bytes that other drawing does.
; Spoils A, X, Y.
.proc continue_picture
        lda picture_run
        bne :+
        jsr read_picture_step
        lda picture_run
:       cmp #CELLS_A_STEP
        bcc :+
        lda #CELLS_A_STEP
:       sta picture_count
        eor #$ff
        sec
        adc picture_run
        sta picture_run
        lda picture_page + 1
        ldx picture_pass
        cpx #PASS_GLYPHS
        beq :+
        eor #>(SCREEN_RAM ^ COLOUR_RAM)
:       sta @store + 2
        lda picture_cell
        tay
        sec
        sbc picture_distance
        tax

@cell:  lda (picture_page),y
        cmp picture_floor
        bcs :+
        cmp #GLYPH_BACKDROP
        bne @covered
:       lda picture_history,x
@store: sta SCREEN_RAM,y
@covered:
        lda picture_history,x
        sta picture_history,y
        inx
        iny
        bne :+
        inc picture_page + 1
        inc @store + 2
:       dec picture_count
        bne @cell

        sty picture_cell
        cpy #<SCREEN_END
        lda picture_page + 1
        sbc #>SCREEN_END
        bcs :+
        rts
:       dec picture_pass
        bpl start_pass                  ; always
.endproc

; Sets picture_run and picture_distance. A single value is put into the history, as a copy of itself.
; Spoils A, X, Y.
.proc read_picture_step
        lda picture_pass
        cmp #PASS_CURTAIN
        bne :+
        ldx picture_cell
        dex
        lda #BLACK
        sta picture_history,x
        lda #1
        sta picture_distance
        lda #(SCREEN_END - SCREEN_RAM) / 4
        bne @run                        ; always

:       jsr read_bit
        bcc @single
        lda #1
        jsr read_bit
        bcc @copy
        lda #SCREEN_COLUMNS
        jsr read_bit
        bcc @copy
        jsr read_seven_bits
@copy:  sta picture_distance
        lda #1
:       jsr read_bit
        bcc @run
        jsr read_bit
        rol
        bcc :-                          ; always

@single:
        jsr @value
        ldx picture_cell
        sta picture_history,x
        lda #0
        sta picture_distance
        lda #1
@run:   sta picture_run
        rts

@value: lda picture_pass
        .assert PASS_COLOURS = 1 && PASS_GLYPHS = 2, error, "told apart by a bit"
        lsr
        bcs read_four_bits
        jsr read_bit
        bcs read_new_glyph
        .assert * = read_screen_code, error, "falls through"
.endproc

; Reads a glyph's number.
; Out: A = its screen code
.proc read_screen_code
        jsr read_seven_bits
        beq :+
        adc picture_floor               ; C is set
        sec
        sbc #2
        rts
:       lda #GLYPH_BACKDROP
        rts
.endproc

; Out: A = the bits, with Z; C set
.proc read_four_bits
        lda #1 << 4
        bne read_bits                   ; always
.endproc

; Out: A = the bits, with Z; C set
.proc read_seven_bits
        lda #1 << 1
        .assert * = read_bits, error, "falls through"
.endproc

; Shifts bits into A until the one that is set there falls out.
; Out: A = the bits, with Z; C set
.proc read_bits
:       jsr read_bit
        rol
        bcc :-
        rts
.endproc

; Out: C = the picture's next bit
.proc read_bit
        asl picture_bits                ; a 1 follows the bits that are left
        bne @done
        pha
@load:  lda $ffff
        rol
        sta picture_bits
        inc @load + 1
        bne :+
        inc @load + 2
:       pla
@done:  rts
.endproc
picture_source = read_bit + 6

; Reads a glyph into the font.
; Out: A = its screen code
; Spoils X, Y.
.proc read_new_glyph
        ldy #0
        jsr read_bit
        bcc @drawn
        jsr read_screen_code
        jsr point_at_glyph
@mirror:
        lda (glyph),y
        sta picture_count
        lda #1
:       lsr picture_count
        rol
        bcc :-
        pha
        iny
        cpy #8
        bne @mirror
        beq @keep                       ; always

        ; X is the last row, and picture_count the one before.
@drawn: ldx #$ff
        stx picture_count
        inx
@row:   jsr read_bit
        bcc @same
        lda picture_count
        stx picture_count
        jsr read_bit
        bcc @differs
        jsr read_bit
        bcs :+
        jsr read_four_bits
        tax
        lda edges,x
        bcs @differs                    ; always
:       lda #1
        jsr read_bits
@differs:
        tax
@same:  txa
        pha
        iny
        cpy #8
        bne @row

@keep:  lda picture_new_code
        jsr point_at_glyph
:       pla
        dey
        sta (glyph),y
        bne :-
        lda picture_new_code
        inc picture_new_code
        rts
.endproc

; Points `glyph` into the font.
; In:  A = screen code
; Spoils A.
.proc point_at_glyph
        sta glyph
        lda #FONT / (8 * 256)
        .repeat 3
        asl glyph
        rol
        .endrepeat
        sta glyph + 1
        rts
.endproc
