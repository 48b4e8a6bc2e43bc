; BASIC's start-up, which lies in the KERNAL's chip.

BASIC_TEXT_START = $0801
NO_ERROR = $80

.segment "AT_E37B"
; Abandons the program. Does not return.
.proc basic_warm_start
        jsr clrchn
        jsr reset_stack
        jmp no_error
.endproc

.segment "AT_E386"
no_error:
        ldx #NO_ERROR
        jmp basic_error
default_error:                  ; at $e38b, behind its hook
        jmp ready

.segment "AT_E394"
; Sets up an empty BASIC program. Does not return.
.proc basic_cold_start
        jsr init_basic_vectors
        jsr init_basic_pointers
        jsr new_program
        jmp ready
.endproc

.segment "AT_E3A2"
; Copied to next_character, since the operand of its LDA is basic_pointer.
character_reader:
        inc basic_pointer
        bne character_reader_load
        inc basic_pointer+1
character_reader_load:
        lda a:BASIC_TEXT_START
        jmp classify_character
character_reader_end:

; The end of next_character and this_character, which pass over spaces.
; In:  A = a byte of BASIC text
; Out: A = the byte; carry clear if it is a digit; Z set if it ends a statement
.proc classify_character
        cmp #PETSCII_SPACE
        beq space
        jmp compare_with_digits
space:  jmp next_character
.endproc

.segment "AT_E3BF"
; Sets the bounds of BASIC's memory, and installs next_character.
; Spoils A, X, Y.
.proc init_basic_pointers
        ldx #character_reader_end - character_reader - 1
copy:   lda character_reader,x
        sta next_character,x
        dex
        bpl copy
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

; The rest of classify_character.
; In:  A = a byte of BASIC text
; Out: carry clear if it is a digit; Z set if it ends a statement
.proc compare_with_digits
        cmp #'0'
        bcc below
        cmp #':'
        rts
below:  cmp #0
        rts
.endproc

.segment "AT_E422"
        jmp new_program         ; without the banner

.segment "AT_E447"
; The parts of BASIC that we lack are reported when they are reached.
MISSING_TOKENISER = $a57c
MISSING_LISTER    = $a71a
MISSING_EVALUATOR = $ae86
default_basic_vectors:
        .word default_error, main_loop, MISSING_TOKENISER, MISSING_LISTER, default_statement
        .word MISSING_EVALUATOR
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
