; The packed pictures, and the sprites.

.segment "RODATA"
logo_picture:    .incbin "tetris/art/logo.bin"
.segment "FARDATA"
skyline_picture: .incbin "tetris/art/skyline.bin"
dusk_picture:    .incbin "tetris/art/dusk.bin"
square_picture:  .incbin "tetris/art/square.bin"
desert_picture:  .incbin "tetris/art/desert.bin"
harbour_picture: .incbin "tetris/art/harbour.bin"
temple_picture:  .incbin "tetris/art/temple.bin"
city_picture:    .incbin "tetris/art/city.bin"
north_picture:   .incbin "tetris/art/north.bin"
space_picture:   .incbin "tetris/art/space.bin"
classic_picture: .incbin "tetris/art/classic.bin"
duel_picture:    .incbin "tetris/art/duel.bin"

.segment "SPRITES"
drawn_sprites:
        .incbin "tetris/art/flying.bin"
.assert drawn_sprites >= $2000, error, "the ROM would hide the sprites"
.assert * <= $4000, error, "the VIC-II sees the first 16 KiB"
