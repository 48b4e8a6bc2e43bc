//! `cargo xtask vice`: the game in VICE's window.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use c64::Model;

use crate::vice_driver::{Emulator, OPEN_ROMS, Vice};

/// Export the game and open it in x64sc
#[derive(clap::Args)]
pub struct Args {
    /// An NTSC machine, in place of a PAL one
    #[arg(long)]
    ntsc: bool,
    /// A folder of ROMs; otherwise VICE's own if it has them, or else Open ROMs
    #[arg(long, value_name = "DIR")]
    roms: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = tetris::Options::default().build()?;
        let prg = env::current_exe()?.with_file_name("nibble64.prg");
        fs::write(&prg, game.prg().to_bytes())?;
        println!("Wrote {}", prg.display());

        let model = if self.ntsc { Model::Ntsc } else { Model::Pal };
        let mut x64sc = Command::new(Emulator::X64sc.program());
        if self.roms.is_none() && (!Path::new(OPEN_ROMS).exists() || vice_has_roms()) {
            x64sc.arg(if self.ntsc { "-ntsc" } else { "-pal" });
        } else {
            x64sc.args(
                Vice {
                    model,
                    roms: self.roms.unwrap_or(OPEN_ROMS.into()),
                    ..Vice::default()
                }
                .machine_options()?,
            );
            // Where VICE lacks the computer's ROMs it lacks the drive's too.
            x64sc.args(["-drive8type", "0"]);
        }
        x64sc
            .args(["-autostartprgmode", "1", "-autostart"])
            .arg(prg);
        ensure!(
            x64sc
                .status()
                .context("cannot run x64sc: install VICE")?
                .success(),
            "x64sc failed"
        );
        Ok(())
    }
}

/// VICE exits with 1 at a cycle limit, and with another status if it finds no ROMs.
fn vice_has_roms() -> bool {
    let mut probe = Command::new(Emulator::X64sc.program());
    probe.args(["-console", "+sound", "-limitcycles", "1"]);
    probe
        .output()
        .is_ok_and(|output| output.status.code() == Some(1))
}
