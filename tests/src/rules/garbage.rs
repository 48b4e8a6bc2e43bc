//! Versus: garbage waiting, cancelled and rising, and who wins.

use tetris::Side::{Left, Right};

use super::Move::{Cw, HardDrop, ToRightWall};
use super::{Game, Move, SHAFT};
use crate::model::{Button, Phase};

/// The hole of each of the well's lowest `count` rows, which must have one each.
fn holes(game: &Game, count: usize) -> Vec<usize> {
    let rows = game.rows();
    let hole = |row: &String| {
        assert_eq!(row.matches('#').count(), 9, "{row}");
        row.find('.').unwrap()
    };
    rows[rows.len() - count..].iter().map(hole).collect()
}

#[test]
fn garbage_waits_for_a_lock_that_clears_nothing() {
    let mut game = Game::versus().pieces("I").well([SHAFT; 5]);
    game.play([Cw, HardDrop]);
    game.side(Right).wait(100);
    assert_eq!(game.rows(), [SHAFT; 5]);
    game.play([HardDrop]);
    assert_eq!(game.rows()[..2], ["...IIII...", SHAFT]);
    assert_eq!(game.rows().len(), 1 + 5 + 4);
}

#[test]
fn garbage_does_not_rise_after_a_clear() {
    let mut game = Game::versus().pieces("II").well(["###....###"; 3]);
    game.play([HardDrop, HardDrop]);
    game.side(Right).play([HardDrop]);
    assert_eq!((game.rows().len(), game.player().garbage.len()), (2, 1));
}

#[test]
fn each_attack_has_one_hole_column() {
    let mut game = Game::versus().pieces("II").well([SHAFT; 9]);
    game.play([Cw, HardDrop].repeat(2));
    game.side(Right).play([HardDrop]);
    let holes = holes(&game, 4 + 6);
    assert_eq!(holes, [&[holes[0]; 4][..], &[holes[4]; 6]].concat());
    assert_ne!(holes[0], holes[4]);
}

#[test]
fn an_attack_cancels_waiting_garbage_before_it_sends_any() {
    let mut game = Game::versus().pieces("II").well([SHAFT; 9]);
    game.play([Cw, HardDrop]);
    game.side(Right).play([Cw, HardDrop]);
    assert_eq!((game.player().garbage.len(), game.sent()), (0, 0));
}

#[test]
fn a_smaller_attack_cancels_part_of_the_queue() {
    let mut game = Game::versus().pieces("II").well([SHAFT; 9]);
    game.play([Cw, HardDrop].repeat(2));
    game.side(Right).play([Cw, HardDrop]);
    assert_eq!((game.player().garbage.len(), game.sent()), (4 + 6 - 4, 0));
}

#[test]
fn a_bigger_attack_sends_what_is_left_of_it() {
    let mut game = Game::versus().pieces("JI").well([SHAFT; 5]);
    game.play([Cw, Move::Right, HardDrop]);
    assert_eq!(game.sent(), 1);
    game.side(Right).play([Move::Hold, Cw, HardDrop]);
    assert_eq!((game.player().garbage.len(), game.sent()), (0, 4 - 1));
}

#[test]
fn garbage_may_fill_the_hidden_rows_but_not_push_a_cell_out_of_them() {
    for (height, tops_out) in [(14, false), (15, true)] {
        let rows = [vec!["#........."; height - 9], vec![SHAFT; 9]].concat();
        let mut game = Game::versus().pieces("II").well(rows);
        game.play([Cw, HardDrop].repeat(2));
        assert_eq!(game.sent(), 10);
        game.side(Right).play([ToRightWall, HardDrop]);
        assert_eq!(game.player().phase == Phase::ToppedOut, tops_out);
    }
}

/// Five Os side by side.
fn clear_two_lines(game: &mut Game) {
    for (step, taps) in [
        (Move::Left, 4),
        (Move::Left, 2),
        (Move::Right, 4),
        (Move::Right, 2),
    ] {
        game.play([vec![step; taps], vec![HardDrop]].concat());
    }
    game.play([HardDrop]);
}

#[test]
fn no_more_than_99_lines_wait() {
    let mut game = Game::versus().pieces(&"O".repeat(50));
    (0..10).for_each(|_| clear_two_lines(&mut game));
    assert_eq!(game.sent(), 99);
}

#[test]
fn a_rise_stops_in_time_for_the_next_piece_to_come_within_half_a_second() {
    let mut game = Game::versus().pieces(&"O".repeat(60)).well([".#########"]);
    (0..12).for_each(|_| clear_two_lines(&mut game));
    assert_eq!(game.sent(), 12);
    game.side(Right).ticks_to_lock(&[Button::Hard]);
    let ticks = game.ticks_to_next_piece(&[]);
    assert!(game.seconds(ticks) < 0.5);
    assert!((1..=4).contains(&game.player().garbage.len()));
}

#[test]
fn both_wells_can_clear_at_once() {
    let mut game = Game::versus().pieces("I").well(["###....###"; 2]);
    game.both_press(&[Button::Hard]);
    assert_eq!(game.side(Left).ticks_to_next_piece(&[]), 16);
    assert_eq!(game.side(Right).ticks_to_next_piece(&[]), 1);
    assert_eq!(game.rows(), ["###....###"]);
}

#[test]
fn a_dropped_piece_that_waits_for_the_other_sides_lock_cannot_slide() {
    let mut game = Game::versus().pieces("OO");
    game.both_press(&[Button::Hard]);
    game.side(Right).press(&[Button::Left], 1);
    assert_eq!(game.rows(), ["....OO...."; 2]);
    game.wait(1);
    assert_eq!(game.column(), 3);
}

#[test]
fn two_wins_take_the_match_and_a_draw_counts_for_neither() {
    let mut game = Game::versus().pieces("OTI").well(["......##.."; 19]);
    let rounds = [Some(Left), None, Some(Right), Some(Right)].map(|loser| {
        // With the O in its way, the I from hold tops out.
        for side in [Left, Right] {
            game.side(side).play([Move::Right, Move::Right, HardDrop]);
        }
        match loser {
            Some(side) => game.side(side).press(&[Button::Hold], 1),
            None => game.both_press(&[Button::Hold]),
        }
        let goes_on = game.lockstep_mut().next_round().unwrap();
        (game.lockstep().wins, goes_on)
    });
    assert_eq!(
        rounds,
        [
            ([0, 1], true),
            ([0, 1], true),
            ([1, 1], true),
            ([2, 1], false)
        ]
    );
}
