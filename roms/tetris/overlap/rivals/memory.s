; The RAM of the variants that only race.
;
; Their rows are 16 bits: three of wall, ten columns from bit 12 down, three of wall.

.include "../../memory/well_size.s"

EMPTY_ROW = %1110000000000111

.segment "ZEROPAGE"
shift_entry:     .res 2         ; where extract_row enters its run of shifts
piece_lo:        .res 1         ; the low byte of extract_row's result
well_shape:      .res 1
well_row:        .res 1
well_mask:       .res 1
well_first_row:  .res 1         ; the index of row 0 of the well at hand
overlap_pointer: .res 2
overlap_scratch: .res 3

; No table crosses a page, so an indexed read always takes four cycles.
.segment "WELL"
.align $100
shape_hi:        .res MAX_SHAPES
shape_lo:        .res MAX_SHAPES
rows_hi:         .res ROW_INDICES
                 .res $100 - 2 * MAX_SHAPES - ROW_INDICES
rows_lo:         .res ROW_INDICES
                 .res $100 - ROW_INDICES
.assert <shape_hi = 0 && <rows_lo = 0, error, "the shapes and rows_lo must start pages"

.if OVERLAP = OVERLAP_WINDOWS

; A page for each column of the box; windows.s says what is in them.
column_pages:    .res BOX_COLUMNS * $100
COLUMN_BIAS = (>column_pages) + WALL_WIDTH
.assert <column_pages = 0, error, "column_pages must start a page"

.segment "ZEROPAGE"
overlaps:        .res 2         ; a JMP, whose operand's high byte is the column
probe_column:    .res 1
.assert probe_column = overlaps + 2, error, "the column is part of the JMP"

.else

COLUMN_BIAS = 8

.segment "ZEROPAGE"
probe_column:    .res 1

.endif

.if OVERLAP = OVERLAP_GRID

NEXT_SIZE = 4 * (WELL_COLUMNS + 2)

.segment "BSS"
next_cells: .res NEXT_SIZE      ; $ff is true. All false between calls.

.elseif OVERLAP = OVERLAP_CELLS

ELEMENT_SIZE = 3                ; row, column, coloured
BRICK_ROOM   = 16 * ELEMENT_SIZE

.segment "BSS"
bricks:      .res MAX_SHAPES * BRICK_ROOM
brick_sizes: .res MAX_SHAPES    ; in bytes

.endif

.if OVERLAP = OVERLAP_GRID || OVERLAP = OVERLAP_CELLS

MATRIX_COLUMNS = WELL_COLUMNS + 2
MATRIX_SIZE    = MATRIX_COLUMNS * ROW_INDICES

.segment "BSS"
matrix: .res MATRIX_SIZE

.endif
