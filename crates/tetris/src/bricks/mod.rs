//! Custom bricks: sets of up to 16 patterns, their files, and how the game turns them.
//!
//! ```
//! use tetris::bricks::BrickSet;
//!
//! let set: BrickSet = "red 2,3;010;111".parse()?;
//! assert_eq!(set.bricks()[0].pattern.cells().count(), 4);
//! # Ok::<(), formats::Error>(())
//! ```

mod colour;
mod drawing;
mod pattern;
mod set;
mod source;
mod text;
mod turns;

use std::fmt;
use std::str::FromStr;

pub use colour::Colour;
pub use drawing::Style;
pub use pattern::{Cell, Pattern};
pub use set::{Brick, BrickSet};
pub use source::Source;
pub use turns::{Pivot, Turn, Turner, shape_cells};

use crate::assembled::Assembled;
use crate::named::named_enum;

named_enum! {
    /// A set that the game brings.
    BuiltIn {
        /// The seven under the standard rules, which is not a custom set.
        Standard = "standard",
        /// The seven, turned about their centres of mass.
        Centred = "centred",
        /// Bricks of one to three cells.
        Small = "small",
        /// The twelve bricks of five cells.
        Pentomino = "pentomino",
        /// Sixteen of those of six cells.
        Hexomino = "hexomino",
        /// The seven at double size.
        Big = "big",
    }
}

impl BuiltIn {
    /// The set's bricks, as they spawn.
    pub fn set(self) -> BrickSet {
        let label = match self {
            Self::Standard | Self::Centred => "centred_set",
            Self::Small => "small_set",
            Self::Pentomino => "pentomino_set",
            Self::Hexomino => "hexomino_set",
            Self::Big => "big_set",
        };
        let mut game = Assembled::default();
        BrickSet::from_game_bytes(game.bytes_from(game.symbol(label)))
            .expect("the game's sets are sound")
    }
}

/// The bricks that modern games start with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bricks {
    BuiltIn(BuiltIn),
    /// A set that is patched into the game, beside the player's own.
    Imported(BrickSet),
}

impl Bricks {
    /// The bricks themselves.
    pub fn set(&self) -> BrickSet {
        match self {
            Self::BuiltIn(name) => name.set(),
            Self::Imported(set) => set.clone(),
        }
    }

    /// Whether the custom rules apply.
    pub fn is_custom(&self) -> bool {
        *self != Self::default()
    }
}

impl Default for Bricks {
    fn default() -> Self {
        Self::BuiltIn(BuiltIn::Standard)
    }
}

/// A built-in set's name, or a set's text.
impl FromStr for Bricks {
    type Err = formats::Error;

    fn from_str(text: &str) -> formats::Result<Self> {
        match text.parse() {
            Ok(name) => Ok(Self::BuiltIn(name)),
            Err(_) => text.parse().map(Self::Imported),
        }
    }
}

impl fmt::Display for Bricks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => name.fmt(f),
            Self::Imported(set) => set.fmt(f),
        }
    }
}
