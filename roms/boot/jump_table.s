; The KERNAL's official entries, and the CPU's vectors.

.segment "AT_FF81"
        jmp cint
        jmp ioinit
        jmp ramtas
        jmp restor
        jmp vector
        jmp setmsg
        jmp second
        jmp tksa
        jmp memtop
        jmp membot
        jmp scnkey
        jmp settmo
        jmp acptr
        jmp ciout
        jmp untlk
        jmp unlsn
        jmp listen
        jmp talk
        jmp readst
        jmp setlfs
        jmp setnam
.segment "AT_FFC0"
        jmp (open_hook)
        jmp (close_hook)
        jmp (chkin_hook)
        jmp (chkout_hook)
clrchn: jmp (clrchn_hook)
chrin:  jmp (chrin_hook)
chrout: jmp (chrout_hook)
kernal_load:
        jmp load
        jmp save
        jmp settim
        jmp rdtim
stop:   jmp (stop_hook)
        jmp (getin_hook)
clall:  jmp (clall_hook)
        jmp udtim
        jmp screen_size
        jmp plot
        jmp iobase

.segment "AT_FFFA"
        .word nmi_entry, reset, irq_entry
