; The frame of a random program. It brings the machine to a state that owes nothing to the ROMs or
; to the moment at which it was started, and then runs the random body from an exact cycle.
; layout.rs gives INTERRUPT_LOG, BODY, NOISE and SCRATCH, and build.rs gives LINE_CYCLES.

; Spends `cycles` cycles, an even number.
.macro spend cycles
        .repeat (cycles) / 2
        nop
        .endrepeat
.endmacro

        sei
        lda #$7f
        sta CIA1 + CIA_ICR
        sta CIA2 + CIA_ICR
        ldx #0
        stx CIA1 + CIA_CRA
        stx CIA1 + CIA_CRB
        lda CIA1 + CIA_ICR

        ; The top 12 KB, which a PRG cannot reach, and colour RAM become copies of the noise.
        lda #$30
        sta CPU_PORT
@copy:  .repeat $30, page
        lda NOISE + $100 * page,x
        sta $d000 + $100 * page,x
        .endrepeat
        inx
        beq @copied
        jmp @copy
@copied:
        lda #BANK_IO_ONLY
        sta CPU_PORT
@more:  .repeat 4, page
        lda NOISE + $100 * page,x
        sta COLOUR_RAM + $100 * page,x
        .endrepeat
        cpx #2
        bcc @port
        lda NOISE,x
        and #$0f
        ora #>SCRATCH
        sta $00,x               ; any pair of these bytes points into the scratch area
@port:  inx
        bne @more

        lda #<log_irq
        sta IRQ_VECTOR
        lda #<log_nmi
        sta NMI_VECTOR
        lda #>log_irq
        sta IRQ_VECTOR + 1
        sta $f8ff               ; the idle bytes, alike as in the other bank
        sta $f9ff
        lda #>log_nmi
        sta NMI_VECTOR + 1

        ; A whole frame of plain text replaces what the VIC-II holds from before.
        lda #$3f
        sta CIA2 + CIA_DDRA
        lda #$05
        sta CIA2 + CIA_PRA
        ldx #$2e
        lda #0
@clear: sta VIC,x
        dex
        bpl @clear
        lda #$1b
        sta VIC_CONTROL_1
        jsr wait_for_frame
        jsr wait_for_frame

        ; A loop one cycle shorter than a line slips until it reads the line before.
        ldx #2
@near:  cpx VIC_RASTER
        bne @near
        nop
@slip:  bit $02
        spend LINE_CYCLES - 13
        inx
        cpx VIC_RASTER
        beq @slip
@level:
        spend LINE_CYCLES - 7
        inx
        cpx #16
        bne @level
        .assert >@near = >*, error, "a branch across a page would spoil the timing"

        ldx #$ff
        txs
        stx CIA2 + CIA_TA
        stx CIA2 + CIA_TA + 1
        stx VIC_IRQ_FLAGS
        lda #$11
        sta CIA2 + CIA_CRA
        lda #0
        tay
        pha
        plp
        jmp BODY

.proc wait_for_frame
@top:   bit VIC_CONTROL_1
        bpl @top
@bottom:
        bit VIC_CONTROL_1
        bmi @bottom
        rts
.endproc

; Each logs the cycle and the sources of an interrupt, and frees its line. They keep every register.
log_irq:
        pha
        lda VIC_IRQ_FLAGS
        sta VIC_IRQ_FLAGS
        eor CIA1 + CIA_ICR
        jmp log_interrupt
log_nmi:
        pha
        lda CIA2 + CIA_ICR
log_interrupt:
        eor CIA2 + CIA_TA
        inc @store + 1
@store: sta INTERRUPT_LOG
        pla
        rti
