//! Where this user's own files are kept. `None` means that the user has no home folder.

use std::path::{Path, PathBuf};

use anyhow::Context;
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

/// The folder of ROMs that `NIBBLE64_ROMS` names, for commands that are given none.
pub fn roms() -> anyhow::Result<Option<PathBuf>> {
    const VARIABLE: &str = "NIBBLE64_ROMS";

    let folder = std::env::var_os(VARIABLE).filter(|name| !name.is_empty());
    let folder = folder.map(PathBuf::from);
    harness::RomFiles::read_for(folder.as_deref()).context(VARIABLE)?;
    Ok(folder)
}

/// The folder that `--roms` gives, or else [`roms`].
pub fn chosen_roms(given: Option<&Path>) -> anyhow::Result<Option<PathBuf>> {
    given.map_or_else(roms, |folder| Ok(Some(folder.into())))
}
