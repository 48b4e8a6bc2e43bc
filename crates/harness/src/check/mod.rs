//! Finding out whether code is right, and where it goes wrong.

pub mod inspector;
pub mod sanitize;
pub mod spec;
pub mod stubs;
pub mod trace;
pub mod watch;
