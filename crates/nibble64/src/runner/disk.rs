//! Drive 8's disk during a run, and how a recording carries it.

use std::collections::BTreeMap;
use std::path::Path;

use c64::{DiskDrive, Machine};
use formats::{DiskExcerpt, Error, Result, Script};
use harness::{DiskFile, Session};

/// `set disk` has the disk at power-on, and `set disk-N` what another program made of it by frame N.
const DISK_SETTING: &str = "disk";

/// The frame whose disk a setting of this name holds.
pub fn frame_of_setting(name: &str) -> Option<u64> {
    match name.strip_prefix(DISK_SETTING)? {
        "" => Some(0),
        suffix => suffix.strip_prefix('-')?.parse().ok(),
    }
}

/// The disk that such a setting holds.
pub fn parse_setting(name: &str, text: &str) -> Result<DiskExcerpt> {
    text.parse()
        .map_err(|error| Error::new(format!("`set {name}`: {error}")))
}

/// Where the disk comes from.
pub enum Disk {
    /// A D64, which takes the saves.
    File(DiskFile),
    /// A recording, by frame. Saves reach only the machine. With no frame 0 there is no drive.
    Recorded(BTreeMap<u64, DiskExcerpt>),
}

impl Disk {
    /// The disks of a script, which was read from `path`.
    pub fn recorded_in(script: &Script, path: &Path) -> Result<Self> {
        let disks = script.settings.iter().filter_map(|(name, text)| {
            let frame = frame_of_setting(name)?;
            let disk = parse_setting(name, text).map_err(|error| error.in_file(path));
            Some(disk.map(|disk| (frame, disk)))
        });
        disks.collect::<Result<_>>().map(Self::Recorded)
    }

    /// Connects the drive at power-on.
    pub fn insert(&self, machine: &mut Machine) {
        match self {
            Self::File(file) => file.insert(machine),
            Self::Recorded(disks) => machine.set_disk_drive(disks.get(&0).map(drive_with)),
        }
    }

    /// Repeats a change that another program made before this frame of the recording.
    pub fn replay(&self, session: &mut Session, files: &[String]) {
        if let Self::Recorded(disks) = self
            && let Some(disk) = disks
                .get(&session.frames())
                .filter(|_| session.frames() > 0)
            && let Some(drive) = session.machine_mut().disk_drive_mut()
        {
            drive.set_disk(disk.to_disk());
            record(session, excerpt(session.machine(), files));
        }
    }

    /// Writes what the program has saved and, if `takes_others_saves`, reads what others have.
    /// Says whether there was either.
    pub fn sync(
        &mut self,
        session: &mut Session,
        files: &[String],
        takes_others_saves: bool,
    ) -> Result<bool> {
        let Self::File(file) = self else {
            return Ok(false);
        };
        let machine = session.machine_mut();
        let before = machine.disk_drive().map(|drive| drive.disk().clone());
        let changed = file.sync(machine)? | (takes_others_saves && file.refresh(machine));
        if changed && machine.disk_drive().map(|drive| drive.disk()) != before.as_ref() {
            record(session, excerpt(session.machine(), files));
        }
        Ok(changed)
    }
}

fn drive_with(disk: &DiskExcerpt) -> DiskDrive {
    let mut drive = DiskDrive::new(disk.to_disk());
    drive.set_write_protected(disk.is_protected());
    drive
}

/// What a recording needs of the machine's disk, if the program says which `files` it uses.
pub fn excerpt(machine: &Machine, files: &[String]) -> Option<DiskExcerpt> {
    let drive = machine.disk_drive().filter(|_| !files.is_empty())?;
    Some(DiskExcerpt::of(
        drive.disk(),
        drive.is_write_protected(),
        files,
    ))
}

/// Notes in the recording that the next frame has this disk.
pub fn record(session: &mut Session, disk: Option<DiskExcerpt>) {
    let name = match session.frames() {
        0 => DISK_SETTING.into(),
        frame => format!("{DISK_SETTING}-{frame}"),
    };
    if let Some(disk) = disk {
        session.record_setting(name, disk.to_string());
    }
}
