; The ends of SYS and LOAD, which lie in the KERNAL's chip. Programs find the addresses that these
; return to on the stack, and some overwrite them.

.segment "AT_E136"
; Calls sys_address with the registers that BASIC keeps for SYS, and keeps those that it returns.
; Spoils A, X, Y.
.proc enter_sys
        ldy sys_registers+2
        ldx sys_registers+1
        lda sys_registers+3
        pha
        lda sys_registers
        plp
        jsr jump_to_sys
        .assert * = $e147, error, "programs return here"
        php
        sta sys_registers
        pla
        sta sys_registers+3
        stx sys_registers+1
        sty sys_registers+2
        rts
.endproc

jump_to_sys:
        jmp (sys_address)

.segment "AT_E170"
; Does as LOAD"*",8,1 typed at the prompt, but prints nothing. The harness starts here. Does not
; return.
.proc load_first_program
        jmp name_first_program
named:  lda #0
        jsr kernal_load
        .assert * = $e178, error, "programs return here"
        bcs failed
        stx basic_variables
        sty basic_variables+1
        lda #PETSCII_REVERSE_OFF        ; in place of READY, for a program that has hooked CHROUT
        jsr chrout
        jmp text_changed
failed: tax
        jmp basic_error
.endproc

STACK_IN_FIRST_COMMAND = $f9
FIRST_DRIVE = 8

; The start of load_first_program. Like any string, the name goes at the top of BASIC's memory.
; Does not return.
.proc name_first_program
        ldx #STACK_IN_FIRST_COMMAND
        txs
        lda #'*'
        sta RAM_TOP-1
        lda #1
        ldx #<(RAM_TOP-1)
        ldy #>(RAM_TOP-1)
        jsr setnam
        tay
        ldx #FIRST_DRIVE
        jsr setlfs
        ldx basic_text
        ldy basic_text+1
        cli
        jmp load_first_program::named
.endproc

.segment "AT_E1B5"
; Runs a program that another has loaded over itself. It returns to the loop over the statements.
; Spoils A, X, Y.
.proc chain_program
        jsr relink
        jsr rewind
        jmp reset_stack
.endproc
