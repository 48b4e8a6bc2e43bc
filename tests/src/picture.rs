//! What the beam shows: no lag, and no half-drawn frames.

use std::collections::BTreeSet;

use c64::{Input, Key, Machine, Model, Registers};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tetris::{Action, Controller, Mode, Options, Side, Start};

use crate::console::{Console, options_for};

/// The picture of a machine's screen if its program stopped where it is.
fn still_picture(machine: &Machine) -> Vec<u8> {
    const JAM: u8 = 0x02;
    const SPARE_BYTE: u16 = 0x0200;
    let mut machine = machine.clone();
    machine.poke(SPARE_BYTE, JAM);
    machine.set_registers(Registers {
        pc: SPARE_BYTE,
        ..machine.registers()
    });
    let end = machine.cycles() + machine.model().cycles_per_frame();
    while machine.cycles() < end {
        machine.step();
    }
    machine.frame().pixels.to_vec()
}

/// The first line at which a lone well, in the frame that the last tick drew, differs from its
/// finished picture. The scenery moves when it has time.
fn torn_line(console: &Console) -> Option<usize> {
    let machine = console.at_end_of_frame();
    let (frame, still) = (machine.frame(), still_picture(&machine));
    let well = |line: &[u8]| line[frame.width / 2 - 40..][..80].to_vec();
    let [shown, meant] = [&frame.pixels[..], &still].map(|all| all.chunks(frame.width).map(well));
    shown.zip(meant).position(|(shown, meant)| shown != meant)
}

fn drawing(model: Model, options: &Options) -> Console {
    let mut console = Console::new(model, options);
    console.machine.set_drawing(true);
    console.wait(2);
    console
}

#[test]
fn a_key_held_at_the_scan_shows_in_the_next_frame() {
    for model in [Model::Pal, Model::Ntsc] {
        let start = drawing(
            model,
            &Options {
                pieces: "TI".parse().unwrap(),
                ..options_for(Mode::Marathon)
            },
        );
        let picture_with = |key: Option<Key>| {
            let mut console = start.clone();
            key.inspect(|&key| console.machine.set_input(Input::Key(key), true));
            console.tick();
            assert_eq!(torn_line(&console), None, "{key:?}");
            console.at_end_of_frame().frame().pixels.to_vec()
        };
        let untouched = picture_with(None);
        for action in Action::ALL
            .iter()
            .filter(|action| !matches!(action, Action::Restart | Action::Undo | Action::Hint))
        {
            assert!(
                picture_with(Some(action.key())) != untouched,
                "{model:?} {action}"
            );
        }
    }
}

/// Where a row of the screen has cells of a falling piece in a side's well.
fn falling_cells(console: &Console, side: Side, row: usize) -> Vec<usize> {
    let [low, high] = [0, 1].map(|byte| {
        let field =
            console.game.symbol("player::well_at") + console.game.symbol("PLAYER_2") * side as u16;
        console.machine.ram()[usize::from(field + byte)]
    });
    let start = usize::from(u16::from_le_bytes([low, high])) + 40 * row;
    let loose = console.game.symbol("TILE_LOOSE") as u8;
    (start..start + 10)
        .filter(|&address| console.machine.ram()[address] & 0xf0 == loose)
        .collect()
}

fn whole_piece(console: &Console, side: Side) -> BTreeSet<usize> {
    (0..24)
        .flat_map(|row| falling_cells(console, side, row))
        .collect()
}

/// Runs a frame from the start of its tick, and gives each side's falling cells as the beam found them.
fn pieces_under_the_beam(
    console: &mut Console,
    start: u64,
    sides: &[Side],
) -> Vec<BTreeSet<usize>> {
    const FIRST_BADLINE: u64 = 51;
    let model = console.machine.model();
    let lines_to_text = u64::from(model.lines() - console.game.symbol("TICK_LINE")) + FIRST_BADLINE;
    let mut shown = vec![BTreeSet::new(); sides.len()];
    for row in 0..24 {
        let fetched = start + (lines_to_text + 8 * row as u64) * model.cycles_per_line() + 20;
        console.machine.run_until(fetched);
        for (cells, &side) in shown.iter_mut().zip(sides) {
            cells.extend(falling_cells(console, side, row));
        }
    }
    console.machine.run_until(start + model.cycles_per_frame());
    shown
}

#[test]
fn no_piece_is_ever_shown_half_moved() {
    use Action::{Ccw, Cw, Flip, Hard, Hold, Left, Right, Soft};
    let mut rng = Pcg64::seed_from_u64(1);
    let (mut moves, mut late) = (0, 0);
    let games = [
        (Mode::Endless, &[Side::Left][..]),
        (Mode::Versus, &[Side::Left, Side::Right]),
    ];
    for (model, (mode, sides)) in [Model::Pal, Model::Ntsc]
        .into_iter()
        .flat_map(|model| games.map(|game| (model, game)))
    {
        for (level, rows) in [(1, 16), (1, 0), (10, 8), (20, 12)] {
            let mut options = Options {
                start: Some(Start::new(mode, Some(level)).unwrap()),
                well: "###....###\n".repeat(rows).parse().unwrap(),
                ..options_for(mode)
            };
            options.settings.right = Some(Controller::Keys2);
            let mut console = Console::new(model, &options);
            console.machine.set_keyboard_diodes(true);
            console
                .machine
                .set_breakpoint(console.game.symbol("frame_done"), false);
            let first = console.machine.cycles();
            for frame in 0..400 {
                for key_of in [Action::key, Action::second_key] {
                    let action = *[Left, Right, Left, Right, Cw, Ccw, Flip, Hold, Soft, Hard]
                        .choose(&mut rng)
                        .unwrap();
                    let is_down = rng.random_ratio(1, if action == Hard { 8 } else { 2 });
                    console
                        .machine
                        .set_input(Input::Key(key_of(action)), is_down);
                }
                // A tick first draws what the last one put off.
                let mut caught_up = console.clone();
                let machine = &mut caught_up.machine;
                machine.set_breakpoint(console.game.symbol("read_controllers"), true);
                machine.run_until(machine.cycles() + model.cycles_per_frame());
                let before: Vec<_> = sides
                    .iter()
                    .map(|&side| whole_piece(&caught_up, side))
                    .collect();
                let shown = pieces_under_the_beam(
                    &mut console,
                    first + frame * model.cycles_per_frame(),
                    sides,
                );
                if console.state().over {
                    break;
                }
                for ((&side, old), shown) in sides.iter().zip(before).zip(shown) {
                    // After a long fall the beam may find it in both places, but whole in each.
                    let new = whole_piece(&console, side);
                    let is_whole =
                        |piece: &BTreeSet<_>| piece.is_subset(&shown) || piece.is_disjoint(&shown);
                    let is_apart = old.is_disjoint(&new) && is_whole(&old) && is_whole(&new);
                    assert!(
                        shown == old || shown == new || is_apart,
                        "{model} {mode} {level}, frame {frame}:\n{}",
                        console.screen()
                    );
                    moves += u32::from(old != new);
                    late += u32::from(shown != new);
                }
            }
        }
    }
    println!("{late} of {moves} moves showed a frame late");
    assert!(moves > 1000);
}
