//! `cargo xtask brick-disks`: a set goes from here to VICE and back on one disk, and the editor
//! adds a brick to it at each stop.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use c64::Switch;
use formats::D64;
use tetris::Options;
use tetris::bricks::{BrickSet, BuiltIn};

use crate::disk_play;
use crate::joystick::{Move, rest, taps};
use crate::vice_driver::OPEN_ROMS;

/// Enough ticks for any screen to be drawn.
const PAUSE: usize = 80;

/// Save a set of bricks here and load it in VICE, then the other way round
#[derive(clap::Args)]
pub struct Args {
    /// A folder of ROMs for VICE
    #[arg(long, value_name = "DIR", default_value = OPEN_ROMS)]
    roms: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = Options::default().build()?;
        let mut disk = game.put_on(None)?;
        let builtin = harness::builtin_roms();
        let mut expected = BuiltIn::Centred.set().to_string();
        let mut check = |disk: &D64, brick: &str, place: &str| {
            writeln!(expected, "{brick}")?;
            let saved = BrickSet::saved_on(disk)?;
            ensure!(
                saved.to_string() == expected,
                "{place}, the editor saved:\n{saved}"
            );
            println!(
                "{place}: loaded {} bricks, saved one more",
                saved.bricks().len() - 1
            );
            Ok(())
        };

        disk = disk_play::here(&game, &builtin, disk, &moves(1))?;
        check(&disk, "light-blue 1,1;1", "here")?;
        // VICE gets two turns, so that it also replaces a file.
        for (cells, brick) in [(2, "light-blue 1,2;11"), (3, "light-blue 1,3;111")] {
            disk = disk_play::in_vice(&game, &self.roms, disk, &moves(cells))?;
            check(&disk, brick, "in VICE")?;
        }
        disk = disk_play::here(&game, &builtin, disk, &moves(4))?;
        check(&disk, "light-blue 1,4;1111", "here again")
    }
}

/// Joystick 2, tick by tick: opens the editor, adds a bar of `cells` cells, and saves.
fn moves(cells: usize) -> Vec<Move> {
    use Switch::{Down, Fire, Left, Right, Up};
    let screens = [
        vec![Fire],
        vec![Down, Down, Down, Down, Fire],
        [
            vec![Up, Up, Fire],
            [Fire, Right].repeat(cells),
            vec![Up, Up, Left, Left, Fire],
        ]
        .concat(),
        vec![],
    ];
    screens
        .map(|pushes| [rest(PAUSE), taps(pushes)].concat())
        .concat()
}
