//! Timing one routine wherever a running program calls it.

use crate::measure::stopwatch::{Stopwatch, has_unwound};
use crate::{Executed, Observer};
use c64::{Machine, Mnemonic, Step};
use std::collections::BTreeMap;

const JSR_CYCLES: u64 = 6;
/// A routine may move the stack pointer down by this much for room of its own.
const LARGEST_LOCALS: u8 = 16;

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
    /// Calls on stacks that the program has switched away from, by where it left the stack pointer.
    parked: BTreeMap<u8, Call>,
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
            parked: BTreeMap::new(),
        }
    }

    /// The calls that have ended since the last time.
    pub fn take_reading(&mut self) -> Reading {
        std::mem::take(&mut self.reading)
    }

    /// Whether the next step, at `pc`, must be counted.
    #[inline]
    pub(crate) fn wants(&self, pc: u16) -> bool {
        self.call.is_some() || !self.parked.is_empty() || pc == self.routine
    }

    /// Follows a TXS. A call's time stands still while another stack is in use.
    fn move_stack(&mut self, from: u8, to: u8) {
        let leaves = |call: &mut Call| {
            !(from.saturating_sub(LARGEST_LOCALS)..=call.callers_sp).contains(&to)
        };
        let resumed = self.parked.remove(&to);
        if let Some(call) = self.call.take_if(|call| resumed.is_some() || leaves(call)) {
            self.parked.insert(from, call);
        }
        self.call = self.call.take().or(resumed);
    }
}

impl Observer for Meter {
    fn needs_machine(&self) -> bool {
        false
    }

    fn after(&mut self, executed: &Executed, _: &Machine) {
        if executed.before.pc == self.routine && executed.step == Step::Instruction {
            let callers_sp = executed.before.sp.wrapping_add(2);
            self.call.get_or_insert(Call {
                callers_sp,
                stopwatch: Stopwatch::default(),
            });
        }
        let mnemonic = executed.decoded().mnemonic;
        if mnemonic == Mnemonic::Txs {
            self.move_stack(executed.before.sp, executed.sp);
        }
        let Some(call) = &mut self.call else { return };
        call.stopwatch.count(executed);
        if mnemonic == Mnemonic::Rts && has_unwound(executed.sp, call.callers_sp) {
            let cycles = JSR_CYCLES + call.stopwatch.cycles.cpu;
            self.reading.calls += 1;
            self.reading.cycles += cycles;
            self.reading.worst = self.reading.worst.max(cycles);
            self.call = None;
        }
    }
}
