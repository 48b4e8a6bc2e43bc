; The modes that need nothing but their row.

.macro plain_mode name, scene, hint
        hooks_of nothing, steer_by_computer, nothing, lock_piece, nothing, end_round
        .asciiz name
        .asciiz hint
        panels_of scene, FIGURE_LINES, FIGURE_LEVEL, FIGURE_LIVE
.endmacro

.segment "RODATA"
marathon_mode: plain_mode "MARATHON", SCENE_SQUARE,  "150 LINES, EVER FASTER"
endless_mode:  plain_mode "ENDLESS",  SCENE_SQUARE,  "PLAY UNTIL YOU TOP OUT"
sprint_mode:   plain_mode "SPRINT",   SCENE_CITY,    "LINES AGAINST THE CLOCK"
ultra_mode:    plain_mode "ULTRA",    SCENE_HARBOUR, "TWO MINUTES TO SCORE HIGH"
versus_mode:   plain_mode "VERSUS",   SCENE_DUEL,    "SEND GARBAGE. BEST OF THREE"
