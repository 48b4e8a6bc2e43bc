; Ends through the debug cartridge, with status 0.

DEBUGCART = $d7ff

        lda #0
        sta DEBUGCART
        rts
