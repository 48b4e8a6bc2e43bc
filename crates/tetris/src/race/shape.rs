//! The cells of a shape, within its box.

/// Any set of cells in a box of up to 10x10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u128);

/// A cell of a well or a box. Rows count downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub column: i8,
    pub row: i8,
}

impl Cell {
    /// The cells of a square box, row by row.
    pub fn of_box(side: i8) -> impl Iterator<Item = Self> {
        (0..side * side).map(move |n| Self {
            column: n % side,
            row: n / side,
        })
    }

    fn word_bit(self) -> u16 {
        0x8000 >> (Shape::WORD_SIDE * self.row + self.column)
    }
}

impl Shape {
    /// The side of the box that a word holds.
    pub const WORD_SIDE: i8 = 4;
    /// The side of the largest box.
    pub const LARGEST_SIDE: i8 = 10;

    /// From a nibble a row from the top, each with its leftmost cell in the high bit.
    pub fn from_word(word: u16) -> Self {
        Self::of(Cell::of_box(Self::WORD_SIDE).filter(|cell| word & cell.word_bit() != 0))
    }

    /// As [`from_word`](Self::from_word) takes it, if it fits.
    pub fn word(self) -> Option<u16> {
        let fits = |cell: &Cell| cell.column.max(cell.row) < Self::WORD_SIDE;
        let bits = self
            .cells()
            .map(|cell| fits(&cell).then(|| cell.word_bit()));
        bits.sum()
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| left.trailing_zeros() as i8)?;
            left &= left - 1;
            Some(Cell {
                column: place % Self::LARGEST_SIDE,
                row: place / Self::LARGEST_SIDE,
            })
        })
    }

    pub(super) fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let bit = |cell: Cell| 1 << (Self::LARGEST_SIDE * cell.row + cell.column);
        Self(cells.fold(0, |bits, cell| bits | bit(cell)))
    }

    /// After a clockwise turn of a box with this side.
    pub(super) fn turned(self, side: i8) -> Self {
        Self::of(self.cells().map(|cell| Cell {
            column: side - 1 - cell.row,
            row: cell.column,
        }))
    }

    /// Pushed into the top left of its box.
    pub(super) fn trimmed(self) -> Self {
        let least = |part: fn(Cell) -> i8| self.cells().map(part).min().unwrap_or(0);
        let (left, top) = (least(|cell| cell.column), least(|cell| cell.row));
        Self::of(self.cells().map(|cell| Cell {
            column: cell.column - left,
            row: cell.row - top,
        }))
    }
}

/// A table of shapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeSet {
    /// Few and simple enough for `tuned` to give each its own code, as the seven's 28 are.
    Tetrominoes(Vec<Shape>),
    /// Any 64 or fewer. Those that are asked about start at the top left of their boxes.
    Custom(Vec<Shape>),
}

impl ShapeSet {
    /// By their places in the table.
    pub fn shapes(&self) -> &[Shape] {
        let (Self::Tetrominoes(shapes) | Self::Custom(shapes)) = self;
        shapes
    }
}
