; Where a turn that is blocked in place may go instead.

END_OF_KICKS = $80

; Offsets as (right, up), tried in order when a turn is blocked in place.
.macro kick_list x1, y1, x2, y2, x3, y3, x4, y4
        .byte <(x1), <(y1), <(x2), <(y2), <(x3), <(y3), <(x4), <(y4), END_OF_KICKS
.endmacro
KICK_LIST_SIZE = 9

.segment "RODATA"
; A list for the right turn from each state. A left turn negates the list of the turn it undoes.
kicks:                          ; these first four are for every tetromino but the I
        kick_list -1,0,  -1, 1,   0,-2,  -1,-2
        kick_list  1,0,   1,-1,   0, 2,   1, 2
        kick_list  1,0,   1, 1,   0,-2,   1,-2
        kick_list -1,0,  -1,-1,   0, 2,  -1, 2
i_kicks:
        kick_list -2,0,   1, 0,  -2,-1,   1, 2
        kick_list -1,0,   2, 0,  -1, 2,   2,-1
        kick_list  2,0,  -1, 0,   2, 1,  -1,-2
        kick_list  1,0,  -2, 0,   1,-2,  -2, 1

; The half turn from each state, as TETR.IO has it: (right, up) again.
.macro half_kick_list x1, y1, x2, y2, x3, y3, x4, y4, x5, y5
        .byte <(x1), <(y1)
        kick_list x2, y2, x3, y3, x4, y4, x5, y5
.endmacro
half_kicks:
        half_kick_list  0, 1,   1, 1,  -1, 1,   1, 0,  -1, 0
        half_kick_list  1, 0,   1, 2,   1, 1,   0, 2,   0, 1
        half_kick_list  0,-1,  -1,-1,   1,-1,  -1, 0,   1, 0
        half_kick_list -1, 0,  -1, 2,  -1, 1,   0, 2,   0, 1
no_kicks:
        .byte END_OF_KICKS

; A custom brick has one list for every right turn, and its mirror image for every left turn. It goes
; as far down the list as any brick of its size needs, to turn at a wall or on the floor.
LONGEST_KICK = 7
custom_kicks:
        .byte 1,0,  <-1,0,  0,1,  0,<-1
        .repeat LONGEST_KICK - 1, i
        .byte i + 2,0,  <-(i + 2),0,  0,i + 2
        .endrepeat
        .byte END_OF_KICKS
.assert LONGEST_KICK < ROW_BIAS, error, "a kick must not carry a shape past the solid rows"

; By a custom brick's longer side, from 1: its kicks, and the turn in place.
custom_tries:
        .byte 5, 5, 5, 8, 11, 14, 17, 20, 23, 23

half_kick_starts:
        .repeat 4, state
        .byte half_kicks - kicks + state * (KICK_LIST_SIZE + 2)
        .endrepeat
