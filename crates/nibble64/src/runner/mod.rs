//! Runs a program frame by frame, with its disk and its captures. The window drives it, or it runs
//! by itself.

mod captures;
mod disk;
mod program;

use std::io::Write;
use std::sync::atomic::Ordering;

use c64::{DiskDrive, Machine, Model, Roms};
use harness::{Observer, Session, Stopped, Stops};

use crate::interrupt::is_interrupted;
use crate::progress::Progress;
use crate::report;
use crate::sound::SoundFrame;
pub use captures::{CaptureOptions, Captures};
pub use disk::{Disk, frame_of_setting, parse_setting};
pub use program::{Layout, Program};

/// The name under which a recording has PAL or NTSC.
pub const MODEL_SETTING: &str = "model";

/// Why the frames stopped.
#[derive(Clone, Copy)]
pub enum Ending {
    Stopped(Stopped),
    /// The user closed the window or pressed Ctrl-C.
    Quit,
}

/// What outlasts a session: the window can reset or rewind that, but not the disk or the captures.
pub struct Run<'a> {
    pub program: &'a Program<'a>,
    /// Without a window, nothing is drawn or sounded unless a capture needs it.
    pub has_window: bool,
    pub model: Model,
    pub stops: Stops,
    pub roms: Roms,
    pub disk: Disk,
    pub captures: Captures<'a>,
}

/// The outcome of one frame.
pub struct Ran {
    pub stopped: Option<Stopped>,
    pub sound: SoundFrame,
}

impl Run<'_> {
    /// A new session at frame 0, with the disk as it now is.
    pub fn power_on(&self) -> anyhow::Result<Session> {
        let mut machine = Machine::new(self.model, self.roms.clone());
        machine.set_keyboard_diodes(self.program.layout == Layout::Game);
        machine.set_drawing(self.has_window || self.captures.need_pictures());
        self.disk.insert(&mut machine);
        let first_disk = disk::excerpt(&machine, &self.program.disk_files);
        (self.program.boot)(&mut machine)?;
        machine.record_sid_writes(self.has_window || self.captures.need_sound());
        let mut session = Session::new(machine)
            .with_script(self.program.script)
            .with_stops(self.stops);
        disk::record(&mut session, first_disk);
        Ok(session)
    }

    /// Lets the program finish its saving, out of sight and on a copy of `session`. Says whether
    /// the disk changed.
    pub fn power_off(&mut self, session: &Session) -> formats::Result<bool> {
        let Disk::File(file) = &mut self.disk else {
            return Ok(false);
        };
        let mut machine = session.clone().into_machine();
        let changed = file.sync(&mut machine)? | file.refresh(&mut machine);
        (self.program.save_changes)(&mut machine);
        Ok(file.sync(&mut machine)? | changed)
    }

    /// Whether the command line gave a stop condition.
    pub fn has_stops(&self) -> bool {
        self.stops != Stops::default()
    }

    /// Runs a frame and captures it.
    pub fn frame(&mut self, session: &mut Session, observer: &mut impl Observer) -> Ran {
        self.disk.replay(session, &self.program.disk_files);
        let sound = SoundFrame::begin(session.machine());
        let stopped = session.run_frame_with(observer);
        let sound = sound.end(session.machine_mut());
        self.captures.push(session.machine(), &sound);
        Ran { stopped, sound }
    }

    /// Writes the disk's file if the program has saved to it, and in the window reads it if another
    /// program has. Says whether the disk changed.
    pub fn sync_disk(&mut self, session: &mut Session) -> formats::Result<bool> {
        self.disk
            .sync(session, &self.program.disk_files, self.has_window)
    }

    /// Lets a save that is under way reach its end, unless the program keeps its file open.
    pub fn finish_saving(&mut self, session: &mut Session, observer: &mut impl Observer) {
        const MOST_FRAMES: usize = 500;

        for _ in 0..MOST_FRAMES {
            let is_writing = session
                .machine()
                .disk_drive()
                .is_some_and(DiskDrive::is_writing);
            if !is_writing || self.frame(session, observer).stopped.is_some() {
                break;
            }
        }
    }

    /// Writes the captures.
    pub fn finish(self, session: &Session, out: &mut dyn Write) -> anyhow::Result<()> {
        let mut settings = self.program.settings.clone();
        settings.insert(MODEL_SETTING.into(), self.model.to_string());
        self.captures.finish(session, settings, out)
    }

    /// Runs as fast as it can, until a stop or Ctrl-C. If `is_traced`, the observer prints as it
    /// goes, and the run also ends when that has no reader and nothing else is to come of it.
    pub fn run_to_the_end(
        &mut self,
        session: &mut Session,
        observer: &mut impl Observer,
        is_traced: bool,
    ) -> anyhow::Result<Ending> {
        let is_only_traced = is_traced && !self.has_results();
        let progress = if is_traced && !report::stdout_is_a_file() {
            Progress::Unshown
        } else {
            Progress::Counting {
                things: "frames",
                total: self.most_frames(),
            }
        };
        progress.during(|frames| {
            while !is_interrupted() {
                if let Some(stopped) = self.frame(session, observer).stopped {
                    return Ok(Ending::Stopped(stopped));
                } else if is_only_traced && !observer.is_watching() {
                    return Ok(Ending::Stopped(Stopped::Frames));
                }
                self.sync_disk(session)?;
                frames.store(session.frames(), Ordering::Relaxed);
            }
            Ok(Ending::Quit)
        })
    }

    /// Whether the run writes a file, or is a check whose exit status matters.
    fn has_results(&self) -> bool {
        let is_check = self.stops.debugcart || self.stops.until.is_some();
        is_check || self.captures.write_files() || matches!(self.disk, Disk::File(_))
    }

    fn most_frames(&self) -> Option<u64> {
        let frame = self.model.cycles_per_frame();
        let by_cycles = self.stops.cycles.map(|cycles| cycles.div_ceil(frame));
        self.stops.frames.into_iter().chain(by_cycles).min()
    }
}
