//! Where this user's own files are kept. `None` means that the user has no home folder.

use std::path::PathBuf;

use directories::ProjectDirs;

fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "nibble64")
}

/// The key bindings.
pub fn keys() -> Option<PathBuf> {
    Some(folders()?.config_dir().join("keys.toml"))
}

/// The disk with the scores, settings and bricks.
pub fn data_disk() -> Option<PathBuf> {
    Some(folders()?.data_dir().join("nibble64.d64"))
}

/// The folder of the copies that take the saves of programs run from a disk image.
pub fn disk_copies() -> Option<PathBuf> {
    Some(folders()?.data_dir().join("disks"))
}
