//! What a command gives to be run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use c64::Machine;
use formats::{Labels, Script};

/// What the host's keyboard stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The game's actions, for two players.
    Game,
    /// The C64's keyboard, by symbol, and a joystick.
    Commodore,
}

/// What differs from one command's run to another's.
pub struct Program<'a> {
    /// For `--until`. The window also looks for the game's `typing`, `wait_for_tick` and `overlaps`.
    pub labels: &'a Labels,
    /// The input to play.
    pub script: &'a Script,
    /// Whether it needs the first release's built-in ROM.
    pub is_of_version_1: bool,
    /// Written into a recording, so that it can be replayed.
    pub settings: BTreeMap<String, String>,
    /// The command's own input files, which no capture may replace.
    pub sources: Vec<&'a Path>,
    pub layout: Layout,
    /// The disk to use without `--disk`. Its file is made at the first save.
    pub default_disk: Option<PathBuf>,
    /// The files that the program uses on its disk, which a recording has to carry.
    pub disk_files: Vec<String>,
    /// Has the program save what it should before it is switched off.
    pub save_changes: &'a dyn Fn(&mut Machine),
    /// Takes a machine from power-on to the start of frame 0. A reset calls it again.
    pub boot: &'a dyn Fn(&mut Machine) -> anyhow::Result<()>,
}
