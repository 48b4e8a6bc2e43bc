//! The window, checked and measured under Xvfb with keys from xdotool.

pub mod checks;
mod desktop;
mod keeping;
mod layouts;
mod saves;
pub mod soak;
pub mod windows;
