//! `cargo xtask scramble`: runs seeded random programs here and in x64sc, and compares the results.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use c64::{Machine, Model, Stop};
use formats::Prg;
use nibble64_tests::programs::{Scope, Scramble};
use rayon::prelude::*;

use crate::picture::Picture;
use crate::vice_driver::{OPEN_ROMS, Vice};

/// Far more than a program needs to set itself up and run.
const CYCLE_LIMIT: u64 = 1_000_000;

/// Compare random programs' timer readings, memory and pictures with x64sc's
#[derive(clap::Args)]
pub struct Args {
    /// How many programs to run; even seeds run on PAL and odd ones on NTSC
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Save each program that differs here, with our picture above VICE's
    #[arg(long, value_name = "DIR")]
    captures: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let seeds = (self.seed..self.seed.saturating_add(self.count)).into_par_iter();
        let verdicts: Vec<_> = seeds
            .map(|seed| self.compare(seed))
            .collect::<Result<_>>()?;
        let count = verdicts.len();
        let failures: Vec<_> = verdicts.into_iter().flatten().collect();
        println!(
            "{} of {count} programs agree with x64sc",
            count - failures.len(),
        );
        ensure!(
            failures.is_empty(),
            "these differ:\n{}",
            failures.join("\n")
        );
        Ok(())
    }

    /// Says how the two machines differ, if they do.
    fn compare(&self, seed: u64) -> Result<Option<String>> {
        let model = if seed.is_multiple_of(2) {
            Model::Pal
        } else {
            Model::Ntsc
        };
        let prg = Scramble::program(seed, model, Scope::SharedWithVice);
        let machine = run_here(&prg, model)?;
        let monitor = format!(
            "break {:04x}\nx\nbank ram\nbsave \"ram.bin\" 0 0000 ffff\nquit",
            Scramble::END
        );
        let vice = Vice {
            model,
            monitor,
            screenshot: true,
            ..Vice::default()
        }
        .run_prg(&prg)?;

        let their_ram = vice.file("ram.bin")?;
        let mut results = Scramble::RESULTS.into_iter().flatten().map(usize::from);
        let in_memory = results
            .find(|&at| machine.ram()[at] != their_ram[at])
            .map(|at| {
                format!(
                    "${at:04x} holds ${:02x}, not ${:02x}",
                    machine.ram()[at],
                    their_ram[at]
                )
            });
        let (ours, theirs) = (Picture::of(&machine), vice.screenshot()?);
        let Some(difference) = in_memory.or_else(|| ours.difference(&theirs)) else {
            return Ok(None);
        };
        if let Some(folder) = &self.captures {
            std::fs::create_dir_all(folder)?;
            formats::write_atomically(folder.join(format!("{seed}.prg")), prg.to_bytes())?;
            formats::write_atomically(
                folder.join(format!("{seed}.png")),
                ours.comparison_png(&theirs)?,
            )?;
        }
        Ok(Some(format!("seed {seed}: {difference}")))
    }
}

/// Our machine at the end of the program.
fn run_here(prg: &Prg, model: Model) -> Result<Machine> {
    // The programs show the character ROM, so both machines need the same one.
    let mut machine = Machine::new(model, harness::roms_from_dir(OPEN_ROMS)?);
    harness::start(&mut machine, prg, None)?;
    machine.set_breakpoint(Scramble::END, true);
    let stop = machine.run_until(machine.cycles() + CYCLE_LIMIT);
    ensure!(
        stop == Stop::Breakpoint,
        "a random program did not reach its end"
    );
    // VICE has already drawn a line that has just ended.
    if machine.raster().cycle == 0 {
        machine.step();
    }
    Ok(machine)
}
