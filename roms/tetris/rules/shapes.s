; The seven tetrominoes as shape words.

; A shape is a 16-bit word: four nibbles, one for each row of a 4x4 box, the top row first.
.macro shape row_0, row_1, row_2, row_3
        .byte row_0 << 4 | row_1, row_2 << 4 | row_3
.endmacro

.enum
        BRICK_I
        BRICK_J
        BRICK_L
        BRICK_O
        BRICK_S
        BRICK_T
        BRICK_Z
        TETROMINO_COUNT
.endenum

TETROMINO_SHAPES = TETROMINO_COUNT * 4

.segment "RODATA"
tetromino_colours:
        .byte COLOUR_I, COLOUR_J, COLOUR_L, COLOUR_O, COLOUR_S, COLOUR_T, COLOUR_Z

; The Super Rotation System: each brick as it spawns, then after one, two and three right turns.
modern_shapes:
        shape %0000, %1111, %0000, %0000        ; I
        shape %0010, %0010, %0010, %0010
        shape %0000, %0000, %1111, %0000
        shape %0100, %0100, %0100, %0100

        shape %1000, %1110, %0000, %0000        ; J
        shape %0110, %0100, %0100, %0000
        shape %0000, %1110, %0010, %0000
        shape %0100, %0100, %1100, %0000

        shape %0010, %1110, %0000, %0000        ; L
        shape %0100, %0100, %0110, %0000
        shape %0000, %1110, %1000, %0000
        shape %1100, %0100, %0100, %0000

        shape %0110, %0110, %0000, %0000        ; O
        shape %0110, %0110, %0000, %0000
        shape %0110, %0110, %0000, %0000
        shape %0110, %0110, %0000, %0000

        shape %0110, %1100, %0000, %0000        ; S
        shape %0100, %0110, %0010, %0000
        shape %0000, %0110, %1100, %0000
        shape %1000, %1100, %0100, %0000

        shape %0100, %1110, %0000, %0000        ; T
        shape %0100, %0110, %0100, %0000
        shape %0000, %1110, %0100, %0000
        shape %0100, %1100, %0100, %0000

        shape %1100, %0110, %0000, %0000        ; Z
        shape %0010, %0110, %0100, %0000
        shape %0000, %1100, %0110, %0000
        shape %0100, %1100, %1000, %0000

; The orientations of NES Tetris, in the same order.
classic_shapes:
        shape %0000, %0000, %1111, %0000        ; I
        shape %0010, %0010, %0010, %0010
        shape %0000, %0000, %1111, %0000
        shape %0010, %0010, %0010, %0010

        shape %0000, %0000, %0111, %0001        ; J
        shape %0000, %0010, %0010, %0110
        shape %0000, %0100, %0111, %0000
        shape %0000, %0011, %0010, %0010

        shape %0000, %0000, %0111, %0100        ; L
        shape %0000, %0110, %0010, %0010
        shape %0000, %0001, %0111, %0000
        shape %0000, %0010, %0010, %0011

        shape %0000, %0000, %0110, %0110        ; O
        shape %0000, %0000, %0110, %0110
        shape %0000, %0000, %0110, %0110
        shape %0000, %0000, %0110, %0110

        shape %0000, %0000, %0011, %0110        ; S
        shape %0000, %0010, %0011, %0001
        shape %0000, %0000, %0011, %0110
        shape %0000, %0010, %0011, %0001

        shape %0000, %0000, %0111, %0010        ; T
        shape %0000, %0010, %0110, %0010
        shape %0000, %0010, %0111, %0000
        shape %0000, %0010, %0011, %0010

        shape %0000, %0000, %0110, %0011        ; Z
        shape %0000, %0001, %0011, %0010
        shape %0000, %0000, %0110, %0011
        shape %0000, %0001, %0011, %0010
