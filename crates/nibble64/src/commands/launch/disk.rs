//! Chooses what is in drive 8.

use std::path::Path;

use formats::Result;
use harness::{DiskFile, DiskView, SharedDisk, fingerprint};
use tetris::StandIns;

use super::Options;
use crate::report::notice;
use crate::runner::{Disk, Layout, Program, disk_beside};
use crate::{disk_copy, user_files};

/// `--disk`, or else the program's own disk, or else the script's.
pub fn choose(options: &Options, program: &Program) -> Result<Disk> {
    let is_game = program.layout == Layout::Game;
    let in_file = |file, original| {
        let has_stand_ins =
            options.capture.record.is_some() || program.launch.script().hash.is_some();
        let view =
            (is_game && has_stand_ins).then(|| Box::new(StandIns::default()) as Box<dyn DiskView>);
        let shared = SharedDisk::new(file, view).into();
        Disk::File { shared, original }
    };
    if let Some(path) = &options.disk {
        // The game can start a disk of its own, where another program would miss its files.
        if !is_game {
            return Ok(in_file(DiskFile::open(path)?, None));
        } else if !path.exists() {
            formats::check_writable(path)?;
        }
        return Ok(in_file(DiskFile::open_or_blank(path)?, None));
    } else if let Some(disk) = kept_with_recording(options, program) {
        return Ok(disk);
    }

    // A script must meet the same disk wherever it runs, and must not touch the player's saves.
    let is_live = !options.headless && options.input.is_none();
    let image = program.image.map(DiskFile::open).transpose()?;
    let lasting = match &image {
        _ if !is_live => None,
        Some(image) if image.is_read_only() => None,
        Some(image) => user_files::disk_copies().map(|folder| disk_copy::open(&folder, image)),
        None if is_game => user_files::data_disk().map(DiskFile::open_or_blank),
        None => None,
    };
    let unsaved = |error: &formats::Error| {
        notice(format_args!(
            "{error}; nothing will be saved until it is mended or removed"
        ));
    };
    Ok(
        match (
            lasting.and_then(|file| file.inspect_err(unsaved).ok()),
            image,
        ) {
            (Some(file), image) => in_file(file, image.map(|image| image.disk().clone())),
            (None, Some(image)) => Disk::InMemory(image.drive().into()),
            (None, None) => Disk::Scripted,
        },
    )
}

/// The disk that a replay needs, if it lies beside the recording.
fn kept_with_recording(options: &Options, program: &Program) -> Option<Disk> {
    let needed = program.launch.needed_disk()?;
    let file = DiskFile::open(disk_beside(
        options.input.as_deref().unwrap_or(Path::new("")),
    ))
    .ok()?;
    let drive = c64::DiskDrive::new(file.disk().clone());
    (fingerprint(file.disk().as_bytes()) == needed).then(|| Disk::InMemory(drive.into()))
}
