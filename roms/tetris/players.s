; Reaches the players, and their counts.

; Calls a routine for everyone who plays, with X = current_player.
.macro for_each_player routine
        lda #<routine
        ldy #>routine
        jsr call_for_each_player
.endmacro

; Adds one to a 16-bit count, which stops at its largest value.
.macro count_up field
        ldy #<(field - players)
        jsr increment_count
.endmacro

.segment "CODE"

; Calls a routine for the left player and, in versus, for the right, with X = current_player.
; In:  A, Y = its low and high bytes. It may take ticks, but not use for_each_player.
; Spoils A, X, Y.
.proc call_for_each_player
        sta @call + 1
        sty @call + 2
        ldx #PLAYER_1
        jsr @one
        bit traits
        bvs :+
        rts
:       ldx #PLAYER_2
@one:   stx current_player
@call:  jmp $ffff
.endproc

; Swaps between the players.
; In:  X = player
; Out: X = the other
; Spoils A. Keeps C.
.proc other_player
        txa
        eor #PLAYER_1 ^ PLAYER_2
        tax
        rts
.endproc

; Adds one to a 16-bit field, which stops at 65,535.
; In:  X = player, Y = the field's offset
; Spoils A.
.proc increment_count
        tya
        stx scratch
        ora scratch
        tax
        inc players,x
        bne :+
        inc players + 1,x
        bne :+
        dec players,x
        dec players + 1,x
:       ldx scratch
        rts
.endproc
