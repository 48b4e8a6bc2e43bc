; The modes that need nothing but their row.

.macro plain_mode name, hint
        hooks_of nothing, steer_by_computer, nothing, lock_piece, nothing, end_round
        .asciiz name
        .asciiz hint
.endmacro

.segment "RODATA"
marathon_mode: plain_mode "MARATHON", "150 LINES, EVER FASTER"
endless_mode:  plain_mode "ENDLESS",  "PLAY UNTIL YOU TOP OUT"
sprint_mode:   plain_mode "SPRINT",   "LINES AGAINST THE CLOCK"
ultra_mode:    plain_mode "ULTRA",    "TWO MINUTES TO SCORE HIGH"
versus_mode:   plain_mode "VERSUS",   "SEND GARBAGE. BEST OF THREE"
