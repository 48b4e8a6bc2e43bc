//! Running one test.

use super::check::Outcome;
use super::{Expectation, Run, Spec, Test};
use crate::measure::stopwatch::RomEntry;
use crate::run::call::let_time_pass;
use crate::{
    DEFAULT_CYCLE_LIMIT, Failure, Observer, Place, RomExit, Session, Stopped, Stops,
    call_with_interrupts,
};
use c64::Machine;

impl Spec {
    /// Runs one of this spec's tests.
    ///
    /// A screenshot that differs is saved beside the expected one, as `NAME.actual.png`.
    pub fn run(&self, test: &Test) -> Result<(), Failure> {
        let outcome = self.perform(test)?;
        let unmet: Vec<_> = test
            .expectations
            .iter()
            .filter_map(|expected| expected.check(&outcome).err())
            .collect();
        if unmet.is_empty() {
            Ok(())
        } else {
            Err(Failure(unmet.join("\n")))
        }
    }

    fn perform(&self, test: &Test) -> Result<Outcome, Failure> {
        let program = &self.program;
        let limit = test.limit.unwrap_or(DEFAULT_CYCLE_LIMIT);
        let needs_picture = test
            .expectations
            .iter()
            .any(|expected| matches!(expected, Expectation::Screenshot(_)));
        let counts_cycles = |expected: &Expectation| matches!(expected, Expectation::Cycles(_));
        let refuses_rom = !program.has_chosen_roms && test.expectations.iter().any(counts_cycles);
        let mut rom_entry = None;
        let set = |machine: &mut Machine| {
            let cells = test.set.iter().flat_map(|contents| &contents.cells);
            cells.for_each(|&(place, value)| place.set(machine, value));
        };

        let mut machine = program.machine.clone();
        machine.set_drawing(needs_picture);
        for &routine in self.setup.iter().chain(&test.setup) {
            program.set_up(&mut machine, routine, limit)?;
        }
        let mut outcome = Outcome {
            machine,
            cycles: 0,
            exit: None,
            picture: None,
        };
        let mut ran_whole_frames = false;
        if let Some(run) = &test.run {
            if let Some(why) = program.cannot_start {
                return Err(Failure(why.to_string()));
            }
            if test.call.is_none() {
                set(&mut outcome.machine);
            }
            let mut rom = (refuses_rom && test.call.is_none()).then(RomEntry::default);
            (outcome, ran_whole_frames) = run
                .perform(outcome.machine, test.limit, &mut rom)
                .map_err(Failure)?;
            // So many frames take the same time whatever runs in them.
            rom_entry = rom.and_then(|rom| rom.0).filter(|_| !ran_whole_frames);
        }
        if let Some(routine) = test.call {
            Place::INTERRUPT_DISABLE.set(&mut outcome.machine, 1);
            set(&mut outcome.machine);
            program.check_visible(&outcome.machine, routine)?;
            let cycles = call_with_interrupts(&mut outcome.machine, routine, limit, &mut ())
                .map_err(|error| program.explain(&error))?;
            (outcome.cycles, rom_entry) = (cycles.cpu, cycles.rom_entry);
        }
        if let Some(entry) = rom_entry.filter(|_| refuses_rom) {
            return Err(program.counted_rom(entry));
        }
        if needs_picture {
            // Anywhere else the beam is part-way down, with the latest changes not yet shown.
            let mut shown = outcome.machine.clone();
            if !ran_whole_frames || test.call.is_some() {
                let_time_pass(&mut shown, outcome.machine.model().cycles_per_frame());
            }
            outcome.picture = Some(shown.frame().clone());
        }
        Ok(outcome)
    }
}

impl Run {
    /// Also says whether it was the count of frames that stopped it.
    fn perform(
        &self,
        machine: Machine,
        limit: Option<u64>,
        observer: &mut impl Observer,
    ) -> Result<(Outcome, bool), String> {
        let limit = limit.or(self.frames.is_none().then_some(DEFAULT_CYCLE_LIMIT));
        let stops = Stops {
            frames: self.frames,
            cycles: limit,
            until: self.until,
            debugcart: true,
        };
        let mut session = Session::new(machine)
            .with_script(&self.script)
            .with_stops(stops);
        let stopped = session.run_with(observer);
        let cycles = session.cycles();
        let exit = match stopped {
            Stopped::Until => None,
            _ if self.until.is_some() => {
                return Err(format!(
                    "`until` was not reached in {cycles} cycles: {stopped}"
                ));
            }
            Stopped::DebugExit(status) => Some(status),
            Stopped::Frames | Stopped::Rom(RomExit::Returned) => None,
            Stopped::CycleLimit => {
                return Err(format!(
                    "the program was still running after {cycles} cycles"
                ));
            }
            Stopped::Jam { .. } | Stopped::Rom(_) | Stopped::Observer => {
                return Err(stopped.to_string());
            }
        };
        Ok((
            Outcome {
                machine: session.into_machine(),
                cycles,
                exit,
                picture: None,
            },
            stopped == Stopped::Frames,
        ))
    }
}
