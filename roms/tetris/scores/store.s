; All of the tables in memory. One at a time is in use, as score_table.

.segment "CODE"

; Empties every table.
; Spoils A, X, Y, cells.
.proc clear_tables
        ldx #TABLE_COUNT - 1
:       stx table_mode
        jsr store_table                 ; `start` has zeroed score_table
        dex
        bpl :-
        rts
.endproc

; Makes a table the one in use, as memory has it.
; In:  A = its ID
; Out: score_table, table_mode, table_traits
; Spoils A, Y, cells.
.proc fetch_table
        sta table_mode
        jsr find_table_row
        ldy #Mode::traits
        lda (mode_row),y
        sta table_traits
        jsr uncover_table
:       lda (cells),y
        sta score_table,y
        dey
        bpl :-
        bmi cover_tables                ; always
.endproc

; Keeps what has changed in score_table.
; Spoils A, Y, cells.
.proc store_table
        jsr uncover_table
:       lda score_table,y
        sta (cells),y
        dey
        bpl :-
        .assert * = cover_tables, error, "falls through"
.endproc

; Brings the I/O chips and the interrupts back.
; Spoils A.
.proc cover_tables
        lda table_banking
        sta CPU_PORT
        cli
        rts
.endproc

; Banks the I/O chips out, with interrupts off.
; Out: `cells` = where the table in use rests, Y = its last byte
; Spoils A.
.proc uncover_table
        .assert TABLE_SIZE = 128 && <TABLE_STORE = 0, error, "two tables to a page"
        lda table_mode
        lsr
        ora #>TABLE_STORE
        sta cells + 1
        lda #0
        ror
        sta cells
        ldy #TABLE_SIZE - 1
        sei
        lda CPU_PORT
        sta table_banking
        and #%11111100                  ; all RAM
        sta CPU_PORT
        rts
.endproc
