//! What any frontend needs. It has no command line, window, clock or files of its own.

pub mod keys;
mod pacer;
pub mod play;
pub mod sound;
pub mod video;

pub use pacer::Pacer;
