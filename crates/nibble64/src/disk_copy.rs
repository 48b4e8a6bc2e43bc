//! The copy of a program's disk that takes its saves, so that the image itself never changes.
//!
//! Each image has two files in the folder of copies: `NAME.d64`, with the saves, and `NAME.base`,
//! the image as it was when they were made. The name stands for the image's path.

use std::fs;
use std::path::{Path, PathBuf};

use formats::{D64, Result, io_error, read_d64, update_d64, write_atomically};
use harness::{DiskFile, fingerprint};

const BASE: &str = "base";

/// The copy of `image`. If the image has been rebuilt or moved, the saves follow it.
pub fn open(folder: &Path, image: &DiskFile) -> Result<DiskFile> {
    let unwritable = |error| io_error("write", folder, &error);
    fs::create_dir_all(folder).map_err(unwritable)?;
    let place = fs::canonicalize(image.path()).map_err(unwritable)?;
    let stem = place.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().take(40).collect();
    let place = fingerprint(place.as_os_str().as_encoded_bytes());
    let copy = folder.join(format!("{stem}-{place:016x}.d64"));

    let (image, base) = (image.disk(), read_d64(copy.with_extension(BASE)).ok());
    if base.as_ref() != Some(image) || !copy.exists() {
        // A copy that the user has deleted is a fresh start.
        let moved = base
            .is_none()
            .then(|| latest_copy_of(image, folder))
            .flatten();
        update_d64(&copy, |saves| match (saves, &base) {
            (Some(saves), Some(base)) => DiskFile::merge(base, &saves, image.clone()),
            (saves, _) => Ok(saves.or(moved).unwrap_or_else(|| image.clone())),
        })?;
        write_atomically(copy.with_extension(BASE), image.as_bytes())?;
    }
    DiskFile::open(copy)
}

fn latest_copy_of(image: &D64, folder: &Path) -> Option<D64> {
    let is_its_base = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == BASE)
            && read_d64(path).is_ok_and(|base| base == *image)
    };
    let files = fs::read_dir(folder)
        .ok()?
        .flatten()
        .map(|entry| entry.path());
    let copies = files
        .filter(is_its_base)
        .map(|base| base.with_extension("d64"));
    let latest = copies.max_by_key(|copy| fs::metadata(copy).and_then(|file| file.modified()).ok());
    read_d64(latest?).ok()
}

#[cfg(test)]
mod tests {
    use formats::FileKind;

    use super::*;

    fn with(mut disk: D64, name: &str, contents: &str) -> D64 {
        disk.write_file(name.as_bytes(), FileKind::Program, contents.as_bytes())
            .unwrap();
        disk
    }

    #[test]
    fn saves_follow_an_image_that_is_rebuilt_or_moved_and_reach_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let copy_of = |name: &str, program: &str| {
            let path = folder.path().join(name);
            let image = with(D64::blank(b"GAME", *b"01"), "PROGRAM", program);
            write_atomically(&path, image.as_bytes()).unwrap();
            open(
                &folder.path().join("copies"),
                &DiskFile::open(path).unwrap(),
            )
            .unwrap()
        };
        let files = |copy: DiskFile| {
            let read = |name: &str| copy.disk().read_file(name.as_bytes()).unwrap();
            ["PROGRAM", "SAVE"]
                .map(|name| String::from_utf8(read(name).unwrap_or_default()).unwrap())
        };
        let mut copy = copy_of("game.d64", "first");
        copy.save(&with(copy.disk().clone(), "SAVE", "mine"))
            .unwrap();

        assert_eq!(files(copy_of("game.d64", "first")), ["first", "mine"]);
        assert_eq!(files(copy_of("game.d64", "second")), ["second", "mine"]);
        assert_eq!(files(copy_of("moved.d64", "second")), ["second", "mine"]);
        assert_eq!(files(copy_of("other.d64", "other")), ["other", ""]);
    }
}
