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
const JMP: u8 = 0x4c;
/// Three frames of them.
const STILL_JUMPS: u64 = 20_000;

struct Poke {
    address: u16,
    byte: u8,
}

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
        let path = std::env::temp_dir().join("nibble64-difference.png");
        formats::write_atomically(&path, ours.picture.comparison_png(&theirs.picture)?)?;
        bail!(
            "the game ends with another picture in VICE: {difference}; see {}",
            path.display()
        );
    }
    Ok(theirs)
}

fn play_here(game: &Build, roms: &Roms, disk: D64, moves: &[Move]) -> Result<Played> {
    let mut machine = Machine::new(Model::Pal, roms.clone());
    machine.set_disk_drive(Some(DiskDrive::new(disk)));
    harness::start(&mut machine, game.prg(), None)?;
    joystick::run_first_tick(&mut machine, game)?;
    joystick::play_here(&mut machine, moves)?;
    stand_still_here(game, &mut machine);
    let drive = machine.disk_drive().expect("it was attached above");
    Ok(Played {
        disk: drive.disk().clone(),
        picture: Picture::of(&machine),
    })
}

/// VICE starts the disk's first program, which must be `game`, with `LOAD"*",8,1` and RUN.
fn play_in_vice(game: &Build, roms: &Path, disk: &D64, moves: &[Move]) -> Result<Played> {
    let commands = joystick::play_in_vice(moves) + &stand_still_in_vice(game);
    let vice = Vice {
        roms: roms.to_owned(),
        cycle_limit: CYCLE_LIMIT,
        screenshot: true,
        ..joystick::vice_after_first_tick(game, &commands)
    };
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.d64");
    formats::write_atomically(&path, disk.as_bytes())?;
    let picture = vice.run(&path)?.screenshot()?;
    let disk = formats::read_d64(&path)?;
    Ok(Played { disk, picture })
}

/// Bytes that stop the picture: the end of the tick becomes a jump to itself, and the scenery's moving
/// glyphs go blank. The machines end a tick on different lines, and a slow drive holds the scenery up.
fn stillness(game: &Build) -> Vec<Poke> {
    let tick_end = game.symbol("frame_done");
    let [low, high] = tick_end.to_le_bytes();
    let jump = (tick_end..).zip([JMP, low, high]);
    let glyphs =
        (game.symbol("moving_glyphs")..).take(8 * usize::from(game.symbol("MOVING_GLYPHS")));
    let pokes = jump.chain(glyphs.map(|address| (address, 0)));
    Vec::from_iter(pokes.map(|(address, byte)| Poke { address, byte }))
}

fn stand_still_here(game: &Build, machine: &mut Machine) {
    for Poke { address, byte } in stillness(game) {
        machine.poke(address, byte);
    }
    machine.set_breakpoint(game.symbol("frame_done"), false);
    machine.run_until(machine.cycles() + STILL_JUMPS * 3);
}

/// As `stand_still_here`, in commands for VICE's monitor.
fn stand_still_in_vice(game: &Build) -> String {
    let command = |Poke { address, byte }| format!("> ${address:04x} ${byte:02x}\n");
    let pokes = String::from_iter(stillness(game).into_iter().map(command));
    format!("{pokes}ignore 1 ${STILL_JUMPS:x}\nx\n")
}
