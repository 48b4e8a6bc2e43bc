//! Fetches for sprites: when their DMA starts and ends, Y expansion, and the data for each line.

use super::matrix::{DataBus, IDLE_ADDRESS};
use super::registers::{Registers, SPRITE_ENABLE, SPRITE_TALL, each_sprite};
use super::timing::*;
use crate::memory::{BLOCK, Memory};

const POINTERS_IN_SCREEN: u16 = 0x3f8;
const LAST_BYTE: u8 = 63;
/// For working on the eight sprites' counters at once.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Clone)]
pub(super) struct SpriteDma {
    /// The sprites whose data is being fetched.
    pub active: u8,
    /// The sprites that may be shown.
    pub displayed: u8,
    /// The sprites that move on to their next row at the end of this one.
    advancing: u8,
    /// MC and MCBASE in Bauer's terms. Both rest at 0.
    counter: [u8; 8],
    counter_base: [u8; 8],
    /// The three bytes last fetched for each sprite, in the low bits.
    pub data: [u32; 8],
}

impl SpriteDma {
    pub fn new() -> Self {
        Self {
            active: 0,
            displayed: 0,
            advancing: 0xff,
            counter: [0; 8],
            counter_base: [0; 8],
            data: [0; 8],
        }
    }

    /// Moves each advancing sprite on to its next row, and ends those that have none.
    #[inline(always)]
    pub fn end_rows(&mut self) {
        let advancing = u64::from(self.active & self.advancing);
        // Each bit becomes a byte of ones or zeros.
        let bits = (advancing * EACH_BYTE) & 0x8040_2010_0804_0201;
        let mask = ((bits + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE) * 0xff;
        let [counter, base] = [
            u64::from_le_bytes(self.counter),
            u64::from_le_bytes(self.counter_base),
        ];
        self.counter_base = (counter & mask | base & !mask).to_le_bytes();
        if self.any_finished() {
            for sprite in each_sprite(advancing as u8) {
                if self.counter[sprite] == LAST_BYTE {
                    self.active &= !(1 << sprite);
                    (self.counter[sprite], self.counter_base[sprite]) = (0, 0);
                }
            }
        }
    }

    /// Starts the DMA of those of these sprites that have none.
    #[inline(always)]
    pub fn start(&mut self, at_their_line: u8) {
        let starting = at_their_line & !self.active;
        self.active |= starting;
        self.advancing |= starting;
    }

    /// Toggles the Y expansion flip-flops of the tall sprites.
    #[inline(always)]
    pub fn expand(&mut self, registers: &Registers) {
        self.advancing ^= self.active & registers.bytes[SPRITE_TALL];
    }

    /// Loads the counters for the next line, and switches sprites on and off for it.
    #[inline(always)]
    pub fn choose_displayed(&mut self, at_their_line: u8) {
        self.counter = self.counter_base;
        self.displayed = (self.displayed | at_their_line) & self.active;
    }

    /// Whether any sprite has fetched its last row.
    #[inline(always)]
    pub fn any_finished(&self) -> bool {
        (u64::from_le_bytes(self.counter) + EACH_BYTE) & (u64::from(LAST_BYTE + 1) * EACH_BYTE) != 0
    }

    /// Whether any sprite is on or could come on.
    #[inline(always)]
    pub fn in_use(&self, registers: &Registers) -> bool {
        self.active | self.displayed | registers.bytes[SPRITE_ENABLE] != 0
    }

    /// Runs the fetches that start in `span`.
    #[inline(always)]
    pub fn fetch(
        &mut self,
        span: Span,
        timing: &Timing,
        bus: DataBus,
        registers: &Registers,
        memory: &Memory,
    ) {
        let due = timing.sprites_fetched_in(span);
        if due == 0 {
            return;
        }
        if due & !self.active != 0 {
            self.load_idle(due, registers, memory);
        }
        let pointers = pointers(registers, memory);
        for sprite in each_sprite(due & self.active) {
            let base = registers.bank | u16::from(pointers[sprite]) << 6;
            let counter = self.counter[sprite];
            let bytes = &memory.video_block(base)[usize::from(base) % BLOCK..][..64];
            let byte = |offset: u8| match (counter + offset) & 63 {
                index if base == 0 => memory.video_read(index.into()),
                index => bytes[usize::from(index)],
            };
            self.data[sprite] = u32::from_be_bytes([0, byte(0), byte(1), byte(2)]);
            self.counter[sprite] = (counter + 3) & 63;
        }
        // Only sprite 0 can start so late that the CPU is still on the bus.
        if due & 1 != 0 && !bus.is_owned(timing.sprite_fetch[0]) {
            self.data[0] |= 0xff_0000;
        }
    }

    /// Without DMA a sprite still loads what is on the bus.
    #[inline(always)]
    pub fn load_idle(&mut self, sprites: u8, registers: &Registers, memory: &Memory) {
        let idle_byte = memory.video_read(registers.bank | IDLE_ADDRESS);
        let data = u32::from_be_bytes([0, 0xff, idle_byte, 0xff]);
        for (sprite, old) in self.data.iter_mut().enumerate() {
            *old =
                std::hint::select_unpredictable(u32::from(sprites) & 1 << sprite != 0, data, *old);
        }
    }

    /// Lets a sprite that is loading without the bus see the byte of a register access in `cycle`.
    #[inline]
    pub fn snoop(&mut self, cycle: Cycle, timing: &Timing, value: u8) {
        if let Some(SpriteSlot { sprite, is_second }) = timing.sprite_slot(cycle) {
            let shift = if is_second { 0 } else { 16 };
            self.data[sprite] = self.data[sprite] & !(0xff << shift) | u32::from(value) << shift;
        }
    }

    /// Follows a write to the Y expansion register. Just before a row ends, it garbles the counter.
    pub fn set_tall(&mut self, tall: u8, cycle: Cycle) {
        if cycle == SPRITE_ROW_END - 1 {
            for sprite in each_sprite(!tall & !self.advancing) {
                let (counter, base) = (self.counter[sprite], self.counter_base[sprite]);
                self.counter[sprite] = 0x2a & (counter & base) | 0x15 & (counter | base);
            }
        }
        self.advancing |= !tall;
    }
}

/// The eight sprite pointers, at the end of screen RAM.
#[inline(always)]
pub(super) fn pointers<'a>(registers: &Registers, memory: &'a Memory) -> &'a [u8] {
    let first = registers.screen() | POINTERS_IN_SCREEN;
    &memory.video_block(first)[usize::from(first) % BLOCK..][..8]
}
