; The jiffy interrupt. Programs' handlers end by jumping into it, at the first job that they want.

; Undoes what the interrupt entries push, and returns from the interrupt.
.macro leave_interrupt
        pla
        tay
        pla
        tax
        pla
        rti
.endmacro

.segment "AT_EA31"
default_irq:
        jsr udtim
        .assert * = $ea34, error, "programs enter here"
        lda cursor_hidden
        bne blinked
        dec blink_countdown
        bne blinked
        lda #BLINK_JIFFIES
        sta blink_countdown
        jsr toggle_cursor
blinked:
        jmp irq_scan_keyboard

.segment "AT_EA61"
        jmp irq_scan_keyboard

.segment "AT_EA7B"
irq_scan_keyboard:
        jsr scnkey
        .assert * = irq_acknowledge, error, "falls through"
.segment "AT_EA7E"
irq_acknowledge:
        lda CIA1+CIA_ICR
        .assert * = irq_exit, error, "falls through"
.segment "AT_EA81"
irq_exit:
        leave_interrupt
