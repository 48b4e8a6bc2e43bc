//! A round: its rules, its clock and its one or two players.

use c64::Model;
use tetris::{Mode, SoftDrop, Start};

use super::player::Frame;
use super::{Brick, Buttons, Grid, Phase, Player};

/// The player's settings. Times are in hundredths of a second.
#[derive(Clone, Copy, Debug)]
pub struct Handling {
    pub shift_delay: u8,
    pub shift_repeat: u8,
    pub soft_drop: SoftDrop,
    pub clear_delay: u8,
}

/// Everything that is settled before a match.
#[derive(Clone, Debug)]
pub struct Rules {
    pub system: Model,
    pub start: Start,
    pub handling: Handling,
    pub bricks: Vec<Brick>,
    pub first_grid: Grid,
    pub first_bricks: Vec<usize>,
}

impl Rules {
    pub fn is_classic(&self) -> bool {
        self.start.mode() == Mode::Classic
    }

    /// The modern seven, which have T-spins and finesse.
    pub(super) fn has_standard_bricks(&self) -> bool {
        self.bricks.iter().any(|brick| brick.spin_centre.is_some())
    }

    /// Finesse and puzzle have no gravity, lock delay or hold.
    pub fn is_drill(&self) -> bool {
        matches!(self.start.mode(), Mode::Finesse | Mode::Puzzle)
    }

    /// Whether lines raise the level.
    pub(super) fn has_levels(&self) -> bool {
        !self.start.is_b_type()
            && !matches!(self.start.mode(), Mode::Dig | Mode::Survival | Mode::Zen)
    }

    /// The lines that end the game, if any do.
    pub fn line_goal(&self) -> Option<u16> {
        use Mode::{Classic, Marathon, Master, Sprint};
        let counts_lines = matches!(self.start.mode(), Marathon | Sprint | Classic | Master);
        self.start.goal().filter(|_| counts_lines).map(u16::from)
    }

    /// Ultra's time, in hundredths of a second.
    fn time_limit(&self) -> Option<u32> {
        let minutes = self
            .start
            .goal()
            .filter(|_| self.start.mode() == Mode::Ultra);
        minutes.map(|minutes| u32::from(minutes) * 60 * 100)
    }

    /// The most rows that a brick has as it spawns.
    pub fn tallest_brick(&self) -> usize {
        let heights = self.bricks.iter().map(|brick| brick.size().row as usize);
        heights.max().expect("a set has bricks")
    }
}

/// A round in progress.
#[derive(Clone, Debug)]
pub struct Round {
    pub rules: Rules,
    seed: u32,
    /// The left side first.
    pub players: Vec<Player>,
    /// Ticks for which the clock has run.
    pub ticks: u32,
}

impl Round {
    pub fn new(rules: Rules, seed: u32) -> Self {
        let sides = 1 + usize::from(rules.start.mode() == Mode::Versus);
        Self {
            players: vec![Player::new(&rules, seed); sides],
            rules,
            seed,
            ticks: 0,
        }
    }

    /// The round after this one in a match.
    pub fn following(&self) -> Self {
        Self::new(self.rules.clone(), self.seed.wrapping_add(1))
    }

    /// The clock, in hundredths of a second.
    pub fn time(&self) -> u32 {
        let time = self.rules.time_after(self.ticks);
        self.rules
            .time_limit()
            .map_or(time, |limit| time.min(limit))
    }

    /// What the clock shows: ultra counts down.
    pub fn time_shown(&self) -> u32 {
        let limit = self.rules.time_limit();
        limit.map_or(self.time(), |limit| limit - self.time())
    }

    pub fn is_over(&self) -> bool {
        let has_ended = |side: &Player| matches!(side.phase, Phase::ToppedOut | Phase::Finished);
        self.players.iter().any(has_ended)
    }

    /// The side that is still standing when the other has topped out.
    pub fn winner(&self) -> Option<usize> {
        let stands = |side: &Player| side.phase != Phase::ToppedOut;
        (self.players.iter().position(stands)).filter(|_| !self.players.iter().all(stands))
    }

    /// Plays a tick with each side's buttons.
    pub fn tick(&mut self, held: [Buttons; 2]) {
        self.ticks += u32::from(!self.is_goal_met());
        let frame = &mut Frame {
            is_heavy: false,
            goal_met: self.is_goal_met(),
        };
        self.players[0].tick(&self.rules, held[0], frame);
        if let [left, right] = &mut self.players[..] {
            left.deliver_attack(right);
            right.tick(&self.rules, held[1], frame);
            right.deliver_attack(left);
        }
    }

    fn is_goal_met(&self) -> bool {
        self.players[0].has_met_goal(&self.rules) || Some(self.time()) == self.rules.time_limit()
    }
}
