//! A well, cell by cell: the naive check that the 6502 routines must agree with.

use std::fmt::Write;
use std::ops::RangeInclusive;

use super::shape::{Cell, Shape};

/// A shape, by its number, with the top left of its box at a position in a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Its place in the table of shapes.
    pub number: u8,
    /// What the table holds there.
    pub shape: Shape,
    /// One of [`Self::COLUMNS`].
    pub column: i8,
    /// One of [`Self::ROWS`]. Row 0 is the top hidden row.
    pub row: i8,
}

impl Placement {
    /// The columns that a move or kick can ask about.
    pub const COLUMNS: RangeInclusive<i8> = -3..=9;
    /// The rows that a move or kick can ask about.
    pub const ROWS: RangeInclusive<i8> = -6..=27;

    /// The shape at every position that can be asked about.
    pub fn everywhere(number: u8, shape: Shape) -> impl Iterator<Item = Self> {
        Self::ROWS.flat_map(move |row| {
            Self::COLUMNS.map(move |column| Self {
                number,
                shape,
                column,
                row,
            })
        })
    }

    pub(super) fn is_in_range(self) -> bool {
        Self::COLUMNS.contains(&self.column) && Self::ROWS.contains(&self.row)
    }

    pub(super) fn moved(self, right: i8, down: i8) -> Self {
        Self {
            column: self.column + right,
            row: self.row + down,
            ..self
        }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        self.shape.cells().map(move |cell| Cell {
            column: self.column + cell.column,
            row: self.row + cell.row,
        })
    }
}

/// Rows pushed in from below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garbage {
    /// How many, from 1 to 24.
    pub rows: u8,
    /// The column that they leave empty.
    pub hole: u8,
}

/// The locked cells of a well, hidden rows included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// From the top left; `true` is filled.
    pub rows: [[bool; Self::WIDTH]; Self::HEIGHT],
}

impl Board {
    /// Columns in a well.
    pub const WIDTH: usize = 10;
    /// Rows in a well.
    pub const HEIGHT: usize = 24;
    /// The rows at the top that a player does not see.
    pub const HIDDEN_ROWS: usize = 4;

    /// Every cell is filled but those of a placement inside the well.
    pub(super) fn full_around(placement: Placement) -> Self {
        let mut rows = [[true; Self::WIDTH]; Self::HEIGHT];
        for cell in placement.cells() {
            rows[cell.row as usize][cell.column as usize] = false;
        }
        Self { rows }
    }

    /// Whether the cell is filled, or `None` outside the well.
    fn get(&self, cell: Cell) -> Option<bool> {
        let row = self.rows.get(usize::try_from(cell.row).ok()?)?;
        row.get(usize::try_from(cell.column).ok()?).copied()
    }

    pub(super) fn is_solid(&self, cell: Cell) -> bool {
        self.get(cell).unwrap_or(true)
    }

    /// Whether a cell of the shape is on a block, a wall, the floor or the ceiling.
    pub fn overlaps(&self, placement: Placement) -> bool {
        placement.cells().any(|cell| self.is_solid(cell))
    }

    /// Fills the cells of a free placement. Returns the rows that this completed, with bit 0 for
    /// the top row of its box.
    pub(super) fn merge(&mut self, placement: Placement) -> u16 {
        let mut full_rows = 0;
        for cell in placement.cells() {
            let row = &mut self.rows[cell.row as usize];
            row[cell.column as usize] = true;
            if !row.contains(&false) {
                full_rows |= 1 << (cell.row - placement.row);
            }
        }
        full_rows
    }

    /// Removes the rows that [`merge`](Self::merge) reported.
    pub(super) fn clear(&mut self, placement: Placement, full_rows: u16) {
        for offset in (0..Shape::LARGEST_SIDE).filter(|offset| full_rows >> offset & 1 == 1) {
            self.rows[..=(placement.row + offset) as usize].rotate_right(1);
            self.rows[0].fill(false);
        }
    }

    /// Merges a free placement and clears the rows that it completes.
    pub fn lock(&mut self, placement: Placement) {
        let full_rows = self.merge(placement);
        self.clear(placement, full_rows);
    }

    /// Adds garbage, and says whether it pushed a cell out of the top.
    pub fn raise(&mut self, garbage: Garbage) -> bool {
        let count = usize::from(garbage.rows);
        let overflows = self.rows[..count].as_flattened().contains(&true);
        self.rows[..count].fill(std::array::from_fn(|column| {
            column != usize::from(garbage.hole)
        }));
        self.rows.rotate_left(count);
        overflows
    }

    /// Draws the well around a placement: `#` is a block, `o` the piece, `X` where it overlaps.
    pub fn picture(&self, placement: Placement) -> String {
        let mut text = String::new();
        let rows = placement.cells().map(|cell| cell.row);
        for row in placement.row.min(0)..=rows.fold(Self::HEIGHT as i8, i8::max) {
            let line: String = (-3..Self::WIDTH as i8 + 3)
                .map(|column| {
                    let cell = Cell { column, row };
                    match (placement.cells().any(|own| own == cell), self.get(cell)) {
                        (true, Some(false)) => 'o',
                        (true, _) => 'X',
                        (false, Some(true)) => '#',
                        (false, Some(false)) => '.',
                        (false, None) if !(-1..=Self::WIDTH as i8).contains(&column) => ' ',
                        (false, None) if (0..Self::HEIGHT as i8).contains(&row) => '|',
                        (false, None) => '=',
                    }
                })
                .collect();
            let _ = writeln!(text, "{row:4} {}", line.trim_end());
        }
        text
    }
}
