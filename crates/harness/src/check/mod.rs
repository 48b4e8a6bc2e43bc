//! Finding out whether code is right, and where it goes wrong.

pub mod spec;
pub mod trace;
