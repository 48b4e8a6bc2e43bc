//! What the game's menus set, for a caller that skips them.

use std::ops::RangeInclusive;

use crate::named::named_enum;

named_enum! {
    /// Who steers a side in versus.
    Controller {
        Keys = "keys",
        /// The second player's keys.
        Keys2 = "keys2",
        Joystick1 = "joy1",
        Joystick2 = "joy2",
        /// The computer at its weakest.
        Computer1 = "cpu1",
        Computer2 = "cpu2",
        Computer3 = "cpu3",
        Computer4 = "cpu4",
        /// The computer at its strongest.
        Computer5 = "cpu5",
    }
}

named_enum! {
    /// How much faster than gravity a soft drop is.
    SoftDrop {
        Times5 = "5",
        Times10 = "10",
        Times20 = "20",
        Times40 = "40",
        Instant = "instant",
    }
}

/// Each that is `None` keeps the game's own value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub left: Option<Controller>,
    pub right: Option<Controller>,
    /// Hundredths of a second before auto-shift starts.
    pub shift_delay: Option<u8>,
    /// Hundredths of a second between its steps; 0 is instant.
    pub shift_repeat: Option<u8>,
    pub soft_drop: Option<SoftDrop>,
    /// Hundredths of a second that a line clear takes.
    pub clear_delay: Option<u8>,
}

impl Controller {
    /// Whether this is the computer, at any strength.
    pub fn is_computer(self) -> bool {
        self as u8 >= Self::Computer1 as u8
    }
}

impl Settings {
    /// What `shift_delay` may be.
    pub const SHIFT_DELAYS: RangeInclusive<u8> = 5..=30;
    /// What `shift_repeat` may be.
    pub const SHIFT_REPEATS: RangeInclusive<u8> = 0..=10;
    /// What `clear_delay` may be.
    pub const CLEAR_DELAYS: RangeInclusive<u8> = 0..=50;

    /// A `shift_delay` from milliseconds, as users write it.
    pub fn parse_shift_delay(milliseconds: &str) -> Result<u8, String> {
        hundredths(milliseconds, Self::SHIFT_DELAYS)
    }

    /// A `shift_repeat` from milliseconds, as users write it.
    pub fn parse_shift_repeat(milliseconds: &str) -> Result<u8, String> {
        hundredths(milliseconds, Self::SHIFT_REPEATS)
    }

    /// A `clear_delay` from milliseconds, as users write it.
    pub fn parse_clear_delay(milliseconds: &str) -> Result<u8, String> {
        hundredths(milliseconds, Self::CLEAR_DELAYS)
    }
}

pub(crate) fn in_milliseconds(hundredths: u8) -> u16 {
    u16::from(hundredths) * 10
}

fn hundredths(milliseconds: &str, mut range: RangeInclusive<u8>) -> Result<u8, String> {
    let (least, most) = (
        in_milliseconds(*range.start()),
        in_milliseconds(*range.end()),
    );
    let found = range.find(|&hundredths| milliseconds.parse() == Ok(in_milliseconds(hundredths)));
    found.ok_or_else(|| format!("give milliseconds from {least} to {most}, in tens"))
}
