; What describes a mode. The modes themselves are in modes/table.s.

; A mode's traits. `bit traits` gives the first two as N and V.
CLASSIC_RULES = %10000000
TWO_SIDES     = %01000000
COUNTS_DOWN   = %00100000       ; its goal is minutes, in decimal; any other goal is lines
TIMED_RESULT  = %00010000       ; its table ranks the clock, not the score
LESS_IS_BETTER = %00001000      ; and only a game that reaches its goal has a result

; The rows of the main menu that it has.
OFFERS_LEVEL         = %00000001 ; with neither level it starts at 1, so that results compare
OFFERS_CLASSIC_LEVEL = %00000010
OFFERS_SIDES         = %00000100
OFFERS_BRICKS        = %00001000
EVERY_MODE           = %10000000

NO_TABLE = $ff

; A row of the table. A mode has one for each ranked length, the usual one first.
.struct Mode
        id      .byte
        goal    .byte                   ; 0 for none
        table   .byte                   ; the ID of its score table
        traits  .byte
        offers  .byte
        name    .addr                   ; a text, and after it the menu's hint
.endstruct
MODE_SIZE = .sizeof(Mode)

.segment "ZEROPAGE"
traits:         .res 1          ; those of `game`
mode_row:       .res 2          ; a row of the table, as the last search left it

.segment "BSS"
game:           .res MODE_SIZE  ; the row that is being played, with the goal that was asked for
mode = game + Mode::id
goal = game + Mode::goal
