//! A set of bricks, and its form in the game's memory.

use formats::{D64, Error, Result};

use super::{Cell, Colour, Pattern};
use crate::record;

/// Of the square in which the game keeps a brick.
const LEAST_SIDE: u8 = 4;

/// A pattern, as it spawns, and its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub colour: Colour,
    pub pattern: Pattern,
}

/// One to sixteen bricks, dealt as one bag. A brick that is listed twice comes twice as often.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrickSet(Vec<Brick>);

impl BrickSet {
    /// As many bricks as the game has room for.
    pub const LIMIT: usize = 16;

    /// Refuses no bricks, and too many.
    pub fn new(bricks: Vec<Brick>) -> Result<Self> {
        match bricks.len() {
            0 => Err(Error::new(
                "there are no bricks: write one a line, as in `red 2,3;010;111`",
            )),
            1..=Self::LIMIT => Ok(Self(bricks)),
            count => Err(Error::new(format!(
                "{count} bricks, but a set holds up to {}",
                Self::LIMIT
            ))),
        }
    }

    /// The bricks, in the order that numbers them.
    pub fn bricks(&self) -> &[Brick] {
        &self.0
    }

    /// The set that the editor last saved on a disk.
    pub fn saved_on(disk: &D64) -> Result<Self> {
        let set = Self::from_game_bytes(&record::Record::Bricks.read(disk)?.data);
        set.ok_or_else(|| Error::new("the saved set has a brick that the editor cannot make"))
    }

    /// As `roms/tetris/memory/bricks.s` describes it, each brick in the smallest square that will do.
    pub(crate) fn to_game_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.0.len() as u8];
        for &Brick { colour, pattern } in &self.0 {
            let side = pattern.rows().max(pattern.columns()).max(LEAST_SIDE);
            bytes.push((side - LEAST_SIDE) << 4 | colour as u8);
            let cells: Vec<Cell> = Cell::of_square(side).collect();
            bytes.extend(cells.chunks(8).map(|eight| {
                let filled = (0..).zip(eight).filter(|&(_, &cell)| pattern.has(cell));
                filled.map(|(place, _)| 0x80 >> place).sum::<u8>()
            }));
        }
        bytes
    }

    /// The set that `bytes` start with, if they are one.
    pub fn from_game_bytes(mut bytes: &[u8]) -> Option<Self> {
        let count = *bytes.split_off_first()?;
        let bricks = (0..count).map(|_| {
            let first = *bytes.split_off_first()?;
            let side = Some(LEAST_SIDE + (first >> 4)).filter(|&side| side <= Pattern::SIDE)?;
            let bits = bytes.split_off(..usize::from(side * side).div_ceil(8))?;
            let is_set = |place: usize| bits[place / 8] & 0x80 >> (place % 8) != 0;
            let cells = Cell::of_square(side).enumerate();
            Some(Brick {
                colour: Colour::from_code(first & 15)?,
                pattern: Pattern::from_cells(
                    cells.filter_map(|(at, cell)| is_set(at).then_some(cell)),
                )?,
            })
        });
        Self::new(bricks.collect::<Option<_>>()?).ok()
    }
}
