; The wells as rows of bits, the shapes, and what the chosen overlap variant keeps.
;
; A row is two bytes that overlap, so that any four columns lie within one of them:
;
;   column      0 1 2 3 4 5 6 7 8 9
;   rows_left  [7 6 5 4 3 2 1 0]        bit numbers
;   rows_right     [7 6 5 4 3 2 1 0]

.include "well_size.s"

RIGHT_HALF   = $80              ; from rows_left to rows_right
RIGHT_COLUMN = 2                ; the first column of rows_right

WORD_SIDE       = 4             ; of the box that a shape word holds
LARGEST_SIDE    = 10
SHAPE_ROWS_SIZE = 2 * LARGEST_SIDE
MAX_BRICKS      = MAX_SHAPES / 4
LARGE_SHAPE     = $80           ; in shape_columns

.segment "ZEROPAGE"
well_shape:      .res 1
well_row:        .res 1
well_mask:       .res 1
well_first_row:  .res 1         ; the index of row 0 of the well at hand
slide_half:      .res 1         ; 0 or RIGHT_HALF: the half that slide_row lines a row up with
overlap_pointer: .res 2
overlap_scratch: .res 3

; The arguments of `overlaps`. In `tuned` they are the operand of the JMP that it consists of.
.if OVERLAP = OVERLAP_TUNED
overlaps:        .res 1
.endif
probe_shape:     .res 1         ; one of shape_numbers
probe_column:    .res 1         ; the box's column + COLUMN_BIAS

; Gives `overlaps` a shape's number, which holds until another is given.
; In:  X = shape
; Spoils A.
.macro aim_shape
        lda shape_numbers,x
        sta probe_shape
.endmacro

; No table crosses a page, so an indexed read always takes four cycles.
.segment "WELL"
.align $100
rows_left:       .res ROW_INDICES

; What is known of each brick of the set fills the room after the two halves.
brick_colour:    .res MAX_BRICKS
brick_tries:     .res MAX_BRICKS    ; the most places that a turn tries
brick_size:      .res MAX_BRICKS    ; cells
                 .res RIGHT_HALF - ROW_INDICES - 3 * MAX_BRICKS
rows_right:      .res ROW_INDICES
brick_width:     .res MAX_BRICKS    ; as it spawns
brick_slot_offset: .res MAX_BRICKS  ; from its box to a preview slot's second column
                 .res RIGHT_HALF - ROW_INDICES - 2 * MAX_BRICKS
.assert <rows_left = 0, error, "a row index and a half must make the low byte of an address"

; A shape that fits a 4x4 box is a word of four nibbles, with a row's leftmost cell in the high bit.
; A large one has there the two halves of all its rows ORed together.
shape_hi:        .res MAX_SHAPES    ; rows 0 and 1
shape_lo:        .res MAX_SHAPES    ; rows 2 and 3
shape_columns:   .res MAX_SHAPES    ; its nibbles ORed together, or else LARGE_SHAPE
shape_numbers:   .res MAX_SHAPES    ; what `overlaps` knows it by

; The first and last rows and columns of the box that hold a cell.
shape_top:       .res MAX_SHAPES
shape_bottom:    .res MAX_SHAPES
shape_left:      .res MAX_SHAPES
shape_right:     .res MAX_SHAPES

.if OVERLAP = OVERLAP_TUNED

; A page of generated code for each column of the box; see overlap/tuned.s.
column_pages:    .res BOX_COLUMNS * $100
COLUMN_BIAS = (>column_pages) + WALL_WIDTH
.assert <column_pages = 0, error, "column_pages must start a page"

.segment "HIGHBSS"
code_end:        .res 1         ; the first free place in those pages
set_is_custom:   .res 1         ; bit 7
last_return:     .res 1         ; the place of their latest RTS
box_nibbles:     .res WORD_SIDE ; the rows of the shape at hand
last_nibbles:    .res MAX_SHAPES ; row 3 of each custom shape

.else

COLUMN_BIAS = 8
column_pages:    .res WALL_WIDTH * $100 ; only for the rows below

.endif

.segment "BSS"
; Every shape, of any size, as it would lie in the well with its box at column 0: the left halves of
; ten rows, then their right halves. A custom one starts at its box's top left.
;
; So with a custom set the first three column pages have little to do, and they hold the last shapes.
SHAPES_A_PAGE = 10
NEAR_SHAPES   = MAX_SHAPES - WALL_WIDTH * SHAPES_A_PAGE
shape_rows:      .res NEAR_SHAPES * SHAPE_ROWS_SIZE

.segment "HIGHBSS"
shape_rows_lo:   .res MAX_SHAPES    ; the address of each
shape_rows_hi:   .res MAX_SHAPES

row_screen_lo:   .res ROW_INDICES   ; the address of each row's column 0 in screen RAM
row_screen_hi:   .res ROW_INDICES
