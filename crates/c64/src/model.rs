//! The two television standards.

use std::fmt;
use std::str::FromStr;

/// Which C64 this is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    /// With a 6569 VIC-II.
    #[default]
    Pal,
    /// With a 6567R8 VIC-II.
    Ntsc,
}

impl Model {
    /// Cycles in a raster line.
    #[inline]
    pub const fn cycles_per_line(self) -> u64 {
        match self {
            Self::Pal => 63,
            Self::Ntsc => 65,
        }
    }

    /// Raster lines in a frame.
    #[inline]
    pub const fn lines(self) -> u16 {
        match self {
            Self::Pal => 312,
            Self::Ntsc => 263,
        }
    }

    /// Cycles in a frame.
    #[inline]
    pub const fn cycles_per_frame(self) -> u64 {
        self.cycles_per_line() * self.lines() as u64
    }

    /// Cycles in a second.
    pub const fn clock_hz(self) -> u32 {
        match self {
            Self::Pal => 985_248,
            Self::Ntsc => 1_022_727,
        }
    }

    /// Cycles between the mains pulses that drive the CIAs' clocks.
    pub(crate) const fn mains_period(self) -> u32 {
        match self {
            Self::Pal => self.clock_hz() / 50,
            Self::Ntsc => self.clock_hz() / 60,
        }
    }
}

/// `pal` or `ntsc`.
impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pal => "pal",
            Self::Ntsc => "ntsc",
        })
    }
}

/// The text is neither model's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected pal or ntsc")]
pub struct UnknownModel;

/// In any letter case.
impl FromStr for Model {
    type Err = UnknownModel;

    fn from_str(text: &str) -> Result<Self, UnknownModel> {
        let mut models = [Self::Pal, Self::Ntsc].into_iter();
        let named = models.find(|model| model.to_string().eq_ignore_ascii_case(text));
        named.ok_or(UnknownModel)
    }
}
