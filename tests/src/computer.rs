//! The computer player and the demo.

use c64::{Input, Key, Model, Stop, Switch};
use roms::Overlap;
use tetris::{Controller, Mode, Options, Seed, Side, Start, State};

use crate::console::{Console, options_for, pieces_a_second, powered_on, stick};

const STRENGTHS: [Controller; 5] = [
    Controller::Computer1,
    Controller::Computer2,
    Controller::Computer3,
    Controller::Computer4,
    Controller::Computer5,
];

fn alone(model: Model, mode: Mode, player: Controller) -> Console {
    let mut options = options_for(mode);
    options.settings.left = Some(player);
    Console::new(model, &options)
}

/// Options for `player` alone, or against the strongest in versus.
fn game(mode: Mode, level: u8, player: Controller, seed: u32) -> Options {
    let mut options = Options {
        seed: Seed::EveryGame(seed),
        start: Some(Start::new(mode, Some(level)).unwrap()),
        ..Options::default()
    };
    options.settings.left = Some(player);
    options.settings.right = Some(Controller::Computer5);
    options
}

fn after(ticks: u32, model: Model, options: &Options) -> State {
    let mut console = Console::new(model, options);
    console.wait(ticks);
    console.state()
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
fn the_strengths_speed_up_evenly_and_clear_lines() {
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
    let steps = speeds[..4].windows(2).map(|pair| pair[1] / pair[0]);
    assert!(
        steps.into_iter().all(|step| (1.2..1.7).contains(&step)) && speeds[4] >= 2.0,
        "{speeds:?}"
    );
}

#[test]
fn it_finishes_a_sprint_and_plays_classic() {
    let mut sprint = alone(Model::Ntsc, Mode::Sprint, Controller::Computer4);
    sprint.wait(4200);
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
fn the_strongest_spins_ts_and_sends_half_a_line_a_piece() {
    let mut console = alone(Model::Ntsc, Mode::Ultra, Controller::Computer5);
    console.wait(3600);
    let state = console.state();
    assert!(state.t_spins.unwrap() >= 4, "{state:?}");
    assert!(2 * state.sent.unwrap() >= state.pieces.into(), "{state:?}");
    console.assert_no_frame_was_dropped();
}

#[test]
fn it_plays_pieces_that_land_as_they_appear() {
    let options = game(Mode::Marathon, 20, Controller::Computer5, 1);
    let state = after(2500, Model::Pal, &options);
    assert!(state.lines >= 30 && !state.over, "{state:?}");
}

#[test]
fn it_tucks_a_piece_under_an_overhang() {
    let mut options = game(Mode::Endless, 1, Controller::Computer4, 1);
    options.well = "###....###\n##.....###\n".parse().unwrap();
    options.pieces = "IIIIII".parse().unwrap();
    let mut console = Console::new(Model::Pal, &options);
    console.wait_until("lock", |console| console.state().pieces == 1);
    assert_eq!(console.state().well.lines().last().unwrap(), "######.###");
}

#[test]
fn a_pause_at_any_moment_changes_nothing() {
    let mut console = alone(Model::Pal, Mode::Endless, Controller::Computer5);
    let eighth_lock = |mut console: Console| {
        console.wait_until("eighth lock", |console| console.state().pieces == 8);
        console.state()
    };
    let unpaused = eighth_lock(console.clone());
    for _ in 0..60 {
        let mut paused = console.clone();
        paused.tap([Key::Q, Key::Q]);
        assert_eq!(eighth_lock(paused), unpaused);
        console.tick();
    }
}

/// Plays until so many pieces have locked, while each of `routines` takes 100 cycles more. Returns how
/// often one was called.
fn play_slowed(console: &mut Console, pieces: u16, routines: &[u16]) -> u32 {
    // 47 NOPs and an RTS, in place of the KERNAL's zero page, which no disk call will want back.
    let delay = console.game.symbol("other_zero_page");
    let machine = &mut console.machine;
    machine.ram_mut()[delay.into()..][..47].fill(0xea);
    machine.poke(delay + 47, 0x60);
    for &routine in routines {
        machine.set_breakpoint(routine, true);
    }
    let (mut calls, mut is_delayed) = (0, false);
    let count = console.game.symbol("player::pieces");
    let tick_end = console.game.symbol("frame_done");
    loop {
        let stop = machine.run_until(machine.cycles() + 1_000_000);
        assert_eq!(stop, Stop::Breakpoint);
        let mut registers = machine.registers();
        if registers.pc == tick_end {
            if u16::from(machine.peek(count)) == pieces {
                return calls;
            }
            continue;
        }
        is_delayed = !is_delayed;
        if is_delayed {
            for byte in (registers.pc - 1).to_be_bytes() {
                machine.poke(0x0100 + u16::from(registers.sp), byte);
                registers.sp -= 1;
            }
            registers.pc = delay;
            machine.set_registers(registers);
            calls += 1;
        }
    }
}

#[test]
fn slowing_the_drawing_routines_leaves_ten_games_unchanged() {
    let labels = roms::game(Overlap::Tuned).unwrap().labels();
    let is_drawing = |name: &str| {
        let verbs = ["draw_", "paint_", "repaint_", "dissolve_"];
        verbs.iter().any(|verb| name.starts_with(verb)) && !name.contains("::")
    };
    let routines = labels.filter(|label| is_drawing(label.name));
    let routines = Vec::from_iter(routines.map(|label| label.value));
    for seed in 0..10 {
        let model = [Model::Pal, Model::Ntsc][seed % 2];
        let mode = [Mode::Versus, Mode::Versus, Mode::Marathon][seed % 3];
        let level = [1, 1, 12, 15][seed % 4];
        let options = game(mode, level, STRENGTHS[2 + seed % 3], seed as u32);
        let mut plain = Console::new(model, &options);
        plain.wait(3);
        let mut slowed = plain.clone();
        play_slowed(&mut plain, 16, &[]);
        assert!(play_slowed(&mut slowed, 16, &routines) > 1000);
        assert_eq!(slowed.state(), plain.state(), "{options:?}");
    }
}

#[test]
fn a_tick_waits_for_a_late_answer() {
    let options = game(Mode::Versus, 1, Controller::Computer5, 3);
    let mut hurried = Console::new(Model::Pal, &options);
    let tick_due = hurried.game.symbol("tick_due");
    for _ in 0..400 {
        // The thinker gets no time between the ticks.
        hurried.machine.poke(tick_due, 1);
        hurried.tick();
    }
    assert!(hurried.state().pieces >= 8);
    assert_eq!(hurried.state(), after(400, Model::Pal, &options));
}

#[test]
fn every_overlap_routine_gives_the_same_game() {
    let [tuned, others @ ..] = [Overlap::Tuned, Overlap::Nibble, Overlap::Screen].map(|overlap| {
        let options = game(Mode::Versus, 8, Controller::Computer4, 5);
        after(700, Model::Ntsc, &Options { overlap, ..options })
    });
    assert!(tuned.pieces >= 10);
    assert_eq!(others, [tuned.clone(), tuned]);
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
    for _ in 0..3000 {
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
