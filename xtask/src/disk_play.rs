//! Plays the game with a disk in drive 8, here or in VICE.

use std::path::Path;

use anyhow::{Result, bail};
use c64::{DiskDrive, Machine, Model, Roms};
use formats::D64;
use tetris::Build;

use crate::joystick::{self, Move};
use crate::picture::Picture;
use crate::vice_driver::Vice;

/// Enough for VICE to load the game over its serial bus, and for the moves.
const CYCLE_LIMIT: u64 = 300_000_000;

/// What a game left behind.
pub struct Played {
    pub disk: D64,
    pub picture: Picture,
}

/// Plays `moves` on our machine, and returns the disk as they leave it.
pub fn here(game: &Build, roms: &Roms, disk: D64, moves: &[Move]) -> Result<D64> {
    Ok(play_here(game, roms, disk, moves)?.disk)
}

/// The same in VICE, which must also end with the picture that our machine does.
pub fn in_vice(game: &Build, roms: &Path, disk: D64, moves: &[Move]) -> Result<D64> {
    Ok(watch_in_vice(game, roms, disk, moves)?.disk)
}

/// Like [`in_vice`], with VICE's last picture too.
pub fn watch_in_vice(game: &Build, roms: &Path, disk: D64, moves: &[Move]) -> Result<Played> {
    let theirs = play_in_vice(game, roms, &disk, moves)?;
    let ours = play_here(game, &harness::builtin_roms(), disk, moves)?;
    if let Some(difference) = ours.picture.difference(&theirs.picture) {
        bail!("the game ends with another picture in VICE: {difference}");
    }
    Ok(theirs)
}

fn play_here(game: &Build, roms: &Roms, disk: D64, moves: &[Move]) -> Result<Played> {
    let mut machine = Machine::new(Model::Pal, roms.clone());
    machine.set_disk_drive(Some(DiskDrive::new(disk)));
    harness::start(&mut machine, game.prg(), None)?;
    joystick::run_first_tick(&mut machine, game)?;
    joystick::play_here(&mut machine, moves)?;
    let drive = machine.disk_drive().expect("it was attached above");
    Ok(Played {
        disk: drive.disk().clone(),
        picture: Picture::of(&machine),
    })
}

/// VICE starts the disk's first program, which must be `game`, with `LOAD"*",8,1` and RUN.
fn play_in_vice(game: &Build, roms: &Path, disk: &D64, moves: &[Move]) -> Result<Played> {
    let vice = Vice {
        roms: roms.to_owned(),
        cycle_limit: CYCLE_LIMIT,
        screenshot: true,
        ..joystick::vice_after_first_tick(game, &joystick::play_in_vice(moves))
    };
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.d64");
    formats::write_atomically(&path, disk.as_bytes())?;
    let picture = vice.run(&path)?.screenshot()?;
    let disk = formats::read_d64(&path)?;
    Ok(Played { disk, picture })
}
