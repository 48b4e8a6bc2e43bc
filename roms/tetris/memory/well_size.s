; The size of a well, and how its rows are numbered.
;
; Row r of well w has the index ROW_BIAS + w * WELL_STRIDE + r. The rows between and around the
; wells are solid.

WELL_COLUMNS = 10
WELL_ROWS    = 24
HIDDEN_ROWS  = 4
VISIBLE_ROWS = WELL_ROWS - HIDDEN_ROWS
WELL_STRIDE  = 32
ROW_BIAS     = 8
ROW_INDICES  = ROW_BIAS + 2 * WELL_STRIDE
WALL_WIDTH   = 3
BOX_COLUMNS  = WALL_WIDTH + WELL_COLUMNS    ; a shape's box may be at columns -3 to 9
MAX_SHAPES   = 64
.assert ROW_BIAS + WELL_ROWS = WELL_STRIDE, error, "a well must end its stride"
