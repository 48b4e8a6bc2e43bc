//! The window's sound.

mod speaker;

pub use frontend::sound::{SAMPLE_RATE, SoundFrame, Synth};
pub use speaker::{Output, Speaker};
