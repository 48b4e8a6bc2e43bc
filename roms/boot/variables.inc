; The ROMs' RAM. Programs read and write it, so everything is where memory maps say; the comments
; give their names.

sys_address        = $14        ; LINNUM
text_pointer       = $22        ; INDEX
basic_text         = $2b        ; TXTTAB
basic_variables    = $2d        ; VARTAB
basic_arrays       = $2f        ; ARYTAB
basic_free         = $31        ; STREND
basic_strings      = $33        ; FRETOP
basic_top          = $37        ; MEMSIZ
basic_line         = $39        ; CURLIN
last_sys           = $3d        ; OLDTXT: its high byte is 0 until a SYS has run
number             = $62        ; FAC's mantissa
next_character     = $73        ; CHRGET
this_character     = $79        ; CHRGOT
basic_pointer      = $7a        ; TXTPTR
input_line         = $0200      ; BUF
basic_vectors      = $0300
error_hook         = $0300      ; IERROR
main_loop_hook     = $0302      ; IMAIN
tokenise_hook      = $0304      ; ICRNCH
statement_hook     = $0308      ; IGONE
sys_registers      = $030c      ; SAREG, SXREG, SYREG and SPREG

io_status          = $90        ; STATUS
stop_key_row       = $91        ; STKEY
verifying          = $93        ; VERCK
serial_byte        = $95        ; BSOUR
open_files         = $98        ; LDTND
input_device       = $99        ; DFLTN
output_device      = $9a        ; DFLTO
message_mode       = $9d        ; MSGFLG
jiffies            = $a0        ; TIME, high byte first
source             = $ac        ; SAL
end_address        = $ae        ; EAL
tape_buffer        = $b2        ; TAPE1
name_length        = $b7        ; FNLEN
file_number        = $b8        ; LA
secondary_address  = $b9        ; SA
device             = $ba        ; FA
name               = $bb        ; FNADR
save_address       = $c1        ; STAL
caller_address     = $c3        ; MEMUSS
file_numbers       = $0259      ; LAT
file_devices       = $0263      ; FAT
file_secondaries   = $026d      ; SAT
memory_bottom      = $0281      ; MEMSTR
memory_top         = $0283      ; MEMSIZ
bus_timeout        = $0285      ; TIMOUT
is_pal             = $02a6      ; PALNTS

last_key           = $c5        ; LSTX
keys_waiting       = $c6        ; NDX
key_down           = $cb        ; SFDX
key_table          = $f5        ; KEYTAB
key_buffer         = $0277      ; KEYD
key_buffer_size    = $0289      ; XMAX
repeat_mode        = $028a      ; RPTFLG: bit 7 all keys, bit 6 none
repeat_countdown   = $028b      ; KOUNT
repeat_delay       = $028c      ; DELAY
modifiers          = $028d      ; SHFLAG
last_modifiers     = $028e      ; LSTSHF
key_table_vector   = $028f      ; KEYLOG
case_locked        = $0291      ; MODE

reverse_mode       = $c7        ; RVS
input_remaining    = $c8        ; INDX
input_row          = $c9        ; LXSP
input_column       = $ca
cursor_hidden      = $cc        ; BLNSW
blink_countdown    = $cd        ; BLNCT
under_cursor       = $ce        ; GDBLN
cursor_lit         = $cf        ; BLNON
line_ready         = $d0        ; CRSW
line               = $d1        ; PNT: the first cell of the cursor's line
cursor_column      = $d3        ; PNTR: 0-79, along the line
quote_mode         = $d4        ; QTSW
line_end           = $d5        ; LNMX: 39 or 79
cursor_row         = $d6        ; TBLX
character          = $d7        ; DATA
inserts_pending    = $d8        ; INSRT
row_links          = $d9        ; LDTB1: bit 7 is set if the row starts a line; has a 26th entry
line_colours       = $f3        ; USER
text_colour        = $0286      ; COLOR
under_cursor_colour = $0287     ; GDCOL
screen_page        = $0288      ; HIBASE
typing             = $0292      ; AUTODN

STACK = $0100

kernal_vectors     = $0314
irq_hook           = $0314
brk_hook           = $0316
nmi_hook           = $0318
open_hook          = $031a
close_hook         = $031c
chkin_hook         = $031e
chkout_hook        = $0320
clrchn_hook        = $0322
chrin_hook         = $0324
chrout_hook        = $0326
stop_hook          = $0328
getin_hook         = $032a
clall_hook         = $032c
load_hook          = $0330
save_hook          = $0332

; Bits of io_status.
STATUS_READ_TIMEOUT = $02
STATUS_MISMATCH     = $10
STATUS_END_OF_FILE  = $40
STATUS_NO_DEVICE    = $80

KEYBOARD_DEVICE     = 0
SCREEN_DEVICE       = 3
FIRST_SERIAL_DEVICE = 4
