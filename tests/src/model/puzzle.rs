//! The puzzles, read from the text that the game is assembled from.

use super::{Clear, Spin};

const SOURCE: &str = include_str!("../../../roms/tetris/modes/puzzles.s");

/// One of the game's puzzles.
#[derive(Clone, Debug)]
pub struct Puzzle {
    task: &'static str,
    pub pieces: tetris::Pieces,
    /// In the letters of `modes/keys.s`.
    pub solution: &'static str,
    pub well: tetris::Well,
}

impl Puzzle {
    /// Every one, in the game's order.
    pub fn all() -> impl Iterator<Item = Self> {
        SOURCE.split(" puzzle TASK_").skip(1).map(|text| {
            let quoted: Vec<_> = text.split('"').skip(1).step_by(2).collect();
            Self {
                task: text.split(',').next().unwrap(),
                pieces: quoted[0].parse().unwrap(),
                solution: quoted[1],
                well: quoted[2..].join("\n").parse().unwrap(),
            }
        })
    }

    /// They are numbered from 1.
    pub fn numbered(number: u8) -> Self {
        Self::all().nth(usize::from(number) - 1).unwrap()
    }

    /// Whether the last piece's clear does the task.
    pub(super) fn is_solved_by(&self, clear: &Clear) -> bool {
        let (spin, lines) = match self.task {
            "PERFECT" => return clear.perfect,
            "COMBO" => {
                return clear.lines > 0 && clear.combo as usize + 1 == self.pieces.as_slice().len();
            }
            task => match (task.strip_prefix("T_SPIN_"), task.strip_prefix("MINI_")) {
                (Some(lines), _) => (Spin::Full, lines),
                (_, Some(lines)) => (Spin::Mini, lines),
                _ => (Spin::None, task),
            },
        };
        let names = ["", "SINGLE", "DOUBLE", "TRIPLE", "TETRIS"];
        clear.spin == spin && names[clear.lines] == lines
    }
}
