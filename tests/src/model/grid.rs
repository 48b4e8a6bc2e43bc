//! The well's locked cells, and how a piece moves among them.

use super::{Brick, Cell, Piece, Turn};

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 24;
pub const HIDDEN_ROWS: usize = 4;

/// What a cell of the well holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Empty,
    /// Garbage, or a cell that the game started with.
    Grey,
    /// A cell of this brick of the set.
    Brick(u8),
}

/// A well, top row first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub [[Tile; COLUMNS]; ROWS]);

/// A turn that fitted.
#[derive(Clone, Copy, Debug)]
pub struct Turned {
    pub piece: Piece,
    /// Which kick it took, from 1, or 0 for none.
    pub kick: usize,
}

impl Grid {
    /// A grid with a starting well's cells, in grey.
    pub fn holding(well: &tetris::Well) -> Self {
        let mut grid = Self([[Tile::Empty; COLUMNS]; ROWS]);
        for (row, line) in grid.0[HIDDEN_ROWS..].iter_mut().zip(well.lines()) {
            for (tile, _) in row.iter_mut().zip(line.chars()).filter(|(_, c)| *c == '#') {
                *tile = Tile::Grey;
            }
        }
        grid
    }

    /// Everything outside the well is solid.
    pub fn is_solid(&self, cell: Cell) -> bool {
        let row = self.0.get(cell.row as usize);
        row.and_then(|row| row.get(cell.column as usize)) != Some(&Tile::Empty)
    }

    pub fn fits(&self, bricks: &[Brick], piece: Piece) -> bool {
        piece.cells(bricks).all(|cell| !self.is_solid(cell))
    }

    /// The piece one step on, if it fits there.
    pub fn step(&self, bricks: &[Brick], piece: Piece, by: Cell) -> Option<Piece> {
        Some(piece.moved(by)).filter(|&piece| self.fits(bricks, piece))
    }

    /// The piece a row lower, if it fits there.
    pub fn lowered(&self, bricks: &[Brick], piece: Piece) -> Option<Piece> {
        self.step(bricks, piece, Cell::new(1, 0))
    }

    /// Where the piece would come to rest.
    pub fn landed(&self, bricks: &[Brick], mut piece: Piece) -> Piece {
        while let Some(lower) = self.lowered(bricks, piece) {
            piece = lower;
        }
        piece
    }

    /// The piece turned in place, or with the first kick that fits.
    pub fn turn(&self, bricks: &[Brick], piece: Piece, turn: Turn) -> Option<Turned> {
        let kicks = bricks[piece.brick].kicks.offsets(piece.turns, turn);
        let offsets = [Cell::default()].into_iter().chain(kicks);
        offsets.enumerate().find_map(|(kick, offset)| {
            let piece = self.step(bricks, piece.turned(turn), offset)?;
            Some(Turned { piece, kick })
        })
    }

    pub fn place(&mut self, bricks: &[Brick], piece: Piece) {
        for cell in piece.cells(bricks) {
            self.0[cell.row as usize][cell.column as usize] = Tile::Brick(piece.brick as u8);
        }
    }

    pub fn is_full(&self, row: usize) -> bool {
        !self.0[row].contains(&Tile::Empty)
    }

    pub fn is_empty(&self, row: usize) -> bool {
        self.0[row] == [Tile::Empty; COLUMNS]
    }

    pub fn full_rows(&self) -> Vec<usize> {
        (0..ROWS).filter(|&row| self.is_full(row)).collect()
    }

    pub fn remove_full_rows(&mut self) {
        for row in self.full_rows() {
            self.0[..=row].rotate_right(1);
            self.0[0] = [Tile::Empty; COLUMNS];
        }
    }

    /// Pushes a row of garbage in from below. Returns whether that pushed a cell out at the top.
    pub fn raise(&mut self, hole: usize) -> bool {
        let spilled = !self.is_empty(0);
        self.0.rotate_left(1);
        self.0[ROWS - 1] = [Tile::Grey; COLUMNS];
        self.0[ROWS - 1][hole] = Tile::Empty;
        spilled
    }
}
