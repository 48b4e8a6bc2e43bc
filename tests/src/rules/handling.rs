//! Left and right, the guard on hard drop, and the clear delay.

use c64::Model;

use super::Game;
use super::Move::*;
use crate::model::Button::{self, Hard};

const LEFT: &[Button] = &[Button::Left];
const RIGHT: &[Button] = &[Button::Right];
const BOTH: &[Button] = &[Button::Left, Button::Right];

#[test]
fn a_held_key_steps_at_once_then_after_the_delay_then_at_the_repeat_rate() {
    for (system, ticks) in [(Model::Pal, [1, 10, 5, 5]), (Model::Ntsc, [1, 12, 6, 6])] {
        let mut game = Game::marathon().on(system).pieces("O").auto_shift(20, 10);
        assert_eq!([LEFT; 4].map(|key| game.ticks_to_move(key)), ticks);
    }
}

#[test]
fn a_repeat_faster_than_the_frame_makes_several_steps_in_a_tick() {
    let mut game = Game::marathon().pieces("O").auto_shift(10, 1);
    game.press(LEFT, 6);
    assert_eq!(game.column(), 2);
    game.press(LEFT, 1);
    assert_eq!(game.column(), 0);
}

#[test]
fn instant_repeat_goes_to_the_wall_when_the_delay_ends() {
    let mut game = Game::marathon().pieces("O").auto_shift(10, 0);
    game.press(RIGHT, 5);
    assert_eq!(game.column(), 5);
    game.press(RIGHT, 1);
    assert_eq!(game.column(), 8);
}

#[test]
fn instant_repeat_does_not_jump_over_the_stack() {
    let mut game = Game::marathon()
        .pieces("O")
        .auto_shift(5, 0)
        .well([".#........"; 2]);
    game.play([SoftDropToFloor]);
    game.press(LEFT, 10);
    assert_eq!(game.piece_rows(), [".#**......"; 2]);
}

#[test]
fn the_later_key_wins_and_the_earlier_resumes() {
    for (earlier, columns) in [(LEFT, [3, 4, 3]), (RIGHT, [5, 4, 5])] {
        let mut game = Game::marathon().pieces("O");
        let reached = [earlier, BOTH, earlier].map(|keys| {
            game.press(keys, 2);
            game.column()
        });
        assert_eq!(reached, columns);
    }
}

#[test]
fn auto_shift_charges_during_a_clear() {
    let game = Game::marathon().pieces("IO").auto_shift(10, 0);
    let mut game = game.well(["###....###"]);
    game.ticks_to_lock(&[Hard]);
    game.ticks_to_next_piece(LEFT);
    game.press(LEFT, 1);
    assert_eq!(game.column(), 0);
}

#[test]
fn auto_shift_stays_charged_from_piece_to_piece() {
    let mut game = Game::marathon().pieces("OO").auto_shift(10, 0);
    game.press(LEFT, 10);
    game.ticks_to_lock(&[Button::Left, Hard]);
    game.ticks_to_next_piece(LEFT);
    assert_eq!(game.column(), 0);
}

#[test]
fn a_hard_drop_within_a_tenth_of_a_second_of_a_lock_by_itself_is_ignored() {
    for (system, guarded_ticks) in [(Model::Pal, 5), (Model::Ntsc, 6)] {
        for (ticks_later, pieces) in [(guarded_ticks, 1), (guarded_ticks + 1, 2)] {
            let mut game = Game::marathon().on(system).level(20);
            game.ticks_to_lock(&[]);
            game.wait(ticks_later - 1);
            game.press(&[Button::Hard], 1);
            game.wait(3);
            assert_eq!(game.tally().pieces, pieces, "{system} {ticks_later}");
        }
    }
}

#[test]
fn at_top_speed_every_repeat_falls_into_the_gap_that_it_passes() {
    for repeat in [0, 1, 3] {
        let mut game = (Game::marathon().level(20).pieces("O").auto_shift(5, repeat))
            .well(["#######..#", "#######..#"]);
        game.press(&[Button::Right], 12);
        assert_eq!((game.column(), game.row()), (7, 23), "{repeat}");
    }
}

#[test]
fn the_clear_delay_is_the_time_that_a_clear_adds() {
    for (system, delay, ticks) in [
        (Model::Pal, 0, 0),
        (Model::Pal, 2, 1),
        (Model::Pal, 4, 2),
        (Model::Pal, 30, 15),
        (Model::Ntsc, 0, 0),
        (Model::Ntsc, 50, 30),
    ] {
        let mut game =
            (Game::marathon().on(system).pieces("I").clear_delay(delay)).well(["###....###"]);
        game.ticks_to_lock(&[Button::Hard]);
        assert_eq!(game.ticks_to_next_piece(&[]), 1 + ticks, "{system} {delay}");
        assert_eq!(game.rows(), [""; 0]);
    }
}
