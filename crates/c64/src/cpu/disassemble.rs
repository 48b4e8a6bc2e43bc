//! Instructions as text, in ca65's syntax.

use std::fmt;

use super::{Mnemonic, Mode, Opcode, decode};

/// One decoded instruction. It displays as `lda ($fb),y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disassembly {
    start: u16,
    /// Those after its end are 0.
    bytes: [u8; 3],
}

/// Decodes the instruction at `address`, given the three bytes from there on.
pub fn disassemble(address: u16, mut bytes: [u8; 3]) -> Disassembly {
    let size = decode(bytes[0]).size();
    bytes[size.into()..].fill(0);
    Disassembly {
        start: address,
        bytes,
    }
}

impl Disassembly {
    /// What kind of instruction it is.
    pub fn opcode(&self) -> Opcode {
        decode(self.bytes[0])
    }

    /// How many bytes the instruction takes, 1 to 3.
    pub fn size(&self) -> u16 {
        self.opcode().size()
    }

    /// Those bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.size().into()]
    }

    /// Where it stands.
    pub fn start(&self) -> u16 {
        self.start
    }

    /// Where the next instruction in memory stands.
    pub fn end(&self) -> u16 {
        self.start.wrapping_add(self.size())
    }

    /// The address that the operand names, before any indexing or indirection.
    pub fn address(&self) -> Option<u16> {
        (!matches!(self.opcode().mode, Mode::Imp | Mode::Acc | Mode::Imm)).then(|| self.operand())
    }

    /// Where a branch, a JSR or a plain JMP goes.
    pub fn target(&self) -> Option<u16> {
        let Opcode { mnemonic, mode, .. } = self.opcode();
        let jumps = matches!(mnemonic, Mnemonic::Jmp | Mnemonic::Jsr) && mode == Mode::Abs;
        (jumps || mode == Mode::Rel).then(|| self.operand())
    }

    fn operand(&self) -> u16 {
        match self.opcode().mode {
            Mode::Rel => self.end().wrapping_add(self.bytes[1] as i8 as u16),
            _ => u16::from_le_bytes([self.bytes[1], self.bytes[2]]),
        }
    }

    /// The text with `name` in place of the operand's number.
    pub fn with_operand(&self, name: &str) -> String {
        let mnemonic = format!("{:?}", self.opcode().mnemonic).to_lowercase();
        match self.opcode().mode {
            Mode::Imp => mnemonic,
            Mode::Acc => format!("{mnemonic} a"),
            Mode::Imm => format!("{mnemonic} #{name}"),
            Mode::Zp | Mode::Abs | Mode::Rel => format!("{mnemonic} {name}"),
            Mode::ZpX | Mode::AbsX => format!("{mnemonic} {name},x"),
            Mode::ZpY | Mode::AbsY => format!("{mnemonic} {name},y"),
            Mode::Ind => format!("{mnemonic} ({name})"),
            Mode::IndX => format!("{mnemonic} ({name},x)"),
            Mode::IndY => format!("{mnemonic} ({name}),y"),
        }
    }
}

impl fmt::Display for Disassembly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = if self.size() == 3 || self.opcode().mode == Mode::Rel {
            4
        } else {
            2
        };
        f.pad(&self.with_operand(&format!("${:0digits$x}", self.operand())))
    }
}
