; Random numbers. Each player has two generators, in `deal_random` and `hole_random`.

.segment "CODE"

; Starts a generator from round_seed.
; In:  X = player + the generator's distance from `deal_random`
; Spoils A, Y.
.proc seed_random
        WARM_UP = 16                    ; lets neighbouring seeds drift apart
        .repeat 4, i
        lda round_seed + i
        sta player::deal_random + i,x
        .endrepeat
        ; Zero would stay zero.
        ora round_seed
        ora round_seed + 1
        ora round_seed + 2
        bne :+
        lda #$80
        sta player::deal_random + 3,x
:       ldy #WARM_UP
:       jsr step_random
        dey
        bne :-
        rts
.endproc

; One step of Marsaglia's 32-bit xorshift: n ^= n << 8, n ^= n >> 9, n ^= n << 23.
; In:  X = as for seed_random
; Spoils A.
.proc step_random
        state = player::deal_random
        .repeat 3, i
        lda state + 3 - i,x
        eor state + 2 - i,x
        sta state + 3 - i,x
        .endrepeat

        lda state + 3,x
        lsr
        sta scratch
        lda state + 2,x
        ror
        sta scratch + 1
        lda state + 1,x
        ror
        eor state,x
        sta state,x
        lda scratch + 1
        eor state + 1,x
        sta state + 1,x
        lsr
        lda scratch
        eor state + 2,x
        sta scratch

        lda state,x
        ror
        eor state + 3,x
        sta state + 3,x
        lda #0
        ror
        eor scratch
        sta state + 2,x
        rts
.endproc

; Steps a generator, and scales its top 16 bits.
; In:  X = as for seed_random, A = a limit from 1 to 31
; Out: A = a number below the limit
; Spoils Y.
.proc random_below
        limit = scratch + 2
        low   = scratch
        high  = scratch + 1
        sta limit
        jsr step_random
        lda #0
        sta low
        sta high
        ldy #5
@bit:   lsr limit
        bcc :+
        clc
        lda low
        adc player::deal_random + 2,x
        sta low
        lda high
        adc player::deal_random + 3,x
        sta high
:       ror high
        ror low
        dey
        bne @bit
        ; The product is 21 bits, of which these are the top 16.
        lda high
        lsr
        lsr
        lsr
        rts
.endproc
