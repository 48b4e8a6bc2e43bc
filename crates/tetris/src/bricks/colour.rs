//! The colours that a brick can have.

use std::fmt;
use std::str::FromStr;

use formats::Error;
use harness::capture::Palette;

/// One of the C64's colours. Black, white and the greys are kept for line clears and garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red = 2,
    Cyan = 3,
    Magenta = 4,
    Green = 5,
    Blue = 6,
    Yellow = 7,
    Orange = 8,
    Brown = 9,
    LightRed = 10,
    LightGreen = 13,
    LightBlue = 14,
}

impl Colour {
    /// Every colour: htetris's eight, then the C64's light ones.
    pub const ALL: [Self; 11] = [
        Self::Yellow,
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Magenta,
        Self::Cyan,
        Self::Brown,
        Self::LightRed,
        Self::LightGreen,
        Self::LightBlue,
    ];

    /// As files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Cyan => "cyan",
            Self::Magenta => "magenta",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Orange => "orange",
            Self::Brown => "brown",
            Self::LightRed => "light-red",
            Self::LightGreen => "light-green",
            Self::LightBlue => "light-blue",
        }
    }

    /// Red, green and blue, as the machine shows it.
    pub fn rgb(self) -> [u8; 3] {
        Palette::default().rgb(self as u8)
    }

    pub(super) fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&colour| colour as u8 == code)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// In any letter case, with or without the hyphen. `purple` is the C64's name for magenta.
impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> formats::Result<Self> {
        let letters = |name: &str| name.replace(['-', '_', ' ', '\t'], "").to_lowercase();
        let given = letters(text);
        let found = Self::ALL
            .into_iter()
            .find(|colour| letters(colour.name()) == given);
        found
            .or((given == "purple").then_some(Self::Magenta))
            .ok_or_else(|| {
                let known = Self::ALL.map(Self::name).join(", ");
                Error::new(format!("`{text}` is not a brick's colour: use {known}"))
            })
    }
}
