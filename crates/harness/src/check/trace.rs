//! A line for every instruction: what it was, when it ran and what it cost.

use crate::{Executed, Instruction, Observer};
use c64::{Machine, Raster, Registers, Step};
use formats::Labels;
use std::fmt::{self, Display};
use std::io::{self, Write};

/// The headings of the columns of [`TraceLine::display`].
const HEADINGS: &str = "     cycle  raster  addr  label                bytes     instruction              registers                     cycles";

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
    /// The cycles since the trace began.
    pub time: u64,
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
            if self.stolen > 0 {
                write!(f, " +{} stolen", self.stolen)
            } else {
                Ok(())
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
    fn before(&mut self, machine: &Machine) {
        let registers = machine.registers();
        self.lines.push(TraceLine {
            step: Step::Instruction,
            address: registers.pc,
            bytes: [0, 1, 2].map(|offset| machine.peek(registers.pc.wrapping_add(offset))),
            registers,
            cycles: 0,
            stolen: 0,
            raster: machine.raster(),
            time: self.time,
        });
    }

    fn after(
        &mut self,
        &Executed {
            step,
            cycles,
            stolen,
            ..
        }: &Executed,
        _: &Machine,
    ) {
        self.time += u64::from(cycles + stolen);
        if let Some(line) = self.lines.last_mut() {
            *line = TraceLine {
                step,
                cycles,
                stolen,
                ..*line
            };
        }
    }
}

/// An [`Observer`] that writes each step as it happens. It stops watching if a write fails.
pub struct TraceWriter<'a, Out> {
    out: Out,
    labels: &'a Labels,
    trace: Trace,
    result: io::Result<()>,
}

impl<'a, Out: Write> TraceWriter<'a, Out> {
    /// Writes to `out`, which had best be buffered.
    pub fn new(out: Out, labels: &'a Labels) -> Self {
        Self {
            out,
            labels,
            trace: Trace::default(),
            result: Ok(()),
        }
    }

    /// Flushes, and gives the first error that writing met.
    pub fn finish(mut self) -> io::Result<()> {
        self.result.and_then(|()| self.out.flush())
    }
}

impl<Out: Write> Observer for TraceWriter<'_, Out> {
    fn is_watching(&self) -> bool {
        self.result.is_ok()
    }

    fn before(&mut self, machine: &Machine) {
        if self.trace.time == 0 {
            self.result = writeln!(self.out, "{HEADINGS}");
        }
        self.trace.before(machine);
    }

    fn after(&mut self, executed: &Executed, machine: &Machine) {
        self.trace.after(executed, machine);
        if let Some(line) = self.trace.lines.pop().filter(|_| self.result.is_ok()) {
            self.result = writeln!(self.out, "{}", line.display(self.labels));
        }
    }
}
