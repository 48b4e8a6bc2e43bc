; Drawing and menus.

MAX_MENU_ROWS = 9
ROW_PAINTER_SIZE = 3 + 9 * WELL_COLUMNS + 5

.segment "ZEROPAGE"
cursor:           .res 2        ; into screen RAM
cursor_colour:    .res 2        ; the same place in colour RAM
ink:              .res 1
text:             .res 2
tile:             .res 1
cells:            .res 2        ; one row of a well's cells
number:           .res 2
padding:          .res 1        ; the glyph that a leading zero prints as
menu:             .res 2
menu_item:        .res 2
menu_handler:     .res 2

.segment "PAGES"
; Each well's locked cells as tiles, in rows of ten that are in no particular order.
cells_1:          .res 256
cells_2:          .res 256
.assert <cells_1 = 0, error, "the cells of each well must start a page"

.segment "BSS"
; By row index, where that row's ten cells start. Rows fall and rise by swapping these.
row_cells:        .res ROW_INDICES
row_painter_lo:   .res ROW_INDICES ; see write_row_painters
row_painter_hi:   .res ROW_INDICES
previews_shown:   .res 1
preview_pitch:    .res 1        ; in screen cells

menu_items_lo:    .res MAX_MENU_ROWS ; the items that apply to the chosen mode
menu_items_hi:    .res MAX_MENU_ROWS
menu_length:      .res 1
menu_at:          .res 2
menu_choice:      .res 1
menu_row:         .res 1        ; the low byte of the screen address of the row being drawn
menu_rows_left:   .res 1
menu_stale_row:   .res 1        ; this row and those below it need drawing
banner_shown:     .res 1
mode_described:   .res 1

.segment "HIGHBSS"
row_painters_1:   .res ROW_PAINTER_SIZE * VISIBLE_ROWS
row_painters_2:   .res ROW_PAINTER_SIZE * VISIBLE_ROWS
