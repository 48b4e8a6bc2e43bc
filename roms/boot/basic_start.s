; BASIC's start-up, which lies in the KERNAL's chip.

BASIC_TEXT_START = $0801

.segment "AT_E37B"
; Abandons the program. Does not return.
.proc basic_warm_start
        jsr clrchn
        jmp ready
.endproc

.segment "AT_E394"
; Sets up an empty BASIC program. Does not return.
.proc basic_cold_start
        jsr init_basic_vectors
        jsr init_basic_pointers
        jmp ready
.endproc

.segment "AT_E3BF"
; Sets the bounds of BASIC's memory.
; Spoils A, X, Y.
.proc init_basic_pointers
        lda #<BASIC_TEXT_START
        sta basic_text
        lda #>BASIC_TEXT_START
        sta basic_text+1
        sec
        jsr memtop
        stx basic_top
        sty basic_top+1
        stx basic_strings
        sty basic_strings+1
        lda #0
        sta BASIC_TEXT_START-1
        rts
.endproc

.segment "AT_E447"
; All but the main loop lead to parts of BASIC that we lack, and so are reported.
default_basic_vectors:
        .word $e38b, main_loop, $a57c, $a71a, $a7e4, $ae86
        .assert * = $e453, error, "programs enter here"

; Resets BASIC's vectors.
; Spoils A, X.
.proc init_basic_vectors
        ldx #init_basic_vectors - default_basic_vectors - 1
next:   lda default_basic_vectors,x
        sta basic_vectors,x
        dex
        bpl next
        rts
.endproc

.segment "AT_E473"
; How the harness tells this KERNAL from others.
signature:
        .byte "NIBBLE64"
signature_end:
