//! What the beam shows: no lag, and no half-drawn frames.

use c64::{Input, Key, Machine, Model, Registers};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tetris::{Action, Mode, Options, Start};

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

#[test]
fn play_on_a_tall_stack_never_tears_on_ntsc() {
    let moves = [
        Action::Left,
        Action::Right,
        Action::Cw,
        Action::Ccw,
        Action::Hold,
        Action::Soft,
        Action::Hard,
    ];
    let mut rng = Pcg64::seed_from_u64(1);
    for level in [1, 20] {
        let options = Options {
            start: Some(Start::new(Mode::Endless, Some(level)).unwrap()),
            well: "###....###\n".repeat(18).parse().unwrap(),
            pieces: "IIIIIIIIOI".parse().unwrap(),
            ..options_for(Mode::Endless)
        };
        let mut console = drawing(Model::Ntsc, &options);
        for tick in 0..300 {
            let action = if tick < 120 {
                Action::Hard
            } else {
                *moves.choose(&mut rng).unwrap()
            };
            console
                .machine
                .set_input(Input::Key(action.key()), rng.random_ratio(1, 3));
            let cycles = console.tick();
            if console.state().over {
                break;
            }
            assert_eq!(
                torn_line(&console),
                None,
                "tick {tick}, {cycles} cycles:\n{}",
                console.screen()
            );
        }
        assert!(console.state().lines >= 4);
    }
}
