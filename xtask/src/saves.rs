//! `cargo xtask saves`: one exported disk goes from machine to machine, and gains a score on each.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use c64::Switch;
use formats::D64;
use tetris::{Build, Mode, Options, Scores, Seed, Start, TableId};

use crate::disk_play;
use crate::joystick::{Move, rest, taps};
use crate::vice_driver::{OPEN_ROMS, Vice};

/// A tenth of a second.
const NO_DRIVE_CYCLES: u64 = 100_000;

/// Save scores on one disk here and in VICE, with a restart between each two
#[derive(clap::Args)]
pub struct Args {
    /// A folder of ROMs for VICE, which our machine also takes a turn on
    #[arg(long, value_name = "DIR", default_value = OPEN_ROMS)]
    roms: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = Options {
            seed: Seed::FirstGame(1),
            start: Some(Start::new(Mode::Marathon, None)?),
            ..Options::default()
        };
        let game = options.build()?;
        let folder = &self.roms;
        let (builtin, roms) = (harness::builtin_roms(), harness::roms_from_dir(folder)?);

        let disk = disk_play::here(&game, &builtin, game.put_on(None)?, &moves(1))?;
        check(&disk, "A", "here on the built-in ROM")?;
        let disk = disk_play::here(&game, &roms, disk, &moves(2))?;
        check(&disk, "AB", "here on the other ROMs")?;

        let disk = disk_play::in_vice(&game, folder, disk, &moves(3))?;
        check(&disk, "ABC", "in VICE")?;
        let disk = disk_play::in_vice(&game, folder, disk, &moves(4))?;
        check(&disk, "ABCD", "in VICE again")?;

        let disk = disk_play::here(&game, &roms, game.put_on(Some(disk))?, &moves(5))?;
        check(&disk, "ABCDE", "here, after exporting over the disk")?;
        start_without_a_drive(&game, folder)
    }
}

/// Tops out, and dials the alphabet's `letter`th as the name.
fn moves(letter: usize) -> Vec<Move> {
    [
        rest(60),
        taps([Switch::Up; 30]),
        rest(160),
        taps(vec![Switch::Up; letter]),
        taps([Switch::Fire; 2]),
        rest(30),
    ]
    .concat()
}

/// Every game is the same, so the table is in the order of their playing.
fn check(disk: &D64, names: &str, place: &str) -> Result<()> {
    let scores = Scores::saved_on(disk).context(place.to_owned())?;
    let table = scores.table(TableId::MARATHON);
    let saved: String = table.iter().map(|entry| entry.name.as_str()).collect();
    ensure!(saved == names, "{place}, the game saved {table:?}");
    println!("ok: {place}, the table became {names}");
    Ok(())
}

/// With no drive on the bus, the game must give up on its files at once.
fn start_without_a_drive(game: &Build, roms: &Path) -> Result<()> {
    let [start, loaded] = ["restore_settings", "start_at_once"].map(|label| game.symbol(label));
    let vice = Vice {
        roms: roms.to_owned(),
        monitor: format!(
            "break ${start:04x}\nbreak ${loaded:04x}\nx\nstopwatch\nx\nstopwatch\nquit"
        ),
        ..Vice::default()
    };
    let [before, after] = vice.run_prg(game.prg())?.stopwatch()?[..] else {
        bail!("with no drive, the game did not start in VICE");
    };
    let cycles = after - before;
    ensure!(
        cycles < NO_DRIVE_CYCLES,
        "finding no drive took {cycles} cycles"
    );
    println!("ok: in VICE with no drive, looking for the files took {cycles} cycles");
    Ok(())
}
