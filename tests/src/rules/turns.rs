//! The Super Rotation System. The comparison with the model reaches every one of its kicks.

use super::Game;
use super::Move::*;
use crate::model::Button;

#[test]
fn four_turns_either_way_bring_every_piece_home() {
    for letter in ["I", "J", "L", "O", "S", "T", "Z"] {
        let mut game = Game::marathon().pieces(letter);
        let home = game.piece();
        for turns in [[Cw; 4], [Ccw; 4], [Cw, Ccw, Ccw, Cw]] {
            game.play(turns);
            assert_eq!(game.piece(), home);
        }
    }
}

#[test]
fn i_turns_about_the_corner_below_its_middle() {
    let mut game = Game::marathon().pieces("I");
    let places = [Cw; 4].map(|turn| {
        game.play([turn]);
        (game.column(), game.row())
    });
    assert_eq!(places, [(5, 6), (3, 5), (4, 6), (3, 4)]);
}

#[test]
fn o_never_moves_when_it_turns() {
    let mut game = Game::marathon().pieces("O");
    game.play([SoftDropToFloor, ToLeftWall, Cw]);
    assert_eq!(game.piece_rows(), ["**........"; 2]);
    assert_eq!(game.row(), 23);
}

#[test]
fn a_wall_kicks_t_one_column() {
    let mut game = Game::marathon().pieces("T");
    game.play([Cw, ToLeftWall, Cw]);
    assert_eq!(game.piece_rows(), ["***.......", ".*........"]);
}

#[test]
fn a_wall_kicks_i_two_columns() {
    let mut game = Game::marathon().pieces("I");
    game.play([Cw, ToLeftWall, Cw]);
    assert_eq!(game.piece_rows(), ["****......"]);
}

#[test]
fn the_floor_kicks_t_up_and_away_from_the_turn() {
    for (turn, rows) in [
        (Cw, ["...*......", "...**.....", "...*......"]),
        (Ccw, [".....*....", "....**....", ".....*...."]),
    ] {
        let mut game = Game::marathon().pieces("T");
        game.play([SoftDropToFloor, turn]);
        assert_eq!(game.piece_rows(), rows);
    }
}

#[test]
fn the_floor_kicks_i_two_rows_up() {
    let mut game = Game::marathon().pieces("I");
    game.play([SoftDropToFloor, Cw]);
    assert_eq!((game.column(), game.row()), (6, 23));
}

#[test]
fn a_turn_that_no_kick_fits_does_nothing() {
    let mut game = Game::marathon().pieces("I").well(["#####.####"; 8]);
    game.play([Cw, SoftDropToFloor, Cw, Ccw]);
    assert_eq!(game.piece_rows(), ["#####*####"; 4]);
}

#[test]
fn a_blocked_shift_does_not_stop_a_turn_in_the_same_tick() {
    let mut game = Game::marathon().pieces("T");
    game.play([ToLeftWall]);
    game.press(&[Button::Left, Button::Cw], 1);
    assert_eq!(
        game.piece_rows(),
        [".*........", ".**.......", ".*........"]
    );
}

#[test]
fn a_half_turn_on_the_floor_kicks_up_a_row() {
    let mut game = Game::marathon().pieces("T");
    game.play([SoftDropToFloor, Flip]);
    assert_eq!(game.piece_rows(), ["...***....", "....*....."]);
    assert_eq!(game.row(), 23);
}
