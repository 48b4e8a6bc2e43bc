//! The game's modes, and the levels at which each can start.

use std::ops::RangeInclusive;

use crate::named::named_enum;

named_enum! {
    /// A way to play.
    Mode {
        /// 150 lines.
        Marathon = "marathon",
        /// Marathon with no end.
        Endless = "endless",
        /// 40 lines against the clock.
        Sprint = "sprint",
        /// Two minutes.
        Ultra = "ultra",
        /// The rules of NES Tetris.
        Classic = "classic",
        /// Two wells, best of three.
        Versus = "versus",
    }
}

impl Mode {
    /// The levels at which a game can start.
    pub fn start_levels(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic => 0..=29,
            _ => 1..=20,
        }
    }
}

/// A game to start without the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    mode: Mode,
    level: u8,
}

impl Start {
    /// With no `level`, the mode's first.
    pub fn new(mode: Mode, level: Option<u8>) -> Result<Self, LevelOutOfRange> {
        let level = level.unwrap_or(*mode.start_levels().start());
        if mode.start_levels().contains(&level) {
            Ok(Self { mode, level })
        } else {
            Err(LevelOutOfRange { mode, level })
        }
    }

    /// The game that a user asks for, if any. A level, or `is_practice` (a well or pieces), with no
    /// mode means marathon.
    pub fn asked_for(
        mode: Option<Mode>,
        level: Option<u8>,
        is_practice: bool,
    ) -> Result<Option<Self>, LevelOutOfRange> {
        let implied = (is_practice || level.is_some()).then_some(Mode::Marathon);
        let start = mode.or(implied).map(|mode| Self::new(mode, level));
        start.transpose()
    }

    /// What is played.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The level of the first piece.
    pub fn level(self) -> u8 {
        self.level
    }
}

/// A mode cannot start at that level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{mode} starts at a level from {} to {}, not {level}", mode.start_levels().start(), mode.start_levels().end())]
pub struct LevelOutOfRange {
    mode: Mode,
    level: u8,
}
