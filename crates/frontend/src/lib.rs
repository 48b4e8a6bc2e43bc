//! What any frontend needs. It has no command line, window, clock or files of its own.

pub mod sound;
