; The score tables, and the file that keeps them with the settings.

NAME_SIZE = 8

.struct Entry
        result  .res 4                  ; decimal, low byte first: points, or in sprint the clock
        level   .byte
        count   .word                   ; lines, or in sprint pieces
        name    .res ::NAME_SIZE        ; ASCII, padded with spaces; starts with 0 in an empty entry
        gap     .byte                   ; a space, where the cursor stands after a full name
.endstruct
ENTRY_SIZE    = .sizeof(Entry)
TABLE_ENTRIES = 8
TABLE_SIZE    = TABLE_ENTRIES * ENTRY_SIZE
TABLE_COUNT   = 5

SETTING_SLOTS = 32

.segment "ZEROPAGE"
entry:          .res 2          ; one that is looking for its place
table_slot:     .res 2          ; one of a table's

.segment "BSS"
score_tables:   .res TABLE_COUNT * TABLE_SIZE
table_mode:     .res 1          ; whose table is in use
is_ranked:      .res 1          ; this game may enter its table
new_entry:      .res ENTRY_SIZE ; from the last game that was good enough
new_rank:       .res 1          ; from 1 while new_entry is not yet in its table, then 0

name_cursor:    .res 1
name_is_fresh:  .res 1          ; it is still the last name, which any edit clears
unquiet_ticks:  .res 1          ; until the player has stopped playing

scores_file:                    ; its data, as last read or written
saved_settings: .res SETTING_SLOTS ; each is its value + 1, or 0 if the player has never changed it
saved_name:     .res NAME_SIZE
saved_tables:   .res TABLE_COUNT * TABLE_SIZE
SCORES_FILE_SIZE = SETTING_SLOTS + NAME_SIZE + TABLE_COUNT * TABLE_SIZE

known_settings: .res SETTING_SLOTS ; `settings` at the start or the last save
scores_trouble: .res 1          ; a DISK_ result that has yet to be shown
