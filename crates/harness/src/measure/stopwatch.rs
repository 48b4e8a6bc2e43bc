//! Adding up the steps of a routine, with interrupts and stolen cycles kept apart.

use crate::Executed;
use serde::Serialize;

/// Where the time of a call went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cycles {
    /// The routine's own cycles, from the JSR through the RTS.
    pub cpu: u64,
    /// Cycles that the VIC-II took for badlines and sprites.
    pub stolen: u64,
    /// The part of `stolen` that was taken from interrupts.
    pub stolen_in_interrupts: u64,
    /// CPU cycles spent in interrupts.
    pub interrupts: u64,
}

impl Cycles {
    /// The time that passed: what a stopwatch would show.
    pub fn total(self) -> u64 {
        self.cpu + self.stolen + self.interrupts
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    pub cycles: Cycles,
    /// The stack pointer that the interrupt in progress will leave behind.
    interrupted_at: Option<u8>,
}

impl Stopwatch {
    /// Counts a step that left the stack pointer at `sp`.
    #[inline]
    pub fn count(&mut self, executed: &Executed, sp: u8) {
        self.cycles.stolen += u64::from(executed.stolen);
        if executed.is_interrupt() {
            self.interrupted_at.get_or_insert(executed.before.sp);
        }
        match self.interrupted_at {
            None => self.cycles.cpu += u64::from(executed.cycles),
            Some(level) => {
                self.cycles.interrupts += u64::from(executed.cycles);
                self.cycles.stolen_in_interrupts += u64::from(executed.stolen);
                if has_unwound(sp, level) {
                    self.interrupted_at = None;
                }
            }
        }
    }

    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.interrupted_at.is_some()
    }
}

/// Whether the stack pointer is back at or above `level`, given that the stack wraps round.
#[inline]
pub(crate) fn has_unwound(sp: u8, level: u8) -> bool {
    sp.wrapping_sub(level) < 0x80
}
