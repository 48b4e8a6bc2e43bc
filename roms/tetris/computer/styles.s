; What the computer likes: the costs that it adds up for a board and the moves that lead to it. A negative
; cost is a reward. `cargo xtask computer tune` refines these by play.
;
; inner_steps  for neighbouring columns, as the one nearer the middle is 4 lower ... level ... 4 higher
; edge_steps   the same, for the outer pairs
; wells        for the lowest column, from the edge to the middle
; heights      for each row of the stack and its garbage, and more for each above 8, 12 and 15
; holes        for a covered cell; a ceiling; each further cell on that; and its being open at the side
; slots        for a place where a T can be spun in, and would clear 0, 1 or 2 lines
; shaft        for a lowest column whose neighbours are level; and each row, up to 4, that only it lacks
; clears       half the cost of 1 to 4 lines, and of a T-spin with 1 to 3
; chains       for a clear that is back-to-back; ends such a chain; is a combo; and each line it cancels
; wastes       for a T that is no T-spin, and an I that is no four
; pruning      how much better than it looks a place may be; how much worse than the best a line of play
;              may be; a guess at the cost of a gap; and the height from which it looks for burns

HOLE_COST    = Style::holes
CEILING_COST = Style::holes + 1
COVER_COST   = Style::holes + 2
OPEN_COST    = Style::holes + 3
NOTCH_COST   = Style::shaft
READY_COST   = Style::shaft + 1
CHAIN_COST   = Style::chains
BREAK_COST   = Style::chains + 1
COMBO_COST   = Style::chains + 2
CANCEL_COST  = Style::chains + 3
HOPE         = Style::pruning
BEAM_WINDOW  = Style::pruning + 1
GAP_GUESS    = Style::pruning + 2
BURN_HEIGHT  = Style::pruning + 3

STYLE_CAREFUL = 0 * STYLE_SIZE  ; clears what it can: the weak players, races, classic and custom bricks
STYLE_FOURS   = 1 * STYLE_SIZE
STYLE_SPINS   = 2 * STYLE_SIZE
STYLE_SWIFT   = 3 * STYLE_SIZE  ; everyone's, once pieces fall too fast to be steered in the air

.segment "RODATA"
styles:
careful_style:
        .lobytes 34, 26, 14, 5, 0, 5, 14, 26, 34        ; inner_steps
        .lobytes 24, 16, 8, 3, 0, 7, 20, 34, 44         ; edge_steps
        .lobytes 0, 2, 2, 2, 2                          ; wells
        .lobytes 6, 6, 14, 50                           ; heights
        .lobytes 14, 44, 6, -14                         ; holes
        .lobytes 0, 0, 0                                ; slots
        .lobytes 0, 0                                   ; shaft
        .lobytes -4, -10, -18, -30, -6, -14, -22        ; clears
        .lobytes 0, 0, -4, -6                           ; chains
        .lobytes 0, 0                                   ; wastes
        .lobytes 10, 50, 50, 0                          ; pruning
fours_style:
        .lobytes 34, 26, 14, 5, 0, 5, 14, 26, 34        ; inner_steps
        .lobytes 24, 16, 8, 3, 0, 7, 20, 34, 44         ; edge_steps
        .lobytes 0, 20, 10, 8, 8                        ; wells
        .lobytes 2, 4, 18, 60                           ; heights
        .lobytes 14, 60, 6, -18                         ; holes
        .lobytes 0, 0, 0                                ; slots
        .lobytes 0, -8                                  ; shaft
        .lobytes 20, 18, 12, -60, 10, -20, -30          ; clears
        .lobytes -20, 20, -6, -8                        ; chains
        .lobytes 0, 14                                  ; wastes
        .lobytes 10, 50, 60, 10                         ; pruning
spins_style:
        .lobytes 37, 25, 14, 3, 2, 6, 11, 18, 32        ; inner_steps
        .lobytes 23, 14, 2, 5, 1, 8, 22, 34, 41         ; edge_steps
        .lobytes 29, 18, 2, 2, 6                        ; wells
        .lobytes 3, 5, 15, 57                           ; heights
        .lobytes 16, 62, 6, -15                         ; holes
        .lobytes -62, -78, -119                         ; slots
        .lobytes -14, -3                                ; shaft
        .lobytes 9, 10, 4, -47, -6, -56, -77            ; clears
        .lobytes -25, 28, -10, -19                      ; chains
        .lobytes 26, 12                                 ; wastes
        .lobytes 9, 51, 64, 10                          ; pruning
swift_style:
        .lobytes 49, 40, 26, 12, 0, 0, 6, 17, 30        ; inner_steps
        .lobytes 40, 33, 26, 10, 1, 2, 13, 27, 35       ; edge_steps
        .lobytes 2, 11, 33, 37, 41                      ; wells
        .lobytes 4, 6, 14, 54                           ; heights
        .lobytes 16, 56, 6, -9                          ; holes
        .lobytes -2, -3, -6                             ; slots
        .lobytes 0, -3                                  ; shaft
        .lobytes 10, 0, -10, -40, 0, -19, -29           ; clears
        .lobytes -12, 6, -6, -12                        ; chains
        .lobytes 3, 1                                   ; wastes
        .lobytes 6, 46, 58, 2                           ; pruning
.assert * - styles = 4 * STYLE_SIZE, error, "each style has every weight"
