//! The light pen input, which latches the beam's position once in a frame.

use super::registers::LIGHT_PEN_IRQ;
use super::timing::{Cycle, Timing};

/// The latch closes this many of its units, which are two pixels, into the cycle.
const X_DELAY: usize = 2;

#[derive(Clone, Default)]
pub(super) struct LightPen {
    pub low: bool,
    fell: bool,
    latched: bool,
    pub x: u8,
    pub y: u8,
}

impl LightPen {
    /// Sets the input. The chip acts on a fall in its next cycle.
    pub fn set(&mut self, low: bool) {
        self.fell = low;
        self.low = low;
    }

    /// Opens the latch, which closes again at once if the input is still low. Returns the interrupt.
    pub fn start_frame(&mut self, timing: &Timing) -> u8 {
        self.latched = self.low;
        if !self.low {
            return 0;
        }
        (self.x, self.y) = ((timing.x_of(3) / 2 + 1) as u8, 0);
        LIGHT_PEN_IRQ
    }

    /// Acts on an edge in the cycle before this one. Returns the interrupt.
    #[inline]
    pub fn sample(&mut self, line: u16, cycle: Cycle, timing: &Timing) -> u8 {
        if !std::mem::take(&mut self.fell) || std::mem::replace(&mut self.latched, true) {
            return 0;
        }
        if line == timing.lines - 1 && cycle > 1 {
            return 0;
        }
        (self.x, self.y) = ((timing.x_of(cycle) / 2 + X_DELAY) as u8, line as u8);
        LIGHT_PEN_IRQ
    }
}
