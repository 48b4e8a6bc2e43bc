; The custom sets of bricks. A set is a count, then a Brick for each.

.macro brick_of colour, row_0, row_1, row_2, row_3
        .byte colour
        shape row_0, row_1, row_2, row_3
.endmacro

.macro the_seven
        .byte TETROMINO_COUNT
        brick_of COLOUR_I,    %0000, %1111, %0000, %0000
        brick_of COLOUR_J,    %0000, %1000, %1110, %0000
        brick_of COLOUR_L,    %0000, %0010, %1110, %0000
        brick_of COLOUR_O,    %0000, %0110, %0110, %0000
        brick_of COLOUR_S,    %0000, %0110, %1100, %0000
        brick_of COLOUR_T,    %0000, %0100, %1110, %0000
        brick_of COLOUR_Z,    %0000, %1100, %0110, %0000
.endmacro

.segment "RODATA"
centred_set:
        the_seven

small_set:
        .byte 4
        brick_of YELLOW,      %0000, %0100, %0000, %0000
        brick_of LIGHT_RED,   %0000, %0110, %0000, %0000
        brick_of CYAN,        %0000, %1110, %0000, %0000
        brick_of GREEN,       %0000, %0100, %0110, %0000

; All but the straight one, which is five long.
pentomino_set:
        .byte 11
        brick_of LIGHT_GREEN, %0100, %1110, %1000, %0000        ; F
        brick_of ORANGE,      %0000, %0001, %1111, %0000        ; L
        brick_of GREEN,       %0000, %1100, %0111, %0000        ; N
        brick_of YELLOW,      %0000, %1100, %1110, %0000        ; P
        brick_of PURPLE,      %0100, %0100, %1110, %0000        ; T
        brick_of LIGHT_GREEN, %0000, %1010, %1110, %0000        ; U
        brick_of LIGHT_BLUE,  %1000, %1000, %1110, %0000        ; V
        brick_of BLUE,        %1000, %1100, %0110, %0000        ; W
        brick_of RED,         %0100, %1110, %0100, %0000        ; X
        brick_of CYAN,        %0000, %0010, %1111, %0000        ; Y
        brick_of LIGHT_RED,   %1000, %1110, %0010, %0000        ; Z

imported_set:
        .res SET_SIZE

; From SET_CENTRED on.
sets_lo: .lobytes centred_set, small_set, pentomino_set, own_set, imported_set
sets_hi: .hibytes centred_set, small_set, pentomino_set, own_set, imported_set
.assert sets_hi - sets_lo = SET_IMPORTED - SET_CENTRED + 1, error, "every custom set must be listed"

.segment "CODE"
; What the editor changes.
own_set:
        the_seven
        .res SET_SIZE - 1 - TETROMINO_COUNT * BRICK_SIZE

; Points `text` at a set, for read_text.
; In:  Y = a custom set
; Spoils A.
.proc open_set
        lda sets_lo - SET_CENTRED,y
        sta text
        lda sets_hi - SET_CENTRED,y
        sta text + 1
        rts
.endproc
