//! What users get: the release archive, the web page, and the check of each way to install.

pub mod dist;
pub mod install;
mod notices;
pub mod web;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::tool::{cargo, output_of};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Makes a folder, or empties it.
fn fresh_folder(path: PathBuf) -> Result<PathBuf> {
    if path.exists() {
        fs::remove_dir_all(&path)?;
    }
    fs::create_dir_all(&path)?;
    Ok(path)
}
