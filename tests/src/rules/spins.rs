//! T-spins: what counts as one, what it scores and what it sends.

use super::Game;
use super::Move::*;
use crate::model::Spin;

/// What the last clear was, its points, and the lines sent so far.
fn result(game: &Game) -> (Spin, u32, usize) {
    (game.last_clear().spin, game.last_clear().points, game.sent())
}

#[test]
fn a_t_spin_with_no_lines_scores_400() {
    let mut game = Game::versus().pieces("T").well([
        "...#......",
        ".##...####",
        ".###.#####",
    ]);
    game.play([Cw, SoftDropToFloor, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Full, 400, 0));
}

#[test]
fn a_t_spin_single_scores_800_and_sends_2() {
    let mut game = Game::versus().pieces("T").well([
        "...#......",
        "###...####",
        ".###.#####",
    ]);
    game.play([Cw, SoftDropToFloor, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Full, 800, 2));
}

#[test]
fn a_t_spin_double_scores_1200_and_sends_4() {
    let mut game = Game::versus().pieces("T").well([
        "...#......",
        "###...####",
        "####.#####",
    ]);
    game.play([Cw, SoftDropToFloor, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Full, 1200, 4));
    assert!(game.calls_out("T-SPIN") && game.calls_out("DOUBLE"));
}

#[test]
fn a_t_spin_triple_scores_1600_and_sends_6() {
    let mut game = Game::versus().pieces("T").well([
        "##........",
        "#.........",
        "#.########",
        "#..#######",
        "#.########",
    ]);
    game.play([SoftDropToFloor, ToLeftWall, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Full, 1600, 6));
}

#[test]
fn a_mini_with_no_lines_scores_100_and_the_wall_counts_as_corners() {
    let mut game = Game::versus().pieces("T").well([".########."]);
    game.play([ToLeftWall, SoftDropToFloor, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Mini, 100, 0));
}

#[test]
fn a_mini_single_scores_200_and_the_floor_counts_as_corners() {
    let mut game = Game::versus().pieces("T").well([
        "...#..#...",
        "####...###",
    ]);
    game.play([Cw, SoftDropToFloor, Ccw, HardDrop]);
    assert_eq!(result(&game), (Spin::Mini, 200, 0));
}

#[test]
fn a_mini_double_scores_400_and_sends_1() {
    let mut game = Game::versus().pieces("T").well([
        "##........",
        "..........",
        "#.........",
        "#..#######",
        "#.########",
    ]);
    game.play([Cw, Cw, SoftDropToFloor, ToLeftWall, Ccw, HardDrop]);
    assert_eq!(result(&game), (Spin::Mini, 400, 1));
}

#[test]
fn the_last_kick_makes_a_mini_a_full_t_spin() {
    let mut game = Game::versus().pieces("T").well([
        "##........",
        "#.........",
        "#.########",
        "#..#######",
        "#..#######",
    ]);
    game.play([SoftDropToFloor, ToLeftWall, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Full, 1200, 4));
}

#[test]
fn a_t_turned_high_up_and_dropped_between_three_corners_is_no_t_spin() {
    let mut game = Game::versus().pieces("T").well([
        "#.........",
        "#.........",
        "#.########",
    ]);
    game.play([ToLeftWall, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::None, 100, 0));
}

#[test]
fn a_t_spun_over_a_gap_that_it_then_falls_into_is_no_t_spin() {
    for (floor, t_spins) in [("#########.", 1), ("####.####.", 0)] {
        let mut game = Game::marathon().pieces("T").well([
            "...#.#....",
            "..........",
            "...#......",
            floor,
        ]);
        game.play([Cw, Cw, ToRightWall, SoftDropToFloor, ToLeftWall, Ccw, HardDrop]);
        assert_eq!(game.tally().t_spins, t_spins);
    }
}

#[test]
fn a_t_spin_whose_stem_hangs_over_a_gap_still_counts() {
    let mut game = Game::versus().pieces("T").well([
        "...#......",
        "###...####",
        "####.#####",
        "####.#####",
    ]);
    game.play([Cw, SoftDropToFloor, Cw, HardDrop]);
    assert_eq!(result(&game), (Spin::Full, 1200, 4));
}

#[test]
fn a_blocked_shift_after_the_turn_does_not_spoil_a_t_spin() {
    let mut game = Game::versus().pieces("T").well([".#########"]);
    game.play([ToLeftWall, SoftDropToFloor, Cw, Left, HardDrop]);
    assert_eq!(result(&game), (Spin::Mini, 200, 0));
}

#[test]
fn only_t_spins() {
    let mut game = Game::versus().pieces("J").well([
        "...#......",
        "###...####",
        "#####.####",
    ]);
    game.play([Cw, SoftDropToFloor, Cw, HardDrop]);
    assert_eq!(game.tally().t_spins, 0);
}

#[test]
fn a_back_to_back_t_spin_double_scores_1800_and_sends_5() {
    let mut game = Game::versus().pieces("TOT").well([
        "...#......",
        "###...####",
        "####.#####",
        "###...####",
        "####.#####",
    ]);
    let spin = [Cw, SoftDropToFloor, Cw, HardDrop];
    game.play([&spin[..], &[ToLeftWall, HardDrop], &spin].concat());
    assert_eq!(result(&game), (Spin::Full, 1800, 4 + 5));
}

#[test]
fn a_t_spin_with_no_lines_does_not_start_a_back_to_back() {
    let mut game = Game::marathon().pieces("TI").well([
        ".####.####",
        "#####.####",
        "#####.####",
        "#####.####",
        "#####.####",
    ]);
    game.play([ToLeftWall, SoftDropToFloor, Cw, HardDrop, Cw, HardDrop]);
    assert_eq!((game.tally().t_spins, game.last_clear().points), (1, 800));
}
