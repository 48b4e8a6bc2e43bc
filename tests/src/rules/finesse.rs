//! Finesse faults, and the mode that drills them out.

use tetris::Mode;

use super::game::Game;
use super::game::Move::{self, *};
use crate::model::{Button, COLUMNS, Piece, fewest_presses};

fn faults(pieces: &str, moves: &[Move]) -> u16 {
    let mut game = Game::marathon().pieces(pieces);
    game.play(moves.iter().copied().chain([HardDrop]));
    game.tally().finesse_faults
}

#[test]
fn a_press_more_than_needed_is_a_fault() {
    assert_eq!(faults("T", &[Left, Left]), 0);
    assert_eq!(faults("T", &[Cw, Cw]), 0);
    assert_eq!(faults("T", &[Left, Right]), 1);
    assert_eq!(faults("T", &[Cw, Cw, Cw]), 1);
    assert_eq!(faults("O", &[Cw]), 1);
    // Holding the key would have reached the wall.
    assert_eq!(faults("T", &[Left, Left, Left]), 1);
    // A left turn puts an upright S there with no tap.
    assert_eq!(faults("S", &[Cw, Left]), 1);
}

#[test]
fn presses_before_a_hold_do_not_count() {
    assert_eq!(faults("TI", &[Left, Right, Hold]), 0);
}

#[test]
fn a_tuck_is_not_judged() {
    let mut game = Game::marathon()
        .pieces("O")
        .well(["....##....", "..........", ".........."]);
    game.play([Left, Left, SoftDropToFloor, Right, Right, HardDrop]);
    assert_eq!(game.rows(), ["....##....", "....OO....", "....OO...."]);
    assert_eq!(game.tally().finesse_faults, 0);
}

#[test]
fn the_game_finds_as_few_presses_as_a_search_for_every_place() {
    let game = Game::marathon();
    let (mut console, bricks) = (
        game.lockstep().console.clone(),
        &game.lockstep().round.rules.bricks,
    );
    let (routine, offset) = (
        console.game.symbol("find_shortest_keys"),
        console.game.symbol("COLUMN_OFFSET"),
    );
    let mut places = 0;
    for (brick, turns) in (0..7).flat_map(|brick| (0..4).map(move |turns| (brick, turns))) {
        for column in -2..COLUMNS as i32 {
            let piece = Piece {
                brick,
                turns,
                at: crate::model::Cell::new(10, column),
            };
            if !game.player().grid.fits(bricks, piece) {
                continue;
            }
            // Only the O's box starts a column before the brick as it spawns.
            let box_column = column - i32::from(brick == tetris::Piece::O as usize);
            let machine = &mut console.machine;
            machine.set_registers(c64::Registers {
                a: (4 * brick + turns) as u8,
                y: (box_column + i32::from(offset)) as u8,
                ..machine.registers()
            });
            harness::call(machine, routine, 10_000).unwrap();
            assert_eq!(
                u32::from(console.byte("route::presses")),
                fewest_presses(bricks, piece),
                "{piece:?}"
            );
            places += 1;
        }
    }
    assert_eq!(places, 4 * 9 + 2 * (7 + 10) + 5 * 2 * (8 + 9));
}

#[test]
fn in_the_drill_a_piece_comes_again_until_it_is_placed_without_waste() {
    let mut game = Game::of(Mode::Finesse).goal(2);
    let (letter, target) = (game.letter(), game.player().progress.target);
    game.wait(200);
    assert_eq!(game.row(), 4, "there is no gravity");
    game.play([Left, Right, Left, Right, Left, Right]);
    game.press(&[Button::Hard], 1);
    assert_eq!(
        (game.letter(), game.player().progress.target),
        (letter, target)
    );
    assert_eq!((game.tally().finesse_faults, game.tally().pieces), (1, 0));
    assert_eq!(game.rows(), [""; 0]);
    assert_eq!(game.byte("route_is_shown"), 1);
}

#[test]
fn the_keys_that_the_drill_shows_are_never_a_fault() {
    let mut game = Game::of(Mode::Finesse).goal(120).auto_shift(5, 0);
    while !game.is_over() {
        let keys = game.lockstep().console.ram_from("route_keys");
        let keys: String = keys
            .iter()
            .take_while(|&&key| key != 0)
            .map(|&key| char::from(key))
            .collect();
        game.type_keys(&keys);
        assert_eq!(game.tally().finesse_faults, 0, "{keys}");
    }
    assert_eq!(game.tally().pieces, 120);
}
