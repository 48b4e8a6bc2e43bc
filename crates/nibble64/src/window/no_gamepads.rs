//! Stands in for `gamepads` in a build without them.

use frontend::keys::KeyEvent;

/// There is never one.
pub enum Gamepads {}

impl Gamepads {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn events(&mut self) -> Vec<KeyEvent> {
        match *self {}
    }
}
