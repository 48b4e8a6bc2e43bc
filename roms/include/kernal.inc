; The KERNAL, as far as the serial bus needs it.

KERNAL_SECOND = $ff93
KERNAL_TKSA   = $ff96
KERNAL_ACPTR  = $ffa5
KERNAL_CIOUT  = $ffa8
KERNAL_UNTLK  = $ffab
KERNAL_UNLSN  = $ffae
KERNAL_LISTEN = $ffb1
KERNAL_TALK   = $ffb4

KERNAL_STATUS   = $90           ; not 0 after a file's last byte; negative if no device answers
KERNAL_BUS_SCRATCH = $a4
KERNAL_DEVICE   = $ba           ; the last one used
KERNAL_NMI_HOOK = $0318

; The error number for a device that does not answer.
KERNAL_NO_DEVICE = 5
