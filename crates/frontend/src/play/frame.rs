//! One frame, with or without a player.

use harness::{Observer, Session, Stopped};

use crate::sound::SoundFrame;

/// The outcome of one frame.
pub struct Ran {
    pub stopped: Option<Stopped>,
    pub sound: SoundFrame,
    /// Whether the disk has changed, or why a save was not kept.
    pub disk: formats::Result<bool>,
}

impl Ran {
    /// Runs a frame. It is for the caller to say what became of the disk.
    pub fn frame(session: &mut Session, observer: &mut impl Observer) -> Self {
        let sound = SoundFrame::begin(session.machine());
        let stopped = session.run_frame_with(observer);
        Self {
            stopped,
            sound: sound.end(session.machine_mut()),
            disk: Ok(false),
        }
    }
}
