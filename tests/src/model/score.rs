//! T-spins, points, lines and levels.

use super::{Brick, Cell, Grid, Piece, Rules};

const TOP_SCORE: u32 = 99_999_999;
const TOP_LEVEL: u32 = 99;
/// Where a combo's count stops.
pub const TOP_COMBO: u32 = 99;
const LAST_KICK: usize = 4;

/// How a lock is a T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// Judges a piece about to lock. `last_kick` is `None` unless its last move was a turn.
    pub fn of(grid: &Grid, bricks: &[Brick], piece: Piece, last_kick: Option<usize>) -> Self {
        let (Some(centre), Some(kick)) = (bricks[piece.brick].spin_centre, last_kick) else {
            return Self::None;
        };
        // Clockwise from the top left, so that a T turned n times points between n and n + 1.
        let corners = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
            .map(|(row, column)| grid.is_solid(piece.at + centre + Cell::new(row, column)));
        if corners.iter().filter(|&&solid| solid).count() < 3 {
            Self::None
        } else if kick == LAST_KICK || (corners[piece.turns] && corners[(piece.turns + 1) % 4]) {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// A lock that cleared lines or was a T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub lines: usize,
    pub spin: Spin,
    pub back_to_back: bool,
    pub perfect: bool,
    /// 0 for the first clear in a row.
    pub combo: u32,
    pub points: u32,
}

impl Clear {
    fn modern_points_a_level(&self) -> u32 {
        let by_lines: &[u32] = match self.spin {
            Spin::None => &[0, 100, 300, 500, 800, 1200, 1600, 2000, 2400, 2800, 3200],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        };
        let base = by_lines[self.lines];
        let chain = if self.back_to_back { base / 2 } else { 0 };
        let perfect = match self.lines {
            _ if !self.perfect => 0,
            4.. if self.back_to_back => 3200,
            lines => [800, 1200, 1800, 2000][lines.min(4) - 1],
        };
        base + chain + perfect + 50 * self.combo
    }
}

/// A player's figures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub level: u32,
    pub lines_to_level: u32,
    pub lines: u16,
    pub pieces: u16,
    /// Singles, doubles, triples, and clears of four or more.
    pub clears: [u16; 4],
    pub t_spins: u16,
    pub perfect_clears: u16,
    pub best_combo: u32,
    /// The combo count that the next lock has if it clears.
    pub next_combo: u32,
    /// How many of the latest clears were fours or T-spins.
    pub chain: u32,
    /// What its clears were worth as attack.
    pub sent: u16,
    pub finesse_faults: u16,
}

fn count(counter: &mut u16, by: impl Into<usize>) {
    *counter = counter.saturating_add(by.into() as u16);
}

impl Tally {
    pub(super) fn new(rules: &Rules) -> Self {
        let level = u32::from(rules.start.level());
        let lines_to_level = if rules.is_classic() {
            (10 * level + 10).min((10 * level).saturating_sub(50).max(100))
        } else {
            10
        };
        Self {
            level,
            lines_to_level,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, points: u32) {
        self.score = (self.score + points).min(TOP_SCORE);
    }

    pub(super) fn count_piece(&mut self) {
        count(&mut self.pieces, true);
    }

    pub(super) fn count_fault(&mut self) {
        count(&mut self.finesse_faults, true);
    }

    /// Counts and scores a lock. Returns the clear, if it earned points.
    pub(super) fn score_lock(
        &mut self,
        rules: &Rules,
        lines: usize,
        spin: Spin,
        perfect: bool,
    ) -> Option<Clear> {
        let level_before = self.level;
        self.count_lines(rules, lines);
        let clear = if rules.is_classic() {
            Clear {
                lines,
                spin,
                back_to_back: false,
                perfect: false,
                combo: 0,
                points: [0, 40, 100, 300, 1200][lines] * (self.level + 1),
            }
        } else {
            let mut clear = self.judge(lines, spin, perfect);
            clear.points = clear.modern_points_a_level() * level_before;
            clear
        };
        self.add(clear.points);
        (clear.points > 0).then_some(clear)
    }

    fn count_lines(&mut self, rules: &Rules, lines: usize) {
        count(&mut self.lines, lines);
        if lines > 0 {
            count(&mut self.clears[lines.min(4) - 1], true);
        }
        for _ in (0..lines).filter(|_| rules.has_levels()) {
            self.lines_to_level -= 1;
            if self.lines_to_level == 0 {
                self.lines_to_level = 10;
                self.level = (self.level + 1).min(TOP_LEVEL);
            }
        }
    }

    /// Names a modern lock, and moves the combo and the back-to-back chain on.
    fn judge(&mut self, lines: usize, spin: Spin, perfect: bool) -> Clear {
        let difficult = lines >= 4 || (lines > 0 && spin != Spin::None);
        let clear = Clear {
            lines,
            spin,
            back_to_back: difficult && self.chain > 0,
            perfect,
            combo: if lines > 0 { self.next_combo } else { 0 },
            points: 0,
        };
        if lines > 0 {
            self.chain = if difficult {
                (self.chain + 1).min(TOP_COMBO + 1)
            } else {
                0
            };
            self.next_combo = (self.next_combo + 1).min(TOP_COMBO);
        } else {
            self.next_combo = 0;
        }
        self.best_combo = self.best_combo.max(clear.combo);
        count(&mut self.t_spins, spin != Spin::None);
        count(&mut self.perfect_clears, perfect);
        clear
    }
}
