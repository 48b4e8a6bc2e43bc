; What there is of BASIC's program control: its prompt, relinking, CLR, and RUN of a SYS line.
; Unpackers end with these, and a program that loads over one of their hooks starts through it.

TOKEN_END = $80
TOKEN_RUN = $8a
TOKEN_REM = $8f
TOKEN_SYS = $9e
TOKEN_PLUS = $aa
TOKEN_LAST_OPERATOR = $b3

LINE_HEADER_SIZE = 4            ; a link and a number
STACK_AFTER_CLR  = $fa
PETSCII_LETTER   = %00011111    ; the bits that a letter has with and without SHIFT

.segment "CODE"                 ; at $a000
cold_start_vector:
        .word basic_cold_start
warm_start_vector:
        .word basic_warm_start

.segment "AT_A437"
; Ends the program with an error, which is not printed. Does not return.
; In:  X = error number
basic_error:
        jmp (error_hook)

.segment "AT_A474"
; Where a finished program ends up. Does not return.
.proc ready
        cli
        jmp prompt
.endproc

.segment "AT_A480"
prompt: jmp (main_loop_hook)
main_loop:                      ; at $a483, behind its hook
        jmp read_command

; A program that left an interrupt handler behind is still at work, so it gets what BASIC's prompt
; would give it: a loop. Does not return.
.proc idle
        lda irq_hook+1
        cmp #>default_irq
        bne main_loop
        lda nmi_hook+1
        cmp #>default_nmi
        bne main_loop
        .assert * = program_returned, error, "falls through"
.endproc
program_returned:
        .assert * = $a494, error, "recordings carry ROMs that end here"
        .byte JAM

; Obeys RUN if it waits in the key buffer, in full or shortened. Does not return.
.proc read_command
        lda chrin_hook+1
        cmp #>default_chrin
        beq look
        jsr chrin
        jmp main_loop
look:   lda key_buffer
        cmp #'R'
        bne nothing
        lda key_buffer+1
        and #PETSCII_LETTER
        cmp #'U' & PETSCII_LETTER
        bne nothing
        ldx #1
next:   inx
        cpx keys_waiting
        bcs nothing
        lda key_buffer,x
        cmp #'N'
        beq next
        cmp #':'
        beq next
        cmp #PETSCII_RETURN
        beq typed
nothing:
        jmp idle
typed:  lda #0
        sta keys_waiting
        sta input_line+1
        lda #TOKEN_RUN
        sta input_line
        lda #<(input_line-1)
        sta basic_pointer
        lda #>(input_line-1)
        sta basic_pointer+1
        lda tokenise_hook+1
        cmp #>MISSING_TOKENISER
        beq tokenised
        jsr tokenise
tokenised:
        jmp start_statement
tokenise:
        jmp (tokenise_hook)
.endproc

.segment "AT_A52A"
; Goes to the prompt after the program's text has changed. Does not return.
.proc text_changed
        jsr rewind_and_clear
        jsr relink
        jmp prompt
        .assert * = $a533, error, "programs enter here"
.endproc

; Points each line's link at the next line, and leaves text_pointer on the link that ends the text.
; Spoils A, X, Y.
.proc relink
        ldx basic_text
        lda basic_text+1
next:   stx text_pointer
        sta text_pointer+1
        ldy #1
        lda (text_pointer),y
        beq done
        ldy #LINE_HEADER_SIZE   ; a line holds a byte at least
scan:   iny
        beq done                ; this is no BASIC
        lda (text_pointer),y
        bne scan
        tya
        sec
        adc text_pointer
        tax
        ldy #0
        sta (text_pointer),y
        tya
        adc text_pointer+1
        iny
        sta (text_pointer),y
        bcc next
done:   clc
        rts
.endproc

.segment "AT_A644"
; NEW: empties the program, then does as rewind_and_clear.
; Spoils A, X, Y.
.proc new_program
        lda basic_text
        clc
        adc #2
        sta basic_variables
        ldy #0
        tya
        sta (basic_text),y
        iny
        sta (basic_text),y
        jmp finish_new
.endproc

.segment "AT_A659"
; Goes back to the program's start, and does as CLR.
; Spoils A, X, Y.
.proc rewind_and_clear
        jsr rewind
        lda #0
        .assert * = $a65e, error, "programs enter here"
        beq clear_and_close     ; as a statement, CLR has Z set
clear_and_close:
        .assert * = $a660, error, "programs enter here"
        jsr clall
        .assert * = $a663, error, "programs enter here"
        jmp clear_variables
.endproc

.segment "AT_A677"
        jmp reset_stack
        .assert * = $a67a, error, "programs enter here"
        jmp reset_stack

.segment "AT_A68E"
; Points basic_pointer at the zero before the first line.
; Spoils A, Y.
.proc rewind
        ldy basic_text+1
        lda basic_text
        bne same_page
        dey
same_page:
        sta basic_pointer
        dec basic_pointer
        sty basic_pointer+1
        rts
.endproc

; The end of new_program.
; In:  A = 0, and the carry from the low byte of basic_variables
; Spoils A, X, Y.
.proc finish_new
        adc basic_text+1
        sta basic_variables+1
        jmp rewind_and_clear
.endproc

; Frees the memory of the variables and strings, and empties the stack.
; Spoils A, X, Y.
.proc clear_variables
        ldx #1
next:   lda basic_variables,x
        sta basic_arrays,x
        sta basic_free,x
        lda basic_top,x
        sta basic_strings,x
        dex
        bpl next
        .assert * = reset_stack, error, "falls through"
.endproc

; Empties the stack of all but the way back to the caller.
; Spoils A, X, Y.
.proc reset_stack
        pla
        tay
        pla
        ldx #STACK_AFTER_CLR
        txs
        pha
        tya
        pha
        lda #0
        sta last_sys+1
        rts
.endproc

; Runs the statement after the colon or the line's end that basic_pointer is on. Anything else there
; is an error, which ends the program. Does not return.
.proc find_statement
        ldy #0
        lda (basic_pointer),y
        cmp #':'
        beq found
        tax
        bne ended
        ldy #2
        lda (basic_pointer),y
        beq ended
        ldx #0
header: jsr advance_pointer
        iny
        cpy #2+LINE_HEADER_SIZE
        beq numbered
        lda (basic_pointer,x)
        sta basic_line
        bcc header
numbered:
        lda (basic_pointer,x)
        sta basic_line+1
found:  jmp start_statement
ended:  jmp ready
.endproc

; Moves basic_pointer on by a byte.
.proc advance_pointer
        inc basic_pointer
        bne done
        inc basic_pointer+1
done:   rts
.endproc

.segment "AT_A7AE"
next_statement:
        jmp find_statement
        .assert * = $a7b1, error, "programs enter here"
        jmp find_statement

.segment "AT_A7E1"
start_statement:
        jmp (statement_hook)
default_statement:              ; at $a7e4
        jsr next_character
        jsr obey_statement
        jmp next_statement

; Runs a statement. One that we lack stops the machine, unless a SYS has returned to it: by then
; the text has often been overwritten, and the program counts as ended.
; In:  A = its first byte, and Z set if it is empty
; Spoils A, X, Y.
.proc obey_statement
        beq done
        cmp #TOKEN_SYS
        beq sys
        cmp #TOKEN_REM
        beq remark
        cmp #TOKEN_END
        beq ended
        cmp #TOKEN_RUN
        bne unknown
        jsr next_character
        jmp run
remark: jsr advance_pointer
        ldy #0
        lda (basic_pointer),y
        bne remark
done:   rts
sys:    jsr read_address
        bcs unknown
        jmp call_address
unknown:
        lda last_sys+1
        bne ended
        jmp needs_interpreter
ended:  jmp ready
.endproc

.segment "AT_A870"
needs_interpreter:
        .byte JAM

; RUN. It returns to the loop over the statements.
; In:  Z set, since a line number is not understood
; Spoils A, X, Y.
.proc run
        .assert * = $a871, error, "programs enter here"
        bne needs_interpreter
        lda #0
        sta message_mode
        jmp rewind_and_clear
.endproc

; Reads the whole number that follows, which may stand in brackets.
; Out: sys_address; carry set if the expression is any other
; Spoils A, X, Y.
.proc read_address
        lda #0
        sta sys_address
        sta sys_address+1
open:   jsr next_character
        cmp #'('
        beq open
        jsr this_character
        bcs done
digit:  and #$0f
        ldx #0
        ldy #10
times_ten:
        clc
        adc sys_address
        pha
        txa
        adc sys_address+1
        tax
        pla
        bcs done
        dey
        bne times_ten
        sta sys_address
        stx sys_address+1
        jsr next_character
        bcc digit
        cmp #'.'
        beq done
        cmp #'E'
        beq done
close:  cmp #')'
        bne rest
        jsr next_character
        jmp close
rest:   cmp #TOKEN_LAST_OPERATOR+1
        bcs whole
        cmp #TOKEN_PLUS
done:   rts
whole:  clc
        rts
.endproc

; Notes where the SYS is, and calls its address.
; Spoils A, X, Y.
.proc call_address
        lda basic_pointer
        sta last_sys
        lda basic_pointer+1
        sta last_sys+1
        jmp enter_sys
.endproc
