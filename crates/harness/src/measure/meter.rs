//! Timing one routine wherever a running program calls it.

use crate::measure::stopwatch::{Stopwatch, has_unwound};
use crate::run::opcode::{JSR_CYCLES, RTS};
use crate::{Executed, Observer};
use c64::{Machine, Step};

/// The calls of the metered routine that ended in some time, such as a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// How many there were.
    pub calls: u64,
    /// Their CPU cycles together, each from the JSR through the RTS.
    pub cycles: u64,
    /// The CPU cycles of the slowest.
    pub worst: u64,
}

/// An [`Observer`] that times the calls of one routine. A [`Session`](crate::Session) can have one
/// of its own, which slows it only while the routine runs.
#[derive(Clone, Debug)]
pub struct Meter {
    pub(crate) routine: u16,
    reading: Reading,
    call: Option<Call>,
}

#[derive(Clone, Debug)]
struct Call {
    /// The stack pointer once it has returned.
    callers_sp: u8,
    stopwatch: Stopwatch,
}

impl Meter {
    /// For the routine at this address.
    pub fn new(routine: u16) -> Self {
        Self {
            routine,
            reading: Reading::default(),
            call: None,
        }
    }

    /// The calls that have ended since the last time.
    pub fn take_reading(&mut self) -> Reading {
        std::mem::take(&mut self.reading)
    }

    /// Whether the next step, at `pc`, must be counted.
    #[inline]
    pub(crate) fn wants(&self, pc: u16) -> bool {
        self.call.is_some() || pc == self.routine
    }
}

impl Observer for Meter {
    fn after(&mut self, executed: &Executed, machine: &Machine) {
        if executed.before.pc == self.routine && executed.step == Step::Instruction {
            let callers_sp = executed.before.sp.wrapping_add(2);
            self.call.get_or_insert(Call {
                callers_sp,
                stopwatch: Stopwatch::default(),
            });
        }
        let Some(call) = &mut self.call else { return };
        let sp = machine.registers().sp;
        call.stopwatch.count(executed, sp);
        if executed.is(RTS) && has_unwound(sp, call.callers_sp) {
            let cycles = JSR_CYCLES + call.stopwatch.cycles.cpu;
            self.reading.calls += 1;
            self.reading.cycles += cycles;
            self.reading.worst = self.reading.worst.max(cycles);
            self.call = None;
        }
    }
}
