//! Watching a run one instruction at a time.

use c64::{Machine, Registers, Step};

/// One instruction, or one entry into an interrupt, that has just run.
#[derive(Clone, Copy, Debug)]
pub struct Executed {
    /// Which of those it was.
    pub step: Step,
    /// The registers before it; `pc` is its address.
    pub before: Registers,
    /// The byte at that address. An interrupt's entry does not execute it.
    pub opcode: u8,
    /// The cycles in which the CPU worked.
    pub cycles: u32,
    /// The cycles in which the VIC-II held it up.
    pub stolen: u32,
}

impl Executed {
    /// Whether it was an instruction with this opcode.
    #[inline]
    pub fn is(&self, opcode: u8) -> bool {
        self.opcode == opcode && self.step == Step::Instruction
    }

    /// Whether it was the entry into an IRQ or NMI.
    #[inline]
    pub fn is_interrupt(&self) -> bool {
        matches!(self.step, Step::Irq | Step::Nmi)
    }
}

/// Something that sees every instruction of a [`call_with`](crate::call_with) or a
/// [`Session`](crate::Session). `()` sees nothing and costs nothing.
///
/// ```
/// use harness::{Executed, Observer, c64::Machine};
///
/// /// Finds how much of the stack a routine needs.
/// struct LowestStackPointer(u8);
///
/// impl Observer for LowestStackPointer {
///     fn after(&mut self, _: &Executed, machine: &Machine) {
///         self.0 = self.0.min(machine.registers().sp);
///     }
/// }
/// ```
pub trait Observer {
    /// Whether it needs to be called at all. A session runs faster if not.
    #[inline]
    fn is_watching(&self) -> bool {
        true
    }

    /// Called just before each step.
    #[inline]
    fn before(&mut self, _machine: &Machine) {}

    /// Called just after each step.
    fn after(&mut self, executed: &Executed, machine: &Machine);
}

impl Observer for () {
    #[inline]
    fn is_watching(&self) -> bool {
        false
    }

    #[inline]
    fn after(&mut self, _: &Executed, _: &Machine) {}
}

impl<Inner: Observer> Observer for Option<Inner> {
    #[inline]
    fn is_watching(&self) -> bool {
        self.as_ref().is_some_and(Inner::is_watching)
    }

    #[inline]
    fn before(&mut self, machine: &Machine) {
        if let Some(inner) = self {
            inner.before(machine);
        }
    }

    #[inline]
    fn after(&mut self, executed: &Executed, machine: &Machine) {
        if let Some(inner) = self {
            inner.after(executed, machine);
        }
    }
}

/// Runs one step in the sight of `observer`.
#[inline(always)]
pub(crate) fn step(machine: &mut Machine, observer: &mut (impl Observer + ?Sized)) -> Executed {
    observer.before(machine);
    let before = machine.registers();
    let opcode = machine.peek(before.pc);
    let (start, stolen_before) = (machine.cycles(), machine.stolen_cycles());
    let step = machine.step();
    let stolen = (machine.stolen_cycles() - stolen_before) as u32;
    let cycles = (machine.cycles() - start) as u32 - stolen;
    let executed = Executed {
        step,
        before,
        opcode,
        cycles,
        stolen,
    };
    observer.after(&executed, machine);
    executed
}
