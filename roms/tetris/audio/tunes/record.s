; The fanfare for a record, in C major at 150 beats a minute.

.proc record
        tempo 5, 5
        ;       phrase   lead    bass      harmony   filter up
        section fanfare, REED,   MARCH,    PUSHED,   PLUCKY,0
        .byte STOP

fanfare:
        .byte 4
        .byte ON_C, ON_Gs+HALF_BAR, ON_As+HALF_BAR, ON_C
        .byte g4+_16, c5+_16, e5+_16, g5+_16, c6+_8_, g5+_16, e5+_8, g5+_8, c6+_4
        .byte gs5+_8_, gs5+_8_, gs5+_8, as5+_8_, as5+_8_, as5+_8
        .byte c6+_1
.endproc
