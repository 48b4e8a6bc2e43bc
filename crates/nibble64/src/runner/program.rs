//! What a command gives to be run.

use std::path::Path;

use formats::Labels;
use harness::Launch;

use super::LastWords;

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
    /// How it is switched on, and the input to play.
    pub launch: &'a Launch,
    /// For `--until`. The window also looks for the game's `typing`, `assisted`, `wait_for_tick`
    /// and `overlaps`.
    pub labels: &'a Labels,
    /// The command's own input files, which no capture may replace.
    pub sources: Vec<&'a Path>,
    pub layout: Layout,
    /// The disk image that it came from.
    pub image: Option<&'a Path>,
    pub last_words: LastWords,
}
