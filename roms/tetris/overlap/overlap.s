; Picks the overlap variant. Each one provides these routines; docs/overlap.md explains them.
;
; overlaps                Is a shape at this position on a block, a wall, the floor or the ceiling?
;   In:  probe_column = column + COLUMN_BIAS (columns -3 to 9), X = shape, Y = row index
;        (rows -6 to 27)
;   Out: Z set if the position is free
;   Keeps X. Spoils A, Y.
; overlap_init            Once at the start.
; overlap_shape_changed   After a shape was written to shape_hi and shape_lo. X = shape; keeps X.
; overlap_rebuild         After a well's rows were reset or written. Y = index of its row 0.
; overlap_after_lock      Called by well_lock, with its arguments.
; overlap_after_clear     Between well_clear and the well's next query, with the same Y and A.
; overlap_after_raise     Between well_raise and the well's next query, with the same Y and A.
;
; All keep probe_column, and may spoil the registers not named as kept. For the race's table, a
; variant also sets OVERLAP_BYTES (code and tables) and OVERLAP_RAM (what only it needs).

.segment "CODE"

.if OVERLAP = OVERLAP_TUNED
        .include "tuned.s"
.elseif OVERLAP = OVERLAP_NIBBLE
        .include "nibble.s"
.elseif OVERLAP = OVERLAP_SCREEN
        .include "screen.s"
.elseif OVERLAP = OVERLAP_GRID
        .include "grid.s"
.else
        .include "cells.s"
.endif
