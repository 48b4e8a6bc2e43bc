; A PRG with only the well and one variant, for the race. It does nothing when run: the race calls
; its routines by label.

.include "basic_start.inc"
        rts

.if OVERLAP < OVERLAP_WINDOWS
        .include "../memory/well.s"
        .include "../well.s"
        .include "overlap.s"
.else
        .include "rivals/memory.s"
        .include "rivals/word_rows.s"
        .if OVERLAP = OVERLAP_WINDOWS
                .include "rivals/windows.s"
        .elseif OVERLAP = OVERLAP_GRID
                .include "rivals/grid.s"
        .else
                .include "rivals/cells.s"
        .endif
.endif
