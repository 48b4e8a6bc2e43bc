//! A brick's cells, and htetris's matrix string for them.

use std::fmt;
use std::str::FromStr;

use formats::{Error, Result};

/// A place in a pattern, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

/// At least one cell of a 10x10 box, connected or not, trimmed to its own rectangle.
///
/// As text it is the rows, the columns, and then each row from the top: `2,3;010;111`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(u128);

impl Cell {
    /// The cells of a square, in reading order.
    pub fn of_square(side: u8) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |row| (0..side).map(move |column| Self { row, column }))
    }
}

impl Pattern {
    /// The most rows, and the most columns.
    pub const SIDE: u8 = 10;

    /// From cells that may lie anywhere. `None` if there are none, or they are too far apart.
    pub fn from_cells(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let cells: Vec<Cell> = cells.into_iter().collect();
        let top = cells.iter().map(|cell| cell.row).min()?;
        let left = cells.iter().map(|cell| cell.column).min()?;
        let bits = cells.iter().try_fold(0, |bits, cell| {
            let (row, column) = (cell.row - top, cell.column - left);
            Some(bits | bit_of(Cell { row, column })?)
        });
        bits.map(Self)
    }

    /// Whether the pattern has this cell.
    pub fn has(self, cell: Cell) -> bool {
        bit_of(cell).is_some_and(|bit| self.0 & bit != 0)
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::of_square(Self::SIDE).filter(move |&cell| self.has(cell))
    }

    /// The height of its rectangle.
    pub fn rows(self) -> u8 {
        self.cells().fold(0, |rows, cell| rows.max(cell.row + 1))
    }

    /// The width of its rectangle.
    pub fn columns(self) -> u8 {
        self.cells()
            .fold(0, |columns, cell| columns.max(cell.column + 1))
    }
}

fn bit_of(cell: Cell) -> Option<u128> {
    (cell.row.max(cell.column) < Pattern::SIDE)
        .then(|| 1 << (cell.row * Pattern::SIDE + cell.column))
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.rows(), self.columns())?;
        for row in 0..self.rows() {
            f.write_str(";")?;
            for column in 0..self.columns() {
                write!(f, "{}", u8::from(self.has(Cell { row, column })))?;
            }
        }
        Ok(())
    }
}

/// Spaces, a last `;` and empty rows or columns at the edges make no difference.
impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rows = parse_matrix(text)?;
        let filled = rows.iter().enumerate().flat_map(|(row, cells)| {
            cells
                .match_indices('1')
                .map(move |(column, _)| [row, column])
        });
        let filled: Vec<_> = filled.collect();
        let span = |axis: usize| {
            let places = || filled.iter().map(|cell| cell[axis]);
            Some(places().min()?..places().max()? + 1)
        };
        let (Some(down), Some(across)) = (span(0), span(1)) else {
            return Err(Error::new("the brick is empty: it needs at least one 1"));
        };
        let (height, width, side) = (down.len(), across.len(), Self::SIDE);
        if height.max(width) > side.into() {
            return Err(Error::new(format!(
                "the brick is {height}x{width} (rows x columns), but the limit is {side}x{side}"
            )));
        }
        let bits = filled.iter().filter_map(|[row, column]| {
            bit_of(Cell {
                row: (row - down.start) as u8,
                column: (column - across.start) as u8,
            })
        });
        Ok(Self(bits.sum()))
    }
}

/// The rows of a matrix string, checked against the size that it states.
fn parse_matrix(text: &str) -> Result<Vec<String>> {
    let squeezed: String = text.split_whitespace().collect();
    let mut parts = squeezed.trim_end_matches(';').split(';');
    let size = parts.next().and_then(|size| size.split_once(','));
    let size = size.map(|(rows, columns)| (rows.parse::<usize>(), columns.parse::<usize>()));
    let Some((Ok(height), Ok(width))) = size else {
        return Err(Error::new(format!(
            "`{text}` is not a matrix: write the rows, the columns and each row, as in 2,3;010;111"
        )));
    };
    let rows: Vec<String> = parts.map(String::from).collect();
    if rows.len() != height {
        return Err(Error::new(format!(
            "the size {height},{width} (rows, columns) does not match the number of rows, {}",
            rows.len()
        )));
    }
    for (row, number) in rows.iter().zip(1..) {
        if let Some(cell) = row.chars().find(|cell| !matches!(cell, '0' | '1')) {
            return Err(Error::new(format!("{cell:?} is not a cell: write 0 or 1")));
        }
        if row.len() != width {
            return Err(Error::new(format!(
                "row {number} is {} long, but the size {height},{width} (rows, columns) says {width}",
                row.len()
            )));
        }
    }
    Ok(rows)
}
