//! Disk images as files, which several programs may be changing at once.

use crate::{D64, DiskError, Error, Result, io_error, read_bytes, write_atomically};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

impl From<DiskError> for Error {
    fn from(error: DiskError) -> Self {
        Self::new(error)
    }
}

/// Whether a file is meant as a D64: by its extension, or by having the standard size.
pub fn is_d64(path: impl AsRef<Path>) -> bool {
    let path = path.as_ref();
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("d64"))
        || fs::metadata(path).is_ok_and(|file| file.len() == D64::SIZE as u64)
}

/// Reads a disk image.
pub fn read_d64(path: impl AsRef<Path>) -> Result<D64> {
    let bytes = read_bytes(&path, D64::MAX_SIZE)?;
    D64::from_bytes(bytes).map_err(|error| Error::new(error).in_file(path))
}

/// Changes a disk image, or makes one, and returns what it now holds.
///
/// `change` gets the disk as it is on file, or `None` if there is no file. Other callers wait
/// meanwhile, in any process, so no change is lost. The file is replaced whole or not at all.
pub fn update_d64(
    path: impl AsRef<Path>,
    change: impl FnOnce(Option<D64>) -> std::result::Result<D64, DiskError>,
) -> Result<D64> {
    let path = path.as_ref();
    let lock = DiskLock::wait_for(path).map_err(|error| io_error("write", path, &error))?;
    lock.update(change)
}

/// The sole right to change a disk image, among all processes, until it is dropped.
#[derive(Debug)]
pub struct DiskLock {
    image: PathBuf,
    _held: File,
}

impl DiskLock {
    /// Waits until nobody else has it.
    pub fn wait_for(image: &Path) -> io::Result<Self> {
        Self::take(image, File::lock)
    }

    /// Fails at once if somebody else has it.
    pub fn try_for(image: &Path) -> io::Result<Self> {
        Self::take(image, |file| Ok(file.try_lock()?))
    }

    /// A lock on the image itself would be lost when it is replaced, so this locks its folder or,
    /// where folders cannot be locked, a hidden file beside it.
    fn take(image: &Path, lock: fn(&File) -> io::Result<()>) -> io::Result<Self> {
        let path = fs::canonicalize(image).or_else(|_| std::path::absolute(image))?;
        let locked = |file: File| lock(&file).map(|()| file);
        let held = match File::open(path.parent().unwrap_or(&path)).and_then(locked) {
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => {
                let name = [
                    ".".as_ref(),
                    path.file_name().unwrap_or_default(),
                    ".lock".as_ref(),
                ];
                File::create(path.with_file_name(OsString::from_iter(name))).and_then(locked)
            }
            held => held,
        };
        Ok(Self {
            image: image.into(),
            _held: held?,
        })
    }

    /// As [`update_d64`].
    pub fn update(
        &self,
        change: impl FnOnce(Option<D64>) -> std::result::Result<D64, DiskError>,
    ) -> Result<D64> {
        let path = &self.image;
        let old = path.exists().then(|| read_d64(path)).transpose()?;
        let new = change(old).map_err(|error| Error::new(error).in_file(path))?;
        write_atomically(path, new.as_bytes())?;
        Ok(new)
    }
}
