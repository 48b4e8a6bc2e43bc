//! An instruction at its address, in terms of the program's labels.

use c64::{Disassembly, Executed, Machine, disassemble};
use formats::Labels;
use std::ops::Deref;

/// One instruction and where it is. What it means is in the [`Disassembly`] that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction(Disassembly);

impl Instruction {
    /// The instruction at `address`, given the three bytes from there on.
    pub fn new(address: u16, bytes: [u8; 3]) -> Self {
        Self(disassemble(address, bytes))
    }

    /// The instruction that the CPU would find at `address`.
    pub fn at(machine: &Machine, address: u16) -> Self {
        Self::new(
            address,
            [0, 1, 2].map(|offset| machine.peek(address.wrapping_add(offset))),
        )
    }

    /// The instruction in RAM at `address`, whatever is banked over it.
    pub(crate) fn in_ram(ram: &[u8; 0x1_0000], address: u16) -> Self {
        Self::new(
            address,
            [0, 1, 2].map(|offset| ram[usize::from(address.wrapping_add(offset))]),
        )
    }

    /// Where it is.
    pub fn address(&self) -> u16 {
        self.start()
    }

    /// The address that its operand names, before any indexing or indirection.
    pub fn operand(&self) -> Option<u16> {
        self.0.address()
    }

    /// Its disassembly, with a label in place of any address that has one.
    pub fn text(&self, labels: &Labels) -> String {
        let name = self.operand().and_then(|address| {
            // The high byte of a word, or the operand of code that modifies itself.
            let next_to = || Some(format!("{}+1", labels.name_at(address.checked_sub(1)?)?));
            labels.name_at(address).map(str::to_owned).or_else(next_to)
        });
        name.map_or_else(|| self.0.to_string(), |name| self.with_operand(&name))
    }

    pub(crate) fn addresses(&self) -> impl Iterator<Item = u16> {
        (0..self.size()).map(|offset| self.start().wrapping_add(offset))
    }
}

impl Deref for Instruction {
    type Target = Disassembly;

    fn deref(&self) -> &Disassembly {
        &self.0
    }
}

impl From<&Executed> for Instruction {
    fn from(executed: &Executed) -> Self {
        Self(executed.instruction())
    }
}
