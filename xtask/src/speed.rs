//! `cargo xtask speed`: times VICE's x64, its x64sc and the release build of `nibble64` side by side.
//!
//! A speed is the slope of CPU time between a short run and a long one, which leaves out start-up.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use c64::Model;
use formats::Prg;
use nibble64_tests::programs;
use wait4::Wait4;

use crate::binary::{self, Profile};
use crate::tool::output_of;
use crate::vice_driver::{self, OPEN_ROMS, Vice};

/// Long enough for any ROMs to have started the program.
const SHORT_RUN: u64 = 5_000_000;

/// Time x64, x64sc and nibble64 on the same programs, with every frame drawn
#[derive(clap::Args)]
pub struct Args {
    /// PRG files to time in place of the game, the screen rewriter and the multiplexer
    files: Vec<PathBuf>,
    /// A folder of ROMs for all three emulators
    #[arg(long, value_name = "DIR", default_value = OPEN_ROMS)]
    roms: PathBuf,
    /// How often to repeat each run; the quickest counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    repeat: u32,
}

#[derive(Clone, Copy)]
enum Emulator {
    X64,
    X64sc,
    Nibble64,
}

impl Emulator {
    /// The cycles that the long run adds: about a second's work.
    fn extra_cycles(self) -> u64 {
        match self {
            Self::X64 => 80_000_000,
            Self::X64sc => 10_000_000,
            Self::Nibble64 => 200_000_000,
        }
    }
}

/// What all the runs share. `folder` is for their files.
struct Bench<'a> {
    args: &'a Args,
    nibble64: PathBuf,
    folder: &'a Path,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let bench = Bench {
            args: &self,
            nibble64: binary::build(Profile::Release)?,
            folder: folder.path(),
        };
        let files = if self.files.is_empty() {
            bench.standard_files()?
        } else {
            self.files.clone()
        };

        println!(
            "{:<24}{:>8}{:>8}{:>10}{:>10}",
            "times real time", "x64", "x64sc", "nibble64", "over x64"
        );
        for file in files {
            let name = file.file_stem().unwrap_or_default().display();
            let [x64, x64sc, ours] = bench.speeds(&file)?;
            println!(
                "{name:<24}{x64:>8.1}{x64sc:>8.1}{ours:>10.1}{:>10.2}",
                ours / x64
            );
        }
        println!(
            "A program that exits at once takes {:.1} ms",
            bench.start_up()? * 1000.0
        );
        Ok(())
    }
}

impl Bench<'_> {
    /// Writes the three programs that are timed unless others are named.
    fn standard_files(&self) -> Result<Vec<PathBuf>> {
        let game = self.folder.join("game.prg");
        let mut export = Command::new(&self.nibble64);
        output_of(export.arg("export").arg(&game).args(["--seed", "1"]))?;
        Ok(vec![
            game,
            self.save("screen rewriter", &programs::screen_rewriter())?,
            self.save("multiplexer", &programs::multiplexer())?,
        ])
    }

    fn save(&self, name: &str, prg: &Prg) -> Result<PathBuf> {
        let file = self.folder.join(name).with_extension("prg");
        formats::write_atomically(&file, prg.to_bytes())?;
        Ok(file)
    }

    /// Multiples of real time. The emulators take turns, so that a busy moment hits them alike.
    fn speeds(&self, file: &Path) -> Result<[f64; 3]> {
        let emulators = [Emulator::X64, Emulator::X64sc, Emulator::Nibble64];
        let mut quickest = [[f64::INFINITY; 2]; 3];
        for _ in 0..self.args.repeat {
            for (emulator, times) in emulators.into_iter().zip(&mut quickest) {
                for (extra, time) in [0, emulator.extra_cycles()].into_iter().zip(times) {
                    *time = time.min(self.seconds(emulator, file, SHORT_RUN + extra)?);
                }
            }
        }
        Ok(std::array::from_fn(|index| {
            let [short, long] = quickest[index];
            emulators[index].extra_cycles() as f64
                / f64::from(Model::Pal.clock_hz())
                / (long - short)
        }))
    }

    /// The CPU time of a run. No debug cartridge is in, so only the limit ends it.
    fn seconds(&self, emulator: Emulator, file: &Path, cycle_limit: u64) -> Result<f64> {
        let vice = |emulator| {
            let vice = Vice {
                emulator,
                roms: self.args.roms.clone(),
                cycle_limit,
                options: vec!["+debugcart"],
                ..Vice::default()
            };
            cpu_seconds(&mut vice.command(file, self.folder)?, 1)
        };
        match emulator {
            Emulator::X64 => vice(vice_driver::Emulator::X64),
            Emulator::X64sc => vice(vice_driver::Emulator::X64sc),
            Emulator::Nibble64 => {
                let mut command = self.headless(file);
                command
                    .arg("--roms")
                    .arg(&self.args.roms)
                    .arg("--hash-frames");
                cpu_seconds(
                    command.args(["--limit-cycles", &cycle_limit.to_string()]),
                    0,
                )
            }
        }
    }

    /// The CPU time from process start to exit, with the built-in ROM.
    fn start_up(&self) -> Result<f64> {
        let mut command = self.headless(&self.save("exit", &programs::exit_at_once())?);
        command.arg("--debugcart");
        (0..10).try_fold(f64::INFINITY, |quickest, _| {
            Ok(quickest.min(cpu_seconds(&mut command, 0)?))
        })
    }

    fn headless(&self, file: &Path) -> Command {
        let mut command = Command::new(&self.nibble64);
        command.arg("run").arg(file).arg("--headless");
        command
    }
}

/// The user and system time of a command, which must end with `expected_status`.
fn cpu_seconds(command: &mut Command, expected_status: i32) -> Result<f64> {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let ended = child
        .with_context(|| format!("cannot run {:?}", command.get_program()))?
        .wait4()?;
    ensure!(
        ended.status.code() == Some(expected_status),
        "{command:?} failed ({})",
        ended.status
    );
    Ok((ended.rusage.utime + ended.rusage.stime).as_secs_f64())
}
