; Thinks on a stack of its own whenever the main program waits, until the raster interrupt switches back.

THINKING_STACK = $7f
main_sp = $f7
thinking_sp = $f8
thoughts = $fa

.segment "STARTUP"
main:   sei
        lda #$7f
        sta $dc0d
        lda $dc0d
        lda #$35
        sta 1
        lda #<on_raster
        sta $fffe
        lda #>on_raster
        sta $ffff
        lda #$1b
        sta $d011
        lda #251
        sta $d012
        lda #1
        sta $d01a
        sta $d019
        ; What the interrupt would have left on the other stack.
        lda #>think
        sta $100 + THINKING_STACK
        lda #<think
        sta $100 + THINKING_STACK - 1
        lda #0
        sta $100 + THINKING_STACK - 2
        sta $100 + THINKING_STACK - 3
        lda #THINKING_STACK - 4
        sta thinking_sp
loop:   jsr tick
        jmp loop

tick:   ldy #10
        jsr delay
frame_done:
        jsr wait_for_tick
        rts

wait_for_tick:
        tsx
        stx main_sp
        ldx thinking_sp
        txs
        pla
        tay
        rti

on_raster:
        tya
        pha
        lsr $d019
        tsx
        stx thinking_sp
        ldx main_sp
        txs
        rts

think:  jsr search
        jmp think

search: ldy #200
        jsr delay
        inc thoughts
        rts

delay:  dey
        bne delay
        rts
