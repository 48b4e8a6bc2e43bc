//! Earlier states of the run, for rewinding and for the saved state.

use std::collections::VecDeque;

use harness::Session;

use crate::keys::Held;

const FRAMES_APART: u32 = 8;
/// 32 seconds on NTSC and 38 on PAL.
const MOST_SNAPSHOTS: usize = 240;
/// Each snapshot is shown for this long, so that rewinding runs at about three times play's speed.
const FRAMES_SHOWN: u32 = 3;

/// A session, and the live inputs that it has been told are down.
#[derive(Clone)]
pub struct Snapshot {
    pub session: Session,
    pub held: Held,
}

/// Why there is no state to restore.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoState {
    NeverSaved,
    OlderThanDisk,
}

/// The recent past.
pub struct History {
    snapshots: VecDeque<Snapshot>,
    frames_to_next_snapshot: u32,
    frames_to_next_step_back: u32,
    saved: Result<Snapshot, NoState>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            snapshots: VecDeque::new(),
            frames_to_next_snapshot: 0,
            frames_to_next_step_back: 0,
            saved: Err(NoState::NeverSaved),
        }
    }
}

impl History {
    /// To be called before each frame that is played.
    pub fn advance(&mut self, present: impl FnOnce() -> Snapshot) {
        self.frames_to_next_step_back = 0;
        if is_due(&mut self.frames_to_next_snapshot, FRAMES_APART) {
            if self.snapshots.len() == MOST_SNAPSHOTS {
                self.snapshots.pop_front();
            }
            self.snapshots.push_back(present());
        }
    }

    /// To be called for each frame of rewinding. Gives the state to go back to, when one is due.
    pub fn rewind(&mut self) -> Option<Snapshot> {
        self.frames_to_next_snapshot = 0;
        is_due(&mut self.frames_to_next_step_back, FRAMES_SHOWN)
            .then(|| self.snapshots.pop_back())?
    }

    /// Whether rewinding can go no further.
    pub fn is_empty(&self) -> bool {
        self.snapshots.is_empty()
    }

    pub fn save(&mut self, present: Snapshot) {
        self.saved = Ok(present);
    }

    pub fn restore(&self) -> Result<Snapshot, NoState> {
        self.saved.clone()
    }

    /// Forgets every state, because the program has saved to its disk. An earlier one would hold
    /// the old scores in RAM, and its next save would write them over the new.
    pub fn close_the_past(&mut self) {
        self.snapshots.clear();
        self.frames_to_next_snapshot = 0;
        if self.saved.is_ok() {
            self.saved = Err(NoState::OlderThanDisk);
        }
    }
}

/// True now and then every `period` calls.
fn is_due(countdown: &mut u32, period: u32) -> bool {
    let is_due = *countdown == 0;
    *countdown = if is_due { period - 1 } else { *countdown - 1 };
    is_due
}

#[cfg(test)]
mod tests {
    use c64::{Input, Machine, Model};
    use formats::Prg;
    use harness::capture::FrameHash;

    use super::*;

    fn game(model: Model) -> Session {
        let prg = Prg::parse(roms::game(roms::Overlap::Tuned).unwrap().bytes).unwrap();
        let mut machine = Machine::new(model, harness::builtin_roms());
        harness::start(&mut machine, &prg, None).unwrap();
        Session::new(machine)
    }

    fn snapshot(session: &Session) -> Snapshot {
        Snapshot {
            session: session.clone(),
            held: Held::new(),
        }
    }

    /// Plays up to `end`, with input that depends only on the frame's number.
    fn play(session: &mut Session, history: &mut History, end: u64) -> Vec<String> {
        let keys =
            ["return", "j", "i", "space", "l", "c", "k"].map(|name| name.parse::<Input>().unwrap());
        let start = session.frames();
        let play_frame = |frame: u64| {
            history.advance(|| snapshot(session));
            session.set_input(keys[(frame / 4 % 7) as usize], frame % 4 < 2);
            session.run_frame();
            let mut hash = FrameHash::default();
            hash.push(session.machine().frame());
            hash.to_string()
        };
        (start..end).map(play_frame).collect()
    }

    #[test]
    fn rewinding_and_replaying_gives_the_same_frames_and_recording() {
        let (mut session, mut history) = (game(Model::Pal), History::default());
        let frames = play(&mut session, &mut history, 400);
        let recording = session.recording().to_string();
        session = (0..75)
            .filter_map(|_| history.rewind())
            .last()
            .unwrap()
            .session;
        assert_eq!(session.frames(), 200);
        assert_eq!(play(&mut session, &mut history, 400), frames[200..]);
        assert_eq!(session.recording().to_string(), recording);
    }

    #[test]
    fn it_keeps_thirty_seconds_and_no_more_than_forty() {
        let (mut session, mut history) = (game(Model::Ntsc), History::default());
        session.machine_mut().set_drawing(false);
        while session.frames() < 45 * 60 {
            history.advance(|| snapshot(&session));
            session.run_frame();
        }
        let kept = session.frames() - history.snapshots[0].session.frames();
        assert!((30 * 60..40 * 60).contains(&kept), "{kept} frames");
    }

    #[test]
    fn nothing_goes_back_past_a_save_to_disk() {
        let (session, mut history) = (game(Model::Pal), History::default());
        history.advance(|| snapshot(&session));
        history.save(snapshot(&session));
        history.close_the_past();
        assert!(history.rewind().is_none());
        assert_eq!(history.restore().err(), Some(NoState::OlderThanDisk));
    }
}
