//! The game's turning of patterns, against the model, which searches every possible pivot.

use rand::SeedableRng;
use rand_pcg::Pcg64;
use tetris::bricks::{self, Pattern, Turner};

use crate::compare::any_bricks;
use crate::model::{Brick, Cell, Turn, pivot_of};

/// Every pattern within 4x4, and some thousands of each greater size.
fn patterns() -> Vec<Pattern> {
    let mut all: Vec<_> = (1..=u16::MAX)
        .filter(|word| word & 0xf000 != 0 && word & 0x8888 != 0)
        .filter_map(|word| {
            let cells = bricks::Cell::of_square(4);
            Pattern::from_cells(cells.filter(|cell| word << (4 * cell.row + cell.column) >= 0x8000))
        })
        .collect();
    let random = &mut Pcg64::seed_from_u64(10);
    for largest in (5..=Pattern::SIDE).cycle().take(1500) {
        let set = any_bricks(random, largest).set();
        all.extend(set.bricks().iter().map(|brick| brick.pattern));
    }
    all
}

/// A block in one corner and a cell as far from it as can be, which puts the pivot near an edge.
fn lopsided_patterns() -> impl Iterator<Item = Pattern> {
    (5..=Pattern::SIDE).flat_map(|side| {
        bricks::Cell::of_square(side).flat_map(move |last| {
            (0..side).filter_map(move |row| {
                let is_in =
                    |cell: &bricks::Cell| cell.row <= last.row && cell.column <= last.column;
                let far = bricks::Cell {
                    row,
                    column: side - 1,
                };
                Pattern::from_cells(bricks::Cell::of_square(side).filter(is_in).chain([far]))
            })
        })
    })
}

fn cells_of(pattern: Pattern) -> Vec<Cell> {
    let cells = pattern.cells();
    Vec::from_iter(cells.map(|cell| Cell::new(cell.row.into(), cell.column.into())))
}

/// The cells' centres as half cells from `pivot`, in reading order.
fn around(pivot: Cell, cells: &[Cell]) -> Vec<Cell> {
    let offset = |cell: &Cell| Cell::new(2 * cell.row - pivot.row, 2 * cell.column - pivot.column);
    let mut cells: Vec<Cell> = cells.iter().map(offset).collect();
    cells.sort();
    cells
}

#[test]
fn every_pattern_turns_about_its_snapped_centre_of_mass() {
    let mut turner = Turner::default();
    for pattern in patterns().into_iter().chain(lopsided_patterns()) {
        let brick = Brick::custom(cells_of(pattern));
        let pivot = pivot_of(&brick.states[0]);
        for (turn, expected) in turner.turns(pattern).iter().zip(&brick.states) {
            // The model counts half cells from the first cell's centre, and the game from its corner.
            let own = Cell::new(i32::from(turn.pivot.y) - 1, i32::from(turn.pivot.x) - 1);
            let cells = cells_of(turn.pattern);
            assert_eq!(around(own, &cells), around(pivot, expected), "{pattern}");
            // This keeps a turned box within the rows that `overlaps` can answer for.
            assert!(turn.pivot.y <= 2 * turn.pattern.rows(), "{pattern}");
        }
    }
}

/// On the floor, a turn must be kicked up by however much lower the brick then reaches. Each wall
/// is the floor of another state.
#[test]
fn the_kicks_reach_far_enough_for_every_pattern() {
    for pattern in patterns().into_iter().chain(lopsided_patterns()) {
        let brick = Brick::custom(cells_of(pattern));
        let bottom = |cells: &Vec<Cell>| cells.iter().map(|cell| cell.row).max().unwrap();
        let bottoms = brick.states.each_ref().map(bottom);
        let kicks = brick.kicks.offsets(0, Turn::Right);
        let longest_kick = kicks.map(|kick| -kick.row).max();
        for turns in 0..4 {
            let needed = (bottoms[turns] - bottoms[(turns + 1) % 4]).abs();
            assert!(Some(needed) <= longest_kick, "{pattern} needs {needed}");
        }
    }
}
