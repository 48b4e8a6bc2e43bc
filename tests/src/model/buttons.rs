//! What a player holds down in a tick.

use std::fmt;

/// One of a player's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Soft,
    Hard,
    Cw,
    /// The second key that turns right.
    OtherCw,
    Ccw,
    Hold,
    Flip,
    Undo,
    Hint,
}

impl Button {
    pub const ALL: [Self; 11] = [
        Self::Left,
        Self::Right,
        Self::Soft,
        Self::Hard,
        Self::Cw,
        Self::OtherCw,
        Self::Ccw,
        Self::Hold,
        Self::Flip,
        Self::Undo,
        Self::Hint,
    ];
}

/// A set of buttons.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Buttons([bool; Button::ALL.len()]);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0[button as usize]
    }

    pub fn set(&mut self, button: Button, down: bool) {
        self.0[button as usize] = down;
    }

    /// Removes `button`, and says whether it was there.
    pub fn take(&mut self, button: Button) -> bool {
        std::mem::take(&mut self.0[button as usize])
    }

    /// Those that are not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| {
            self.0[index] && !other.0[index]
        }))
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&one| self.has(one))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        let mut set = Self::default();
        buttons.into_iter().for_each(|button| set.set(button, true));
        set
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
