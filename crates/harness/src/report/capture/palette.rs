//! What the VIC-II's sixteen colours look like.

use std::fmt;

/// The colours in one of Philip "Pepto" Timmermann's two sets of measurements, with the values that
/// VICE has under the same names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    /// The later and brighter one.
    #[default]
    Colodore,
    /// The one of 2001.
    Pepto,
}

#[rustfmt::skip]
const COLODORE: [u32; Palette::COLOURS] = [
    0x000000, 0xffffff, 0x96282e, 0x5bd6ce, 0x9f2dad, 0x41b936, 0x2724c4, 0xeff347,
    0x9f4815, 0x5e3500, 0xda5f66, 0x474747, 0x787878, 0x91ff84, 0x6864ff, 0xaeaeae,
];

impl Palette {
    /// Every palette.
    pub const ALL: [Self; 2] = [Self::Colodore, Self::Pepto];
    /// How many colours a palette has.
    pub const COLOURS: usize = 16;

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Colodore => "colodore",
            Self::Pepto => "pepto",
        }
    }

    /// A colour as `0xRRGGBB`. As in the VIC-II's registers, only its low four bits count.
    #[inline]
    pub fn packed(self, colour: u8) -> u32 {
        let colour = usize::from(colour) % Self::COLOURS;
        let [red, green, blue] = c64::PALETTE[colour];
        match self {
            Self::Colodore => COLODORE[colour],
            Self::Pepto => u32::from_be_bytes([0, red, green, blue]),
        }
    }

    /// A colour as red, green and blue.
    #[inline]
    pub fn rgb(self, colour: u8) -> [u8; 3] {
        let [_, rgb @ ..] = self.packed(colour).to_be_bytes();
        rgb
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
