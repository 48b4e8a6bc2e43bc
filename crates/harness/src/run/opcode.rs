//! The opcodes that steer the flow of control, and what an opcode's bits say of its timing.

pub const BRK: u8 = 0x00;
pub const JSR: u8 = 0x20;
pub const RTI: u8 = 0x40;
pub const JMP: u8 = 0x4c;
pub const RTS: u8 = 0x60;
pub const JMP_INDIRECT: u8 = 0x6c;
pub const TXS: u8 = 0x9a;

pub const JSR_CYCLES: u64 = 6;

pub fn is_branch(opcode: u8) -> bool {
    opcode & 0x1f == 0x10
}

/// Whether it calls, returns, or takes the stack pointer or its destination from elsewhere.
#[inline]
pub fn moves_between_routines(opcode: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut opcode = 0;
        while opcode < 256 {
            table[opcode] = matches!(opcode as u8, BRK | JSR | RTI | RTS | JMP_INDIRECT | TXS);
            opcode += 1;
        }
        table
    };
    TABLE[usize::from(opcode)]
}

/// Whether the next instruction in memory is never the next to run.
pub fn ends_block(opcode: u8) -> bool {
    matches!(opcode, JMP | JMP_INDIRECT | RTS | RTI | BRK)
}

/// Whether an instruction that took `cycles` paid one of them for crossing a page. Only branches
/// and indexed reads can: stores always pay, and read-modify-writes take longer than these counts.
#[inline]
pub fn crossed_page(opcode: u8, cycles: u32) -> bool {
    /// The cycles that each opcode takes when it does, or 0.
    const WITH_PENALTY: [u8; 256] = {
        let mut table = [0; 256];
        let mut opcode = 0;
        while opcode < 256 {
            let is_store = opcode & 0xe0 == 0x80;
            table[opcode] = match opcode & 0x1f {
                0x10 => 4,
                0x19 | 0x1b..=0x1f if !is_store => 5,
                0x11 | 0x13 if !is_store => 6,
                _ => 0,
            };
            opcode += 1;
        }
        table
    };
    cycles == u32::from(WITH_PENALTY[usize::from(opcode)])
}
