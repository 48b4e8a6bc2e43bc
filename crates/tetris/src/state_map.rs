//! Where and how a build of the game keeps its state.
//!
//! A recording carries the map of the game that it ran, so this is a stored format. When the game
//! comes to keep something in a new way, add a variant; never change what one means.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Side, Well};

type Ram = [u8; 0x1_0000];

/// All that the host needs in order to read a [`State`](crate::State).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StateMap {
    pub has_two_sides: Number,
    pub left: SideMap,
    pub right: SideMap,
}

/// One player's part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SideMap {
    /// By the name of the state's field. An older game lacks the newer ones.
    pub numbers: BTreeMap<String, Number>,
    pub well: Cells,
}

/// A number in RAM. Longer ones have their low byte first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Number {
    Binary {
        at: u16,
        bytes: u8,
    },
    /// Two digits a byte.
    Decimal {
        at: u16,
        bytes: u8,
    },
    /// Hundredths, seconds and minutes, each in two digits, as a count of hundredths.
    Clock {
        at: u16,
    },
    /// 1 if the byte is in this range, and otherwise 0.
    Within {
        at: u16,
        least: u8,
        most: u8,
    },
    /// 1 if the byte has any of these bits, and otherwise 0.
    AnyBit {
        at: u16,
        mask: u8,
    },
}

/// The locked cells of a well's visible rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cells {
    /// A 16-bit word for each row from the top, in two tables, with the last column in bit `shift`.
    /// The byte at `index_at` is added to both addresses; while it is 0 there is no well.
    Rows {
        high: u16,
        low: u16,
        index_at: u16,
        shift: u8,
    },
    /// Likewise, but one table has columns 0 to 7, and the other columns 2 to 9.
    Halves {
        left: u16,
        right: u16,
        index_at: u16,
    },
}

impl StateMap {
    pub fn side(&self, side: Side) -> &SideMap {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl SideMap {
    /// `None` if this game does not keep it.
    pub fn number(&self, name: &str, ram: &Ram) -> Option<u32> {
        self.numbers.get(name).map(|number| number.read(ram))
    }
}

fn byte(ram: &Ram, address: u16, offset: u16) -> u8 {
    ram[usize::from(address.wrapping_add(offset))]
}

impl Number {
    pub fn read(self, ram: &Ram) -> u32 {
        let four = |at, count: u8| {
            [0, 1, 2, 3].map(|offset| {
                if offset < count.into() {
                    byte(ram, at, offset)
                } else {
                    0
                }
            })
        };
        match self {
            Self::Binary { at, bytes } => u32::from_le_bytes(four(at, bytes)),
            Self::Decimal { at, bytes } => decimal(&four(at, bytes)),
            Self::Clock { at } => decimal(&four(at, 2)) + 6000 * decimal(&[byte(ram, at, 2)]),
            Self::Within { at, least, most } => (least..=most).contains(&byte(ram, at, 0)).into(),
            Self::AnyBit { at, mask } => (byte(ram, at, 0) & mask != 0).into(),
        }
    }
}

impl Cells {
    pub fn read(self, ram: &Ram) -> Well {
        match self {
            Self::Rows {
                high,
                low,
                index_at,
                shift,
            } => {
                let index = u16::from(byte(ram, index_at, 0));
                Well::from_rows(std::array::from_fn(|row| {
                    let word = [high, low].map(|table| byte(ram, table, index + row as u16));
                    let cells = u16::from_be_bytes(word).unbounded_shr(shift.into());
                    if index == 0 { 0 } else { cells }
                }))
            }
            Self::Halves {
                left,
                right,
                index_at,
            } => {
                let index = u16::from(byte(ram, index_at, 0));
                Well::from_rows(std::array::from_fn(|row| {
                    let half = |table| u16::from(byte(ram, table, index + row as u16));
                    if index == 0 {
                        0
                    } else {
                        half(left) << 2 | half(right)
                    }
                }))
            }
        }
    }
}

/// Two digits a byte, low byte first.
pub(crate) fn decimal(bytes: &[u8]) -> u32 {
    let pairs = bytes
        .iter()
        .rev()
        .map(|byte| u32::from((byte >> 4) * 10 + (byte & 15)));
    pairs.fold(0, |value, pair| value * 100 + pair)
}
