//! The window's sound.

#[cfg_attr(windows, path = "wasapi.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod device;
mod null_device;
mod speaker;

pub use speaker::{Output, Speaker};

/// How much a device asks for at a time, where we can choose. It buffers three times this.
const PERIOD_MS: u32 = 5;
