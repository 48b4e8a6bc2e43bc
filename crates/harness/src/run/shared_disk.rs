//! A D64 file under a session, which other sessions may be saving to as well.
//!
//! A program that shares a file reads it, adds to it and writes it back, which takes many frames.
//! So the sessions take turns: one keeps the file locked from the first byte on its serial bus
//! until the bus has rested, and starts its turn with the file as it then is.

use c64::{DiskDrive, Machine};
use formats::{D64, DiskError, DiskExcerpt, Error, Result};

use crate::{DiskFile, Drive, Session};

/// A program that never lets the bus rest gives way to others this often.
const LONGEST_TURN: u32 = 1500;

/// Shows the machine a disk other than the real one, of a kind that a recording can carry.
pub trait DiskView {
    /// What the machine is to see of the real disk.
    fn show(&mut self, disk: &D64, is_protected: bool) -> DiskExcerpt;

    /// What the real disk is to get for a file that the machine has written.
    fn reveal(&mut self, name: &str, contents: &[u8]) -> Vec<u8>;

    /// The machine has been switched off, and remembers nothing that it was shown.
    fn start_again(&mut self);
}

/// Call [`before_frame`](Self::before_frame) and [`after_frame`](Self::after_frame) around every
/// frame. When either says that the disk changed, no snapshot from before may be gone back to.
pub struct SharedDisk {
    file: DiskFile,
    view: Option<Box<dyn DiskView>>,
    /// The machine's disk when it last agreed with the file.
    shown: D64,
    /// The drive's count of bytes before the frame.
    traffic: u64,
    turn: Option<Turn>,
}

#[derive(Default)]
struct Turn {
    frames: u32,
    silent_frames: u32,
}

impl SharedDisk {
    /// The bus has rested when it has been silent for this long.
    pub const FRAMES_OF_REST: u32 = 12;

    /// With no `view` the machine sees the whole disk.
    pub fn new(file: DiskFile, view: Option<Box<dyn DiskView>>) -> Self {
        let shown = file.disk().clone();
        Self {
            file,
            view,
            shown,
            traffic: 0,
            turn: None,
        }
    }

    /// The real disk, as it was last read or written.
    pub fn disk(&self) -> &D64 {
        self.file.disk()
    }

    /// What a machine that is switched on now has in its drive.
    pub fn at_power_on(&mut self) -> Drive {
        self.file.reload();
        self.view.iter_mut().for_each(|view| view.start_again());
        match self.show() {
            Some(excerpt) => Drive::Excerpt(excerpt),
            None => Drive::Whole(self.file.drive().into()),
        }
    }

    /// Gives the session what others have saved, and says whether there was anything. If another
    /// has its turn and this frame will use the drive, it waits.
    pub fn before_frame(&mut self, session: &mut Session) -> bool {
        self.traffic = traffic(session.machine());
        if self.turn.is_some() {
            return false;
        } else if !self.file.try_lock() {
            let mut trial = session.clone();
            trial.machine_mut().set_drawing(false);
            trial.run_frame();
            if traffic(trial.machine()) == self.traffic {
                return false;
            }
            self.file.lock();
        }
        // In a recording, frame 0's disk is the one from power-on.
        let is_new = session.frames() > 0 && self.is_saved(session.machine()) && self.file.reload();
        if is_new {
            self.give_to(session);
        }
        is_new
    }

    /// Writes what the program has saved, and says whether there was anything.
    pub fn after_frame(&mut self, session: &mut Session) -> Result<bool> {
        let saved = self.save(session);
        if traffic(session.machine()) != self.traffic {
            self.turn.get_or_insert_default().silent_frames = 0;
        }
        let goes_on = self.turn.as_mut().is_some_and(|turn| {
            turn.frames += 1;
            turn.silent_frames += 1;
            turn.silent_frames <= Self::FRAMES_OF_REST && turn.frames < LONGEST_TURN
        });
        if !goes_on {
            self.end_turn();
        }
        saved
    }

    /// Whether the program is using the drive, so that others have to wait.
    pub fn has_turn(&self) -> bool {
        self.turn.is_some()
    }

    /// Lets others go on, because the session will run no frames for a while.
    pub fn end_turn(&mut self) {
        self.turn = None;
        self.file.unlock();
    }

    /// Has `last_words` run on a copy of the session's machine, in a turn of its own, and writes
    /// what it saves. Says whether the disk changed.
    pub fn power_off(
        &mut self,
        session: &Session,
        last_words: impl FnOnce(&mut Machine),
    ) -> Result<bool> {
        let mut session = session.clone();
        let before = self.file.disk().clone();
        self.file.lock();
        let saved = self.save(&mut session).and_then(|_| {
            if self.turn.is_none() && self.file.reload() {
                self.give_to(&mut session);
            }
            let mut machine = session.into_machine();
            last_words(&mut machine);
            self.save(&mut Session::new(machine))
        });
        self.end_turn();
        saved.map(|_| *self.file.disk() != before)
    }

    fn is_saved(&self, machine: &Machine) -> bool {
        machine
            .disk_drive()
            .is_none_or(|drive| *drive.disk() == self.shown)
    }

    fn save(&mut self, session: &mut Session) -> Result<bool> {
        let Some(drive) = session.machine_mut().disk_drive_mut() else {
            return Ok(false);
        };
        if *drive.disk() == self.shown {
            // Sharing the bytes again is what keeps the next comparison to one step.
            drive.set_disk(self.shown.clone());
            return Ok(false);
        }
        let ours = match &mut self.view {
            Some(view) => reveal(
                view.as_mut(),
                &self.shown,
                drive.disk(),
                self.file.disk().clone(),
            )
            .map_err(|error| Error::new(error).in_file(self.file.path()))?,
            None => drive.disk().clone(),
        };
        self.file.save(&ours)?;
        self.shown = drive.disk().clone();
        if *self.file.disk() != ours {
            self.give_to(session);
        }
        Ok(true)
    }

    fn give_to(&mut self, session: &mut Session) {
        match self.show() {
            Some(excerpt) => session.change_disk(excerpt),
            None => self.file.insert(session.machine_mut()),
        }
    }

    fn show(&mut self) -> Option<DiskExcerpt> {
        let (disk, is_protected) = (self.file.disk(), self.file.is_read_only());
        let excerpt = self.view.as_mut().map(|view| view.show(disk, is_protected));
        self.shown = excerpt
            .as_ref()
            .map_or_else(|| disk.clone(), DiskExcerpt::to_disk);
        excerpt
    }
}

fn traffic(machine: &Machine) -> u64 {
    machine.disk_drive().map_or(0, DiskDrive::traffic)
}

/// Does to the `real` disk what the machine did to the one that it was `shown`.
fn reveal(
    view: &mut dyn DiskView,
    shown: &D64,
    now: &D64,
    mut real: D64,
) -> std::result::Result<D64, DiskError> {
    for old in shown.entries()? {
        if let (None, Some(entry)) = (now.find(&old.name)?, real.find(&old.name)?) {
            real.remove(&entry)?;
        }
    }
    for entry in now.entries()? {
        let contents = now.read(&entry)?;
        if shown.read_file(&entry.name)?.as_ref() != Some(&contents) {
            let contents = view.reveal(&String::from_utf8_lossy(&entry.name), &contents);
            real.write_file(&entry.name, entry.kind, &contents)?;
        }
    }
    Ok(real)
}
