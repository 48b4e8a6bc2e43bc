//! How the game can disagree with the model.

use std::fmt::{self, Debug, Display};

/// A disagreement, in words.
#[derive(Clone)]
pub struct Difference(String);

impl Difference {
    pub(super) fn new(text: String) -> Self {
        Self(text)
    }

    /// Says where it was found.
    pub(super) fn within(self, place: impl Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }

    /// Adds what helps to understand it.
    pub(super) fn with_note(self, note: impl Display) -> Self {
        Self(format!("{}\n{note}", self.0))
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same as `Display`, so that `unwrap` keeps the pictures readable.
impl Debug for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Difference {}

pub(super) type Checked = Result<(), Difference>;

/// Checks that the game and the model agree on `what`.
pub(super) fn same<T: PartialEq + Debug>(what: &str, game: T, model: T) -> Checked {
    if game == model {
        return Ok(());
    }
    Err(Difference(format!(
        "{what}\n in the game: {game:?}\nin the model: {model:?}"
    )))
}

/// Declares a struct with the value of the game's symbol for each field, looked up once.
macro_rules! symbols {
    ($type:ident, $spelling:expr, { $($field:ident)* }) => {
        #[derive(Clone)]
        struct $type {
            $($field: usize,)*
        }

        impl $type {
            fn of(game: &tetris::Build) -> Self {
                let value = |field: &str| game.symbol(&$spelling(field)).into();
                Self { $($field: value(stringify!($field)),)* }
            }
        }
    };
}
pub(super) use symbols;
