//! Takes the auditor through every screen and mode.

use c64::{Input, Key, Model};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use roms::Overlap;
use tetris::bricks::{Bricks, BuiltIn};
use tetris::{Action, Controller, Mode, Options};

use super::Auditor;
use crate::console::{Console, options_for};
use crate::monkey::Monkey;

/// Far fewer than there are, since those that are only jumped to are checked as part of another.
const ROUTINES_AT_LEAST: usize = 200;

fn audited(options: &Options) -> Console {
    let mut console = Console::new(Model::Ntsc, options);
    console.auditor = Some(Auditor::new(&console.game, options.overlap));
    console
}

fn play_at_random(console: &mut Console, ticks: u32) {
    let mut random = Pcg64::seed_from_u64(1);
    let plays = |action: &&Action| !matches!(action, Action::Pause | Action::Restart);
    let keys: Vec<Key> = Action::ALL
        .iter()
        .filter(plays)
        .map(|action| action.key())
        .collect();
    for _ in 0..ticks {
        let key = Input::Key(*keys.choose(&mut random).unwrap());
        console.machine.set_input(key, random.random_ratio(1, 3));
        console.tick();
    }
}

#[test]
fn every_routine_keeps_what_its_header_says() {
    let mut auditors = Vec::new();
    for (&mode, overlap) in Mode::ALL.iter().zip(
        [Overlap::Tuned, Overlap::Nibble, Overlap::Screen]
            .iter()
            .cycle(),
    ) {
        for left in [Controller::Keys, Controller::Computer4] {
            let mut options = options_for(mode);
            options.overlap = *overlap;
            (options.settings.left, options.settings.right) =
                (Some(left), Some(Controller::Computer3));
            if mode == Mode::Endless {
                options.bricks = Bricks::BuiltIn(BuiltIn::Pentomino);
            }
            let mut console = audited(&options);
            play_at_random(&mut console, if mode == Mode::Versus { 1500 } else { 500 });
            auditors.extend(console.auditor);
        }
    }
    for (seed, item) in (0..).zip(["PLAY", "EDIT BRICKS", "OPTIONS", "SCORES"]) {
        let mut monkey = Monkey::new(seed);
        monkey.console.auditor = Some(Auditor::new(&monkey.console.game, Overlap::Tuned));
        monkey.roam(item);
        auditors.extend(monkey.console.auditor);
    }

    let mut all = auditors.pop().unwrap();
    for auditor in auditors {
        all.checked.extend(auditor.checked);
        all.faults.extend(auditor.faults);
    }
    assert!(all.faults.is_empty(), "{:#?}", all.faults);
    assert!(
        all.checked.len() > ROUTINES_AT_LEAST,
        "{}",
        all.checked.len()
    );
}

/// The faults of a game in which `routine` is just this instruction and a return.
fn faults_with(routine: &str, instruction: [u8; 2]) -> Vec<String> {
    const RTS: u8 = 0x60;
    let mut console = audited(&options_for(Mode::Marathon));
    let start = console.game.symbol(routine);
    for (address, byte) in (start..).zip([instruction[0], instruction[1], RTS]) {
        console.machine.poke(address, byte);
    }
    console.tap([Key::J, Key::X]);
    console.auditor.unwrap().faults.into_iter().collect()
}

#[test]
fn a_spoilt_register_or_scratch_byte_is_found() {
    const LDY_IMMEDIATE: u8 = 0xa0;
    const STA_ZERO_PAGE: u8 = 0x85;
    let faults = faults_with("count_press", [LDY_IMMEDIATE, 0x55]);
    assert_eq!(faults, ["count_press changes Y"]);
    let scratch = roms::game(Overlap::Tuned)
        .unwrap()
        .symbol("scratch")
        .unwrap() as u8;
    let faults = faults_with("read_sticks_alone", [STA_ZERO_PAGE, scratch + 3]);
    let expected = "read_sticks_alone changes scratch + 3 under read_controllers";
    assert_eq!(faults, [expected]);
}
