//! The keyboard and joysticks as a real C64 wires them: no diodes, and shared lines.

use c64::{Input, Key, Model, Port, Switch};
use tetris::{Controller, Mode, Options, Side};

use crate::console::{Console, options_for, stick};

/// In the order of their bits in a side's `held`.
const PLAY_KEYS: [Key; 8] = [
    Key::I,
    Key::K,
    Key::J,
    Key::L,
    Key::X,
    Key::Z,
    Key::Space,
    Key::C,
];
/// Each joystick as a player's controller, and its port.
const STICKS: [(Controller, Port); 2] = [
    (Controller::Joystick1, Port::One),
    (Controller::Joystick2, Port::Two),
];

fn marathon() -> Console {
    let options = Options {
        pieces: "TIO".parse().unwrap(),
        ..options_for(Mode::Marathon)
    };
    Console::new(Model::Pal, &options)
}

fn versus(left: Controller, right: Controller) -> Console {
    let mut options = options_for(Mode::Versus);
    (options.settings.left, options.settings.right) = (Some(left), Some(right));
    Console::new(Model::Pal, &options)
}

/// Presses each input in its own tick, and leaves them all down.
fn press_in_turn(console: &mut Console, inputs: impl IntoIterator<Item = Input>) {
    for input in inputs {
        console.machine.set_input(input, true);
        console.tick();
    }
}

/// The members of `all` that the bits of `subset` choose.
fn chosen<T: Copy>(all: &[T], subset: u8) -> impl Iterator<Item = T> {
    let members = all.iter().enumerate();
    members
        .filter(move |(bit, _)| subset >> bit & 1 == 1)
        .map(|(_, &member)| member)
}

fn bit_of<T: PartialEq>(all: &[T], member: &T) -> u8 {
    1 << all.iter().position(|other| other == member).unwrap()
}

/// What a switch leaves in a side's `held`. Up and fire are gestures, which last only a tick.
fn held_by(switch: Switch) -> u8 {
    match switch {
        Switch::Down | Switch::Left | Switch::Right => bit_of(&Switch::ALL, &switch),
        Switch::Up | Switch::Fire => 0,
    }
}

fn turns(console: &Console) -> u8 {
    console.field(Side::Left, "shape") % 4
}

#[test]
fn every_chord_of_the_play_keys_is_read_as_itself() {
    let start = marathon();
    for chord in 0..=u8::MAX {
        let mut console = start.clone();
        for key in chosen(&PLAY_KEYS, chord) {
            console.machine.set_input(Input::Key(key), true);
        }
        console.wait(2);
        assert_eq!(console.field(Side::Left, "held"), chord);
        assert_eq!(
            console.state().time,
            3,
            "chord {chord:08b} paused or restarted"
        );
    }
}

#[test]
fn joysticks_type_no_keys() {
    let start = marathon();
    for (one, two) in (0..32).flat_map(|one| (0..32).map(move |two| (one, two))) {
        let mut console = start.clone();
        for (port, subset) in [(Port::One, one), (Port::Two, two)] {
            for switch in chosen(&Switch::ALL, subset) {
                console
                    .machine
                    .set_input(Input::Joystick(port, switch), true);
            }
        }
        console.tick();
        assert_eq!(
            console.ram_from("keys_down")[..8],
            [0; 8],
            "{one:05b} {two:05b}"
        );
    }
}

#[test]
fn in_versus_a_key_and_a_stick_each_move_only_their_own_side() {
    for (controller, port) in STICKS {
        let start = versus(Controller::Keys, controller);
        for (key, switch) in PLAY_KEYS
            .iter()
            .flat_map(|key| Switch::ALL.iter().map(move |switch| (key, switch)))
        {
            let inputs = [Input::Key(*key), Input::Joystick(port, *switch)];
            for order in [inputs, [inputs[1], inputs[0]]] {
                let mut console = start.clone();
                press_in_turn(&mut console, order);
                console.tick();
                assert_eq!(
                    console.field(Side::Left, "held"),
                    bit_of(&PLAY_KEYS, key),
                    "{order:?}"
                );
                assert_eq!(
                    console.field(Side::Right, "held"),
                    held_by(*switch),
                    "{order:?}"
                );
            }
        }
    }
}

#[test]
fn no_chord_of_keys_adds_a_move_to_the_other_players_stick() {
    for (controller, port) in STICKS {
        let start = versus(Controller::Keys, controller);
        for (switch, chord) in Switch::ALL
            .iter()
            .flat_map(|switch| (0..=u8::MAX).map(move |chord| (switch, chord)))
        {
            let mut console = start.clone();
            press_in_turn(&mut console, [Input::Joystick(port, *switch)]);
            for key in chosen(&PLAY_KEYS, chord) {
                console.machine.set_input(Input::Key(key), true);
            }
            console.tick();
            assert_eq!(
                console.field(Side::Right, "held"),
                held_by(*switch),
                "{port:?} {switch:?} {chord:08b}"
            );
            assert_eq!(
                console.field(Side::Left, "held") & !chord,
                0,
                "{port:?} {switch:?} {chord:08b}"
            );
        }
    }
}

#[test]
fn two_sticks_do_not_disturb_each_other() {
    let mut console = versus(Controller::Joystick1, Controller::Joystick2);
    press_in_turn(
        &mut console,
        [
            Input::Joystick(Port::One, Switch::Down),
            stick(Switch::Left),
        ],
    );
    assert_eq!(console.field(Side::Left, "held"), held_by(Switch::Down));
    assert_eq!(console.field(Side::Right, "held"), held_by(Switch::Left));
}

#[test]
fn fire_turns_right_and_down_with_fire_turns_left() {
    let mut console = marathon();
    console.push(Switch::Fire);
    assert_eq!(turns(&console), 1);
    let mut console = marathon();
    press_in_turn(&mut console, [stick(Switch::Down), stick(Switch::Fire)]);
    assert_eq!(turns(&console), 3);
}

#[test]
fn up_with_fire_held_holds_and_never_drops() {
    let mut console = marathon();
    press_in_turn(&mut console, [stick(Switch::Fire), stick(Switch::Up)]);
    console.machine.set_input(stick(Switch::Fire), false);
    console.wait(5);
    assert_eq!(
        console.field(Side::Left, "hold_brick"),
        tetris::Piece::T as u8
    );
    assert_eq!(console.state().pieces, 0);
}

#[test]
fn only_up_from_the_centre_hard_drops() {
    let mut console = marathon();
    console.tap_together(&[stick(Switch::Up), stick(Switch::Left)]);
    press_in_turn(&mut console, [stick(Switch::Right), stick(Switch::Up)]);
    for switch in [Switch::Right, Switch::Up] {
        console.machine.set_input(stick(switch), false);
        console.tick();
    }
    assert_eq!(console.state().pieces, 0);
    console.push(Switch::Up);
    assert_eq!(console.state().pieces, 1);
}

#[test]
fn holding_fire_pauses_and_fire_resumes_without_turning() {
    let mut console = marathon();
    press_in_turn(&mut console, [stick(Switch::Fire)]);
    console.wait_for("PAUSED");
    console.wait(100);
    assert!(console.shows("PAUSED"));
    console.machine.set_input(stick(Switch::Fire), false);
    console.tick();
    press_in_turn(&mut console, [stick(Switch::Fire)]);
    console.wait(100);
    assert!(!console.shows("PAUSED"));
    assert_eq!(turns(&console), 1);
}

#[test]
fn restore_does_no_harm() {
    let (mut pressed, mut left_alone) = (marathon(), marathon());
    for _ in 0..50 {
        pressed.tap_together(&[Input::Restore, Input::Key(Key::X)]);
        left_alone.tap([Key::X]);
    }
    assert_eq!(pressed.screen(), left_alone.screen());
    assert_eq!(pressed.state(), left_alone.state());
}
