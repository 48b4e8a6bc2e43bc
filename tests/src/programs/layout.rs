//! The addresses that both the programs and the Rust code need. `build.rs` gives them to the assembler.

/// The key probe's count of presses of Space.
pub const SPACE_PRESSES: u16 = 0xfc;

/// Where a random program logs its interrupts.
pub const INTERRUPT_LOG: u16 = 0x0d00;
/// Where its random part starts.
pub const BODY: u16 = 0x2000;
/// Where its random bytes start.
pub const NOISE: u16 = 0x8000;
/// Where its random instructions read and write. The VIC-II can show it as a font or a bitmap.
pub const SCRATCH: u16 = 0xa000;
