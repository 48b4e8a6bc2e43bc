//! Adding up the steps of a routine, with interrupts and stolen cycles kept apart.

use crate::Observer;
use c64::{Executed, Machine};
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
    /// Where the routine first ran code in a ROM, if it did. The built-in ROM does not take the
    /// time that Commodore's does.
    pub rom_entry: Option<u16>,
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
    /// Counts a batch that has just run on `machine`, and notes any part that a ROM had in it.
    #[inline]
    pub fn count_all(&mut self, batch: &[Executed], machine: &Machine) {
        for executed in batch {
            if !self.is_interrupted() && ran_in_rom(executed, machine) {
                self.cycles.rom_entry.get_or_insert(executed.before.pc);
            }
            self.count(executed);
        }
    }

    #[inline]
    pub fn count(&mut self, executed: &Executed) {
        self.cycles.stolen += u64::from(executed.stolen);
        if executed.is_interrupt() {
            self.interrupted_at.get_or_insert(executed.before.sp);
        }
        match self.interrupted_at {
            None => self.cycles.cpu += u64::from(executed.cycles),
            Some(level) => {
                self.cycles.interrupts += u64::from(executed.cycles);
                self.cycles.stolen_in_interrupts += u64::from(executed.stolen);
                if has_unwound(executed.sp, level) {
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

/// Whether an instruction of the batch that has just run on `machine` was in BASIC or the KERNAL.
#[inline]
pub(crate) fn ran_in_rom(executed: &Executed, machine: &Machine) -> bool {
    let pc = executed.before.pc;
    matches!(pc, 0xa000..0xc000 | 0xe000..)
        && !machine.sees_ram(pc)
        && !executed.is_interrupt()
        // It may have banked the ROM in over itself.
        && machine.peek(pc) == executed.opcode
}

/// Finds where a run first enters a ROM, in an interrupt or not.
#[derive(Default)]
pub(crate) struct RomEntry(pub Option<u16>);

impl Observer for RomEntry {
    fn is_watching(&self) -> bool {
        self.0.is_none()
    }

    fn needs_machine(&self) -> bool {
        false
    }

    fn after(&mut self, executed: &Executed, machine: &Machine) {
        if ran_in_rom(executed, machine) {
            self.0.get_or_insert(executed.before.pc);
        }
    }
}
