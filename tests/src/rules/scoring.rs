//! Points, and in the same breath what each clear sends in versus.

use tetris::Mode;

use super::Move::*;
use super::{Game, SHAFT};
use crate::compare::HeadStart;

/// Keeps a clear from being a perfect one.
const BEDROCK: &str = ".#########";

fn shaft_of(lines: usize) -> Vec<&'static str> {
    [vec![SHAFT; lines], vec![BEDROCK]].concat()
}

#[test]
fn one_to_four_lines_score_100_300_500_800_and_send_0_1_2_4() {
    for (lines, points, sent) in [(1, 100, 0), (2, 300, 1), (3, 500, 2), (4, 800, 4)] {
        let mut game = Game::versus().pieces("I").well(shaft_of(lines));
        game.play([Cw, HardDrop]);
        assert_eq!((game.last_clear().points, game.sent()), (points, sent));
    }
}

#[test]
fn points_are_times_the_level_before_the_clear() {
    let mut game = Game::marathon().level(3).pieces("III").well(shaft_of(11));
    game.play([Cw, HardDrop].repeat(3));
    assert_eq!(game.tally().level, 4);
    assert_eq!(game.last_clear().points, (500 + 2 * 50) * 3);
}

#[test]
fn the_tenth_line_raises_the_level() {
    let mut game = Game::marathon()
        .pieces(&"I".repeat(10))
        .well(["###....###"; 11]);
    game.play([HardDrop; 9]);
    assert_eq!(game.tally().level, 1);
    game.play([HardDrop]);
    assert_eq!(game.tally().level, 2);
}

#[test]
fn a_back_to_back_four_scores_1200_and_sends_5() {
    let mut game = Game::versus().pieces("IOI").well(shaft_of(8));
    game.play([Cw, HardDrop, ToLeftWall, HardDrop, Cw, HardDrop]);
    assert_eq!((game.last_clear().points, game.sent()), (1200, 4 + 5));
    assert!(game.calls_out("B-TO-B") && game.calls_out("TETRIS"));
}

#[test]
fn a_plain_single_breaks_back_to_back() {
    let rows = [vec![SHAFT; 4], vec!["....######"], shaft_of(4)].concat();
    let mut game = Game::marathon().pieces("III").well(rows);
    game.play([Cw, HardDrop, ToLeftWall, HardDrop, Cw, HardDrop]);
    assert_eq!(game.last_clear().points, 800 + 2 * 50);
}

#[test]
fn a_combo_adds_50_times_its_count_and_more_and_more_garbage() {
    let mut game = Game::versus()
        .pieces(&"I".repeat(13))
        .well(["###....###"; 14]);
    for (count, lines) in (0..).zip([0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]) {
        let (level, sent) = (game.tally().level, game.sent());
        game.play([HardDrop]);
        assert_eq!(game.last_clear().points, (100 + 50 * count) * level);
        assert_eq!(game.sent() - sent, lines);
    }
    assert!(game.calls_out("COMBO 12"));
}

#[test]
fn a_lock_that_clears_nothing_ends_a_combo() {
    let mut game = Game::marathon().pieces("IIOI").well(["###....###"; 4]);
    game.play([HardDrop, HardDrop, ToLeftWall, HardDrop, HardDrop]);
    assert_eq!(game.last_clear().points, 100);
}

#[test]
fn a_perfect_clear_adds_800_1200_1800_or_2000_and_sends_10() {
    for (piece, moves, rows, points) in [
        ("I", &[][..], &["###....###"][..], 100 + 800),
        ("O", &[], &["####..####"; 2], 300 + 1200),
        (
            "J",
            &[Cw],
            &["####..####", "####.#####", "####.#####"],
            500 + 1800,
        ),
        ("I", &[Cw], &[SHAFT; 4], 800 + 2000),
    ] {
        let mut game = Game::versus().pieces(piece).well(rows.to_vec());
        game.play([moves, &[HardDrop]].concat());
        assert_eq!((game.last_clear().points, game.sent()), (points, 10));
        assert!(game.calls_out("PERFECT!"));
    }
}

#[test]
fn a_back_to_back_perfect_four_adds_3200() {
    let mut game = Game::versus().pieces("II").well([SHAFT; 8]);
    game.play([Cw, HardDrop].repeat(2));
    assert_eq!(game.last_clear().points, 1200 + 3200 + 50);
    assert_eq!(game.sent(), 4 + 10 + 1 + 1);
}

#[test]
fn the_score_the_level_and_the_counts_stop_instead_of_wrapping() {
    let game = Game::of(Mode::Endless).level(20).pieces(&"I".repeat(20));
    let mut game = game.well(["###....###"; 20]).head_start(HeadStart {
        score: 99_990_000,
        level: Some(98),
        lines: 65_530,
        pieces: 65_530,
        ..HeadStart::default()
    });
    game.play([HardDrop; 20]);
    let tally = game.tally();
    assert_eq!((tally.score, tally.level), (99_999_999, 99));
    assert_eq!((tally.lines, tally.pieces), (65_535, 65_535));
}

#[test]
fn a_combo_stops_at_99() {
    let game = Game::marathon().pieces("IIII").well(["###....###"; 5]);
    let mut game = game.head_start(HeadStart {
        combo: 98,
        ..HeadStart::default()
    });
    game.play([HardDrop; 4]);
    assert_eq!(game.last_clear().points, 100 + 50 * 99);
    assert!(game.calls_out("COMBO 99"));
}
