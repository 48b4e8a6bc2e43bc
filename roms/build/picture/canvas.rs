//! The screen as the VIC-II has it in high resolution: each cell is one colour on black.

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 25;
pub const CELL_SIDE: i32 = 8;
pub const BLACK: u8 = 0;

/// A cell's rows of pixels, from the top.
pub type Glyph = [u8; CELL_SIDE as usize];

#[derive(Clone, Copy)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Drawn,
    /// One of the glyphs that the game keeps moving, by its place among them.
    Moving(usize),
    /// The game always covers this cell.
    Hidden,
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub glyph: Glyph,
    pub colour: u8,
    pub content: Content,
}

pub struct Canvas {
    pub cells: Vec<Cell>,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            cells: vec![Cell::default(); COLUMNS * ROWS],
        }
    }

    /// The cell that holds a pixel, if that is on the screen and not hidden.
    pub fn cell_at(&mut self, Point { x, y }: Point) -> Option<&mut Cell> {
        let column = usize::try_from(x.div_euclid(CELL_SIDE)).ok()?;
        let row = usize::try_from(y.div_euclid(CELL_SIDE)).ok()?;
        let cell =
            (column < COLUMNS && row < ROWS).then(|| &mut self.cells[row * COLUMNS + column]);
        cell.filter(|cell| cell.content != Content::Hidden)
    }

    /// Any colour but black becomes that of the pixel's whole cell.
    pub fn plot(&mut self, point: Point, colour: u8) {
        let Some(cell) = self.cell_at(point) else {
            return;
        };
        let row = &mut cell.glyph[(point.y % CELL_SIDE) as usize];
        let bit = 0x80 >> (point.x % CELL_SIDE);
        if colour == BLACK {
            *row &= !bit;
        } else {
            *row |= bit;
            cell.colour = colour;
        }
        cell.content = Content::Drawn;
    }
}
