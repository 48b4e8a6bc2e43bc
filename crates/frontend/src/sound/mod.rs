//! Turns the machine's SID writes into sound, for a speaker or a WAV file.

mod playback;
mod synth;

pub use playback::{Playback, Quality};
pub use synth::{Chip, SAMPLE_RATE, SoundFrame, Synth};
