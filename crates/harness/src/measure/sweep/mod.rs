//! Timing a routine over many inputs.

mod axis;
#[cfg(test)]
mod tests;
mod timings;
mod undo;

pub use axis::{Axis, AxisError};
pub use timings::{Inputs, Timings};

use crate::run::call::{call_with_interrupts, let_time_pass};
use crate::{CallError, DEFAULT_CYCLE_LIMIT, Observer, Place};
use c64::Machine;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use undo::Undo;

/// The most calls that one sweep makes.
pub const MOST_CALLS: u64 = 1 << 28;
/// Where stolen cycles count, the inputs are repeated until there are this many calls.
const FEWEST_CALLS_WITH_STOLEN: u64 = 2000;
/// The CPU cycles between those calls' starts: a prime, so that they spread evenly over the frame.
const BEAM_STRIDE: u64 = 211;

/// A routine and the inputs to time it on. Every call starts from the same memory and registers,
/// with IRQs masked unless an axis says otherwise.
///
/// ```
/// use harness::c64::{Machine, Model};
/// use harness::formats::Labels;
/// use harness::sweep::{Axis, Sweep};
///
/// let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
/// machine.ram_mut()[0xc000..][..4].copy_from_slice(&[0xca, 0xd0, 0xfd, 0x60]); // dex; bne; rts
///
/// let axes = Axis::parse("x=0..255", &Labels::default())?;
/// let timings = Sweep { axes, ..Sweep::new(0xc000) }.run(&machine)?;
/// assert_eq!((timings.calls, timings.min, timings.max), (256, 16, 1291));
/// assert_eq!(timings.worst.to_string(), "x=0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweep {
    /// The routine's address.
    pub routine: u16,
    /// What varies.
    pub axes: Vec<Axis>,
    /// Random combinations of the values, instead of every one.
    pub sample: Option<Sample>,
    /// Whether to count stolen cycles too, starting calls all over the frame.
    pub stolen: bool,
    /// The cycles after which a call is given up.
    pub limit: u64,
    /// Whether to refuse inputs that bank a ROM or the chips in over the routine.
    pub must_be_in_ram: bool,
    /// Whether to refuse a call that runs code in a ROM, whose cycles may not be a C64's.
    pub refuses_rom: bool,
}

/// A random choice of inputs, which is the same for the same seed in every release.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// How many calls to make.
    pub calls: u64,
    /// Which choice.
    pub seed: u64,
}

/// Why a sweep has no timings.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SweepError {
    /// It would make more than [`MOST_CALLS`], or none.
    #[error(
        "a sweep makes from 1 to {MOST_CALLS} calls: narrow the ranges, or sample them at random"
    )]
    Size,
    /// A call did not return.
    #[error("{error}, given {inputs}")]
    Call {
        /// Its inputs.
        inputs: Inputs,
        /// What it did instead.
        error: CallError,
    },
    /// The routine was hidden, against [`Sweep::must_be_in_ram`].
    #[error("the routine is under a ROM or the chips, given {inputs}")]
    Hidden {
        /// The inputs that hid it.
        inputs: Inputs,
    },
    /// A call ran code in a ROM, against [`Sweep::refuses_rom`].
    #[error("the routine runs the ROM's code at ${entry:04x}, given {inputs}")]
    Rom {
        /// Its inputs.
        inputs: Inputs,
        /// Where it entered the ROM.
        entry: u16,
    },
}

impl Sweep {
    /// One call of the routine.
    pub fn new(routine: u16) -> Self {
        Self {
            routine,
            axes: Vec::new(),
            sample: None,
            stolen: false,
            limit: DEFAULT_CYCLE_LIMIT,
            must_be_in_ram: false,
            refuses_rom: false,
        }
    }

    /// Makes the calls on copies of `machine`.
    pub fn run(&self, machine: &Machine) -> Result<Timings, SweepError> {
        self.run_counting(machine, &AtomicU64::default())
    }

    /// Like [`run`](Self::run), with the number of calls made so far in `made` for another thread.
    pub fn run_counting(&self, machine: &Machine, made: &AtomicU64) -> Result<Timings, SweepError> {
        self.run_with(machine, made, &mut ())
    }

    /// [`run_counting`](Self::run_counting) in the sight of an observer.
    pub fn run_with(
        &self,
        machine: &Machine,
        made: &AtomicU64,
        observer: &mut impl Observer,
    ) -> Result<Timings, SweepError> {
        let places: Vec<_> = self.axes.iter().map(|axis| axis.place).collect();
        let calls = self.calls().ok_or(SweepError::Size)?;
        let mut original = machine.clone();
        original.set_drawing(false);
        Place::INTERRUPT_DISABLE.set(&mut original, 1);
        let first_start = cpu_time(&original);
        let mut machine = original.clone();
        let mut undo = Undo::new();
        let mut random = self
            .sample
            .map(|sample| Pcg64Mcg::seed_from_u64(sample.seed));
        let mut choices = vec![0; self.axes.len()];
        let (mut histogram, mut max, mut worst) = (BTreeMap::new(), 0, Inputs::default());

        for call in 0..calls {
            made.store(call, Ordering::Relaxed);
            for (axis, choice) in self.axes.iter().zip(&mut choices) {
                if let Some(random) = &mut random {
                    *choice = (random.next_u64() % axis.values.len() as u64) as usize;
                }
                axis.place.set(&mut machine, axis.values[*choice]);
                axis.place
                    .addresses()
                    .for_each(|address| undo.note(address));
            }
            let inputs = || self.inputs(&choices, &original);
            if self.must_be_in_ram && !machine.sees_ram(self.routine) {
                return Err(SweepError::Hidden { inputs: inputs() });
            }
            observer.before_call_of_sweep(&machine, &places);
            let observers = &mut (&mut undo, &mut *observer);
            let cycles = call_with_interrupts(&mut machine, self.routine, self.limit, observers)
                .map_err(|error| SweepError::Call {
                    inputs: inputs(),
                    error,
                })?;
            if let Some(entry) = cycles.rom_entry.filter(|_| self.refuses_rom) {
                let inputs = inputs();
                return Err(SweepError::Rom { inputs, entry });
            }
            let stolen = cycles.stolen - cycles.stolen_in_interrupts;
            let cycles = cycles.cpu + if self.stolen { stolen } else { 0 };
            *histogram.entry(cycles).or_default() += 1;
            if cycles > max {
                (max, worst) = (cycles, inputs());
            }

            if self.stolen {
                wait_until(&mut original, first_start + (call + 1) * BEAM_STRIDE);
                undo.copy_all();
            }
            undo.restore(&mut machine, &original);
            self.count_on(&mut choices);
        }
        Ok(Timings::new(histogram, worst))
    }

    /// How many calls it makes, unless that is none or too many.
    pub fn calls(&self) -> Option<u64> {
        let mut sizes = self.axes.iter().map(|axis| axis.values.len() as u64);
        let combinations = sizes.try_fold(1, u64::checked_mul);
        let calls = match self.sample {
            _ if combinations == Some(0) => None,
            Some(sample) => Some(sample.calls),
            None if self.stolen => FEWEST_CALLS_WITH_STOLEN.checked_next_multiple_of(combinations?),
            None => combinations,
        };
        calls.filter(|calls| (1..=MOST_CALLS).contains(calls))
    }

    /// Moves to the next combination like an odometer, the last axis fastest.
    fn count_on(&self, choices: &mut [usize]) {
        for (axis, choice) in self.axes.iter().zip(choices).rev() {
            *choice += 1;
            if *choice < axis.values.len() {
                return;
            }
            *choice = 0;
        }
    }

    fn inputs(&self, choices: &[usize], start: &Machine) -> Inputs {
        let chosen = self
            .axes
            .iter()
            .zip(choices)
            .map(|(axis, &choice)| (axis.name.clone(), axis.values[choice]));
        let raster = start.raster();
        let beam = [
            ("raster.line".to_owned(), raster.line),
            ("raster.cycle".to_owned(), raster.cycle.into()),
        ];
        Inputs(
            chosen
                .chain(beam.into_iter().filter(|_| self.stolen))
                .collect(),
        )
    }
}

/// The cycles that the CPU has had since power-on.
fn cpu_time(machine: &Machine) -> u64 {
    machine.cycles() - machine.stolen_cycles()
}

/// A wait of so many cycles from now would often end with a stall, and the starts after it would
/// repeat. Counted from the first start and in the CPU's time, each of its cycles is as likely.
fn wait_until(machine: &mut Machine, due: u64) {
    while cpu_time(machine) < due {
        let_time_pass(machine, due - cpu_time(machine));
    }
}
