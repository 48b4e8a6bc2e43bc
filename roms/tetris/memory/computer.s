; The computer's mind, one for each side and indexed by X like a player.

.enum
        STAGE_SURVEY                    ; each names the next step of thought
        STAGE_ROWS
        STAGE_SHAPE
        STAGE_PLACE
        STAGE_STEER
.endenum

.segment "ZEROPAGE"
cost:         .res 2            ; of the placement being judged

.segment "PAGES"
minds:
.scope mind
stage:        .res 1
delay:        .res 1            ; time until the next key
replans:      .res 1            ; for this piece
last_shape:   .res 1            ; where the piece was before the last key
last_column:  .res 1

; The survey. A top is the row index of a column's highest cell; the walls' are 0.
tops:         .res 1 + ::WELL_COLUMNS + 1
holed_hi:     .res 1            ; the columns that have a hole, as in a row
holed_lo:     .res 1
shaft_hi:     .res 1            ; the column that is kept open for a four, if any
shaft_lo:     .res 1

; The search.
trying_hold:  .res 1
shape:        .res 1
column:       .res 1
step:         .res 1            ; -1 while walking left, then 1
highest:      .res 4            ; by column of the shape's box: its first and last filled rows,
lowest:       .res 4            ; with $ff as the first if it has none
best_cost:    .res 2
best_hold:    .res 1
best_shape:   .res 1
best_column:  .res 1
.endscope
.assert * - minds <= PLAYER_2, error, "a mind has outgrown half a page"
        .res PLAYER_2
        .align 256

; For each byte, how many of its neighbouring bits differ.
transitions:  .res 256
.assert <transitions = 0, error, "transitions must start a page"

.segment "BSS"
row_transitions: .res ROW_INDICES ; as surveyed, with the shaft counted as wall
demo:         .res 1
