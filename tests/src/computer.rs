//! The computer player and the demo.

use c64::{Input, Key, Model, Switch};
use tetris::{Controller, Mode, Options, Seed, Side};

use crate::console::{Console, options_for, pieces_a_second, powered_on, stick};

const STRENGTHS: [Controller; 4] = [
    Controller::Computer1,
    Controller::Computer2,
    Controller::Computer3,
    Controller::Computer4,
];

fn alone(model: Model, mode: Mode, player: Controller) -> Console {
    let mut options = options_for(mode);
    options.settings.left = Some(player);
    Console::new(model, &options)
}

fn demo(model: Model, ram_seed: u64) -> Console {
    let options = Options {
        seed: Seed::EveryGame(7),
        ..Options::default()
    };
    let mut console = Console::on(powered_on(model, ram_seed), &options);
    console.wait_for("PRESS RETURN");
    console.set_byte("tune_loops", 1);
    console.wait_for("DEMO");
    console
}

#[test]
fn each_strength_is_faster_than_the_last_and_clears_lines() {
    let speeds = STRENGTHS.map(|strength| {
        let mut console = alone(Model::Pal, Mode::Endless, strength);
        console.wait(2000);
        let state = console.state();
        assert!(
            state.lines >= 3 && !state.over,
            "{strength}:\n{}",
            console.screen()
        );
        pieces_a_second(&state)
    });
    assert!(speeds.is_sorted() && speeds[3] >= 2.0, "{speeds:?}");
}

#[test]
fn it_finishes_a_sprint_and_plays_classic() {
    let mut sprint = alone(Model::Ntsc, Mode::Sprint, Controller::Computer4);
    sprint.wait(3600);
    assert!(
        sprint.state().over && sprint.state().lines >= 40,
        "{:?}",
        sprint.state()
    );
    let mut classic = alone(Model::Ntsc, Mode::Classic, Controller::Computer4);
    classic.wait(2400);
    assert!(classic.state().lines >= 8, "{}", classic.screen());
}

#[test]
fn a_pause_at_any_moment_does_not_cost_it_a_hold() {
    let mut console = alone(Model::Pal, Mode::Endless, Controller::Computer2);
    console.wait_until("plan to hold", |console| {
        let stage = u16::from(console.byte("mind::stage"));
        stage == console.game.symbol("STAGE_STEER") && console.byte("mind::best_hold") == 1
    });
    let pieces = console.state().pieces;
    while console.field(Side::Left, "hold_used") == 0 {
        let mut paused = console.clone();
        paused.tap([Key::Q, Key::Q]);
        paused.wait_until("lock", |console| console.state().pieces > pieces);
        assert_eq!(paused.field(Side::Left, "hold_used"), 1);
        console.tick();
    }
}

#[test]
fn the_demo_waits_for_the_titles_tune() {
    let mut console = Console::new(Model::Ntsc, &Options::default());
    console.wait_for("PRESS RETURN");
    let mut seconds = 0;
    while console.byte("demo") == 0 && seconds < 100 {
        console.wait(60);
        seconds += 1;
    }
    assert!((20..100).contains(&seconds), "{seconds}");
    console.assert_no_frame_was_dropped();
}

#[test]
fn the_demo_sends_garbage_without_dropping_a_frame_whatever_was_in_ram() {
    let (mut console, mut twin) = (demo(Model::Ntsc, 1), demo(Model::Ntsc, 2));
    let mut most_garbage = 0;
    for _ in 0..2500 {
        console.tick();
        twin.tick();
        for side in [Side::Left, Side::Right] {
            most_garbage = most_garbage.max(console.field(side, "garbage_waiting"));
        }
    }
    assert!(most_garbage >= 4);
    assert_eq!(console.screen(), twin.screen());
    console.assert_no_frame_was_dropped();
}

#[test]
fn any_key_or_stick_ends_the_demo_and_starts_nothing() {
    let start = demo(Model::Pal, 1);
    let inputs = [
        Input::Key(Key::A),
        Input::Key(Key::Return),
        stick(Switch::Fire),
    ];
    for (input, after) in inputs.into_iter().zip([0, 100, 200]) {
        let mut console = start.clone();
        console.wait(after);
        console.machine.set_input(input, true);
        console.wait(60);
        assert!(
            console.shows("PRESS RETURN"),
            "{input}:\n{}",
            console.screen()
        );
    }
}
