//! The keyboard and both joysticks, and the names that input scripts give them.

#![warn(missing_docs)]

mod key;

use std::fmt;
use std::str::FromStr;

pub use key::Key;

/// Anything that a player can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Input {
    /// A key of the 8x8 matrix.
    Key(Key),
    /// RESTORE, which is wired to the NMI line instead of the matrix.
    Restore,
    /// One switch of a joystick.
    Joystick(Port, Switch),
}

/// A name that belongs to no key or joystick switch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a C64 key or joystick switch")]
pub struct UnknownInput(pub String);

/// Declares an enum whose variants print as, and parse from, the given names. Later names are aliases.
macro_rules! named_enum {
    ($(#[$doc:meta])* $type:ident { $($variant:ident = $name:literal $(| $alias:literal)*,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $name,)*
                })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownInput;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name.to_ascii_lowercase().replace(['_', '-', '/'], "").as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)*
                    _ => Err($crate::UnknownInput(name.to_owned())),
                }
            }
        }
    };
}
use named_enum;

named_enum! {
    /// A control port. Port 1 shares CIA 1's port B with the keyboard, and port 2 its port A.
    Port {
        One = "joy1",
        Two = "joy2",
    }
}

named_enum! {
    /// A joystick's switches: five in the order of their bits, then the second and third buttons that
    /// some sticks have on the paddle lines.
    Switch {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Fire = "fire",
        Fire2 = "fire2",
        Fire3 = "fire3",
    }
}

impl Switch {
    /// The five that every stick has, on a CIA's lines.
    pub const WIRED: [Self; 5] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Fire];
}

impl Input {
    /// Every key and switch.
    pub fn all() -> impl Iterator<Item = Self> {
        let joystick = |port| Switch::ALL.map(|switch| Self::Joystick(port, switch));
        let keys = Key::ALL.into_iter().map(Self::Key);
        keys.chain([Self::Restore])
            .chain(Port::ALL.into_iter().flat_map(joystick))
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Restore => f.pad("restore"),
            Self::Joystick(port, switch) => f.pad(&format!("{port}.{switch}")),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    /// Takes a name in any letter case, or the character printed on a key.
    fn from_str(name: &str) -> Result<Self, UnknownInput> {
        let joystick = || {
            let (port, switch) = name.split_once('.')?;
            Some(Self::Joystick(port.parse().ok()?, switch.parse().ok()?))
        };
        let key = || {
            name.parse()
                .ok()
                .or_else(|| Key::marked(name.parse().ok()?))
        };
        let restore = name
            .eq_ignore_ascii_case("restore")
            .then_some(Self::Restore);
        restore
            .or_else(joystick)
            .or_else(|| key().map(Self::Key))
            .ok_or_else(|| UnknownInput(name.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_reads_back_from_its_name_in_any_case() {
        assert_eq!(Input::all().count(), 79);
        for input in Input::all() {
            assert_eq!(input.to_string().parse(), Ok(input));
            assert_eq!(input.to_string().to_uppercase().parse(), Ok(input));
        }
    }

    #[test]
    fn a_key_also_answers_to_what_is_printed_on_it() {
        for (name, key) in [
            ("RUN/STOP", Key::RunStop),
            ("cursor_down", Key::CursorDown),
            ("C=", Key::Commodore),
            (".", Key::Period),
            ("-", Key::Minus),
            ("/", Key::Slash),
            ("£", Key::Pound),
        ] {
            assert_eq!(name.parse(), Ok(Input::Key(key)));
        }
    }

    #[test]
    fn other_names_are_refused() {
        for name in ["", "_", "joy3.fire", "joy1.", "joy1", "left", "f2", "é"] {
            assert_eq!(name.parse::<Input>(), Err(UnknownInput(name.into())));
        }
    }
}
