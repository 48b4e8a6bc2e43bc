//! A brick's four states, as the game's own 6502 code works them out.

use c64::{Machine, Model, Registers};

use super::{Brick, BrickSet, Cell, Colour, Pattern};
use crate::assembled::Assembled;

const CYCLE_LIMIT: u64 = 20_000;

/// A cell's centre or corner, in half cells from a pattern's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pivot {
    pub x: u8,
    pub y: u8,
}

/// One state of a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub pattern: Pattern,
    /// The point that stays put when the brick turns.
    pub pivot: Pivot,
}

/// A machine with the game in its memory, for asking how it turns a pattern.
pub struct Turner {
    game: Assembled,
    machine: Machine,
}

impl Default for Turner {
    fn default() -> Self {
        let game = Assembled::default();
        let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
        let prg = &game.prg;
        machine.ram_mut()[prg.load_address.into()..][..prg.bytes.len()].copy_from_slice(&prg.bytes);
        // The game keeps code and variables under the ROMs.
        machine.poke(0, 0xff);
        machine.poke(1, game.symbol("BANK_IO_ONLY") as u8);
        harness::call(&mut machine, game.symbol("well_init"), CYCLE_LIMIT).expect("it returns");
        Self { game, machine }
    }
}

impl Turner {
    /// The pattern as it spawns, then after one, two and three right turns.
    pub fn turns(&mut self, pattern: Pattern) -> [Turn; 4] {
        let colour = Colour::Red;
        let set = BrickSet::new(vec![Brick { colour, pattern }]).expect("one brick is a set");
        let (text, place) = (self.game.symbol("text"), self.game.symbol("own_set"));
        let ram = self.machine.ram_mut();
        let brick = &set.to_game_bytes()[1..];
        ram[place.into()..][..brick.len()].copy_from_slice(brick);
        ram[text.into()..][..2].copy_from_slice(&place.to_le_bytes());
        for routine in ["read_pattern", "find_pivot", "trim_pattern"] {
            self.call(routine);
        }
        [(); 4].map(|()| {
            let [x, y] = ["pivot_x", "pivot_y"].map(|name| self.peek(name));
            self.call("make_turn");
            let rows =
                u16::from_le_bytes(["shape_rows_lo", "shape_rows_hi"].map(|name| self.peek(name)));
            let pattern = Pattern::from_cells(shape_cells(&self.machine.ram()[rows.into()..]));
            Turn {
                pattern: pattern.expect("a turn keeps every cell"),
                pivot: Pivot { x, y },
            }
        })
    }

    fn peek(&self, name: &str) -> u8 {
        self.machine.peek(self.game.symbol(name))
    }

    /// With X = shape 0.
    fn call(&mut self, routine: &str) {
        let Self { game, machine } = self;
        machine.set_registers(Registers {
            x: 0,
            ..machine.registers()
        });
        harness::call(machine, game.symbol(routine), CYCLE_LIMIT).expect("the routine returns");
    }
}

/// The cells of the shape whose rows start `memory`, as the game's `shape_rows` holds them.
pub fn shape_cells(memory: &[u8]) -> impl Iterator<Item = Cell> {
    let (left, right) = memory.split_at(Pattern::SIDE.into());
    Cell::of_square(Pattern::SIDE).filter(|cell| {
        let row = usize::from(cell.row);
        (u16::from(left[row]) << 2 | u16::from(right[row])) << cell.column & 0x200 != 0
    })
}
