//! The 6510's port at $00 and $01, with the C64's pull-ups and no cassette recorder.
//!
//! Bits 3, 6 and 7 have nothing to pull them: as inputs they keep the level last driven, and in
//! bits 6 and 7 the charge leaks away. Left out: how that time varies with the chip's temperature.

const PULLED_UP: u8 = 0b0001_0111;
const FLOATING: u8 = 0b1100_1000;
const LEAKING: [u8; 2] = [0x40, 0x80];
const LEAK_CYCLES: u64 = 350_000;

#[derive(Clone, Default)]
pub(crate) struct CpuPort {
    direction: u8,
    data: u8,
    /// The level that each pin was last driven to.
    charge: u8,
    /// When each of the leaking bits stopped being driven.
    released_at: [u64; 2],
}

impl CpuPort {
    /// What the CPU reads at $00 and $01.
    pub fn registers(&self) -> [u8; 2] {
        let inputs = PULLED_UP | self.charge & FLOATING;
        [
            self.direction,
            self.data & self.direction | inputs & !self.direction,
        ]
    }

    /// Writes the direction register at `address` 0, or else the data register.
    pub fn write(&mut self, address: u16, value: u8, now: u64) {
        for (bit, released_at) in LEAKING.iter().zip(&mut self.released_at) {
            if self.direction & bit != 0 {
                *released_at = now;
            }
        }
        *(if address == 0 {
            &mut self.direction
        } else {
            &mut self.data
        }) = value;
        self.charge = self.data & self.direction | self.charge & !self.direction;
    }

    /// The cycle in which a bit next loses its charge.
    pub fn next_event(&self) -> u64 {
        (0..2)
            .map(|index| self.empty_at(index))
            .fold(u64::MAX, u64::min)
    }

    /// Empties the bits whose charge has run out by cycle `now`.
    pub fn catch_up(&mut self, now: u64) {
        for (index, bit) in LEAKING.iter().enumerate() {
            if now >= self.empty_at(index) {
                self.charge &= !bit;
            }
        }
    }

    fn empty_at(&self, index: usize) -> u64 {
        let leaks = self.charge & !self.direction & LEAKING[index] != 0;
        if leaks {
            self.released_at[index] + LEAK_CYCLES
        } else {
            u64::MAX
        }
    }
}
