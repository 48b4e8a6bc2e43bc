//! Keeps the disk in drive 8 and a D64 file in step.

use c64::{DiskDrive, Machine};
use formats::{D64, DiskError, DiskLock, Error, Result, io_error, is_d64, read_d64, update_d64};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Two writes that are closer together than this may leave a file with the same time.
const CLOCK_GRAIN: Duration = Duration::from_millis(50);

/// A D64 file that takes the machine's saves.
///
/// Several may share one file, in one process or many. Each writes only the C64 files that its
/// own machine changed; if two change the same one, the later save wins, which
/// [`SharedDisk`](crate::SharedDisk) prevents.
#[derive(Debug)]
pub struct DiskFile {
    path: PathBuf,
    /// The disk when it was last read or written.
    saved: D64,
    read_only: bool,
    /// The file's time when [`reload`](Self::reload) last read it.
    modified: Option<SystemTime>,
    lock: Option<DiskLock>,
}

impl DiskFile {
    /// Reads a disk. A read-only file makes a write-protected one.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let saved = read_d64(path)?;
        let read_only = fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
            || fs::File::options().write(true).open(path).is_err();
        Ok(Self {
            path: path.to_owned(),
            saved,
            read_only,
            modified: None,
            lock: None,
        })
    }

    /// As [`open`](Self::open), for a disk that is there to be saved on: one whose directory
    /// is damaged is refused, and a missing file is a blank disk. The file and its folder are made
    /// at the first save.
    pub fn open_or_blank(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if path.exists() {
            let file = Self::open(path)?;
            let directory = file.saved.entries();
            directory.map_err(|error| Error::new(error).in_file(path))?;
            return Ok(file);
        }
        Ok(Self {
            path: path.to_owned(),
            saved: D64::blank(b"NIBBLE64", *b"64"),
            read_only: false,
            modified: None,
            lock: None,
        })
    }

    /// Puts the disk, as last saved, in the machine's drive, connecting one if need be.
    ///
    /// Call it again after going back to a snapshot, or the next [`sync`](Self::sync) will take
    /// the snapshot's older files for new saves.
    pub fn insert(&self, machine: &mut Machine) {
        let drive = machine.disk_drive().cloned();
        let mut drive = drive.unwrap_or_else(|| DiskDrive::new(self.saved.clone()));
        drive.set_disk(self.saved.clone());
        drive.set_write_protected(self.read_only);
        machine.set_disk_drive(Some(drive));
    }

    /// Gives the machine what others have saved to the file, and says whether there was anything.
    /// Call it only after a successful [`sync`](Self::sync).
    pub fn refresh(&mut self, machine: &mut Machine) -> bool {
        let is_new = self.reload();
        if is_new {
            self.insert(machine);
        }
        is_new
    }

    /// Writes the machine's changes to the file, and says whether there were any. With none it
    /// costs one comparison, so call it after every frame.
    pub fn sync(&mut self, machine: &mut Machine) -> Result<bool> {
        let Some(drive) = machine.disk_drive_mut() else {
            return Ok(false);
        };
        let changed = *drive.disk() != self.saved;
        if changed {
            self.save(drive.disk())?;
        }
        // Sharing the bytes again is what keeps the next comparison to one step.
        drive.set_disk(self.saved.clone());
        Ok(changed)
    }

    /// Writes to the file the changes that lead from [`disk`](Self::disk) to `ours`.
    pub fn save(&mut self, ours: &D64) -> Result<()> {
        let change = |on_file| match on_file {
            Some(theirs) if theirs != self.saved => Self::merge(&self.saved, ours, theirs),
            _ => Ok(ours.clone()),
        };
        self.saved = match &self.lock {
            Some(lock) => lock.update(change)?,
            None => {
                self.make_folder()
                    .map_err(|error| io_error("write", &self.path, &error))?;
                update_d64(&self.path, change)?
            }
        };
        Ok(())
    }

    /// Reads what others have saved to the file, and says whether there was anything. A file that
    /// has gone or cannot be read changes nothing; the next save reports it.
    pub fn reload(&mut self) -> bool {
        let modified = fs::metadata(&self.path)
            .and_then(|file| file.modified())
            .ok();
        if modified.is_some() && modified == self.modified {
            return false;
        }
        self.modified = modified.filter(|time| !time.elapsed().is_ok_and(|age| age < CLOCK_GRAIN));
        let theirs = read_d64(&self.path)
            .ok()
            .filter(|theirs| *theirs != self.saved);
        theirs.map(|theirs| self.saved = theirs).is_some()
    }

    /// The disk when it was last read or written.
    pub fn disk(&self) -> &D64 {
        &self.saved
    }

    /// A new drive with that disk in it.
    pub fn drive(&self) -> DiskDrive {
        let mut drive = DiskDrive::new(self.saved.clone());
        drive.set_write_protected(self.read_only);
        drive
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the disk is write-protected.
    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Keeps others from saving until [`unlock`](Self::unlock), unless one of them is doing so.
    pub(super) fn try_lock(&mut self) -> bool {
        self.lock = self
            .lock
            .take()
            .or_else(|| DiskLock::try_for(&self.path).ok());
        self.lock.is_some()
    }

    /// Waits for the lock. Where there is none to be had, a save fails too, and says why.
    pub(super) fn lock(&mut self) {
        let wait = || {
            self.make_folder()
                .and_then(|()| DiskLock::wait_for(&self.path))
        };
        if self.lock.is_none() {
            self.lock = wait().ok();
        }
    }

    pub(super) fn unlock(&mut self) {
        self.lock = None;
    }

    fn make_folder(&self) -> std::io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)
    }

    /// Applies to `theirs` the changes, file by file, that led from `base` to `ours`.
    pub fn merge(base: &D64, ours: &D64, mut theirs: D64) -> std::result::Result<D64, DiskError> {
        for old in base.entries()? {
            if ours.find(&old.name)?.is_none()
                && let Some(current) = theirs.find(&old.name)?
                && theirs.read(&current) == base.read(&old)
            {
                theirs.remove(&current)?;
            }
        }
        for new in ours.entries()? {
            let contents = ours.read_file(&new.name);
            if contents != base.read_file(&new.name) {
                theirs.write_file(&new.name, new.kind, &contents?.unwrap_or_default())?;
            }
        }
        Ok(theirs)
    }
}

/// If `program` is a D64, puts it in drive 8 so that the program can load the rest of itself.
/// Saves reach only the machine's copy.
pub fn attach_program_disk(machine: &mut Machine, program: impl AsRef<Path>) -> Result<()> {
    if is_d64(&program) {
        machine.set_disk_drive(Some(DiskDrive::new(read_d64(program)?)));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use formats::FileKind;

    struct Player {
        file: DiskFile,
        machine: Machine,
    }

    impl Player {
        fn new(path: &Path) -> Self {
            let file = DiskFile::open_or_blank(path).unwrap();
            let mut machine = Machine::new(c64::Model::Pal, crate::builtin_roms());
            file.insert(&mut machine);
            Self { file, machine }
        }

        fn change(&mut self, change: impl FnOnce(&mut D64)) -> Result<bool> {
            let drive = self.machine.disk_drive_mut().unwrap();
            let mut disk = drive.disk().clone();
            change(&mut disk);
            drive.set_disk(disk);
            self.file.sync(&mut self.machine)
        }

        fn save(&mut self, name: &str, contents: &str) -> Result<bool> {
            self.change(|disk| {
                disk.write_file(name.as_bytes(), FileKind::Program, contents.as_bytes())
                    .unwrap();
            })
        }
    }

    fn files(path: &Path) -> Vec<String> {
        let disk = read_d64(path).unwrap();
        let show = |entry| {
            let contents = disk.read(&entry).unwrap();
            format!("{}={}", entry.name.escape_ascii(), contents.escape_ascii())
        };
        disk.entries().unwrap().into_iter().map(show).collect()
    }

    #[test]
    fn the_file_appears_at_the_first_save() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/data.d64");
        let mut player = Player::new(&path);
        assert_eq!(player.change(|_| ()), Ok(false));
        assert!(!path.exists());
        assert_eq!(player.save("A", "1"), Ok(true));
        assert_eq!(files(&path), ["A=1"]);
    }

    #[test]
    fn two_players_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.d64");
        let mut first = Player::new(&path);
        for name in ["A", "B", "C"] {
            first.save(name, "old").unwrap();
        }
        let mut second = Player::new(&path);
        first.save("A", "first").unwrap();
        first.save("B", "first").unwrap();
        let scratch_b_and_c = |disk: &mut D64| {
            disk.entries().unwrap()[1..]
                .iter()
                .for_each(|entry| disk.remove(entry).unwrap());
        };
        second.change(scratch_b_and_c).unwrap();
        second.save("D", "second").unwrap();
        assert_eq!(files(&path), ["A=first", "B=first", "D=second"]);
    }

    #[test]
    fn a_refresh_brings_in_what_another_has_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.d64");
        let (mut first, mut second) = (Player::new(&path), Player::new(&path));
        assert!(!second.file.refresh(&mut second.machine));
        first.save("A", "1").unwrap();
        assert!(!first.file.refresh(&mut first.machine));
        assert!(second.file.refresh(&mut second.machine));
        let disk = second.machine.disk_drive().unwrap().disk();
        assert_eq!(disk.read_file(b"A"), Ok(Some(b"1".to_vec())));
        assert_eq!(second.change(|_| ()), Ok(false));
    }

    #[test]
    fn saves_at_the_same_moment_all_survive() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("data.d64");
        std::thread::scope(|scope| {
            for number in 0..4 {
                scope.spawn(move || {
                    let mut player = Player::new(path);
                    for save in 0..4 {
                        player.save(&format!("{number} {save}"), "data").unwrap();
                    }
                });
            }
        });
        assert_eq!(files(path).len(), 16);
    }

    #[test]
    fn a_restored_snapshot_takes_the_present_disk() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.d64");
        let mut player = Player::new(&path);
        let snapshot = player.machine.clone();
        player.save("A", "1").unwrap();
        player.machine = snapshot;
        player.file.insert(&mut player.machine);
        player.save("B", "2").unwrap();
        assert_eq!(files(&path), ["A=1", "B=2"]);
    }

    #[test]
    fn a_file_that_is_no_longer_a_disk_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.d64");
        let mut player = Player::new(&path);
        fs::write(&path, "notes").unwrap();
        assert!(player.save("A", "1").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"notes");
    }
}
