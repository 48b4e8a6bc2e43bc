//! Bricks, how they turn, and a brick in play.

use std::ops::Add;

/// A place in the well, or an offset. Rows count downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The `#`s of a picture whose rows are separated by `/`.
    pub fn drawn(picture: &str) -> Vec<Self> {
        let mut cells = Vec::new();
        for (line, row) in picture.split('/').zip(0..) {
            let filled = line.chars().zip(0..).filter(|&(mark, _)| mark == '#');
            cells.extend(filled.map(|(_, column)| Self::new(row, column)));
        }
        cells
    }

    /// A quarter turn to the right about `pivot`, which is in half cells from the centre of (0, 0).
    fn turned_about(self, pivot: Self) -> Self {
        let (below, right) = (2 * self.row - pivot.row, 2 * self.column - pivot.column);
        Self::new((pivot.row + right) / 2, (pivot.column - below) / 2)
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.column + other.column)
    }
}

/// The cell centre or corner of a 10x10 box that is nearest to the centre of mass of `cells`, and the
/// lowest of those. It is in half cells from the centre of (0, 0).
pub fn pivot_of(cells: &[Cell]) -> Cell {
    let count = cells.len() as i32;
    let sum = cells.iter().fold(Cell::default(), |sum, &cell| sum + cell);
    let distance = |at: &Cell| {
        (at.row * count - 2 * sum.row).pow(2) + (at.column * count - 2 * sum.column).pow(2)
    };
    let points = (-1..=19).flat_map(|row| (-1..=19).map(move |column| Cell::new(row, column)));
    let candidates = points.filter(|at| (at.row + at.column) % 2 == 0);
    candidates.min_by_key(|at| (distance(at), -at.row)).unwrap()
}

/// A quarter turn, or a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    Right,
    Left,
    Half,
}

/// The offsets that a blocked turn tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kicks {
    None,
    /// The Super Rotation System's, for J, L, S, T and Z.
    Narrow,
    /// The same for I.
    Long,
    /// For a custom brick, with the most cells that it may be moved.
    Custom {
        reach: i32,
    },
}

impl Kicks {
    /// What a turn from `from` quarter turns tries after turning in place.
    pub fn offsets(self, from: usize, turn: Turn) -> impl Iterator<Item = Cell> {
        // The sign of each of an offset's numbers, and whose list it takes.
        let (right_sign, up_sign, right_turn) = match (turn, self) {
            (Turn::Right | Turn::Half, _) => (1, 1, from),
            (Turn::Left, Self::Custom { .. }) => (-1, 1, from),
            (Turn::Left, _) => (-1, -1, (from + 3) % 4),
        };
        let right_and_up: &[(i32, i32)] = match (self, right_turn) {
            (Self::None, _) => &[],
            (Self::Narrow | Self::Long, _) if turn == Turn::Half => match from {
                0 => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
                1 => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
                2 => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
                _ => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
            },
            (Self::Narrow, 0) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
            (Self::Narrow, 1) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
            (Self::Narrow, 2) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
            (Self::Narrow, _) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
            (Self::Long, 0) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
            (Self::Long, 1) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
            (Self::Long, 2) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
            (Self::Long, _) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
            (Self::Custom { .. }, _) => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
        };
        let reach = match self {
            Self::Custom { reach } => reach,
            _ => 0,
        };
        let further = (2..=reach).flat_map(|cells| [(cells, 0), (-cells, 0), (0, cells)]);
        let all = right_and_up.iter().copied().chain(further);
        all.map(move |(right, up)| Cell::new(-up_sign * up, right_sign * right))
    }
}

/// A pattern of cells that is dealt as a piece.
#[derive(Clone, Debug)]
pub struct Brick {
    /// By quarter turns to the right. The first has its top left at (0, 0).
    pub states: [Vec<Cell>; 4],
    pub kicks: Kicks,
    /// The cell whose corners decide a T-spin.
    pub spin_centre: Option<Cell>,
}

impl Brick {
    fn turning_about(cells: Vec<Cell>, pivot: Cell, kicks: Kicks) -> Self {
        let mut states = [cells, Vec::new(), Vec::new(), Vec::new()];
        for turns in 1..4 {
            let before = states[turns - 1].iter();
            states[turns] = before.map(|cell| cell.turned_about(pivot)).collect();
        }
        Self {
            states,
            kicks,
            spin_centre: None,
        }
    }

    /// I, J, L, O, S, T and Z in the Super Rotation System.
    pub fn modern_set() -> Vec<Self> {
        let brick = |picture, pivot, kicks| Self::turning_about(Cell::drawn(picture), pivot, kicks);
        let narrow = |picture| brick(picture, Cell::new(2, 2), Kicks::Narrow);
        vec![
            brick("####", Cell::new(1, 3), Kicks::Long),
            narrow("#../###"),
            narrow("..#/###"),
            brick("##/##", Cell::new(1, 1), Kicks::None),
            narrow(".##/##."),
            Self {
                spin_centre: Some(Cell::new(1, 1)),
                ..narrow(".#./###")
            },
            narrow("##./.##"),
        ]
    }

    /// The same seven as the NES turns them: I, S and Z flip between two states.
    pub fn classic_set() -> Vec<Self> {
        let brick = |picture, pivot| Self::turning_about(Cell::drawn(picture), pivot, Kicks::None);
        let flipping = |mut brick: Self, upright: usize| {
            brick.states = [0, upright, 0, upright].map(|turns| brick.states[turns].clone());
            brick
        };
        let top_middle = Cell::new(0, 2);
        vec![
            flipping(brick("####", Cell::new(0, 4)), 1),
            brick("###/..#", top_middle),
            brick("###/#..", top_middle),
            brick("##/##", Cell::new(1, 1)),
            flipping(brick(".##/##.", top_middle), 3),
            brick("###/.#.", top_middle),
            flipping(brick("##./.##", top_middle), 3),
        ]
    }

    /// A brick that turns about its centre of mass. Its top row and left column must have cells.
    pub fn custom(cells: Vec<Cell>) -> Self {
        let sides = cells.iter().map(|cell| cell.row.max(cell.column) + 1);
        let reach = (sides.max().unwrap() - 2).clamp(1, 7);
        let pivot = pivot_of(&cells);
        Self::turning_about(cells, pivot, Kicks::Custom { reach })
    }

    /// The longer side of its rectangle.
    pub fn length(&self) -> i32 {
        self.size().row.max(self.size().column)
    }

    /// Whether it is larger than 4x4.
    pub fn is_large(&self) -> bool {
        self.length() > 4
    }

    /// Its rows and columns as it spawns.
    pub fn size(&self) -> Cell {
        (self.states[0].iter()).fold(Cell::default(), |size, cell| {
            Cell::new(size.row.max(cell.row + 1), size.column.max(cell.column + 1))
        })
    }
}

/// A brick somewhere in the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its place in the set.
    pub brick: usize,
    /// Quarter turns to the right since it spawned, modulo 4.
    pub turns: usize,
    /// Added to the cells of the brick's state.
    pub at: Cell,
}

impl Piece {
    pub fn cells(self, bricks: &[Brick]) -> impl Iterator<Item = Cell> {
        (bricks[self.brick].states[self.turns].iter()).map(move |&cell| cell + self.at)
    }

    pub fn moved(self, by: Cell) -> Self {
        Self {
            at: self.at + by,
            ..self
        }
    }

    pub fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Right => 1,
            Turn::Half => 2,
            Turn::Left => 3,
        };
        Self {
            turns: (self.turns + quarters) % 4,
            ..self
        }
    }
}
