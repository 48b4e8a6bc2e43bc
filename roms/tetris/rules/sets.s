; The custom sets of bricks; memory/bricks.s has their form.

; A brick within 4x4.
.macro brick_of colour, row_0, row_1, row_2, row_3
        .byte colour
        shape row_0, row_1, row_2, row_3
.endmacro

; A brick that is 5 to 8 cells wide, and at most four tall.
.macro wide_brick side, colour, row_0, row_1, row_2, row_3
        .byte (side - WORD_SIDE) << 4 | colour
        .repeat 4, i
        .byte <((row_0 << (32 - side) | row_1 << (32 - 2 * side) | row_2 << (32 - 3 * side) | row_3 << (32 - 4 * side)) >> (24 - 8 * i))
        .endrepeat
        .res (side * side + 7) / 8 - 4
.endmacro

.segment "RODATA"
centred_set:
        .byte TETROMINO_COUNT
        brick_of COLOUR_I,    %0000, %1111, %0000, %0000
        brick_of COLOUR_J,    %0000, %1000, %1110, %0000
        brick_of COLOUR_L,    %0000, %0010, %1110, %0000
        brick_of COLOUR_O,    %0000, %0110, %0110, %0000
        brick_of COLOUR_S,    %0000, %0110, %1100, %0000
        brick_of COLOUR_T,    %0000, %0100, %1110, %0000
        brick_of COLOUR_Z,    %0000, %1100, %0110, %0000

small_set:
        .byte 4
        brick_of YELLOW,      %0000, %0100, %0000, %0000
        brick_of LIGHT_RED,   %0000, %0110, %0000, %0000
        brick_of CYAN,        %0000, %1110, %0000, %0000
        brick_of GREEN,       %0000, %0100, %0110, %0000

pentomino_set:
        .byte 12
        brick_of LIGHT_GREEN, %0100, %1110, %1000, %0000        ; F
        wide_brick 5, CYAN,   %00000, %11111, 0, 0              ; I
        brick_of ORANGE,      %0000, %0001, %1111, %0000        ; L
        brick_of GREEN,       %0000, %1100, %0111, %0000        ; N
        brick_of YELLOW,      %0000, %1100, %1110, %0000        ; P
        brick_of PURPLE,      %0100, %0100, %1110, %0000        ; T
        brick_of LIGHT_GREEN, %0000, %1010, %1110, %0000        ; U
        brick_of LIGHT_BLUE,  %1000, %1000, %1110, %0000        ; V
        brick_of BLUE,        %1000, %1100, %0110, %0000        ; W
        brick_of RED,         %0100, %1110, %0100, %0000        ; X
        brick_of BROWN,       %0000, %0010, %1111, %0000        ; Y
        brick_of LIGHT_RED,   %1000, %1110, %0010, %0000        ; Z

; Sixteen of the 35, which is as many as a set holds: those that stack best, and some that do not.
hexomino_set:
        .byte 16
        wide_brick 6, CYAN,       %000000, %111111, 0, 0
        wide_brick 5, LIGHT_BLUE, %10000, %11111, 0, 0
        wide_brick 5, ORANGE,     %00001, %11111, 0, 0
        wide_brick 5, PURPLE,     %00100, %11111, 0, 0
        wide_brick 5, LIGHT_RED,  %11000, %01111, 0, 0
        wide_brick 5, GREEN,      %00111, %11100, 0, 0
        brick_of YELLOW,      %0000, %1110, %1110, %0000
        brick_of BLUE,        %0000, %1100, %1111, %0000
        brick_of LIGHT_GREEN, %0000, %1001, %1111, %0000
        brick_of PURPLE,      %0000, %0110, %1111, %0000
        brick_of RED,         %0000, %1110, %0111, %0000
        brick_of BROWN,       %0000, %0101, %1111, %0000
        brick_of YELLOW,      %1000, %1100, %1110, %0000
        brick_of ORANGE,      %0001, %0001, %1111, %0000
        brick_of GREEN,       %0011, %0110, %1100, %0000
        brick_of LIGHT_BLUE,  %0100, %0100, %1111, %0000

big_set:
        .byte TETROMINO_COUNT
        wide_brick 8, COLOUR_I, 0, 0, %11111111, %11111111
        wide_brick 6, COLOUR_J, %110000, %110000, %111111, %111111
        wide_brick 6, COLOUR_L, %000011, %000011, %111111, %111111
        brick_of COLOUR_O,      %1111, %1111, %1111, %1111
        wide_brick 6, COLOUR_S, %001111, %001111, %111100, %111100
        wide_brick 6, COLOUR_T, %001100, %001100, %111111, %111111
        wide_brick 6, COLOUR_Z, %111100, %111100, %001111, %001111

imported_set:
        .res SET_SIZE

; From SET_CENTRED on.
sets_lo: .lobytes centred_set, small_set, pentomino_set, hexomino_set, big_set, own_set, imported_set
sets_hi: .hibytes centred_set, small_set, pentomino_set, hexomino_set, big_set, own_set, imported_set
.assert sets_hi - sets_lo = SET_IMPORTED - SET_CENTRED + 1, error, "every custom set must be listed"

.segment "CODE"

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
