//! Wells and first pieces that put the rarer rules within reach.

use rand::Rng;
use rand::seq::IndexedRandom;
use tetris::bricks::{self, BrickSet, Bricks, BuiltIn, Colour, Pattern};
use tetris::{Piece, Pieces, Well};

use crate::model::{Brick, COLUMNS};

type Row = [bool; COLUMNS];

/// Pieces and wells for clears that chance seldom sets up.
#[rustfmt::skip]
const SET_PIECES: [(&str, &str); 6] = [
    ("T",  "...#...... ###...#### .###.#####"),                       // T-spin single
    ("TT", "...#...... ###...#### ####.##### ###...#### ####.#####"), // two doubles
    ("T",  "##........ #......... #.######## #..####### #.########"), // triple
    ("TT", ".######### #########."),                                  // two minis
    ("T",  "##........ .......... #......... #..####### #.########"), // mini double
    ("J",  "####..#### ####.##### ####.#####"),                       // perfect triple
];

/// A well, and the pieces that suit it.
#[derive(Default)]
pub struct Opening {
    pub well: Well,
    pub pieces: Pieces,
}

impl Opening {
    fn of(rows: &[Row], pieces: &str) -> Self {
        let drawn = |row: &Row| String::from_iter(row.map(|full| if full { '#' } else { '.' }));
        let lines: Vec<_> = rows.iter().map(drawn).collect();
        Self {
            well: lines.join("\n").parse().unwrap(),
            pieces: pieces.parse().unwrap(),
        }
    }

    /// Noise, full of overhangs to kick against.
    pub fn caves(random: &mut impl Rng) -> Self {
        let density = random.random_range(0.15..0.45);
        let height = random.random_range(6..=Well::ROWS);
        let rows: Vec<_> = (0..height).map(|_| noise(random, density)).collect();
        let pieces = ["", "IIIIIIIIIIII", "TTTTTT"];
        Self::of(&rows, pieces.choose(random).unwrap())
    }

    /// Rows that one piece completes, perhaps not all of them, and perhaps under a roof.
    pub fn mould(random: &mut impl Rng) -> Self {
        let piece = *[Piece::ALL, &[Piece::T; 4]]
            .concat()
            .choose(random)
            .unwrap();
        let cells = Brick::modern_set()[piece as usize].states[random.random_range(0..4)].clone();
        let top = cells.iter().map(|cell| cell.row).min().unwrap();
        let left = cells.iter().map(|cell| cell.column).min().unwrap();
        let width = cells.iter().map(|cell| cell.column - left).max().unwrap() + 1;
        let margin = random.random_range(0..=COLUMNS as i32 - width);
        let mut rows = Vec::new();
        for cell in cells {
            let row = (cell.row - top) as usize;
            rows.resize(rows.len().max(row + 1), [true; COLUMNS]);
            rows[row][(cell.column - left + margin) as usize] = false;
        }
        if random.random_bool(0.4) {
            let row = random.random_range(0..rows.len());
            rows[row][random.random_range(0..COLUMNS)] = false;
        }
        if random.random_bool(0.4) {
            rows.insert(0, noise(random, 0.3));
        }
        Self::of(&rows, piece.name())
    }

    /// A gap that piece after piece clears lines in, for combos, chains and long queues of garbage.
    pub fn shaft(random: &mut impl Rng) -> Self {
        let fillers = [(1, "I"), (2, "O"), (3, ""), (4, "I"), (4, "")];
        let &(width, filler) = fillers.choose(random).unwrap();
        let left = random.random_range(0..=COLUMNS - width);
        let row = std::array::from_fn(|column| !(left..left + width).contains(&column));
        let height = *[3, 4, 8, 12, 16, 20].choose(random).unwrap();
        Self::of(&vec![row; height], &filler.repeat(height * width / 4))
    }

    /// A flat stack of `height` rows, and nothing but O.
    pub fn squares(random: &mut impl Rng, height: usize) -> Self {
        let rows: Vec<_> = (0..height).map(|_| noise(random, 1.0)).collect();
        Self::of(&rows, &"O".repeat(Pieces::LIMIT))
    }

    /// One of `SET_PIECES`.
    pub fn set_piece(random: &mut impl Rng) -> Self {
        let (pieces, rows) = SET_PIECES.choose(random).unwrap();
        Self {
            well: rows.replace(' ', "\n").parse().unwrap(),
            pieces: pieces.parse().unwrap(),
        }
    }
}

/// A built-in set, or 1 to 16 bricks of any pattern and of any size up to the set's own limit.
pub fn custom_bricks(random: &mut impl Rng) -> Bricks {
    if random.random_bool(0.2) {
        return Bricks::BuiltIn(*BuiltIn::ALL[1..].choose(random).unwrap());
    }
    let largest = *[4, 4, 4, 4, 5, 6, 6, 7, 8, 9, 10, 10]
        .choose(random)
        .unwrap();
    any_bricks(random, largest)
}

/// Bricks up to `largest` cells each way: scattered cells, solid blocks and bars, and rings.
pub fn any_bricks(random: &mut impl Rng, largest: u8) -> Bricks {
    let densities = *[[0.1, 0.2], [0.1, 0.2], [0.2, 0.5], [0.3, 1.0]]
        .choose(random)
        .unwrap();
    let count = random.random_range(1..=BrickSet::LIMIT);
    let count = *[1, count, count, BrickSet::LIMIT].choose(random).unwrap();
    let brick = || {
        let density = *densities.choose(random).unwrap();
        let [rows, columns] = [(); 2].map(|()| {
            let any = random.random_range(1..=largest);
            *[1, any, any, any, largest, largest].choose(random).unwrap()
        });
        let is_ring = random.random_bool(0.1);
        let cells = bricks::Cell::of_square(largest).filter(|&bricks::Cell { row, column }| {
            let is_edge = row == 0 || column == 0 || row + 1 == rows || column + 1 == columns;
            row < rows
                && column < columns
                && if is_ring {
                    is_edge
                } else {
                    random.random_bool(density)
                }
        });
        let pattern = Pattern::from_cells(cells)?;
        let colour = *Colour::ALL.choose(random).unwrap();
        Some(bricks::Brick { colour, pattern })
    };
    let bricks = std::iter::repeat_with(brick).flatten().take(count);
    Bricks::Imported(BrickSet::new(bricks.collect()).unwrap())
}

/// A row with at least one hole.
fn noise(random: &mut impl Rng, density: f64) -> Row {
    let mut row: Row = std::array::from_fn(|_| random.random_bool(density));
    row[random.random_range(0..COLUMNS)] = false;
    row
}
