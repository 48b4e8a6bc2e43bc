; The Commodore 64's hardware, by the names of its datasheets.

CPU_PORT_DIRECTION = $00
CPU_PORT           = $01
BANK_IO_ONLY       = $35        ; RAM under both ROMs
BANK_KERNAL        = $36

NMI_VECTOR = $fffa
IRQ_VECTOR = $fffe

SCREEN_RAM     = $0400
SPRITE_POINTERS = $07f8
COLOUR_RAM     = $d800
SCREEN_COLUMNS = 40
SCREEN_ROWS    = 25

VIC               = $d000
VIC_SPRITE_X      = $d000       ; these two repeat for each sprite
VIC_SPRITE_Y      = $d001
VIC_SPRITE_X_HIGH = $d010
VIC_CONTROL_1     = $d011       ; bit 7 is the raster's bit 8
VIC_RASTER        = $d012
VIC_SPRITE_ENABLE = $d015
VIC_CONTROL_2     = $d016
VIC_SPRITE_TALL   = $d017
VIC_MEMORY        = $d018
VIC_IRQ_FLAGS     = $d019
VIC_IRQ_ENABLE    = $d01a
VIC_SPRITE_BEHIND = $d01b
VIC_SPRITE_MULTICOLOUR = $d01c
VIC_SPRITE_WIDE   = $d01d
VIC_BORDER        = $d020
VIC_BACKGROUND    = $d021
VIC_BACKGROUND_1  = $d022       ; these two are for multicolour
VIC_BACKGROUND_2  = $d023
VIC_SPRITE_SHARED_1 = $d025
VIC_SPRITE_SHARED_2 = $d026
VIC_SPRITE_COLOUR = $d027

VIC_IRQ_RASTER = %00000001      ; in VIC_IRQ_FLAGS and VIC_IRQ_ENABLE

SID                 = $d400
SID_FREQUENCY       = SID + 0   ; these four repeat for each voice, 7 bytes apart
SID_PULSE_WIDTH     = SID + 2
SID_CONTROL         = SID + 4
SID_SUSTAIN_RELEASE = SID + 6
SID_CUTOFF          = SID + 22  ; the high eight bits
SID_FILTER_VOICES   = SID + 23  ; and the resonance
SID_VOLUME          = SID + 24
SID_PADDLE_X        = SID + 25  ; of the port that CIA 1 selects
SID_PADDLE_Y        = SID + 26
SID_LOW_PASS        = %00010000 ; in SID_VOLUME
SID_GATE            = %00000001 ; in SID_CONTROL

CIA1 = $dc00
CIA2 = $dd00
; Offsets from either CIA.
CIA_PRA  = 0
CIA_PRB  = 1
CIA_DDRA = 2
CIA_DDRB = 3
CIA_TA   = 4
CIA_ICR  = 13
CIA_CRA  = 14
CIA_CRB  = 15

CIA_NO_INTERRUPTS     = %01111111 ; for CIA_ICR
CIA_TIMER_A_INTERRUPT = %10000001
CIA_START             = %00000001 ; for CIA_CRA and CIA_CRB
CIA_ONE_SHOT          = %00001000
CIA_LOAD              = %00010000

BLACK       = 0
WHITE       = 1
RED         = 2
CYAN        = 3
PURPLE      = 4
GREEN       = 5
BLUE        = 6
YELLOW      = 7
ORANGE      = 8
BROWN       = 9
LIGHT_RED   = 10
DARK_GREY   = 11
GREY        = 12
LIGHT_GREEN = 13
LIGHT_BLUE  = 14
LIGHT_GREY  = 15
