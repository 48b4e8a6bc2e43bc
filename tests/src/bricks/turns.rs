//! `make_turns` on every pattern, against the model, which searches every possible pivot.

use c64::{Machine, Model};
use harness::Place;
use tetris::Options;

use crate::model::{Brick, Cell, Turn, pivot_of};

/// A shape word's cells, in reading order.
fn cells_of(word: u16) -> Vec<Cell> {
    let filled = (0..16).filter(|cell| word << cell & 0x8000 != 0);
    filled.map(|cell| Cell::new(cell / 4, cell % 4)).collect()
}

/// The smallest row and column of any cell, and the largest.
fn corners(cells: &[Cell]) -> [Cell; 2] {
    [i32::min, i32::max].map(|extreme| {
        let further =
            |a: Cell, b: Cell| Cell::new(extreme(a.row, b.row), extreme(a.column, b.column));
        cells.iter().copied().reduce(further).unwrap()
    })
}

/// The cells as offsets from `origin`, in reading order.
fn from(origin: Cell, cells: &[Cell]) -> Vec<Cell> {
    let back = Cell::new(-origin.row, -origin.column);
    let mut cells: Vec<Cell> = cells.iter().map(|&cell| cell + back).collect();
    cells.sort();
    cells
}

fn brick_of(word: u16) -> Brick {
    let cells = cells_of(word);
    Brick::custom(from(corners(&cells)[0], &cells))
}

#[test]
fn every_pattern_turns_about_its_snapped_centre_of_mass_and_comes_home() {
    let game = Options::default().build().unwrap();
    let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
    machine.set_drawing(false);
    harness::start(&mut machine, game.prg(), None).unwrap();
    Place::INTERRUPT_DISABLE.set(&mut machine, 1);
    machine.poke(1, game.symbol("BANK_IO_ONLY") as u8);
    harness::call(&mut machine, game.symbol("well_init"), 10_000).unwrap();
    let make_turns = game.symbol("make_turns");
    let [pattern, pivot_x, pivot_y, kicks, end_of_kicks] =
        ["pattern", "pivot_x", "pivot_y", "kicks", "END_OF_KICKS"].map(|name| game.symbol(name));
    let tables = [
        "shape_hi",
        "shape_lo",
        "shape_pivot_row",
        "shape_pivot_column",
        "shape_kicks",
    ];
    let tables = tables.map(|name| game.symbol(name));

    for word in 1..=u16::MAX {
        let first_shape = word % 16 * 4;
        Place::Word(pattern).set(&mut machine, word);
        Place::X.set(&mut machine, first_shape);
        let call = harness::call(&mut machine, make_turns, 15_000);
        call.unwrap_or_else(|error| panic!("{word:#06x}: {error}"));

        // The model counts half cells from the first cell's centre, and the game from its corner.
        let brick = brick_of(word);
        let pivot = pivot_of(&brick.states[0]) + Cell::new(1, 1);
        let pivot_cell = Cell::new(pivot.row / 2, pivot.column / 2);
        for (turns, expected) in brick.states.iter().enumerate() {
            let [high, low, row, column, list] =
                tables.map(|table| machine.peek(table + first_shape + turns as u16));
            let cells = cells_of(u16::from_be_bytes([high, low]));
            let around_pivot = from(Cell::new(row.into(), column.into()), &cells);
            assert_eq!(
                around_pivot,
                from(pivot_cell, expected),
                "{word:#06x}, state {turns}"
            );
            // This keeps a turned box within the rows that `overlaps` can answer for.
            assert!(corners(&cells)[0] == Cell::default() && row < 4 && column < 4);

            let pairs = machine.ram()[usize::from(kicks + u16::from(list))..].chunks(2);
            let pairs = pairs.take_while(|pair| u16::from(pair[0]) != end_of_kicks);
            let offsets =
                pairs.map(|pair| Cell::new(-i32::from(pair[1] as i8), (pair[0] as i8).into()));
            assert!(
                offsets.eq(brick.kicks.offsets(turns, Turn::Right)),
                "{word:#06x}"
            );
        }

        let after_four = Place::Word(pattern).get(&machine);
        let pivot_after_four =
            Cell::new(machine.peek(pivot_y).into(), machine.peek(pivot_x).into());
        assert_eq!(cells_of(after_four), brick.states[0], "{word:#06x}");
        assert_eq!(pivot_after_four, pivot, "{word:#06x}");
    }
}

/// On the floor, a turn must be kicked up by however much lower the brick then reaches. Each wall
/// is the floor of another state.
#[test]
fn the_kicks_reach_far_enough_for_every_pattern() {
    for word in 1..=u16::MAX {
        let brick = brick_of(word);
        let bottoms = brick.states.each_ref().map(|cells| corners(cells)[1].row);
        let longest_kick = brick
            .kicks
            .offsets(0, Turn::Right)
            .map(|kick| -kick.row)
            .max();
        for turns in 0..4 {
            let needed = (bottoms[turns] - bottoms[(turns + 1) % 4]).abs();
            assert!(Some(needed) <= longest_kick, "{word:#06x}");
        }
    }
}
