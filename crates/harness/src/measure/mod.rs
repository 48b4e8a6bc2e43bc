//! Counting cycles: of a call, of a routine over many inputs, and of a whole program.

pub mod load;
pub mod meter;
pub mod profile;
pub mod stopwatch;
pub mod sweep;
