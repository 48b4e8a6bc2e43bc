//! The host's keys and gamepad buttons, and their names in the bindings file.

use std::fmt;
use std::str::FromStr;

macro_rules! positions {
    ($($name:ident)*) => {
        /// A place on the keyboard, named after the key that a US keyboard has there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Position {
            $($name,)*
        }

        const POSITIONS: &[Position] = &[$(Position::$name,)*];
    };
}

// `LessThan` is the key that European keyboards have beside the left Shift.
positions! {
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Down Left Right Up
    Apostrophe Backquote Backslash Comma Equal LeftBracket Minus Period RightBracket Semicolon Slash
    LessThan Backspace Delete End Enter Escape Home Insert Menu PageDown PageUp Pause Space Tab
    NumLock CapsLock ScrollLock
    LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt LeftSuper RightSuper
    NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
    NumPadDot NumPadSlash NumPadAsterisk NumPadMinus NumPadPlus NumPadEnter
}

impl Position {
    /// The key of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |position: &Self| position.to_string().eq_ignore_ascii_case(name);
        POSITIONS.iter().copied().find(is_named)
    }

    /// What it types on a US keyboard, without Shift.
    pub(super) fn us_character(self) -> Option<char> {
        Some(match self {
            Self::Apostrophe => '\'',
            Self::Backquote => '`',
            Self::Comma => ',',
            Self::LeftBracket => '[',
            Self::Period => '.',
            Self::RightBracket => ']',
            Self::Semicolon => ';',
            Self::Space => ' ',
            _ => self.to_string().to_lowercase().parse().ok()?,
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(format!("{self:?}").trim_start_matches("Key"))
    }
}

/// Which gamepad, in the order in which they were first used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Pad1,
    Pad2,
}

/// A gamepad's buttons. The four on the right are named by their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    North,
    South,
    East,
    West,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    /// Pressed in.
    LeftStick,
    RightStick,
    Select,
    Start,
}

/// Anything on the host that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKey {
    Key(Position),
    Button(Pad, Button),
}

impl Button {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = {
        use Button::*;
        [
            Up, Down, Left, Right, North, South, East, West, LeftShoulder, RightShoulder,
            LeftTrigger, RightTrigger, LeftStick, RightStick, Select, Start,
        ]
    };
}

impl HostKey {
    fn all() -> impl Iterator<Item = Self> {
        let pad = |pad| Button::ALL.map(|button| Self::Button(pad, button));
        POSITIONS
            .iter()
            .copied()
            .map(Self::Key)
            .chain([Pad::Pad1, Pad::Pad2].into_iter().flat_map(pad))
    }
}

impl fmt::Display for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Button(pad, button) => write!(f, "{pad:?}.{button:?}"),
        }
    }
}

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    /// Repeats while the key is held.
    Down(HostKey),
    Up(HostKey),
    /// What the host's layout made of the `Down` before it, or of a key that has no name.
    Typed(char),
    /// Keys may be released unseen, so all count as released.
    AllUp,
    /// As `AllUp`, and the user has turned to something else.
    FocusLost,
}

impl KeyEvent {
    /// `Down` or `Up`.
    pub fn of(key: HostKey, is_down: bool) -> Self {
        if is_down {
            Self::Down(key)
        } else {
            Self::Up(key)
        }
    }
}

/// A key, alone or with the left Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub ctrl: bool,
    pub key: HostKey,
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.ctrl { "Ctrl+" } else { "" }, self.key)
    }
}

impl FromStr for Shortcut {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = plain_name(text);
        let after_ctrl = plain.strip_prefix("ctrl+");
        let name = after_ctrl.unwrap_or(&plain);
        let name_of = |key: HostKey| key.to_string().to_lowercase();
        match HostKey::all().find(|&key| name_of(key) == name) {
            Some(key) => Ok(Self {
                ctrl: after_ctrl.is_some(),
                key,
            }),
            None => {
                let names: Vec<_> = HostKey::all().map(name_of).collect();
                let hint = formats::did_you_mean(name, names.iter().map(String::as_str));
                Err(format!("`{text}` is not the name of a key{hint}"))
            }
        }
    }
}

/// A name without what people vary: letter case, and the marks between words.
pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-'], "")
}
