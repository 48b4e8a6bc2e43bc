//! The situations that the rules tell apart, so that a comparison can count those it reached.

use std::cmp::Ordering;

use tetris::Mode;

use super::brick::Kicks;
use super::{Clear, Piece, Rules, Spin, Turn};

/// A combo count from which nothing changes but the points.
const LONG_COMBO: u32 = 10;

/// Why a well was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TopOut {
    Spawn,
    /// The piece that came out of hold did not fit.
    Hold,
    /// A piece locked wholly in the hidden rows.
    Lock,
    Garbage,
    ClassicSpawn,
    /// The last piece did not do the task.
    PuzzleFailed,
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    Lock,
    Hold,
    HoldRefused,
    ShiftOfSeveralColumns,
    TurnInPlace,
    TurnBlocked,
    Kick {
        table: Kicks,
        from: usize,
        turn: Turn,
        kick: usize,
    },
    NoRestartLeft,
    RestartsRefilled,
    LockByDelay {
        grounded: bool,
    },
    Clear {
        spin: Spin,
        lines: usize,
    },
    BackToBack {
        spin: Spin,
    },
    Combo {
        count: u32,
    },
    PerfectClear {
        lines: usize,
    },
    PerfectBackToBack,
    LinesApart,
    HiddenLine,
    Attack,
    /// `left_over` compares what remains of the attack with what remains of the queue.
    Cancelled {
        left_over: Ordering,
    },
    GarbageQueueFull,
    RiseEnded {
        finished: bool,
    },
    RowsWaited,
    LockWaited,
    /// A large piece's turn, likewise.
    TurnWaited,
    ClassicAutoShift,
    ClassicWallCharge,
    ClassicEntry {
        ticks: u32,
    },
    ClassicClear {
        lines: usize,
    },
    /// A hard drop came just after a piece had locked by itself.
    DropIgnored,
    FellBetweenSteps,
    ClearWithNoDelay,
    /// A piece took more presses than an empty well needs.
    ExtraPresses {
        in_the_open: bool,
    },
    GarbageRefilled,
    RoseUnderPiece {
        lifted: bool,
    },
    WellEmptied,
    Undo {
        was_possible: bool,
    },
    Drill {
        on_target: bool,
        no_waste: bool,
    },
    TopOut(TopOut),
    /// The mode was played to its end.
    Goal(Mode),
}

impl Case {
    /// Every case that the rules allow.
    pub fn all() -> Vec<Self> {
        let mut all = vec![
            Self::Lock,
            Self::Hold,
            Self::HoldRefused,
            Self::ShiftOfSeveralColumns,
            Self::TurnInPlace,
            Self::TurnBlocked,
            Self::NoRestartLeft,
            Self::RestartsRefilled,
            Self::PerfectBackToBack,
            Self::LinesApart,
            Self::HiddenLine,
            Self::Attack,
            Self::GarbageQueueFull,
            Self::RowsWaited,
            Self::LockWaited,
            Self::TurnWaited,
            Self::ClassicAutoShift,
            Self::ClassicWallCharge,
            Self::DropIgnored,
            Self::FellBetweenSteps,
            Self::ClearWithNoDelay,
            Self::GarbageRefilled,
            Self::WellEmptied,
        ];
        // A custom brick has one list for all of its states.
        let tables = [
            (Kicks::Narrow, 4),
            (Kicks::Long, 4),
            (Kicks::Custom { reach: 1 }, 1),
            (Kicks::Custom { reach: 2 }, 1),
        ];
        for (table, states) in tables {
            let turns = [Turn::Right, Turn::Left, Turn::Half];
            for (from, turn) in (0..states).flat_map(|from| turns.map(|turn| (from, turn))) {
                // The first kick of an I's half turn puts it back on its own cells, so it always fits.
                let kicks = match (table, turn) {
                    (Kicks::Long, Turn::Half) => 1..=1,
                    _ => 1..=table.offsets(from, turn).count(),
                };
                all.extend(kicks.map(|kick| Self::Kick {
                    table,
                    from,
                    turn,
                    kick,
                }));
            }
        }
        for (spin, lines) in [
            (Spin::None, 1..=4),
            (Spin::Mini, 0..=2),
            (Spin::Full, 0..=3),
        ] {
            all.push(Self::BackToBack { spin });
            all.extend(lines.map(|lines| Self::Clear { spin, lines }));
        }
        for lines in 1..=4 {
            all.extend([Self::PerfectClear { lines }, Self::ClassicClear { lines }]);
        }
        all.extend((1..=LONG_COMBO).map(|count| Self::Combo { count }));
        all.extend([true, false].map(|grounded| Self::LockByDelay { grounded }));
        all.extend([true, false].map(|finished| Self::RiseEnded { finished }));
        for yes in [true, false] {
            all.extend([
                Self::ExtraPresses { in_the_open: yes },
                Self::RoseUnderPiece { lifted: yes },
                Self::Undo { was_possible: yes },
            ]);
            all.extend([true, false].map(|no_waste| Self::Drill {
                on_target: yes,
                no_waste,
            }));
        }
        all.extend([10, 12, 14, 16, 18].map(|ticks| Self::ClassicEntry { ticks }));
        let orderings = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        all.extend(orderings.map(|left_over| Self::Cancelled { left_over }));
        use TopOut::{ClassicSpawn, Garbage, Hold, Lock, PuzzleFailed, Spawn};
        all.extend([Spawn, Hold, Lock, Garbage, ClassicSpawn, PuzzleFailed].map(Self::TopOut));
        let with_goals = Mode::ALL.iter().filter(|mode| mode.goals().is_some());
        all.extend(with_goals.copied().map(Self::Goal));
        all.sort();
        all
    }

    /// The case of turning `piece` with its table's `kick`, or in place if that is 0.
    pub(super) fn turn(rules: &Rules, piece: Piece, turn: Turn, kick: usize) -> Self {
        if kick == 0 {
            return Self::TurnInPlace;
        }
        let table = rules.bricks[piece.brick].kicks;
        let from = match table {
            Kicks::Custom { .. } => 0,
            _ => piece.turns,
        };
        Self::Kick {
            table,
            from,
            turn,
            kick,
        }
    }

    pub(super) fn of_clear(rules: &Rules, clear: &Clear) -> Vec<Self> {
        let Clear { spin, lines, .. } = *clear;
        if rules.is_classic() {
            return vec![Self::ClassicClear { lines }];
        }
        let count = clear.combo.min(LONG_COMBO);
        let cases = [
            Some(Self::Clear { spin, lines }),
            clear.back_to_back.then_some(Self::BackToBack { spin }),
            (count > 0).then_some(Self::Combo { count }),
            clear.perfect.then_some(Self::PerfectClear { lines }),
            (clear.perfect && clear.back_to_back).then_some(Self::PerfectBackToBack),
        ];
        cases.into_iter().flatten().collect()
    }
}
