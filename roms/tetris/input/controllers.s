; Turns keys and sticks into each player's actions.

.macro layout_key key
        .byte key / 8, 1 << (key & 7)
.endmacro

EXTRA_KEYS  = 16                ; where they start in a layout
LAYOUT_SIZE = 22

.segment "RODATA"
; A key for each action, from ACTION_HOLD down to ACTION_UP, and then from EXTRA_FLIP down. No three
; keys of the first layout make a phantom of one of the others, of Q or of R.
key_layouts:
        layout_key KEY_C
        layout_key KEY_SPACE
        layout_key KEY_Z
        layout_key KEY_X
        layout_key KEY_L
        layout_key KEY_J
        layout_key KEY_K
        layout_key KEY_I
        layout_key KEY_V
        layout_key KEY_U
        layout_key KEY_H

        layout_key KEY_W
        layout_key KEY_B
        layout_key KEY_E
        layout_key KEY_Y
        layout_key KEY_H
        layout_key KEY_F
        layout_key KEY_G
        layout_key KEY_T
        layout_key KEY_D                ; versus has no other extra

layout_starts: .byte 0, LAYOUT_SIZE

.segment "CODE"

; Sets `held` and `pressed` for everyone who plays.
; Spoils A, X, Y.
.proc read_controllers
        actions = scratch + 3
        bit traits
        bvs @versus
        ldx #PLAYER_1
        ldy #CONTROL_KEYS
        lda #ALL_EXTRAS
        jsr read_extra_keys
        jsr hook_steer
        bcc :+
        rts

:       jsr read_sticks_alone
        ldy #CONTROL_KEYS
        jsr read_layout
        sta actions
        ldy #1
:       jsr stick_actions
        ora actions
        sta actions
        dey
        bpl :-
        bmi set_actions

        ; Keys come first, because they decide which of the stick's lines to doubt.
@versus:
        ldx #PLAYER_1
        stx doubted_lines
        jsr read_side_keys
        ldx #PLAYER_2
        jsr read_side_keys
        jsr read_sticks
        jsr read_side_stick
        ldx #PLAYER_1
        .assert * = read_side_stick, error, "falls through"
.endproc

; Sets the actions of a side that a stick or the computer steers.
; In:  X = player
; Spoils A, Y.
.proc read_side_stick
        jsr stick_port
        bcc :+
        jmp read_side_computer
:       jsr stick_actions
        .assert * = set_actions, error, "falls through"
.endproc

; Sets `held`, and `pressed` for the actions that were up before.
; In:  X = player, A = the actions that are down
; Spoils A, Y.
.proc set_actions
        tay
        eor player::held,x
        sta player::pressed,x
        tya
        sta player::held,x
        and player::pressed,x
        sta player::pressed,x
        rts
.endproc

; Finds a side's joystick.
; In:  X = player
; Out: C clear and Y = port (0 or 1) if a stick steers this side
; Spoils A.
.proc stick_port
        lda player::controller,x
        sec
        sbc #CONTROL_STICK_1
        tay
        cmp #2
        rts
.endproc

; Sets the actions of a side that keys steer. Against a stick, a key with both of its lines grounded
; is down, unless the ground could have reached it in more than one way.
; In:  X = player
; Spoils A, Y.
.proc read_side_keys
        actions    = scratch + 3
        candidates = scratch + 4
        ldy player::controller,x
        cpy #CONTROL_STICK_1
        bcc :+
        rts
:       lda #EXTRA_FLIP
        jsr read_extra_keys
        ldy player::controller,x
        jsr read_layout
        sta actions
        jsr lines_are_crossed
        beq @done
        ldy player::controller,x
        jsr find_grounded_keys
        sta candidates

        jsr other_player
        jsr stick_port
        jsr other_player
        bcs @done
        lda grounded_rows,y
        and #STICK_LINES
        jsr has_several_bits
        beq @believe
        lda candidates
        jsr has_several_bits
        beq @believe
        lda #STICK_LINES
        sta doubted_lines
        lda player::held,x
        and candidates
        sta candidates
@believe:
        lda candidates
        ora actions
        sta actions
@done:  lda actions
        jmp set_actions
.endproc

; Tells one line or key from several.
; In:  A = a bit for each
; Out: Z clear if more than one is set
; Spoils A.
.proc has_several_bits
        sta scratch
        sec
        sbc #1
        and scratch
        rts
.endproc

; Sets `extras` from one set of keys, and `extras_pressed` for those that were up before.
; In:  X = player, Y = CONTROL_KEYS or CONTROL_KEYS_2, A = the extra actions that count
; Spoils A, Y.
.proc read_extra_keys
        pha
        lda layout_starts,y
        clc
        adc #EXTRA_KEYS
        ldy #%00100000
        jsr read_key_list
        pla
        and scratch
        tay
        eor player::extras,x
        sta player::extras_pressed,x
        tya
        sta player::extras,x
        and player::extras_pressed,x
        sta player::extras_pressed,x
        rts
.endproc

; Reads one set of keys.
; In:  Y = CONTROL_KEYS or CONTROL_KEYS_2
; Out: A = the actions whose keys are down
; Spoils Y.
.proc read_layout
        lda layout_starts,y
        ldy #1
        .assert * = read_key_list, error, "falls through"
.endproc

; Reads keys into the bits of a byte, the first highest.
; In:  A = the first's place in key_layouts, Y = a bit that is shifted out after the last
; Out: A = scratch = the bits
; Spoils Y.
.proc read_key_list
        actions = scratch
        stx scratch + 1
        tax
        sty actions
:       ldy key_layouts,x
        lda keys_down,y
        and key_layouts + 1,x
        inx
        inx
        cmp #1
        rol actions
        bcc :-
        ldx scratch + 1
        lda actions
        rts
.endproc

; Finds the keys of one set that a stick may be hiding.
; In:  Y = CONTROL_KEYS or CONTROL_KEYS_2
; Out: A = the actions whose keys have both lines grounded
; Spoils Y.
.proc find_grounded_keys
        actions = scratch
        stx scratch + 1
        ldx layout_starts,y
        lda #1
        sta actions
@key:   ldy key_layouts,x
        lda bit_masks,y
        and grounded_columns
        beq :+
        lda key_layouts + 1,x
        and grounded_rows
:       inx
        inx
        cmp #1
        rol actions
        bcc @key
        ldx scratch + 1
        lda actions
        rts
.endproc
