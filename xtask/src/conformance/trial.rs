//! Runs one row and judges it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use c64::{Machine, Model, Roms, Stop};
use formats::Prg;

use super::suite::{Goal, Row};
use crate::picture::Picture;

/// More than any ROMs take to boot and to RUN a program that is already in RAM.
const BOOT_CYCLES: u64 = 2_400_000;

/// What all rows of a run share.
pub struct Bench<'a> {
    pub checkout: &'a Path,
    pub roms: Roms,
    /// Where to leave pictures of the rows that fail.
    pub captures: Option<&'a Path>,
}

impl Bench<'_> {
    /// Runs `row`, and says why it failed if it did.
    pub fn failure(&self, row: &Row) -> Result<Option<String>> {
        let prg = Prg::read(self.checkout.join(row.path))?;
        let mut machine = Machine::new(Model::Pal, self.roms.clone());
        machine.set_drawing(self.captures.is_some() || matches!(row.goal, Goal::Screenshot(_)));
        if let Err(error) = harness::start(&mut machine, &prg, None) {
            return Ok(Some(error.to_string()));
        }
        machine.set_debugcart(true);
        // The limits allow for booting, but not for a real LOAD.
        let limit = row.cycle_limit + machine.cycles().saturating_sub(BOOT_CYCLES);

        // Time goes on after a jam: some rows check that no interrupt ends one.
        let mut stop = machine.run_until(limit);
        while stop == Stop::Jam && machine.cycles() < limit {
            if let Some(exit) = harness::rom_exit(&machine) {
                return Ok(Some(exit.to_string()));
            }
            stop = machine.run_until(limit);
        }

        let failure = match (row.goal, stop) {
            (Goal::Screenshot(reference), _) => return self.compare(row, &machine, reference),
            (Goal::ExitCode, Stop::DebugExit(0)) => return Ok(None),
            (_, Stop::DebugExit(code)) => format!("exit code ${code:02x}"),
            (Goal::Timeout, _) => return Ok(None),
            (Goal::ExitCode, _) => format!("no exit code; PC is ${:04x}", machine.registers().pc),
        };
        // Many programs set the exit code before their results have been drawn.
        machine.set_debugcart(false);
        machine.run_until(machine.cycles() + 2 * Model::Pal.cycles_per_frame());
        self.capture(row, "png", || {
            Ok(harness::capture::png(
                machine.frame(),
                harness::capture::Palette::Pepto,
            ))
        })?;
        self.capture(row, "ram", || Ok(machine.ram().to_vec()))?;
        Ok(Some(failure))
    }

    /// Says how the picture differs from the PNG file `reference`, if it does.
    fn compare(&self, row: &Row, machine: &Machine, reference: &str) -> Result<Option<String>> {
        let path = self.checkout.join(reference);
        let read = || Picture::from_png(&fs::read(&path)?);
        let expected = read().with_context(|| format!("cannot read {}", path.display()))?;
        let ours = Picture::of(machine);
        let difference = ours.difference(&expected);
        if difference.is_some() {
            self.capture(row, "png", || ours.comparison_png(&expected))?;
        }
        Ok(difference)
    }

    /// Saves a file named after the row, if captures are wanted.
    fn capture(
        &self,
        row: &Row,
        extension: &str,
        contents: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        let Some(folder) = self.captures else {
            return Ok(());
        };
        fs::create_dir_all(folder)?;
        let file = folder.join(row.path.replace('/', "-"));
        Ok(formats::write_atomically(
            file.with_extension(extension),
            &contents()?,
        )?)
    }
}
