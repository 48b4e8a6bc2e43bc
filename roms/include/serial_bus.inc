; The commands of the serial bus.

BUS_LISTEN   = $20              ; + a device
BUS_UNLISTEN = $3f
BUS_TALK     = $40              ; + a device
BUS_UNTALK   = $5f

; A secondary address is one of these, plus a channel.
BUS_DATA  = $60
BUS_CLOSE = $e0
BUS_OPEN  = $f0
