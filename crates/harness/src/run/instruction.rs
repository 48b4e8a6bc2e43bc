//! An instruction at its address, in terms of the program's labels.

use c64::{Disassembly, Machine, disassemble};
use formats::Labels;

/// The bits of an opcode that give its addressing mode.
const MODE: u8 = 0x1c;
const INDIRECT_X: u8 = 0x00;
const ZERO_PAGE: u8 = 0x04;
const ABSOLUTE: u8 = 0x0c;
const INDIRECT_Y: u8 = 0x10;
const ZERO_PAGE_X: u8 = 0x14;
const ABSOLUTE_Y: u8 = 0x18;
const STX_ZERO_PAGE_Y: u8 = 0x96;
const NOP: u8 = 0xea;

/// One instruction and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    address: u16,
    bytes: [u8; 3],
}

impl Instruction {
    /// The instruction at `address`, given the three bytes from there on.
    pub fn new(address: u16, bytes: [u8; 3]) -> Self {
        Self { address, bytes }
    }

    /// The instruction that the CPU would find at `address`.
    #[inline]
    pub fn at(machine: &Machine, address: u16) -> Self {
        Self::new(
            address,
            [0, 1, 2].map(|offset| machine.peek(address.wrapping_add(offset))),
        )
    }

    /// The instruction in RAM at `address`, whatever is banked over it.
    pub(crate) fn in_ram(machine: &Machine, address: u16) -> Self {
        Self::new(
            address,
            [0, 1, 2].map(|offset| machine.ram()[usize::from(address.wrapping_add(offset))]),
        )
    }

    /// Where it is.
    pub fn address(&self) -> u16 {
        self.address
    }

    /// Its one to three bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length().into()]
    }

    /// Its disassembly, with a label in place of any address that has one.
    pub fn text(&self, labels: &Labels) -> String {
        let name = self.address_operand().and_then(|address| {
            // The high byte of a word, or the operand of code that modifies itself.
            let next_to = || Some(format!("{}+1", labels.name_at(address.checked_sub(1)?)?));
            labels.name_at(address).map(str::to_owned).or_else(next_to)
        });
        name.map_or_else(
            || self.decoded().to_string(),
            |name| self.decoded().with_operand(&name),
        )
    }

    fn decoded(&self) -> Disassembly {
        disassemble(self.address, self.bytes)
    }

    pub(crate) fn opcode(&self) -> u8 {
        self.bytes[0]
    }

    pub(crate) fn length(&self) -> u16 {
        self.decoded().size()
    }

    pub(crate) fn next(&self) -> u16 {
        self.address.wrapping_add(self.length())
    }

    pub(crate) fn addresses(&self) -> impl Iterator<Item = u16> {
        (0..self.length()).map(|offset| self.address.wrapping_add(offset))
    }

    pub(crate) fn address_operand(&self) -> Option<u16> {
        self.decoded().address()
    }

    pub(crate) fn mnemonic(&self) -> String {
        self.decoded().to_string().chars().take(3).collect()
    }

    /// Whether its operand is an address that is used as it stands.
    pub(crate) fn is_direct(&self) -> bool {
        matches!(self.opcode() & MODE, ZERO_PAGE | ABSOLUTE)
    }

    pub(crate) fn is_documented(&self) -> bool {
        match self.mnemonic().as_str() {
            "nop" => self.opcode() == NOP,
            "jam" | "shx" | "shy" => false,
            _ => self.opcode() & 0x03 != 0x03,
        }
    }

    /// Whether it is a documented store or read-modify-write.
    pub(crate) fn is_plain_write(&self) -> bool {
        let writers = [
            "sta", "stx", "sty", "inc", "dec", "asl", "lsr", "rol", "ror",
        ];
        writers.contains(&self.mnemonic().as_str()) && self.address_operand().is_some()
    }

    /// Where a plain write would write if it ran now.
    #[inline]
    pub(crate) fn write_target(&self, machine: &Machine) -> u16 {
        let [opcode, low, high] = self.bytes;
        let (x, y) = (machine.registers().x, machine.registers().y);
        let absolute = u16::from_le_bytes([low, high]);
        let pointer =
            |at: u8| u16::from_le_bytes([at, at.wrapping_add(1)].map(|at| machine.peek(at.into())));
        match opcode & MODE {
            INDIRECT_X => pointer(low.wrapping_add(x)),
            ZERO_PAGE => low.into(),
            ABSOLUTE => absolute,
            INDIRECT_Y => pointer(low).wrapping_add(y.into()),
            ZERO_PAGE_X => low
                .wrapping_add(if opcode == STX_ZERO_PAGE_Y { y } else { x })
                .into(),
            ABSOLUTE_Y => absolute.wrapping_add(y.into()),
            _ => absolute.wrapping_add(x.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_151_documented_opcodes() {
        let all = (0..=255).map(|opcode| Instruction::new(0, [opcode, 0, 0]));
        assert_eq!(all.filter(Instruction::is_documented).count(), 151);
    }
}
