//! A set of bricks, and its form in the game's memory.

use formats::{D64, Error, Result};

use super::{Colour, Pattern};
use crate::record;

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

    /// A count, then for each brick its colour and its shape word, high byte first.
    pub(crate) fn to_game_bytes(&self) -> impl Iterator<Item = u8> {
        let bricks = self.0.iter().flat_map(|brick| {
            let [upper, lower] = brick.pattern.word().to_be_bytes();
            [brick.colour as u8, upper, lower]
        });
        [self.0.len() as u8].into_iter().chain(bricks)
    }

    /// The set that `bytes` start with, if they are one.
    pub fn from_game_bytes(bytes: &[u8]) -> Option<Self> {
        let (&count, bricks) = bytes.split_first()?;
        let bricks = bricks.as_chunks().0.get(..count.into())?;
        let bricks = bricks.iter().map(|&[colour, upper, lower]| {
            Some(Brick {
                colour: Colour::from_code(colour)?,
                pattern: Pattern::from_word(u16::from_be_bytes([upper, lower]))?,
            })
        });
        Self::new(bricks.collect::<Option<_>>()?).ok()
    }
}
