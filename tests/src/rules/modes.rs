//! Dig, survival, master, zen, B-type and the lengths.

use c64::Model;
use tetris::Mode;

use super::game::Game;
use super::game::Move::*;
use crate::compare::HeadStart;
use crate::model::{Button, Phase};

fn holes(game: &Game) -> Vec<usize> {
    let garbage = game.rows().into_iter().filter(|row| row.contains('#'));
    garbage
        .map(|row| row.find(|mark| mark != '#').unwrap())
        .collect()
}

/// Stands an I in a column, and drops it.
fn plug(game: &mut Game, column: usize) {
    game.play([Cw, ToLeftWall]);
    game.play(vec![Right; column]);
    game.play([HardDrop]);
}

#[test]
fn a_sprint_ends_at_the_goal_that_was_asked_for() {
    let mut game = Game::of(Mode::Sprint)
        .goal(1)
        .pieces("I")
        .well(["###....###"]);
    game.play([HardDrop]);
    assert_eq!(game.player().phase, Phase::Finished);
}

#[test]
fn only_a_listed_length_with_the_usual_clear_delay_or_none_has_a_table() {
    let table = |goal, delay| {
        let game = Game::of(Mode::Sprint).goal(goal).clear_delay(delay);
        let place = game.lockstep().console.game.symbol("Mode::table");
        game.lockstep().console.ram_from("game")[usize::from(place)]
    };
    let tables = [(40, 30), (20, 30), (100, 30), (40, 0), (41, 30), (40, 10)];
    assert_eq!(
        tables.map(|(goal, delay)| table(goal, delay)),
        [2, 5, 6, 18, 255, 255]
    );
}

#[test]
fn dig_shows_nine_lines_until_fewer_are_left_and_no_hole_is_over_another() {
    let mut game = Game::of(Mode::Dig).goal(10).pieces("II");
    let first = holes(&game);
    assert_eq!(first.len(), 9);
    assert!(first.windows(2).all(|pair| pair[0] != pair[1]));
    plug(&mut game, first[0]);
    assert_eq!(holes(&game)[..8], first[1..]);
    assert_eq!((holes(&game).len(), game.byte("garbage_left")), (9, 9));
}

#[test]
fn dig_ends_with_its_last_line_of_garbage() {
    let mut game = Game::of(Mode::Dig).goal(1).pieces("I");
    let hole = holes(&game)[0];
    plug(&mut game, hole);
    assert_eq!(game.player().phase, Phase::Finished);
}

#[test]
fn in_survival_garbage_rises_under_a_falling_piece_after_five_seconds_and_ever_sooner() {
    for system in [Model::Pal, Model::Ntsc] {
        let mut game = Game::of(Mode::Survival).on(system);
        let waits: Vec<_> = (1..=4)
            .map(|lines| game.press_until(&[], |game| holes(game).len() == lines))
            .collect();
        assert!((game.seconds(waits[0]) - 5.0).abs() < 0.05, "{waits:?}");
        assert!(waits.windows(2).all(|pair| pair[1] < pair[0]), "{waits:?}");
    }
}

#[test]
fn master_lands_the_first_piece_at_once_and_shortens_its_delays() {
    for (level, lock, entry) in [(1, 25, 15), (8, 18, 9), (15, 11, 3)] {
        let mut game = Game::of(Mode::Master).level(level);
        game.wait(1);
        assert_eq!(game.row(), 23);
        assert_eq!(1 + game.ticks_to_lock(&[]), lock, "level {level}");
        assert_eq!(game.ticks_to_next_piece(&[]), entry, "level {level}");
    }
}

#[test]
fn the_top_grade_takes_260_000_points_and_a_finish_within_five_minutes() {
    const PAL_MINUTE: u32 = 3008;
    for (score, minutes, grade) in [(259_000, 4, 16), (260_000, 5, 17), (260_000, 4, 18)] {
        let head_start = HeadStart {
            score,
            lines: 149,
            ticks: minutes * PAL_MINUTE,
            ..HeadStart::default()
        };
        let mut game = Game::of(Mode::Master)
            .pieces("I")
            .well(["###....###", "#########."])
            .head_start(head_start);
        game.play([HardDrop]);
        assert_eq!((game.is_over(), game.byte("grade")), (true, grade));
    }
}

#[test]
fn zen_empties_a_full_well_and_goes_on() {
    let mut game = Game::of(Mode::Zen).pieces(&"O".repeat(12));
    game.play([HardDrop; 12]);
    assert_eq!((game.is_over(), game.rows().len()), (false, 2));
}

#[test]
fn undo_takes_back_five_locks_with_their_lines_and_points() {
    let mut game = Game::of(Mode::Zen).pieces("TI").well(["###....###"]);
    let mut before = Vec::new();
    game.play([Hold]);
    for _ in 0..5 {
        before.push((
            game.rows(),
            game.tally().clone(),
            game.letter(),
            game.previews(),
        ));
        game.play([HardDrop]);
    }
    assert_eq!(game.tally().lines, 1);
    let first = before[0].clone();
    for state in before.into_iter().rev().chain([first]) {
        game.play([Undo]);
        assert_eq!(
            (
                game.rows(),
                game.tally().clone(),
                game.letter(),
                game.previews()
            ),
            state
        );
    }
}

#[test]
fn b_type_starts_on_garbage_keeps_its_level_and_pays_a_bonus_at_the_goal() {
    assert_eq!(Game::classic().goal(25).height(5).rows().len(), 12);
    let mut game = Game::classic().level(3).goal(1).pieces("IIO");
    game.play([ToLeftWall, HardDrop, ToRightWall, HardDrop]);
    let dropped = game.tally().score;
    game.ticks_to_lock(&[Button::Soft]);
    assert_eq!(game.tally().score - dropped, 18 + 40 * 4 + 3000);
    game.ticks_to_next_piece(&[]);
    assert_eq!(
        (game.player().phase, game.tally().level),
        (Phase::Finished, 3)
    );
    assert_eq!(game.player().progress.piece_counts, [2, 0, 0, 1, 0, 0, 0]);
    assert_eq!(game.byte("drought"), 1);
}

#[test]
fn clears_count_as_sent_in_every_modern_mode() {
    let mut game = Game::marathon()
        .pieces("T")
        .well(["...#......", "###...####", "####.#####"]);
    game.play([Cw, SoftDropToFloor, Cw, HardDrop]);
    let state = game.lockstep().console.state();
    assert_eq!(
        (state.sent, state.t_spins, state.finesse_faults),
        (Some(4), Some(1), Some(0))
    );
}

#[test]
fn the_score_tables_leave_the_undo_its_ram() {
    let game = Game::of(Mode::Zen);
    let console = &game.lockstep().console;
    let places = &console.ram_from("table_places")[..console.game.symbol("TABLE_COUNT").into()];
    let last = places.iter().max().unwrap();
    assert!(u16::from(*last) < console.game.symbol("TABLE_PLACES"));
}
