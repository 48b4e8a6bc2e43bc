//! Attacks, and garbage coming in.

use tetris::Mode;

use super::{COLUMNS, Case, Clear, Phase, Player, Rules, Spin, TopOut};

const LINES_A_STEP: usize = 4;
const LONGEST_QUEUE: usize = 99;

impl Phase {
    /// The first tick of a rise.
    pub(super) const RISE: Self = Self::Rising {
        steps: 8,
        resting: false,
    };
}

impl Clear {
    /// The lines that this is worth in versus.
    pub fn attack(&self) -> usize {
        let base = match (self.spin, self.lines) {
            (_, 0) => return 0,
            _ if self.perfect => 10,
            (Spin::Full, lines) => 2 * lines,
            (_, lines @ 4..) => lines,
            (_, lines) => lines - 1,
        };
        let combo = [0, 1, 1, 2, 2, 3, 3, 4, 4, 4].get(self.combo as usize);
        base + usize::from(self.back_to_back) + combo.unwrap_or(&5)
    }
}

impl Player {
    /// Counts the clear's attack. In versus that cancels waiting garbage, and the rest is kept to deliver.
    pub(super) fn send(&mut self, rules: &Rules, clear: &Clear) {
        if !rules.is_classic() {
            self.tally.sent = self.tally.sent.saturating_add(clear.attack() as u16);
        }
        if rules.start.mode() != Mode::Versus {
            return;
        }
        let cancelled = clear.attack().min(self.garbage.len());
        self.garbage.drain(..cancelled);
        self.attack = clear.attack() - cancelled;
        if cancelled > 0 {
            let left_over = self.attack.cmp(&self.garbage.len());
            self.cases.push(Case::Cancelled { left_over });
        }
    }

    /// Queues what this side's latest lock sent.
    pub(super) fn deliver_attack(&mut self, other: &mut Self) {
        let lines = std::mem::take(&mut self.attack);
        if lines == 0 {
            return;
        }
        let hole = self.holes.below(COLUMNS);
        other.garbage.extend(std::iter::repeat_n(hole, lines));
        self.cases.push(if other.garbage.len() > LONGEST_QUEUE {
            Case::GarbageQueueFull
        } else {
            Case::Attack
        });
        other.garbage.truncate(LONGEST_QUEUE);
    }

    /// A tick of `Phase::Rising`.
    pub(super) fn rise(&mut self, steps: u32, resting: bool) {
        if resting {
            self.phase = if steps == 1 || self.garbage.is_empty() {
                let finished = self.garbage.is_empty();
                self.cases.push(Case::RiseEnded { finished });
                Phase::Entry { ticks: 1 }
            } else {
                Phase::Rising {
                    steps: steps - 1,
                    resting: false,
                }
            };
            return;
        }
        self.phase = Phase::Rising {
            steps,
            resting: true,
        };
        let hole = self.garbage[0];
        let alike = self.garbage.iter().take_while(|&&other| other == hole);
        let mut spilled = false;
        for _ in 0..alike.count().min(LINES_A_STEP) {
            self.garbage.pop_front();
            spilled |= self.grid.raise(hole);
        }
        if spilled {
            self.top_out(TopOut::Garbage);
        }
    }
}
