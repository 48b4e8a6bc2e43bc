; Every mode. Nothing else tests for a mode: code asks for a trait, or calls one of the mode's hooks.
; A new mode needs a number, a row and a file, all here.

; Saved settings and the host use these numbers, so they never change. Nor does a score table's ID.
MODE_MARATHON = 0
MODE_ENDLESS  = 1
MODE_SPRINT   = 2
MODE_ULTRA    = 3
MODE_CLASSIC  = 4
MODE_VERSUS   = 5
MODE_DIG      = 6
MODE_SURVIVAL = 7
MODE_MASTER   = 8
MODE_ZEN      = 9
MODE_FINESSE  = 10
MODE_PUZZLE   = 11
MODE_COUNT    = 12

.macro mode_row_of id, goal, table, traits, quirks, offers, hooks
        .byte id, goal, table, traits, quirks, offers
        .addr hooks
.endmacro

; Starts a mode's description. Its name, its hint and its panels follow.
.macro hooks_of set_up, steer, before_tick, lock, after_tick, ending
        .addr set_up, steer, before_tick, lock, after_tick, ending
.endmacro

; Its first scene, and its three figures; see video/figures.s.
.macro panels_of scene, first, second, third
        .byte scene, first, second, third
.endmacro

RACE    = TIMED_RESULT | LESS_IS_BETTER | DELAY_MATTERS
LEVELS  = OFFERS_BRICKS | OFFERS_LEVEL
LENGTHY = OFFERS_BRICKS | OFFERS_LENGTH

.segment "RODATA"
modes:
        ;           number         goal table     traits                                quirks        offers   hooks
        mode_row_of MODE_MARATHON, 150, 0,        LINE_GOAL,                            0,            LEVELS,  marathon_mode
        mode_row_of MODE_ENDLESS,  0,   1,        0,                                    0,            LEVELS,  endless_mode
        mode_row_of MODE_SPRINT,   20,  5,        LINE_GOAL | RACE,                     0,            LENGTHY, sprint_mode
        mode_row_of MODE_SPRINT,   40,  2,        LINE_GOAL | RACE,                     0,            LENGTHY, sprint_mode
        mode_row_of MODE_SPRINT,   100, 6,        LINE_GOAL | RACE,                     0,            LENGTHY, sprint_mode
        mode_row_of MODE_ULTRA,    2,   3,        COUNTS_DOWN | DELAY_MATTERS,          0,            OFFERS_BRICKS, ultra_mode
        mode_row_of MODE_CLASSIC,  0,   4,        CLASSIC_RULES,                        0,            OFFERS_CLASSIC_LEVEL, classic_mode
        mode_row_of MODE_CLASSIC,  25,  12,       CLASSIC_RULES | LINE_GOAL | OWN_WELL, LEVEL_STAYS,  OFFERS_CLASSIC_LEVEL, classic_mode
        mode_row_of MODE_VERSUS,   0,   NO_TABLE, TWO_SIDES,                            0,            LEVELS | OFFERS_SIDES, versus_mode
        mode_row_of MODE_DIG,      10,  7,        RACE | OWN_WELL,                      LEVEL_STAYS,  LENGTHY, dig_mode
        mode_row_of MODE_DIG,      18,  8,        RACE | OWN_WELL,                      LEVEL_STAYS,  LENGTHY, dig_mode
        mode_row_of MODE_DIG,      100, 9,        RACE | OWN_WELL,                      LEVEL_STAYS,  LENGTHY, dig_mode
        mode_row_of MODE_SURVIVAL, 0,   10,       TIMED_RESULT | DELAY_MATTERS,         LEVEL_STAYS,  OFFERS_BRICKS, survival_mode
        mode_row_of MODE_MASTER,   150, 11,       LINE_GOAL,                            TOP_SPEED,    OFFERS_BRICKS, master_mode
        mode_row_of MODE_ZEN,      0,   NO_TABLE, 0,                                    LEVEL_STAYS,  LEVELS | OFFERS_HINT | OFFERS_UNDO, zen_mode
        mode_row_of MODE_FINESSE,  50,  NO_TABLE, OWN_WELL,                             DRILL,        OFFERS_HINT, finesse_mode
        mode_row_of MODE_PUZZLE,   1,   NO_TABLE, OWN_WELL,                             DRILL | DEALS_NOTHING, OFFERS_PUZZLE | OFFERS_HINT, puzzle_mode
modes_end:

.include "plain.s"
.include "classic.s"
.include "dig.s"
.include "survival.s"
.include "master.s"
.include "zen.s"
.include "finesse.s"
.include "puzzle.s"
