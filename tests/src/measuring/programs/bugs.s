; Routines with one bug each, and sound ones that look suspicious. Nothing writes to $c800-$c9ff.

UNWRITTEN = $c800
SPARE = $c900
pointer = $fb

.segment "STARTUP"
        rts

; X deep: the stack wraps above 123.
recurse:
        dex
        beq :+
again:  jsr recurse
:       rts

returns_unwritten:
        ldx UNWRITTEN
returns_it:
        rts

branches_on_a_copy:
        lda UNWRITTEN
        pha
        pla
        sta SPARE
        ldy SPARE
        cpy #7
branches:
        bcc :+
:       rts

indexes_by_unwritten:
        ldx UNWRITTEN
indexes:
        lda SPARE,x
        rts

points_by_unwritten:
        lda UNWRITTEN
        sta pointer + 1
        lda #0
points: sta (pointer),y
        rts

shows_unwritten:
        lda UNWRITTEN
        and #1
shows:  sta $d020
        rts

shifts_too_little:
        ldx #7
:       clc
        rol SPARE
        dex
        bne :-
        bit SPARE
tests_the_eighth_bit:
        bmi :+
:       rts

forgets_to_pull:
        pha
returns_astray:
        rts

pulls_too_much:
        ldx #$ff
        txs
underflows:
        pla

overruns_into_the_stack:
        tsx
        stx pointer
        lda #1
        sta pointer + 1
        tay
        sta (pointer),y
returns_by_the_overrun:
        rts

jumps_into_nothing:
        jmp UNWRITTEN

falls_into_zeros:
        nop
zeros:  .byte 0, 0

copies_a_page:
        ldx #0
:       lda UNWRITTEN,x
        sta SPARE,x
        sta $d800,x
        inx
        bne :-
        txa
        rts

shifts_all_out:
        ldx #8
:       sec
        ror SPARE
        dex
        bne :-
        lda SPARE
        beq :+
:       rts

sets_one_bit:
        lda SPARE
        ora #$80
        sta SPARE
        beq :+
        bpl :+
:       and #0
        rts

jumps_by_rts:
        lda #>(sets_one_bit - 1)
        pha
        lda #<(sets_one_bit - 1)
        pha
        rts

skips_a_byte:
        jsr :+
        .byte 2
        rts
:       tsx
        inc $101,x
        rts

writes_code:
        lda #$60
        sta SPARE
        jmp SPARE

; Writes a byte if X is 0, and otherwise depends on it.
needs_an_earlier_call:
        txa
        bne :+
        sta SPARE
:       lda SPARE
        rts
