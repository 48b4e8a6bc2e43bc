//! The CPU's reads and writes of the registers, in the cycle that the chip has been caught up to.

use super::Vic;
use super::registers::*;
use super::timing::Cycle;
use crate::memory::Memory;

impl Vic {
    /// Reads a register. They repeat every 64 bytes.
    #[inline]
    pub fn read(&mut self, register: u8) -> u8 {
        let register = usize::from(register & 0x3f);
        if matches!(
            register,
            INTERRUPTS | SPRITE_COLLISIONS | BACKGROUND_COLLISIONS
        ) {
            self.find_collisions();
        }
        let stored = self.registers.bytes[register];
        let value = match register {
            CONTROL_1 | RASTER => self.raster_register(register, self.counter(self.cycle)),
            PEN_X => self.light_pen.x,
            PEN_Y => self.light_pen.y,
            CONTROL_2 => stored | 0xc0,
            POINTERS => stored | 0x01,
            INTERRUPTS => self.interrupts | 0x70 | u8::from(self.interrupt_line()) << 7,
            SPRITE_COLLISIONS | BACKGROUND_COLLISIONS => {
                self.draw();
                self.output.take_collisions(register)
            }
            INTERRUPT_MASK | FIRST_COLOUR..=LAST_COLOUR => stored | 0xf0,
            ..FIRST_COLOUR => stored,
            _ => 0xff,
        };
        self.snoop(value);
        value
    }

    /// Reads $D011 or $D012 in a cycle before the next event, if that can be done without catching up.
    #[inline(always)]
    pub fn read_asleep(&self, register: u16, now: u64) -> Option<u8> {
        let register = usize::from(register);
        if !matches!(register, CONTROL_1 | RASTER) {
            return None;
        }
        let (lines, cycle) = self.timing.lines_and_cycle((now - self.line_start) as u32);
        if self.sprite_dma.in_use(&self.registers) && self.timing.sprite_slot(cycle).is_some() {
            return None;
        }
        Some(self.raster_register(register, self.line + lines))
    }

    /// What `read` would return in cycle `now`, which is in this line.
    pub fn peek(&self, register: u8, now: u64, memory: &Memory) -> u8 {
        let mut copy = self.clone();
        copy.run_to((now - self.line_start) as Cycle + 1, memory);
        copy.read(register)
    }

    /// Writes a register.
    #[inline]
    pub fn write(&mut self, register: u8, value: u8) {
        let register = usize::from(register & 0x3f);
        self.snoop(value);
        let value = match register {
            INTERRUPTS => {
                self.find_collisions();
                self.interrupts &= !value;
                return;
            }
            INTERRUPT_MASK | FIRST_COLOUR..=LAST_COLOUR => value & 0x0f,
            PEN_X | PEN_Y | SPRITE_COLLISIONS | BACKGROUND_COLLISIONS => return,
            ..FIRST_COLOUR => value,
            _ => return,
        };
        let changed = self.registers.bytes[register] ^ value;
        if changed == 0 {
            return;
        }
        match register {
            CONTROL_1 => {
                self.unsettled = true;
                // The output stage does not use the Y scroll or the raster's ninth bit.
                if changed & 0x78 != 0 {
                    self.disturb_output(register);
                }
            }
            RASTER => self.unsettled = true,
            SPRITE_TALL => self.sprite_dma.set_tall(value, self.cycle),
            INTERRUPT_MASK => self.draw(),
            SPRITE_ENABLE | POINTERS => {}
            _ if register < SPRITE_X_HIGH && register % 2 == 1 => {
                self.registers.set_sprite_y(register / 2, value);
            }
            _ => {
                let sprites = sprites_affected(register, changed);
                if sprites != 0
                    && sprites & (self.sprite_dma.displayed | self.output.sprites()) == 0
                {
                    // Multiplexers mostly change sprites that are not showing, and that need not split the line.
                    self.registers.bytes[register] = value;
                    self.output.adopt(sprites, &self.registers);
                } else {
                    self.disturb_output(register);
                }
            }
        }
        self.registers.bytes[register] = value;
    }

    /// $D011 or $D012, while the raster counter is at `counter`.
    #[inline(always)]
    fn raster_register(&self, register: usize, counter: u16) -> u8 {
        let [low, high] = counter.to_le_bytes();
        if register == RASTER {
            low
        } else {
            self.registers.bytes[CONTROL_1] & 0x7f | high << 7
        }
    }

    /// Shows the byte of a register access to a sprite that may be loading.
    #[inline]
    fn snoop(&mut self, value: u8) {
        if self.sprite_dma.in_use(&self.registers) {
            self.sprite_dma.snoop(self.cycle, self.timing, value);
        }
    }

    /// Draws what comes before a write that the output stage will see.
    fn disturb_output(&mut self, register: usize) {
        self.draw();
        self.output.disturb(register);
    }

    /// Draws up to the present if a sprite could have collided since.
    #[inline]
    fn find_collisions(&mut self) {
        if self.sprite_dma.displayed | self.output.sprites() != 0 {
            self.draw();
        }
    }
}
