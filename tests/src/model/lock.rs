//! What follows when a piece locks.

use super::{Case, HIDDEN_ROWS, Phase, Piece, Player, ROWS, Rules, Spin, TopOut};

impl Player {
    /// Locks `piece`. The next one spawns `entry` ticks after this one or after the clear.
    pub(super) fn lock(&mut self, rules: &Rules, piece: Piece, spin: Spin, entry: u32) {
        if self.has_wasted_presses(rules, piece, spin) {
            self.tally.count_fault();
        }
        self.grid.place(&rules.bricks, piece);
        self.tally.count_piece();
        self.cases.push(Case::Lock);
        let rows = || piece.cells(&rules.bricks).map(|cell| cell.row as usize);
        if rows().all(|row| row < HIDDEN_ROWS) {
            return self.top_out(TopOut::Lock);
        }

        let full = self.grid.full_rows();
        if full.windows(2).any(|pair| pair[1] - pair[0] > 1) {
            self.cases.push(Case::LinesApart);
        }
        if full.first().is_some_and(|&row| row < HIDDEN_ROWS) {
            self.cases.push(Case::HiddenLine);
        }
        let perfect = (0..ROWS).all(|row| self.grid.is_full(row) || self.grid.is_empty(row));
        if let Some(clear) = self.tally.score_lock(rules, full.len(), spin, perfect) {
            self.cases.extend(Case::of_clear(rules, &clear));
            self.send(rules, &clear);
            self.last_clear = Some(clear);
        }

        self.phase = if !full.is_empty() {
            Phase::Clearing {
                ticks: self.delays.clear.max(2),
                entry,
            }
        } else if self.garbage.is_empty() {
            Phase::Entry { ticks: entry }
        } else {
            Phase::RISE
        };
    }
}
