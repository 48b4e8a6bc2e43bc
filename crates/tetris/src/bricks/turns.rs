//! A brick's four states, as the game's own 6502 code works them out.

use c64::{Machine, Model, Registers};

use super::Pattern;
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
        let Self { game, machine } = self;
        for (byte, address) in pattern
            .word()
            .to_le_bytes()
            .into_iter()
            .zip(game.symbol("pattern")..)
        {
            machine.poke(address, byte);
        }
        machine.set_registers(Registers {
            x: 0,
            ..machine.registers()
        });
        harness::call(machine, game.symbol("make_turns"), CYCLE_LIMIT).expect("make_turns returns");

        let half_cell = machine.peek(game.symbol("pivot_x")) & 1;
        [0, 1, 2, 3].map(|state| {
            let field = |table| machine.peek(game.symbol(table) + state);
            let word = u16::from_be_bytes([field("shape_hi"), field("shape_lo")]);
            Turn {
                pattern: Pattern::from_word(word).expect("a turn keeps every cell"),
                pivot: Pivot {
                    x: 2 * field("shape_pivot_column") + half_cell,
                    y: 2 * field("shape_pivot_row") + half_cell,
                },
            }
        })
    }
}
