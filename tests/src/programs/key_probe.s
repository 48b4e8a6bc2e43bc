; Looks at the keyboard once a frame, as a game does, and counts the presses of Space. Its screen is
; red while RETURN is down, or else green while Space is, or else blue.

SPACE_LINE  = $7f               ; of port A, and each key's bit of port B
SPACE_BIT   = $10
RETURN_LINE = $fe
RETURN_BIT  = $02
SCAN_RASTER = 255

space_was_up = $fb

        sei
        lda #BLACK
        sta VIC_BORDER
        ldx #0
        stx SPACE_PRESSES
        stx space_was_up
        lda #' '
@clear: sta SCREEN_RAM,x        ; the rows that the ROMs write on
        inx
        bne @clear

scan:   lda #SCAN_RASTER
@reach: cmp VIC_RASTER
        bne @reach
@pass:  cmp VIC_RASTER
        beq @pass

        ldx #BLUE
        lda #SPACE_LINE
        sta CIA1 + CIA_PRA
        lda CIA1 + CIA_PRB
        and #SPACE_BIT
        bne @space_seen
        ldx #GREEN
        cmp space_was_up
        beq @space_seen
        inc SPACE_PRESSES
@space_seen:
        sta space_was_up

        lda #RETURN_LINE
        sta CIA1 + CIA_PRA
        lda CIA1 + CIA_PRB
        and #RETURN_BIT
        bne @show
        ldx #RED
@show:  stx VIC_BACKGROUND
        jmp scan
