; Every mode. Nothing else tests for a mode: code asks for a trait, or follows the mode's row.

; Saved settings and the host use these numbers, so they never change.
MODE_MARATHON = 0
MODE_ENDLESS  = 1
MODE_SPRINT   = 2
MODE_ULTRA    = 3
MODE_CLASSIC  = 4
MODE_VERSUS   = 5
MODE_COUNT    = 6

; Nor does the ID of a score table.
.macro mode_row_of id, goal, table, traits, offers, name
        .byte id, goal, table, traits, EVERY_MODE | offers
        .addr name
.endmacro

RACE = TIMED_RESULT | LESS_IS_BETTER

.segment "RODATA"
modes:
        mode_row_of MODE_MARATHON, 150, 0,        0,             OFFERS_BRICKS | OFFERS_LEVEL, marathon_name
        mode_row_of MODE_ENDLESS,  0,   1,        0,             OFFERS_BRICKS | OFFERS_LEVEL, endless_name
        mode_row_of MODE_SPRINT,   40,  2,        RACE,          OFFERS_BRICKS, sprint_name
        mode_row_of MODE_ULTRA,    $02, 3,        COUNTS_DOWN,   OFFERS_BRICKS, ultra_name
        mode_row_of MODE_CLASSIC,  0,   4,        CLASSIC_RULES, OFFERS_CLASSIC_LEVEL, classic_name
        mode_row_of MODE_VERSUS,   0,   NO_TABLE, TWO_SIDES,     OFFERS_BRICKS | OFFERS_LEVEL | OFFERS_SIDES, versus_name
modes_end:

marathon_name: .asciiz "MARATHON"
        .asciiz "   150 LINES, EVER FASTER"
endless_name: .asciiz "ENDLESS"
        .asciiz "    PLAY UNTIL YOU TOP OUT"
sprint_name: .asciiz "SPRINT"
        .asciiz "  40 LINES AGAINST THE CLOCK"
ultra_name: .asciiz "ULTRA"
        .asciiz "  TWO MINUTES TO SCORE HIGH"
classic_name: .asciiz "CLASSIC"
        .asciiz " 1989 RULES: NO HOLD, NO KICKS"
versus_name: .asciiz "VERSUS"
        .asciiz " SEND GARBAGE. BEST OF THREE"
