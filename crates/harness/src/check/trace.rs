//! A line for every instruction: what it was, when it ran and what it cost.

use crate::run::observer::duration;
use crate::{Executed, Instruction, Observer, Until};
use c64::{Access, Machine, Raster, Registers, Step};
use formats::Labels;
use std::fmt::{self, Display};
use std::io::{self, Write};

/// The headings of the columns of [`TraceLine::display`].
const HEADINGS: &str = "     cycle  raster  addr  label                bytes     instruction              registers                    cycles         memory";

/// One step of a trace.
#[derive(Clone, Copy, Debug)]
pub struct TraceLine {
    /// An instruction, or the entry into an interrupt.
    pub step: Step,
    /// The program counter before it.
    pub address: u16,
    /// The memory there, which may be more than the instruction.
    pub bytes: [u8; 3],
    /// The registers before it.
    pub registers: Registers,
    /// Its CPU cycles.
    pub cycles: u32,
    /// The cycles stolen from it.
    pub stolen: u32,
    /// Where the beam was before it.
    pub raster: Raster,
    /// The cycles since the trace began to see the run.
    pub time: u64,
    /// What it read or wrote at its effective address.
    pub access: Option<Access>,
}

impl TraceLine {
    /// The instruction at [`address`](Self::address).
    pub fn instruction(&self) -> Instruction {
        Instruction::new(self.address, self.bytes)
    }

    /// `lda table,x`, or `[irq]` or `[nmi]`.
    pub fn disassembly(&self, labels: &Labels) -> String {
        match self.step {
            Step::Irq => "[irq]".to_owned(),
            Step::Nmi => "[nmi]".to_owned(),
            Step::Instruction | Step::Jammed => self.instruction().text(labels),
        }
    }

    /// The whole line, as `nibble64 run --trace` prints it.
    pub fn display(&self, labels: &Labels) -> impl Display {
        fmt::from_fn(move |f| {
            write!(
                f,
                "{:>10}  {:>3}:{:02}  ",
                self.time, self.raster.line, self.raster.cycle
            )?;
            if matches!(self.step, Step::Irq | Step::Nmi) {
                write!(f, "{:37}{:24}", "", self.disassembly(labels))?;
            } else {
                write!(f, "{}", listing(self.instruction(), labels))?;
            }
            write!(f, " {}  {}", show_registers(self.registers), self.cycles)?;
            let stolen = match self.stolen {
                0 => String::new(),
                stolen => format!(" +{stolen} stolen"),
            };
            let Some(Access {
                address,
                found,
                written,
            }) = self.access
            else {
                return f.write_str(&stolen);
            };
            write!(f, "{stolen:13} ${address:04x}")?;
            if let Some(name) = Some(labels.describe(address)).filter(|name| !name.starts_with('$'))
            {
                write!(f, " {name}")?;
            }
            match written {
                Some(byte) => write!(f, " := ${byte:02x}"),
                None => write!(f, " = ${found:02x}"),
            }
        })
    }
}

/// Address, label, bytes and disassembly, in columns.
pub(crate) fn listing(instruction: Instruction, labels: &Labels) -> impl Display {
    fmt::from_fn(move |f| {
        let address = instruction.address();
        write!(
            f,
            "{address:04x}  {:20} ",
            labels.name_at(address).unwrap_or_default()
        )?;
        for index in 0..3 {
            match instruction.bytes().get(index) {
                Some(byte) => write!(f, "{byte:02x} ")?,
                None => f.write_str("   ")?,
            }
        }
        write!(f, " {:24}", instruction.text(labels))
    })
}

/// `a=00 x=00 y=00 sp=ff n..i.c`, where a flag shows if it is set.
pub(crate) fn show_registers(
    Registers {
        a,
        x,
        y,
        sp,
        status,
        ..
    }: Registers,
) -> impl Display {
    const FLAGS: [(&str, u8); 6] = [
        ("n", 0x80),
        ("v", 0x40),
        ("d", 0x08),
        ("i", 0x04),
        ("z", 0x02),
        ("c", 0x01),
    ];
    fmt::from_fn(move |f| {
        write!(f, "a={a:02x} x={x:02x} y={y:02x} sp={sp:02x} ")?;
        FLAGS
            .iter()
            .try_for_each(|&(name, mask)| f.write_str(if status & mask == 0 { "." } else { name }))
    })
}

/// An [`Observer`] that keeps every step.
///
/// ```
/// use harness::c64::{Machine, Model};
/// use harness::{Trace, formats::Labels};
///
/// let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
/// machine.ram_mut()[0xc000..][..2].copy_from_slice(&[0xe8, 0x60]);
/// let labels: Labels = [("next", 0xc000)].into_iter().collect();
///
/// let mut trace = Trace::default();
/// harness::call_with(&mut machine, 0xc000, 100, &mut trace)?;
/// let text: Vec<_> = trace.lines.iter().map(|line| line.disassembly(&labels)).collect();
/// assert_eq!(text, ["jsr next", "inx", "rts"]);
/// # Ok::<(), harness::CallError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The steps so far.
    pub lines: Vec<TraceLine>,
    time: u64,
}

impl Observer for Trace {
    fn needs_machine(&self) -> bool {
        false
    }

    fn after(&mut self, executed: &Executed, machine: &Machine) {
        self.after_all(std::slice::from_ref(executed), machine);
    }

    fn after_all(&mut self, batch: &[Executed], machine: &Machine) {
        let model = machine.model();
        let mut cycle = machine.cycles() - duration(batch);
        for executed in batch {
            let [low, high] = executed.operand.to_le_bytes();
            let in_frame = cycle % model.cycles_per_frame();
            self.lines.push(TraceLine {
                step: executed.step,
                address: executed.before.pc,
                bytes: [executed.opcode, low, high],
                registers: executed.before,
                cycles: executed.cycles,
                stolen: executed.stolen,
                raster: Raster {
                    line: (in_frame / model.cycles_per_line()) as u16,
                    cycle: (in_frame % model.cycles_per_line()) as u8,
                },
                time: self.time,
                access: executed.access(),
            });
            cycle += duration(&[*executed]);
            self.time += duration(&[*executed]);
        }
    }
}

/// An [`Observer`] that writes each step as it happens. It stops watching at its end, or if a write
/// fails.
pub struct TraceWriter<'a, Out> {
    out: Out,
    labels: &'a Labels,
    trace: Trace,
    /// Each counts down.
    from: Option<Until>,
    to: Option<Until>,
    stage: Stage,
    result: io::Result<()>,
}

#[derive(PartialEq, Eq)]
enum Stage {
    Waiting,
    Writing,
    Done,
}

impl<'a, Out: Write> TraceWriter<'a, Out> {
    /// Writes to `out`, which had best be buffered.
    pub fn new(out: Out, labels: &'a Labels) -> Self {
        Self {
            out,
            labels,
            trace: Trace::default(),
            from: None,
            to: None,
            stage: Stage::Waiting,
            result: Ok(()),
        }
    }

    /// Starts with the instruction at `from`, and ends with the one at `to`, whose count starts
    /// after the first line.
    #[must_use]
    pub fn between(self, from: Option<Until>, to: Option<Until>) -> Self {
        Self { from, to, ..self }
    }

    /// Whether it has written anything.
    pub fn has_begun(&self) -> bool {
        self.stage != Stage::Waiting
    }

    /// Flushes, and gives the first error that writing met.
    pub fn finish(mut self) -> io::Result<()> {
        self.result.and_then(|()| self.out.flush())
    }

    fn write(&mut self, mut batch: &[Executed], machine: &Machine) -> io::Result<()> {
        let mut seen = 0;
        if self.stage == Stage::Waiting {
            let is_first = |executed| {
                self.from
                    .as_mut()
                    .is_none_or(|from| from.count_down(executed))
            };
            let first = batch.iter().position(is_first).unwrap_or(batch.len());
            self.trace.time += duration(&batch[..first]);
            batch = &batch[first..];
            if batch.is_empty() {
                return Ok(());
            }
            (self.stage, seen) = (Stage::Writing, 1);
            writeln!(self.out, "{HEADINGS}")?;
        }
        self.trace.after_all(batch, machine);
        for (index, line) in self.trace.lines.drain(..).enumerate() {
            writeln!(self.out, "{}", line.display(self.labels))?;
            if index >= seen
                && self
                    .to
                    .as_mut()
                    .is_some_and(|to| to.count_down(&batch[index]))
            {
                self.stage = Stage::Done;
                break;
            }
        }
        Ok(())
    }
}

impl<Out: Write> Observer for TraceWriter<'_, Out> {
    fn is_watching(&self) -> bool {
        self.result.is_ok() && self.stage != Stage::Done
    }

    /// While it writes, what other observers say of a step then comes just after that step's line.
    fn needs_machine(&self) -> bool {
        self.is_watching() && (self.has_begun() || self.from.is_none())
    }

    fn after(&mut self, executed: &Executed, machine: &Machine) {
        self.after_all(std::slice::from_ref(executed), machine);
    }

    fn after_all(&mut self, batch: &[Executed], machine: &Machine) {
        if self.is_watching() {
            self.result = self.write(batch, machine);
        }
    }
}
