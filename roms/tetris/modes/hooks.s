; Calls the hooks of the mode that is being played. `Hooks` says what each is for.

.segment "CODE"

; take_mode_row writes the operands, in the order of Hooks.
hook_set_up:      jmp nothing
hook_steer:       jmp nothing
hook_before_tick: jmp nothing
hook_lock:        jmp nothing
hook_after_tick:  jmp nothing
hook_ending:      jmp nothing

; The usual `steer`: leaves the actions to the computer, if the host has asked for that.
; In:  X = player
; Out: C set if so
; Spoils A, Y.
.proc steer_by_computer
        jmp computer_strength
.endproc

; The hook of a mode that has no use for it.
.proc nothing
        rts
.endproc
