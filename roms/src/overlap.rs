//! The names of the overlap variants.

use std::fmt;
use std::str::FromStr;

/// A way to check whether a piece overlaps the well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Overlap {
    /// The nibble check with each shape masked and shifted ahead, into generated code.
    #[default]
    Tuned,
    /// Mask and shift on every call.
    Nibble,
    /// The nibble mask shifted across screen RAM.
    Screen,
    /// The nibble check with the well masked and shifted at every lock.
    Windows,
    /// Boolean arrays ANDed cell by cell.
    Grid,
    /// A brick matrix looked up in a background matrix.
    Cells,
}

impl Overlap {
    /// In the order of the race's table.
    pub const ALL: [Self; 6] = [
        Self::Tuned,
        Self::Nibble,
        Self::Screen,
        Self::Windows,
        Self::Grid,
        Self::Cells,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tuned => "tuned",
            Self::Nibble => "nibble",
            Self::Screen => "screen",
            Self::Windows => "windows",
            Self::Grid => "grid",
            Self::Cells => "cells",
        }
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Overlap {
    type Err = UnknownOverlap;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut variants = Self::ALL.into_iter();
        variants
            .find(|variant| variant.name().eq_ignore_ascii_case(name))
            .ok_or(UnknownOverlap)
    }
}

/// The name is not that of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownOverlap;

impl fmt::Display for UnknownOverlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the variants are {}",
            Overlap::ALL.map(Overlap::name).join(", ")
        )
    }
}

impl std::error::Error for UnknownOverlap {}
