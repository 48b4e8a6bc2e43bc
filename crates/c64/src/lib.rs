//! A cycle-exact, deterministic Commodore 64.
//!
//! [`Machine`] is the whole computer. It does no host I/O and knows no wall time, so the same
//! calls always give the same cycles and pictures.

mod bus;
pub mod cia;
mod cpu;
pub mod disk;
mod drive;
pub mod input;
mod machine;
mod memory;
mod model;
mod port;
pub mod sid;
mod vic;

pub use bus::SidWrite;
pub use cpu::{Disassembly, Registers, Step, disassemble};
pub use drive::DiskDrive;
pub use input::{Input, Key, Port, Switch};
pub use machine::{Machine, Stop};
pub use memory::Roms;
pub use model::{Model, UnknownModel};
pub use vic::{Frame, PALETTE, Raster};
