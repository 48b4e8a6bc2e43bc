; The overlap variants. The build sets OVERLAP to one of these.

OVERLAP_TUNED   = 0
OVERLAP_NIBBLE  = 1
OVERLAP_SCREEN  = 2
OVERLAP_WINDOWS = 3             ; this one and the rest only race
OVERLAP_GRID    = 4
OVERLAP_CELLS   = 5
