//! What a command gives to be run.

use std::path::Path;

use formats::Labels;
pub use frontend::keys::Layout;
use harness::Launch;

use super::LastWords;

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
