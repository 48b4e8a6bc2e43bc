; Power-on, and the routines that put RAM, the vectors and the chips in order.

RAM_BOTTOM  = $0800
RAM_TOP     = $a000
TAPE_BUFFER = $033c

; A cartridge starts with two vectors and a signature. Programs put the same in RAM.
CARTRIDGE_RESET     = $8000
CARTRIDGE_NMI       = $8002
CARTRIDGE_SIGNATURE = $8004

; Timer values for 60 interrupts a second.
PAL_JIFFY  = $4025
NTSC_JIFFY = $4295
NTSC_LINES = 263

.segment "AT_F800"                ; the tape's space
; Stops both CIAs, and sets their ports for the keyboard, the serial bus and the first VIC bank.
; Spoils A, X.
.proc init_cias
        lda #CIA_NO_INTERRUPTS
        sta CIA1+CIA_ICR
        sta CIA2+CIA_ICR
        lda #CIA_ONE_SHOT       ; and stopped
        sta CIA1+CIA_CRA
        sta CIA1+CIA_CRB
        sta CIA2+CIA_CRA
        sta CIA2+CIA_CRB
        lda #STOP_KEY_LINE
        sta CIA1+CIA_PRA
        ldx #0
        stx CIA1+CIA_DDRB
        stx CIA2+CIA_DDRB
        dex
        stx CIA1+CIA_DDRA
        lda #CLK_OUT|%00000111
        sta CIA2+CIA_PRA
        lda #%00111111
        sta CIA2+CIA_DDRA
        rts
.endproc

; Starts CIA 1's timer A interrupting.
; In:  A, X = period
; Spoils A.
.proc run_jiffy_timer
        sta CIA1+CIA_TA
        stx CIA1+CIA_TA+1
        lda #CIA_TIMER_A_INTERRUPT
        sta CIA1+CIA_ICR
        lda #CIA_LOAD|CIA_START
        sta CIA1+CIA_CRA
        rts
.endproc

; Resets the keyboard's settings.
; Spoils A.
.proc init_keyboard
        lda #<decode_key
        sta key_table_vector
        lda #>decode_key
        sta key_table_vector+1
        lda #KEY_BUFFER_LENGTH
        sta key_buffer_size
        lda #REPEAT_JIFFIES
        sta repeat_countdown
        lda #NO_KEY
        sta last_key
        sta key_down
        jmp unlock_case
.endproc

; Sets is_pal by watching for a raster line that NTSC does not have.
; Spoils A, X.
.proc detect_video_standard
        ldx #0
top:    bit VIC_CONTROL_1
        bpl top
bottom: lda VIC_RASTER
        bit VIC_CONTROL_1
        bpl done
        cmp #<NTSC_LINES
        bcc bottom
        inx
done:   stx is_pal
        rts
.endproc

.segment "AT_FCE2"
; Starts the machine. It tests no memory. Does not return.
.proc reset
        sei
        cld
        ldx #$ff
        txs
        jsr find_cartridge
        bne no_cartridge
        jmp (CARTRIDGE_RESET)
no_cartridge:
        .assert * = $fcef, error, "programs enter here"
        stx VIC_CONTROL_2       ; 38 columns, until CINT
        jsr ioinit
        jsr ramtas
        jsr restor
        jsr cint
        cli
        jmp (cold_start_vector)
.endproc

; Looks for a cartridge's signature.
; Out: Z set if it is there
; Spoils A, X.
.proc find_cartridge
        .assert * = $fd02, error, "programs enter here"
        ldx #cartridge_signature_end - cartridge_signature
next:   lda CARTRIDGE_SIGNATURE-1,x
        eor cartridge_signature-1,x
        bne done
        dex
        bne next
done:   rts
.endproc

cartridge_signature:
        .byte 'C'|PETSCII_SHIFT, 'B'|PETSCII_SHIFT, 'M'|PETSCII_SHIFT, "80"
cartridge_signature_end:

.segment "AT_FD15"
; RESTOR: resets the hooks at $0314.
; Spoils A, X, Y.
.proc restor
        ldx #<default_vectors
        ldy #>default_vectors
        clc
        .assert * = vector_entry, error, "falls through"
.endproc

.segment "AT_FD1A"
vector_entry:
        jmp vector

.segment "AT_FD30"
default_vectors:
        .word default_irq, default_brk, default_nmi, default_open, default_close, default_chkin
        .word default_chkout, default_clrchn, default_chrin, default_chrout, default_stop
        .word default_getin, default_clall, default_brk, default_load, default_save
default_vectors_end:

.segment "AT_FD50"
; RAMTAS: clears pages 0, 2 and 3, and sets the bounds of memory.
; Spoils A, Y.
.proc ramtas
        lda #0
        tay
next:   sta $0002,y
        sta $0200,y
        sta $0300,y
        iny
        bne next
        lda #<TAPE_BUFFER
        sta tape_buffer
        lda #>TAPE_BUFFER
        sta tape_buffer+1
        lda #>RAM_BOTTOM
        sta memory_bottom+1
        lda #>RAM_TOP
        sta memory_top+1
        lda #>SCREEN_RAM
        sta screen_page
        rts
.endproc

; VECTOR: sets the hooks at $0314 from a table or, with carry set, copies them to it.
; In:  X, Y = the table's address
; Spoils A, Y.
.proc vector
        stx caller_address
        sty caller_address+1
        ldy #default_vectors_end - default_vectors - 1
next:   bcc set
        lda kernal_vectors,y
        sta (caller_address),y
set:    lda (caller_address),y
        sta kernal_vectors,y
        dey
        bpl next
        rts
.endproc

.segment "AT_FDA3"
; IOINIT: resets the CIAs, the SID's volume and the banking, and starts the jiffy timer.
; Spoils A, X.
.proc ioinit
        lda #$e7                ; all ROMs in, tape motor off
        sta CPU_PORT
        lda #%00101111
        sta CPU_PORT_DIRECTION
        ldx #0
        stx SID_VOLUME
        jsr init_cias
        jmp start_jiffy_timer
.endproc

.segment "AT_FDDD"
; Starts the jiffy interrupt at the rate for PAL or NTSC.
; Spoils A, X.
.proc start_jiffy_timer
        lda is_pal
        beq ntsc
        lda #<PAL_JIFFY
        ldx #>PAL_JIFFY
        jmp run_jiffy_timer
ntsc:   lda #<NTSC_JIFFY
        ldx #>NTSC_JIFFY
        jmp run_jiffy_timer
.endproc
