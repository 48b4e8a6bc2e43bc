//! `export`: the game as a file for VICE or a real C64.

use std::path::PathBuf;

use anyhow::ensure;

use super::game_options::GameOptions;
use crate::outputs::{Kind, check_outputs};
use crate::report::Status;

/// Write the game for VICE or a real C64
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The program to write, or a disk to put it on; a disk keeps its scores, bricks and other files
    #[arg(value_name = "OUT.prg|OUT.d64")]
    out: PathBuf,
    /// Also write the labels, for VICE's monitor and for --labels
    #[arg(long, value_name = "OUT.lbl")]
    labels: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 export game.d64 && x64sc game.d64
  nibble64 export game.prg
  nibble64 export slow.prg --overlap nibble --seed 42 --labels slow.lbl";

impl Args {
    /// Writes the files.
    pub fn execute(self) -> anyhow::Result<Status> {
        let extension = self.out.extension().unwrap_or_default();
        let is_disk = extension.eq_ignore_ascii_case("d64");
        ensure!(
            is_disk || extension.eq_ignore_ascii_case("prg"),
            "{}: the name must end in .prg or .d64",
            self.out.display()
        );
        let build = self.game.over(tetris::Options::default())?.build()?;
        let kind = if is_disk { Kind::Disk } else { Kind::Program };
        let outputs = [kind.at(&self.out), Kind::Labels.at(&self.labels)];
        check_outputs(outputs.into_iter().flatten(), self.game.sources())?;

        if is_disk {
            formats::update_d64(&self.out, |disk| build.put_on(disk))?;
        } else {
            formats::write_atomically(&self.out, build.prg().to_bytes())?;
        }
        if let Some(path) = &self.labels {
            formats::write_atomically(path, build.labels().to_vice().as_bytes())?;
        }
        Ok(Status::Done)
    }
}
