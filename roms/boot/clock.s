; The jiffy clock and the STOP key.

JIFFIES_PER_DAY = 24 * 60 * 60 * 60
STOP_KEY_ALONE  = %01111111

.segment "AT_F69B"
; UDTIM: counts a jiffy and looks at the STOP key.
; Spoils A.
.proc udtim
        inc jiffies+2
        bne counted
        inc jiffies+1
        bne counted
        inc jiffies
counted:
        lda jiffies
        cmp #^JIFFIES_PER_DAY
        bcc today
        jsr wrap_at_midnight
today:  jmp scan_stop_key
.endproc

.segment "AT_F6BC"
; Notes the keys that share a line with STOP.
; Spoils A.
.proc scan_stop_key
        lda CIA1+CIA_PRB
        sta stop_key_row
        rts
.endproc

.segment "AT_F6DD"
; RDTIM.
; Out: A, X, Y = jiffies, low byte first
.proc rdtim
        sei
        lda jiffies+2
        ldx jiffies+1
        ldy jiffies
        .assert * = settim, error, "falls through"
.endproc

.segment "AT_F6E4"
; SETTIM. Enables interrupts.
; In:  A, X, Y = jiffies, low byte first
.proc settim
        sei
        sta jiffies+2
        stx jiffies+1
        sty jiffies
        cli
        rts
.endproc

.segment "AT_F6ED"
; STOP: if that key was down at the last jiffy, resets the channels and empties the key buffer.
; Out: Z set if it was
; Spoils A, X.
.proc default_stop
        lda stop_key_row
        cmp #STOP_KEY_ALONE
        bne done
        jsr clrchn
        lda #0
        sta keys_waiting
        sec
done:   rts
.endproc

; Restarts the clock after 24 hours.
; Spoils A.
.proc wrap_at_midnight
        lda jiffies+2
        cmp #<JIFFIES_PER_DAY
        lda jiffies+1
        sbc #>JIFFIES_PER_DAY
        lda jiffies
        sbc #^JIFFIES_PER_DAY
        bcc done
        lda #0
        sta jiffies
        sta jiffies+1
        sta jiffies+2
done:   rts
.endproc
