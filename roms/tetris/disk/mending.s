; A power cut while a block is being written leaves it with a bad checksum. A 1541 reads ahead, so it
; would then refuse the slots before that one too. Writing the block back as it is gives it a good
; checksum, and leaves only its own slot damaged.

TORN_BLOCK_SIZE = 6

.segment "CODE"

; Keeps the end of a status line that tells of a bad checksum, which has the track and the sector.
; In:  A = its next character
; Spoils A, X.
.proc note_torn_block
        pha
        ldx #0
:       lda torn_block + 1,x
        sta torn_block,x
        inx
        cpx #TORN_BLOCK_SIZE - 1
        bne :-
        pla
        sta torn_block,x
        stx block_is_torn
        rts
.endproc

; Mends the block that the drive has complained of, if there is one. A drive that reads badly must
; not get to rewrite the directory, so its track is left alone. Needs enter_kernal first.
; In:  A = the DISK_ result of the last step
; Out: C clear if that step is worth another try, with the file closed; or else A = Y as A was, with Z
; Spoils X, Y.
.proc mend_torn_block
        tay
        beq @leave
        ldx block_is_torn
        beq @leave
        ldx torn_block
        cpx #'1'
        bne @mend
        ldx torn_block + 1
        cpx #'8'
        bne @mend
@leave: tay
        sec
        rts

@mend:  jsr close_file
        ldx #buffer_request - requests
        jsr open_slots
        lda #'1'                        ; reads it into the drive's buffer, in spite of the checksum
        jsr @command
        lda #'2'
        jsr @command
        jsr close_file
        lda #0
        sta block_is_torn
        clc
        rts

@command:
        sta block_request + 1
        ldx #block_request - requests
        jmp send_command
.endproc
