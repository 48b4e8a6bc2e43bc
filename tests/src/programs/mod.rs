//! Small C64 programs for testing and timing the machine, shared with `cargo xtask`.

/// A program that `build.rs` has assembled.
macro_rules! assembled {
    ($name:literal) => {
        Prg::parse(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".prg")))
            .expect("it starts with a load address")
    };
}

mod layout;
mod scramble;

use formats::Prg;
pub use layout::SPACE_PRESSES;
pub use scramble::{Scope, Scramble};

/// Where each program's line of BASIC starts it.
pub const START: u16 = 2061;

/// Rewrites every character and colour of the screen, over and over.
pub fn screen_rewriter() -> Prg {
    assembled!("screen_rewriter")
}

/// Moves 32 sprites over a multicolour bitmap, which it changes meanwhile.
pub fn multiplexer() -> Prg {
    assembled!("multiplexer")
}

/// Shows whether Space or RETURN is down, and counts the presses of Space at [`SPACE_PRESSES`].
pub fn key_probe() -> Prg {
    assembled!("key_probe")
}

/// Does nothing but write 0 to the debug cartridge.
pub fn exit_at_once() -> Prg {
    assembled!("exit_at_once")
}
