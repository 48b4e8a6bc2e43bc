; Nibble64: Tetris for the Commodore 64. This file is the table of contents.
; docs/architecture.md has the layers, and how to read a routine's header.

.include "c64.inc"
.include "basic_start.inc"
        jmp start
.include "video/font.s"                 ; must follow at once: the characters start at $0800

.include "memory.s"
.include "options.s"
.include "start.s"
.include "frame_time.s"
.include "tick.s"
.include "players.s"

; The well's bit rows, and the check that every move goes through.
.include "well.s"
.include "overlap/overlap.s"

.include "input/scan.s"
.include "input/controllers.s"
.include "input/stick.s"
.include "input/menu_keys.s"

.include "rules/shapes.s"
.include "rules/kicks.s"
.include "rules/sets.s"
.include "rules/pivot.s"
.include "rules/bricks.s"
.include "rules/measure.s"
.include "rules/random.s"
.include "rules/deal.s"
.include "rules/piece.s"
.include "rules/gravity.s"
.include "rules/modern.s"
.include "rules/classic.s"
.include "rules/finesse.s"
.include "rules/lock.s"
.include "rules/clear.s"
.include "rules/score.s"
.include "rules/garbage.s"
.include "rules/clock.s"
.include "rules/player.s"
.include "rules/preset.s"
.include "rules/round.s"

.include "modes/table.s"
.include "modes/rows.s"
.include "modes/hooks.s"
.include "modes/keys.s"

.include "computer/word_rows.s"
.include "computer/search.s"
.include "computer/survey.s"
.include "computer/judge.s"
.include "computer/steer.s"

.include "video/notation.s"
.include "video/text.s"
.include "video/notes.s"
.include "video/numbers.s"
.include "video/cells.s"
.include "video/repaint.s"
.include "video/pieces.s"
.include "video/panels.s"
.include "video/seats.s"
.include "video/playfield.s"
.include "video/banners.s"

.include "audio/audio.s"

.include "disk/files.s"
.include "disk/records.s"

.include "screens/menu.s"
.include "screens/title.s"
.include "screens/main_menu.s"
.include "screens/values.s"
.include "screens/playing.s"
.include "screens/pause.s"
.include "screens/ending.s"
.include "screens/results.s"
.include "screens/demo.s"

.include "scores/tables.s"
.include "scores/saving.s"
.include "scores/screen.s"
.include "scores/name.s"

.include "editor/screen.s"
.include "editor/commands.s"
.include "editor/saving.s"
.include "editor/layout.s"
.include "editor/picture.s"
