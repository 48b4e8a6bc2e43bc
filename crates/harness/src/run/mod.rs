//! Loading a program, then calling its routines or running it frame by frame.

pub mod boot;
pub mod call;
pub mod disk_file;
pub mod instruction;
pub mod observer;
pub mod opcode;
pub mod place;
pub mod program;
pub mod session;
