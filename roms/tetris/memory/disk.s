; Files on disk.

; How a load or a save went, from best to worst.
.enum
        DISK_OK
        DISK_NO_FILE
        DISK_DAMAGED
        DISK_NEWER                      ; with this and the later ones, nothing is written
        DISK_FAILED
        DISK_NO_DRIVE                   ; with this and the later ones, another file is no better
        DISK_NO_DISK
        DISK_PROTECTED
        DISK_FULL
.endenum

RECORD_NAME_SIZE = 6

; Describes something that is kept on disk; see disk/records.s.
.struct Record
        version .byte                   ; from 1
        data    .addr
        length  .word
        name    .res ::RECORD_NAME_SIZE
.endstruct

; Every file passes through here, under BASIC. What does not fit is not read.
FILE_BUFFER     = $a000
FILE_BUFFER_END = $b000

.segment "BSS"
drive:           .res 1         ; its device number
file_channel:    .res 1
record:          .res .sizeof(Record)
data_length:     .res 2         ; of the file in the buffer
newest_copy:     .res 1         ; its digit, or 0 if neither copy is sound
newest_sequence: .res 1
record_trouble:  .res 1         ; the worst DISK_ result of either copy; an absent one is DISK_OK
record_is_wanted: .res 1        ; sound copies are read into the record's data
