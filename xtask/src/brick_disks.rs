//! `cargo xtask brick-disks`: a set goes from here to VICE and back on one disk, and the editor
//! adds a brick to it at each stop. Then a large brick is drawn, saved and played in VICE.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use c64::Switch;
use formats::D64;
use tetris::bricks::{BrickSet, BuiltIn};
use tetris::{Options, Seed};

use crate::disk_play;
use crate::joystick::{Move, rest, taps};
use crate::vice_driver::OPEN_ROMS;

/// Enough ticks for any screen to be drawn.
const PAUSE: usize = 80;
const TO_THE_EDITOR: [Switch; 5] = [
    Switch::Down,
    Switch::Down,
    Switch::Down,
    Switch::Down,
    Switch::Fire,
];
const LARGE_BRICK: [&str; 5] = ["1111111", "1000001", "1011101", "1000001", "1110111"];

/// Save a set of bricks here and load it in VICE, then the other way round
#[derive(clap::Args)]
pub struct Args {
    /// A folder of ROMs for VICE
    #[arg(long, value_name = "DIR", default_value = OPEN_ROMS)]
    roms: PathBuf,
    /// Write VICE's pictures of the large brick to this folder
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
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
        check(&disk, "light-blue 1,4;1111", "here again")?;
        self.draw_and_play_a_large_brick()
    }

    fn draw_and_play_a_large_brick(&self) -> Result<()> {
        use Switch::{Down, Fire, Left, Right, Up};
        let options = Options {
            seed: Seed::EveryGame(1),
            ..Options::default()
        };
        let game = options.build()?;
        let mut drawing = vec![];
        for row in LARGE_BRICK {
            for cell in format!("{row:0<10}").chars() {
                drawing.extend([Fire].into_iter().filter(|_| cell == '1').chain([Right]));
            }
            drawing.push(Down);
        }
        let saving = [vec![Down; 6], vec![Right, Right, Fire]].concat();
        let new_set = vec![Up, Up, Right, Right, Fire];
        let screens = [
            vec![Fire],
            TO_THE_EDITOR.into(),
            new_set,
            vec![Fire],
            drawing,
            saving,
            vec![],
        ];
        let drawn =
            disk_play::watch_in_vice(&game, &self.roms, game.put_on(None)?, &paced(screens))?;
        let saved = BrickSet::saved_on(&drawn.disk)?.to_string();
        let expected = format!("red 5,7;{}\n", LARGE_BRICK.join(";"));
        ensure!(saved == expected, "in VICE, the editor saved:\n{saved}");

        let own_set = [vec![Down; 3], vec![Right; 6], vec![Up, Up, Up, Fire]].concat();
        let screens = [
            vec![Fire],
            own_set,
            vec![],
            vec![Left, Up],
            vec![Fire],
            vec![],
        ];
        let played = disk_play::watch_in_vice(&game, &self.roms, drawn.disk, &paced(screens))?;
        println!("in VICE: drew and saved a 7x5 brick, and played it after a restart");
        if let Some(folder) = &self.pictures {
            formats::write_atomically(folder.join("drawn.png"), drawn.picture.png()?)?;
            formats::write_atomically(folder.join("played.png"), played.picture.png()?)?;
        }
        Ok(())
    }
}

/// Joystick 2, tick by tick: opens the editor, adds a bar of `cells` cells, and saves.
fn moves(cells: usize) -> Vec<Move> {
    use Switch::{Fire, Left, Right, Up};
    let screens = [
        vec![Fire],
        TO_THE_EDITOR.into(),
        [
            vec![Up, Up, Fire],
            [Fire, Right].repeat(cells),
            vec![Up, Up, Left, Left, Fire],
        ]
        .concat(),
        vec![],
    ];
    paced(screens)
}

/// Waits for each screen, and then makes its pushes.
fn paced<const N: usize>(screens: [Vec<Switch>; N]) -> Vec<Move> {
    screens
        .map(|pushes| [rest(PAUSE), taps(pushes)].concat())
        .concat()
}
