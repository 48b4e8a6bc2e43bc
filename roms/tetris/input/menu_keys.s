; Reads the keys and sticks as moves in a menu.

MENU_REPEAT_DELAY = 20          ; ticks
MENU_REPEAT_RATE  = 5
MENU_DIRECTIONS   = MENU_UP | MENU_DOWN | MENU_LEFT | MENU_RIGHT

.segment "CODE"

; next_tick for a menu. Held directions repeat.
; Out: A = menu_pressed, and Z set if that is empty
; Spoils Y.
.proc menu_tick
        jsr next_tick
        jsr read_menu_keys
        tay
        eor menu_held
        sty menu_held
        beq @unchanged
        ldy #MENU_REPEAT_DELAY
        bne @pressed
@unchanged:
        ldy menu_repeat
        dey
        bne @pressed
        lda #MENU_DIRECTIONS
        ldy #MENU_REPEAT_RATE
@pressed:
        sty menu_repeat
        and menu_held
        sta menu_pressed
        rts
.endproc

; Keeps whatever is down now from counting as a press in the next menu_tick.
; Spoils A, Y.
.proc forget_menu_keys
        jsr read_menu_keys
        sta menu_held
        lda #0
        sta menu_repeat
        rts
.endproc

; Reads the keys that usually play, the cursor keys, Return, RUN/STOP and both sticks. While `typing`, the
; letters and Space do not count.
; Out: A = the MENU_ bits that are down
; Spoils Y.
.proc read_menu_keys
        down = scratch + 3
        jsr read_sticks_alone
        lda #menu_layout - key_layouts
        ldy #1
        jsr read_key_list
        sta down
        and #ACTION_TURN_RIGHT          ; X is a gamepad's main button, and does what Space does
        asl
        asl
        .assert MENU_SPACE = ACTION_TURN_RIGHT << 2, error, "shifted into place"
        ora down
        and #MENU_DIRECTIONS | MENU_BACK | MENU_SPACE
        ldy typing
        beq :+
        lda #0
:       ora stick
        ora stick + 1
        ora cursor_actions
        tay

        test_key keys_down, KEY_RETURN
        beq :+
        tya
        ora #MENU_SELECT
        tay
:       test_key keys_down, KEY_RUN_STOP
        bne :+
        lda typing                      ; the window's Escape is Q
        eor #1
        beq :+
        test_key keys_down, KEY_Q
:       cmp #1
        tya
        bcc :+
        ora #MENU_BACK
:       rts
.endproc
