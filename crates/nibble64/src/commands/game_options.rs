//! The options that shape the game itself, shared by `play` and `export`.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use roms::Overlap;
use tetris::bricks::Source;
use tetris::{Controller, Mode, Options, Pieces, Seed, Settings, SoftDrop, Well, Wish};

/// What to patch into the game.
#[derive(clap::Args, Default, PartialEq)]
#[command(about = None, long_about = None, next_help_heading = "Game")]
pub struct GameOptions {
    /// Skip the menus: marathon, endless, sprint, ultra, classic, versus, dig, survival, master, zen, finesse or puzzle
    #[arg(long)]
    mode: Option<Mode>,
    /// Start at this level: 1 to 20, or 0 to 29 in classic
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// The length: lines, or minutes in ultra, pieces in finesse, or which puzzle; makes classic B-type
    #[arg(long, value_name = "N")]
    goal: Option<u8>,
    /// How much garbage classic's B-type starts on: 0 to 5
    #[arg(long, value_name = "N")]
    height: Option<u8>,
    /// Deal the same pieces in every game
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The overlap routine: tuned (the default), nibble or screen
    #[arg(long, value_name = "NAME")]
    overlap: Option<Overlap>,
    /// Start with these cells: up to 20 lines of ten `.` or `#`, resting on the floor
    #[arg(long, value_name = "FILE")]
    well: Option<PathBuf>,
    /// Deal these pieces first, as in TIO
    #[arg(long, value_name = "LETTERS")]
    pieces: Option<Pieces>,
    /// Play with a set of bricks: a text, .brk or D64 file, or centred, small, pentomino, hexomino
    /// or big
    #[arg(long, value_name = "FILE")]
    bricks: Option<Source>,
    /// Who plays on the left in versus: keys, keys2, joy1, joy2, or cpu1 to cpu5, who also play alone
    #[arg(long, value_name = "WHO")]
    left: Option<Controller>,
    /// Who plays on the right
    #[arg(long, value_name = "WHO")]
    right: Option<Controller>,
    /// Milliseconds before a held key starts to repeat: 50 to 300, in tens
    #[arg(long, value_name = "MS", value_parser = Settings::parse_shift_delay)]
    shift_delay: Option<u8>,
    /// Milliseconds between repeats: 0 (instant) to 100, in tens
    #[arg(long, value_name = "MS", value_parser = Settings::parse_shift_repeat)]
    shift_repeat: Option<u8>,
    /// Soft drop's multiple of gravity: 5, 10, 20, 40 or instant
    #[arg(long, value_name = "SPEED")]
    soft_drop: Option<SoftDrop>,
    /// Milliseconds that a line clear takes: 0 to 500, in tens
    #[arg(long, value_name = "MS", value_parser = Settings::parse_clear_delay)]
    clear_delay: Option<u8>,
}

impl GameOptions {
    /// `base` with whatever the command line gives put in its place.
    pub fn over(&self, base: Options) -> anyhow::Result<Options> {
        let is_practice = self.well.is_some() || self.pieces.is_some();
        let wish = Wish {
            mode: self.mode,
            level: self.level,
            goal: self.goal,
            height: self.height,
        };
        let start = wish.over(base.start).start(is_practice);
        Ok(Options {
            overlap: self.overlap.unwrap_or(base.overlap),
            seed: self.seed.map_or(base.seed, Seed::EveryGame),
            start: start.map_err(|error| anyhow!("--{}: {error}", error.option()))?,
            well: self.well.as_deref().map_or(Ok(base.well), Well::read)?,
            pieces: self.pieces.clone().unwrap_or(base.pieces),
            bricks: self.bricks.as_ref().map_or(Ok(base.bricks), Source::read)?,
            settings: Settings {
                left: self.left.or(base.settings.left),
                right: self.right.or(base.settings.right),
                shift_delay: self.shift_delay.or(base.settings.shift_delay),
                shift_repeat: self.shift_repeat.or(base.settings.shift_repeat),
                soft_drop: self.soft_drop.or(base.settings.soft_drop),
                clear_delay: self.clear_delay.or(base.settings.clear_delay),
            },
        })
    }

    /// The files that these options read.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        let bricks = self.bricks.as_ref().and_then(Source::path);
        self.well.as_deref().into_iter().chain(bricks)
    }
}
