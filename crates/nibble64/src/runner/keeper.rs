//! What must outlive a run, however it ends: the saves and the recording.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use c64::Machine;
use formats::Result;
use harness::{Drive, Session};

use super::disk::Disk;
use super::recorder::Recorder;
use crate::report::notice;

/// Has a program save what it should before it is switched off.
pub type LastWords = Rc<dyn Fn(&mut Machine)>;

pub struct Keeper {
    pub disk: Disk,
    pub recorder: Option<Recorder>,
    pub last_words: LastWords,
}

impl Keeper {
    /// What the machine is to have in its drive.
    pub fn power_on(&mut self) -> Drive {
        let drive = self.disk.at_power_on();
        if let Some(recorder) = &mut self.recorder {
            recorder.power_on(&drive);
        }
        drive
    }

    /// Lets the program finish its saving, out of sight and on a copy of `session`. Says whether
    /// the disk changed.
    pub fn power_off(&mut self, session: &Session) -> Result<bool> {
        let shared = self.disk.shared();
        shared.map_or(Ok(false), |disk| disk.power_off(session, &*self.last_words))
    }

    /// Writes the recording so far, if there is one, and returns its name.
    pub fn set_recording_aside(&mut self, session: &Session) -> Result<Option<PathBuf>> {
        let disk = self.disk.found_by_a_replay();
        let recorder = self.recorder.as_mut();
        recorder
            .map(|recorder| recorder.set_aside(session, disk))
            .transpose()
    }

    /// Saves and records, even if one of the two fails.
    pub fn finish(&mut self, session: &Session) -> Result<()> {
        let saved = self.power_off(session);
        if let Some(recorder) = &mut self.recorder {
            recorder.finish(session, self.disk.found_by_a_replay())?;
        }
        saved.map(drop)
    }
}

/// What to finish if the process ends in the middle of a call.
///
/// When its display goes away, Xlib calls `exit`, which returns to no caller and unwinds nothing.
/// It does drop the calling thread's own variables.
struct Will(Option<(Rc<RefCell<Keeper>>, Session)>);

thread_local! {
    static WILL: RefCell<Will> = const { RefCell::new(Will(None)) };
}

impl Drop for Will {
    fn drop(&mut self) {
        if let Some((keeper, session)) = self.0.take()
            && let Ok(mut keeper) = keeper.try_borrow_mut()
            && let Err(error) = keeper.finish(&session)
        {
            notice(error);
        }
    }
}

/// Has `session` finished even if the process is ended from within a library.
pub fn make_will(keeper: &Rc<RefCell<Keeper>>, session: &Session) {
    WILL.with_borrow_mut(|will| will.0 = Some((keeper.clone(), session.clone())));
}

/// The run is ending in good order.
pub fn revoke_will() {
    WILL.with_borrow_mut(|will| will.0 = None);
}
