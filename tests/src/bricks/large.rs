//! Games with bricks that are larger than 4x4.

use c64::{Input, Model};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tetris::Action::{self, Ccw, Cw, Hard, Left, Right, Soft};
use tetris::bricks::BuiltIn;
use tetris::{Controller, Mode, Options, Side};

use super::playing::{marathon, options, play, stack};
use crate::console::Console;

fn block(rows: usize, columns: usize) -> String {
    let row = format!(";{}", "1".repeat(columns));
    format!("red {rows},{columns}{}\n", row.repeat(rows))
}

#[test]
fn the_built_in_sets_have_bricks_that_all_differ() {
    for (set, count, cells) in [
        (BuiltIn::Pentomino, 12, 5),
        (BuiltIn::Hexomino, 16, 6),
        (BuiltIn::Big, 7, 16),
    ] {
        let mut turner = tetris::bricks::Turner::default();
        let mut seen = Vec::new();
        for brick in set.set().bricks() {
            assert_eq!(brick.pattern.cells().count(), cells, "{brick}");
            assert!(!seen.contains(&brick.pattern), "{brick}");
            seen.extend(turner.turns(brick.pattern).map(|turn| turn.pattern));
        }
        assert_eq!(seen.len(), 4 * count);
    }
}

#[test]
fn each_line_past_the_fourth_scores_400_more_and_sends_one_more() {
    for lines in 4..=10 {
        let well = [vec!["#........."], vec!["####.#####"; lines]].concat();
        let mut console = marathon(&block(lines, 1), &well);
        play(&mut console, &[Soft]);
        let before = console.state().score;
        play(&mut console, &[Hard]);
        console.wait(30);
        assert_eq!(console.state().score - before, 400 * (lines as u32 - 2));
        assert_eq!(usize::from(console.state().lines), lines);
        assert_eq!(usize::from(console.field(Side::Left, "sent")), lines);
        assert_eq!(stack(&console), ["#........."]);
    }
}

#[test]
fn a_tall_brick_spawns_at_the_ceiling() {
    // It falls a row as it appears if it can, so a block in its way shows where that was.
    let well = [vec!["....#....."], vec![".........."; 13]].concat();
    let mut console = marathon(&block(10, 1), &well);
    assert_eq!(
        console.field(Side::Left, "row"),
        console.field(Side::Left, "well")
    );
    assert!(!console.state().over);
    play(&mut console, &[Hard]);
    assert_eq!(stack(&console).len(), 20);
}

#[test]
fn a_long_bar_is_kicked_off_the_wall_and_the_floor() {
    let mut console = marathon(&block(9, 1), &[]);
    play(&mut console, &[Left; 5]);
    play(&mut console, &[Cw, Hard]);
    assert_eq!(stack(&console), ["#########."]);

    let mut console = marathon(&block(1, 9), &[]);
    play(&mut console, &[Soft, Cw, Hard]);
    assert_eq!(stack(&console), ["....#....."; 9]);
}

/// Mashes the keys in wells whose one tall column makes each landing a long search.
fn mash(mode: Mode, bricks: &str) {
    let mut random = Pcg64::seed_from_u64(22);
    for well in [
        ".........#\n".repeat(19),
        ".........#\n".repeat(13),
        String::new(),
    ] {
        let options = Options {
            well: well.parse().unwrap(),
            ..options(mode, bricks)
        };
        let mut start = Console::new(Model::Ntsc, &options);
        start.machine.set_keyboard_diodes(true);
        for _ in 0..12 {
            let mut console = start.clone();
            for _ in 0..40 {
                let actions = [Left, Right, Cw, Cw, Ccw, Action::Hold, Soft, Hard];
                let count = random.random_range(1..=3);
                let chosen = actions.choose_multiple(&mut random, count);
                let keys = chosen.flat_map(|action| [action.key(), action.second_key()]);
                console.tap_together(&keys.map(Input::Key).collect::<Vec<_>>());
                if console.state().over {
                    break;
                }
            }
            console.assert_no_frame_was_dropped();
        }
    }
}

#[test]
fn the_heaviest_bricks_drop_no_frame_in_a_game_for_one() {
    let comb = "red 10,9;100000001".to_owned() + &";101010101".repeat(9);
    for bricks in [
        block(10, 10),
        block(10, 9),
        block(9, 9),
        block(8, 8),
        block(10, 5),
        comb,
    ] {
        mash(Mode::Marathon, &bricks);
    }
}

#[test]
fn bricks_up_to_6x6_drop_no_frame_in_versus() {
    for bricks in [
        block(6, 6),
        block(6, 4),
        block(6, 1),
        "big".into(),
        "hexomino".into(),
    ] {
        mash(Mode::Versus, &bricks);
    }
}

#[test]
fn the_computer_clears_lines_with_large_bricks() {
    for bricks in ["pentomino".into(), "big".into(), block(5, 2), block(10, 1)] {
        let mut options = options(Mode::Endless, &bricks);
        options.settings.left = Some(Controller::Computer5);
        let mut console = Console::new(Model::Pal, &options);
        console.wait(1500);
        assert!(console.state().lines >= 4, "{bricks}\n{}", console.screen());
    }
}
