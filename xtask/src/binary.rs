//! Builds the `nibble64` binary for a task that runs it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::tool::{cargo, output_of};

/// A Cargo profile.
#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    /// Its folder under the target's.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Release => "release",
        }
    }
}

/// Brings the binary up to date and returns its path.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let name = match profile {
        Profile::Debug => "dev",
        Profile::Release => "release",
    };
    output_of(cargo().args(["build", "--quiet", "--bin", "nibble64", "--profile", name]))?;
    Ok(path_in(&target_folder()?.join(profile.folder())))
}

/// The binary's path, if it is in `folder`.
pub fn path_in(folder: &Path) -> PathBuf {
    folder
        .join("nibble64")
        .with_extension(std::env::consts::EXE_EXTENSION)
}

/// Where Cargo puts what it builds.
pub fn target_folder() -> Result<PathBuf> {
    let this_task = std::env::current_exe()?;
    let target = this_task.ancestors().nth(2);
    Ok(target.context("xtask is not in a target folder")?.into())
}
