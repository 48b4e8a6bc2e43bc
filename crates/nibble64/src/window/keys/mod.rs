//! From the host's keys and gamepads to hotkeys and the C64's inputs.

mod bindings;
mod bindings_file;
#[cfg(feature = "gamepads")]
mod gamepads;
mod host;
mod hotkey;
mod keyboard;
mod symbols;

pub use bindings::{Bindings, Section};
#[cfg(feature = "gamepads")]
pub use gamepads::Gamepads;
pub use host::{HostKey, KeyEvent};
pub use hotkey::Hotkey;
pub use keyboard::{Held, Keyboard};
