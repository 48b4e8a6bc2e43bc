; All of the game's RAM. `start` zeroes it, so nothing depends on what the machine held before.
;
; Only variables that need a first value are elsewhere, in the PRG: those of options.s, own_set,
; last_name and file_name.

WORK_RAM         = $6800        ; as in link.cfg
WORK_RAM_END     = $a000
KERNAL_ZERO_PAGE = $90          ; from here on it is left alone, for the sake of disk files

.include "memory/well.s"
.include "memory/game.s"
.include "memory/player.s"
.include "memory/bricks.s"
.include "memory/computer.s"
.include "memory/input.s"
.include "memory/video.s"
.include "memory/audio.s"
.include "memory/disk.s"
.include "memory/scores.s"
.include "memory/editor.s"

.assert shape_hi = WORK_RAM, error, "link.cfg has moved the work RAM"
