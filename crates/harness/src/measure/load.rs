//! How much of its time a program needs, as it runs.

use crate::Observer;
use crate::run::call_stack::{Activation, CallStack, Change, Entered, Ledger};
use c64::{Executed, Machine};

/// Cycles by their use, each with those that the VIC-II took meanwhile. The rest were idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeUse {
    /// Outside the idle routine, or in an interrupt.
    pub busy: u64,
    /// On a stack that the idle routine switched to: spare time that was put to use.
    pub background: u64,
}

/// An [`Observer`] that tells a program's work from the time in its idle routine.
#[derive(Clone)]
pub struct LoadMeter {
    stack: CallStack<IdleRoutine>,
    fills_idle_time: bool,
    used: TimeUse,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Doing {
    Work,
    Nothing,
    Interrupt,
}

#[derive(Clone)]
struct IdleRoutine(u16);

impl Ledger for IdleRoutine {
    type Note = Doing;

    fn open(&mut self, routine: u16, entered: Entered, below: &[Activation<Doing>]) -> Doing {
        if entered.is_interrupt() {
            Doing::Interrupt
        } else if routine == self.0 {
            Doing::Nothing
        } else {
            below.last().map_or(Doing::Work, |caller| caller.note)
        }
    }

    fn close(&mut self, _: &Activation<Doing>, _: u64, _: bool) {}
}

impl LoadMeter {
    /// For a program that calls the routine at this address when it has nothing to do.
    pub fn new(idle_routine: u16) -> Self {
        Self {
            stack: CallStack::new(IdleRoutine(idle_routine), !idle_routine),
            fills_idle_time: false,
            used: TimeUse::default(),
        }
    }

    /// The cycles since the last time.
    pub fn take(&mut self) -> TimeUse {
        std::mem::take(&mut self.used)
    }
}

impl Observer for LoadMeter {
    fn needs_machine(&self) -> bool {
        false
    }

    #[inline]
    fn after(&mut self, executed: &Executed, _: &Machine) {
        let cycles = u64::from(executed.cycles + executed.stolen);
        let doing = self.stack.top().note;
        match doing {
            _ if executed.is_interrupt() => self.used.busy += cycles,
            Doing::Nothing => {}
            Doing::Work if self.fills_idle_time => self.used.background += cycles,
            Doing::Work | Doing::Interrupt => self.used.busy += cycles,
        }
        if (executed.is_interrupt() || self.stack.minds(executed.opcode))
            && self.stack.follow(executed) == Change::Switched
        {
            self.fills_idle_time = doing == Doing::Nothing && self.stack.top().note != doing;
        }
        if executed.next == self.stack.ledger.0 && self.stack.top().note == Doing::Work {
            self.stack.jump(executed.next);
        }
    }
}
