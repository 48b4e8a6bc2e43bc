; The KERNAL's calls that only set or report a variable.

.segment "AT_FDF9"
; SETNAM.
; In:  A = length; X, Y = the name's address
.proc setnam
        sta name_length
        stx name
        sty name+1
        rts
.endproc

.segment "AT_FE00"
; SETLFS.
; In:  A = file number, X = device, Y = secondary address
.proc setlfs
        sta file_number
        stx device
        sty secondary_address
        rts
.endproc

.segment "AT_FE07"
; READST.
; Out: A = io_status
.proc readst
        lda io_status
        rts
.endproc

.segment "AT_FE18"
; SETMSG. The mode is kept, but this KERNAL prints no messages.
; In:  A = mode
; Out: A = io_status
.proc setmsg
        sta message_mode
        lda io_status
        .assert * = add_status, error, "falls through"
.endproc

.segment "AT_FE1C"
; Adds to what READST reports.
; In:  A = status bits to set
; Out: A = io_status
.proc add_status
        ora io_status
        sta io_status
        rts
.endproc

.segment "AT_FE21"
; SETTMO.
; In:  A = flag
.proc settmo
        sta bus_timeout
        rts
.endproc

.segment "AT_FE25"
; MEMTOP: sets the top of memory or, with carry set, reports it.
; In:  X, Y = address
; Out: X, Y = address
.proc memtop
        bcc set
        ldx memory_top
        ldy memory_top+1
set:    stx memory_top
        sty memory_top+1
        rts
.endproc

.segment "AT_FE34"
; MEMBOT: sets the bottom of memory or, with carry set, reports it.
; In:  X, Y = address
; Out: X, Y = address
.proc membot
        bcc set
        ldx memory_bottom
        ldy memory_bottom+1
set:    stx memory_bottom
        sty memory_bottom+1
        rts
.endproc
