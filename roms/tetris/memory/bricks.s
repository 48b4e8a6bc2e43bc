; The set of bricks in play. The shapes themselves are in memory/well.s.

MAX_BRICKS = MAX_SHAPES / 4
MAX_CELLS  = 16

.enum
        SET_STANDARD                    ; the tetrominoes of rules/shapes.s, which are not custom
        SET_CENTRED
        SET_SMALL
        SET_PENTOMINO
        SET_OWN
        SET_IMPORTED                    ; only if the host has patched one in
.endenum
SET_CLASSIC = $80                       ; the same seven, as NES Tetris turns them
NO_SET      = $ff

; A brick of a custom set. Its pattern is a shape word, anywhere in the box.
.struct Brick
        colour  .byte
        upper   .byte
        lower   .byte
.endstruct
BRICK_SIZE = .sizeof(Brick)
SET_SIZE   = 1 + MAX_BRICKS * BRICK_SIZE

.segment "ZEROPAGE"
pattern:         .res 2         ; a shape word, low byte first
pivot_x:         .res 1         ; half cells from the box's top left corner
pivot_y:         .res 1

.segment "PAGES"
; For each shape, its cells as screen offsets from the box's top left.
shape_cells:     .res MAX_SHAPES * MAX_CELLS
.assert <shape_cells = 0, error, "shape_cells must start a page"

.segment "BSS"
; Filled by a set's loader, with the shape words.
loaded_set:      .res 1
custom_bricks:   .res 1         ; not 0 if this game uses a custom set
brick_count:     .res 1
brick_colour:    .res MAX_BRICKS
shape_kicks:     .res MAX_SHAPES ; where in `kicks` the list for a right turn from here starts
shape_pivot_column: .res MAX_SHAPES ; the cell of the box with the pivot at its centre or top left;
shape_pivot_row: .res MAX_SHAPES ; 0 for tetrominoes, whose box stays put in a turn

; Worked out by measure_shape.
shape_cells_lo:  .res MAX_SHAPES
shape_cells_hi:  .res MAX_SHAPES
brick_size:      .res MAX_BRICKS ; cells
brick_left:      .res MAX_BRICKS ; as it spawns
brick_width:     .res MAX_BRICKS
brick_slot_offset: .res MAX_BRICKS ; from its box to a preview slot's second column
tallest_brick:   .res 1
