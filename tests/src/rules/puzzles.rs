//! The puzzles, their solutions, and what follows each.

use c64::{Key, Model};
use tetris::{Action, Controller, Mode, Options};

use super::game::Game;
use crate::console::{Console, options_for};
use crate::disks::blank;
use crate::model::{Phase, Puzzle};

fn puzzle(number: u8) -> Options {
    let options = options_for(Mode::Puzzle);
    let start = options.start.map(|start| start.with_goal(number).unwrap());
    Options { start, ..options }
}

#[test]
fn each_puzzle_is_solved_by_its_solution_and_not_by_dropping_its_pieces() {
    let count = Puzzle::all().count();
    assert!(count >= 30);
    assert_eq!(Mode::Puzzle.goals(), Some(1..=count as u8));
    for (number, puzzle) in (1..).zip(Puzzle::all()) {
        let drops = "!".repeat(puzzle.pieces.as_slice().len());
        for (keys, end) in [
            (puzzle.solution, Phase::Finished),
            (&drops, Phase::ToppedOut),
        ] {
            let mut game = Game::of(Mode::Puzzle).goal(number);
            game.type_keys(keys);
            assert_eq!(game.player().phase, end, "puzzle {number}: {keys}");
        }
    }
}

#[test]
fn the_game_plays_every_solution_itself_with_the_slowest_handling() {
    let mut options = puzzle(1);
    options.settings.left = Some(Controller::Computer1);
    options.settings.shift_delay = Some(30);
    options.settings.shift_repeat = Some(10);
    let mut console = Console::new(Model::Ntsc, &options);
    for number in Mode::Puzzle.goals().unwrap() {
        console.wait_until("next puzzle", |console| {
            console.byte("goal") == number && !console.state().over
        });
        console.repeat_until_over(|console| console.wait(5));
        assert!(!console.state().topped_out, "puzzle {number}");
    }
    assert_eq!(console.ram_from("puzzles_solved")[..5], [0; 5]);
    console.assert_no_frame_was_dropped();
}

#[test]
fn a_puzzle_comes_again_at_once_unless_the_player_has_solved_it() {
    let mut console = Console::with_disk(&puzzle(2), &blank());
    let first_well = console.state().well;
    let wait_for_piece = |console: &mut Console| {
        console.wait_until("piece", |console| {
            !console.state().over && console.state().time > 0
        });
    };
    for key in [Key::Space, Action::Hint.key()] {
        console.tap([key]);
        console.wait_for("AGAIN");
        wait_for_piece(&mut console);
        assert_eq!(
            (console.byte("goal"), console.state().well),
            (2, first_well)
        );
        assert_eq!(console.byte("puzzles_solved"), 0);
    }

    console.tap([Key::X]);
    console.machine.set_input(Key::K.into(), true);
    console.wait(70);
    console.machine.set_input(Key::K.into(), false);
    console.tap([Key::X, Key::Space]);
    console.wait_for("SOLVED");
    wait_for_piece(&mut console);
    assert_eq!(
        (console.byte("goal"), console.byte("puzzles_solved")),
        (3, 0b10)
    );
}
