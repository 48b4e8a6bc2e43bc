//! The game's modes, and the levels, goals and heights with which each can start.

use std::ops::RangeInclusive;

use crate::assembled::Assembled;
use crate::named::named_enum;

named_enum! {
    /// A way to play.
    Mode {
        /// 150 lines.
        Marathon = "marathon",
        /// Marathon with no end.
        Endless = "endless",
        /// Lines against the clock.
        Sprint = "sprint",
        /// Two minutes.
        Ultra = "ultra",
        /// The rules of NES Tetris.
        Classic = "classic",
        /// Two wells, best of three.
        Versus = "versus",
        /// Lines of garbage against the clock.
        Dig = "dig",
        /// Garbage rises on a timer.
        Survival = "survival",
        /// Top speed from the start, for a grade.
        Master = "master",
        /// No end, and undo.
        Zen = "zen",
        /// A target for each piece, to reach in the fewest presses.
        Finesse = "finesse",
        /// Set wells that teach spins, kicks and combos.
        Puzzle = "puzzle",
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

    /// What can be asked for as its goal: lines, or minutes in ultra, pieces in finesse, and the
    /// number of a puzzle. `None` if nothing but a top-out or the player ends it.
    pub fn goals(self) -> Option<RangeInclusive<u8>> {
        match self {
            Self::Endless | Self::Versus | Self::Survival | Self::Zen => None,
            Self::Ultra => Some(1..=9),
            Self::Puzzle => Some(1..=Assembled::default().symbol("PUZZLE_COUNT") as u8),
            _ => Some(1..=u8::MAX),
        }
    }

    /// Its goal when none is asked for. Classic then has none, which is its A-type.
    pub fn usual_goal(self) -> Option<u8> {
        match self {
            Self::Marathon | Self::Master => Some(150),
            Self::Sprint => Some(40),
            Self::Ultra => Some(2),
            Self::Dig => Some(18),
            Self::Finesse => Some(50),
            Self::Puzzle => Some(1),
            Self::Endless | Self::Classic | Self::Versus | Self::Survival | Self::Zen => None,
        }
    }

    /// Whether it can be played with a custom set of bricks.
    pub fn takes_any_bricks(self) -> bool {
        !matches!(self, Self::Classic | Self::Finesse | Self::Puzzle)
    }
}

/// What a user asks of a game's start. Whatever is `None` is as usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub mode: Option<Mode>,
    pub level: Option<u8>,
    pub goal: Option<u8>,
    /// Of the garbage in classic's B-type.
    pub height: Option<u8>,
}

impl Wish {
    /// This, with what it leaves open taken from an earlier start of the same mode.
    pub fn over(self, earlier: Option<Start>) -> Self {
        let Some(earlier) = earlier.filter(|start| self.mode.is_none_or(|mode| mode == start.mode))
        else {
            return self;
        };
        let earlier = earlier.wish();
        Self {
            mode: earlier.mode,
            level: self.level.or(earlier.level),
            goal: self.goal.or(earlier.goal),
            height: self.height.or(earlier.height),
        }
    }

    /// The game that this asks for, if any. With no mode, anything else or `is_practice` (a well or
    /// pieces) means marathon.
    pub fn start(self, is_practice: bool) -> Result<Option<Start>, StartError> {
        if self == Self::default() && !is_practice {
            return Ok(None);
        }
        let mut start = Start::new(self.mode.unwrap_or(Mode::Marathon), self.level)?;
        if let Some(goal) = self.goal {
            start = start.with_goal(goal)?;
        }
        if let Some(height) = self.height {
            start = start.with_height(height)?;
        }
        Ok(Some(start))
    }
}

/// A game to start without the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    mode: Mode,
    level: u8,
    goal: Option<u8>,
    height: u8,
}

impl Start {
    /// The heights of garbage that B-type can start on.
    pub const HEIGHTS: RangeInclusive<u8> = 0..=5;

    /// With no `level`, the mode's first. The goal is the usual one.
    pub fn new(mode: Mode, level: Option<u8>) -> Result<Self, StartError> {
        let level = level.unwrap_or(*mode.start_levels().start());
        if !mode.start_levels().contains(&level) {
            return Err(StartError::Level { mode, level });
        }
        Ok(Self {
            mode,
            level,
            goal: mode.usual_goal(),
            height: 0,
        })
    }

    /// The same with another of [`Mode::goals`].
    pub fn with_goal(self, goal: u8) -> Result<Self, StartError> {
        let mode = self.mode;
        let goals = mode.goals().ok_or(StartError::NoGoal(mode))?;
        if !goals.contains(&goal) {
            return Err(StartError::Goal { mode, goals, goal });
        }
        let goal = Some(goal);
        Ok(Self { goal, ..self })
    }

    /// The same B-type game on another of [`Self::HEIGHTS`].
    pub fn with_height(self, height: u8) -> Result<Self, StartError> {
        if !self.is_b_type() {
            Err(StartError::NoHeight)
        } else if !Self::HEIGHTS.contains(&height) {
            Err(StartError::Height(height))
        } else {
            Ok(Self { height, ..self })
        }
    }

    /// What to ask for to get this.
    pub fn wish(self) -> Wish {
        Wish {
            mode: Some(self.mode),
            level: Some(self.level),
            goal: self.goal.filter(|_| self.goal != self.mode.usual_goal()),
            height: self.is_b_type().then_some(self.height),
        }
    }

    /// What is played.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The level of the first piece.
    pub fn level(self) -> u8 {
        self.level
    }

    /// See [`Mode::goals`].
    pub fn goal(self) -> Option<u8> {
        self.goal
    }

    /// B-type's, and otherwise 0.
    pub fn height(self) -> u8 {
        self.height
    }

    /// Classic with a goal.
    pub fn is_b_type(self) -> bool {
        self.mode == Mode::Classic && self.goal.is_some()
    }

    /// Whether the game lays its own well, and so has no use for a practice one.
    pub fn has_own_well(self) -> bool {
        self.is_b_type() || matches!(self.mode, Mode::Dig | Mode::Finesse | Mode::Puzzle)
    }
}

/// A mode cannot start like that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("{mode} starts at a level from {} to {}, not {level}", mode.start_levels().start(), mode.start_levels().end())]
    Level { mode: Mode, level: u8 },
    #[error("{0} has no goal")]
    NoGoal(Mode),
    #[error("the goal of {mode} is from {} to {}, not {goal}", goals.start(), goals.end())]
    Goal {
        mode: Mode,
        goals: RangeInclusive<u8>,
        goal: u8,
    },
    #[error("only classic with a goal, which is B-type, has a height")]
    NoHeight,
    #[error("the height is from {} to {}, not {}", Start::HEIGHTS.start(), Start::HEIGHTS.end(), .0)]
    Height(u8),
}

impl StartError {
    /// The name of the option that is at fault.
    pub fn option(&self) -> &'static str {
        match self {
            Self::Level { .. } => "level",
            Self::NoGoal(_) | Self::Goal { .. } => "goal",
            Self::NoHeight | Self::Height(_) => "height",
        }
    }
}
