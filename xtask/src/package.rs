//! What Cargo knows of the workspace's packages and their dependencies.

use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;

use crate::tool::{cargo, output_of};

/// Cargo's name for the target that it runs on.
pub const THIS_MACHINE: &str = "host-tuple";

/// One package, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    /// Our own crates have none.
    pub source: Option<String>,
    manifest_path: PathBuf,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

impl Package {
    /// Every package that a build on this machine may use.
    pub fn all() -> Result<Vec<Self>> {
        Self::all_for(THIS_MACHINE)
    }

    /// Every package that a build for `target` may use.
    pub fn all_for(target: &str) -> Result<Vec<Self>> {
        let arguments = "metadata --locked --format-version 1 --filter-platform";
        let json = output_of(cargo().args(arguments.split(' ')).arg(target))?;
        Ok(serde_json::from_str::<Metadata>(&json)?.packages)
    }

    /// Where Cargo has unpacked it.
    pub fn folder(&self) -> PathBuf {
        self.manifest_path.with_file_name("")
    }
}
