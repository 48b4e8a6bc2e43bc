//! Drive 8's disk during a run.

use c64::DiskDrive;
use formats::D64;
use harness::{Drive, SharedDisk};

/// Where the disk comes from, and where its saves go.
pub enum Disk {
    /// The script's, if it has one. Saves reach only the machine.
    Scripted,
    /// An image that is only read. Saves reach only the machine.
    InMemory(Box<DiskDrive>),
    /// A file that takes the saves.
    File {
        shared: Box<SharedDisk>,
        /// The image that the file is a copy of, if it is one.
        original: Option<D64>,
    },
}

impl Disk {
    /// What a machine that is switched on now has in its drive.
    pub fn at_power_on(&mut self) -> Drive {
        match self {
            Self::Scripted => Drive::AsScripted,
            Self::InMemory(drive) => Drive::Whole(drive.clone()),
            Self::File { shared, .. } => shared.at_power_on(),
        }
    }

    pub fn shared(&mut self) -> Option<&mut SharedDisk> {
        match self {
            Self::File { shared, .. } => Some(shared),
            Self::Scripted | Self::InMemory(_) => None,
        }
    }

    /// What a replay with the same command line would now find in the drive, if a run can change it.
    pub fn found_by_a_replay(&self) -> Option<&D64> {
        match self {
            Self::File { shared, original } => original.as_ref().or(Some(shared.disk())),
            Self::Scripted | Self::InMemory(_) => None,
        }
    }
}
