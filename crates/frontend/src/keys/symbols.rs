//! Which C64 keys type a character.

use c64::input::{Input, Key};

/// What a chord needs of SHIFT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// It follows the host's Shift keys.
    AsHeld,
    Down,
    Up,
}

/// What one host key holds down on the C64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub input: Input,
    pub shift: Shift,
}

impl Chord {
    /// An input by itself.
    pub const fn plain(input: Input) -> Self {
        Self {
            input,
            shift: Shift::AsHeld,
        }
    }

    /// A key with SHIFT.
    pub const fn shifted(key: Key) -> Self {
        Self {
            input: Input::Key(key),
            shift: Shift::Down,
        }
    }

    /// The chord that types `character`, wherever the host has it. `\`, `^` and `_` stand for the
    /// C64's pound and arrows, which have their codes.
    pub fn typing(character: char) -> Option<Self> {
        if let Some(key) = Key::under(character) {
            return Some(Self::shifted(key));
        }
        let key = match character {
            '\\' | '£' => Key::Pound,
            '^' => Key::UpArrow,
            '_' | '`' => Key::LeftArrow,
            _ => Key::marked(character)?,
        };
        let follows_shift = character.is_ascii_alphabetic() || character == ' ';
        let shift = if follows_shift {
            Shift::AsHeld
        } else {
            Shift::Up
        };
        Some(Self {
            input: key.into(),
            shift,
        })
    }
}
