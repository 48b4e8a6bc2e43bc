//! Games with custom sets.

use c64::{Input, Key, Model};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tetris::Action::{self, Ccw, Cw, Hard, Left, Right, Soft};
use tetris::bricks::BuiltIn;
use tetris::{Controller, Mode, Options, Settings, Side, SoftDrop};

use crate::console::{Console, options_for};

pub(super) fn options(mode: Mode, bricks: &str) -> Options {
    Options {
        bricks: bricks.parse().unwrap(),
        settings: Settings {
            right: Some(Controller::Keys2),
            soft_drop: Some(SoftDrop::Instant),
            ..Settings::default()
        },
        ..options_for(mode)
    }
}

pub(super) fn marathon(bricks: &str, well: &[&str]) -> Console {
    let options = Options {
        well: well.join("\n").parse().unwrap(),
        ..options(Mode::Marathon, bricks)
    };
    Console::new(Model::Ntsc, &options)
}

pub(super) fn play(console: &mut Console, actions: &[Action]) {
    console.tap(actions.iter().map(|action| action.key()));
}

pub(super) fn stack(console: &Console) -> Vec<String> {
    let well = console.state().well.to_string();
    well.lines().map(String::from).collect()
}

#[test]
fn a_disconnected_brick_clears_rows_that_are_apart() {
    let mut console = marathon("red 3,1;1;0;1", &["####.#####", "#........#", "####.#####"]);
    play(&mut console, &[Hard]);
    console.wait(20);
    assert_eq!(console.state().lines, 2);
    assert_eq!(stack(&console), ["#........#"]);
}

#[test]
fn kicks_at_the_two_walls_are_mirror_images() {
    let stack_after = |turn, shift| {
        let mut console = marathon("cyan 1,4;1111", &[]);
        play(&mut console, &[turn]);
        play(&mut console, &[shift; 7]);
        play(&mut console, &[turn, Hard]);
        stack(&console)
    };
    for turn in [Cw, Ccw] {
        assert_eq!(stack_after(turn, Left), ["####......"]);
        assert_eq!(stack_after(turn, Right), ["......####"]);
    }
}

#[test]
fn the_floor_kicks_a_turn_up_in_either_direction() {
    for (turn, row) in [(Cw, ".....#...."), (Ccw, "....#.....")] {
        let mut console = marathon("cyan 1,4;1111", &[]);
        play(&mut console, &[Soft, turn, Hard]);
        assert_eq!(stack(&console), [row; 4]);
    }
}

#[test]
fn turning_in_the_air_neither_spends_nor_refills_restarts() {
    let mut console = marathon("cyan 1,4;1111", &[]);
    console.set_field(Side::Left, "restarts_left", 3);
    play(&mut console, &[Cw, Cw, Cw, Cw, Ccw, Ccw, Ccw, Ccw]);
    assert_eq!(console.field(Side::Left, "restarts_left"), 3);
}

#[test]
fn a_custom_t_does_not_spin() {
    let t_is_brick_five = "magenta 2,3;010;111\n".repeat(7);
    let mut console = marathon(
        &t_is_brick_five,
        &["...#......", "###...####", "####.#####"],
    );
    let t = console.game.symbol("BRICK_T") as u8;
    console.set_field(Side::Left, "brick", t);
    play(&mut console, &[Cw, Soft, Cw, Hard]);
    assert_eq!(console.state().lines, 2);
    assert_eq!(console.field(Side::Left, "t_spins"), 0);
}

#[test]
fn the_menu_offers_the_built_in_sets_and_classic_ignores_them() {
    for (steps, set) in BuiltIn::ALL.iter().enumerate() {
        for mode in [Mode::Marathon, Mode::Classic] {
            let mut console = Console::new(Model::Ntsc, &Options::default());
            console.open_menu();
            console.go_to("BRICKS");
            console.tap(vec![Key::L; steps]);
            console.wait_for(&set.name().to_uppercase());
            console.go_to("MODE");
            console.tap(vec![Key::L; mode as usize]);
            console.choose("PLAY", "READY?");

            let is_custom = mode != Mode::Classic && *set != BuiltIn::Standard;
            assert_eq!(console.byte("custom_bricks") != 0, is_custom);
            let count = if is_custom {
                set.set().bricks().len()
            } else {
                7
            };
            assert_eq!(usize::from(console.byte("brick_count")), count);
            console.assert_no_frame_was_dropped();
        }
    }
}

#[test]
fn the_heaviest_bricks_drop_no_frame_in_versus() {
    let bricks = "red 4,4;1111;1111;1111;1111\nblue 4,2;11;11;11;11\n".repeat(8);
    let mut random = Pcg64::seed_from_u64(16);
    let options = Options {
        well: "########..\n".repeat(4).parse().unwrap(),
        ..options(Mode::Versus, &bricks)
    };
    let mut start = Console::new(Model::Ntsc, &options);
    start.machine.set_keyboard_diodes(true);
    let mut lines = 0;
    for _ in 0..40 {
        let mut console = start.clone();
        console.repeat_until_over(|console| {
            let actions = [Right, Right, Right, Right, Cw, Ccw, Action::Hold, Hard];
            let mut pick = || actions[random.random_range(..actions.len())];
            let keys = [pick(), pick()].map(|action| [action.key(), action.second_key()]);
            console.tap_together(
                &keys
                    .concat()
                    .into_iter()
                    .map(Input::Key)
                    .collect::<Vec<_>>(),
            );
        });
        lines += console.state().lines;
        console.assert_no_frame_was_dropped();
    }
    assert!(lines > 0);
}
