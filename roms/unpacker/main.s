; Unpacks a program to $0801 and runs it. The host appends a backward ZX0 stream, and sets the
; arguments below.
;
; Working from the top down, the program never overtakes the stream, so the stream need not move.
; But then its lowest bytes must lie below $0801. They come last in the file, and are copied down
; over this loader.

.include "c64.inc"
.include "basic_start.inc"

LOW_BYTES  = $200
BANK_BASIC = $37

.segment "ZEROPAGE"
source:  .res 2                 ; the stream's next byte
target:  .res 2                 ; the program's next byte
offset:  .res 2                 ; from `target` to what the last match copied, less 1
bits:    .res 1                 ; those not yet used, and after them a 1
halves:  .res 1                 ; half pages that are left of a long run
match:   .res 2

.segment "STARTUP"
; Sets the core up, and runs it. Does not return.
.proc load_core
        sei
        ldx #$ff
        txs
        lda #0
        sta VIC_CONTROL_1               ; a blank screen steals no cycles
        sta VIC_BORDER
        lda #BANK_KERNAL
        sta CPU_PORT
        ldx #loader_end - first_values - 1
:       lda first_values,x
        sta source,x
        dex
        bpl :-
        ldy #core_end - unpack
:       lda loader_end - 1,y
        sta unpack - 1,y
        dey
        bne :-
        jmp unpack
.endproc

; For the variables, in their order.
first_values:
stream_top:  .addr 0
program_top: .addr 0
        .word 0
        .byte %10000000, 0
low_bytes:   .addr 0
loader_end:

.segment "CODE"

; A number is a 1 and then pairs of bits: one that says if there is more, and a digit. The format
; starts a new byte of bits only before the first of a pair.
.macro more_into_carry
        asl bits
        bne * + 5
        jsr refill
.endmacro

; Steps `source` on. Keeps C.
.macro step_source
        ldx source
        bne * + 4
        dec source + 1
        dec source
.endmacro

; Unpacks, and runs the program. Does not return.
.proc unpack
:       lda (match),y
        sta stream_low,y
        inc match + 1
        lda (match),y
        sta stream_low + $100,y
        dec match + 1
        iny
        bne :-

@literals:                              ; Y = 0 between runs
        lda #1
        more_into_carry
        bcc @copy_literals
        jsr finish_length
@copy_literals:
        tay
        eor #$ff
        tax
        sec
        adc source
        sta source
        bcs :+
        dec source + 1
        sec
:       txa
        adc target
        sta target
        bcs :+
        dec target + 1
:       lda (source),y
        sta (target),y
        dey
        bne :-
        lda halves
        bne @more_literals
        lda #1
        asl bits
        bcs @new_offset
        more_into_carry                 ; a match at the last offset
        bcc @copy_match
        jsr finish_length
        bcc @copy_match                 ; always

@more_literals:
        dec halves
        lda #128
        bne @copy_literals              ; always

@digit: asl bits
        rol
        bcs @done                       ; an offset of 256 half pages ends the stream
@new_offset:
        more_into_carry
        bcs @digit
        sbc #0
        lsr
        sta offset + 1
        lda (source),y
        ror                             ; its lowest bit starts the length, less 1
        sta offset
        step_source
        lda #2
        bcc @copy_match
        lsr
        jsr finish_length
        adc #1
@copy_match:
        tay
        eor #$ff
        sec
        adc target
        sta target
        bcs :+
        dec target + 1
        sec
:       adc offset
        sta match
        lda target + 1
        adc offset + 1
        sta match + 1
:       lda (match),y
        sta (target),y
        dey
        bne :-
        lda halves
        bne @more_match
        lda #1
        asl bits
        bcs @new_offset
        jmp @literals

@more_match:
        dec halves
        lda #128
        bne @copy_match                 ; always

@done:  lda #BANK_BASIC
        sta CPU_PORT
        jmp load_core                   ; where the program's own SYS line leads
.endproc

; Reads the rest of a length, which is less than 32,768.
; In:  A = 1
; Out: A = from 1 to 128 of it, `halves` = the rest, C clear
; Spoils X.
.proc finish_length
:       asl bits
        rol
        bmi @long
        more_into_carry
        bcs :-
        rts
@digit: asl bits
        rol
        rol halves
@long:  more_into_carry
        bcs @digit
        sbc #0
        bcs :+
        dec halves
:       asl
        rol halves
        lsr
        adc #1
        rts
.endproc

; Takes the next byte of bits.
; In:  C set, Y = 0
; Out: C = its first bit
; Spoils X.
.proc refill
        pha
        lda (source),y
        rol
        sta bits
        step_source
        pla
        rts
.endproc
core_end:

stream_low = loader_end + (core_end - unpack) - LOW_BYTES
