//! The host's keys and gamepad buttons, and their names in the bindings file.

use std::fmt;
use std::str::FromStr;

use minifb::Key;

#[rustfmt::skip]
const KEYS: &[Key] = {
    use Key::*;
    &[
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Down, Left, Right, Up,
        Apostrophe, Backquote, Backslash, Comma, Equal, LeftBracket, Minus, Period, RightBracket,
        Semicolon, Slash, Backspace, Delete, End, Enter, Escape, Home, Insert, Menu, PageDown,
        PageUp, Pause, Space, Tab, NumLock, CapsLock, ScrollLock, LeftShift, RightShift, LeftCtrl,
        RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper,
        NumPad0, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9,
        NumPadDot, NumPadSlash, NumPadAsterisk, NumPadMinus, NumPadPlus, NumPadEnter,
    ]
};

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
    Select,
    Start,
}

/// Anything on the host that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKey {
    Key(Key),
    Button(Pad, Button),
}

impl Button {
    #[rustfmt::skip]
    const ALL: [Self; 12] = {
        use Button::*;
        [Up, Down, Left, Right, North, South, East, West, LeftShoulder, RightShoulder, Select, Start]
    };
}

impl HostKey {
    fn all() -> impl Iterator<Item = Self> {
        let pad = |pad| Button::ALL.map(|button| Self::Button(pad, button));
        KEYS.iter()
            .copied()
            .map(Self::Key)
            .chain([Pad::Pad1, Pad::Pad2].into_iter().flat_map(pad))
    }
}

impl fmt::Display for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => f.pad(format!("{key:?}").trim_start_matches("Key")),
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
    /// Keys may have been released unseen.
    FocusChanged,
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
