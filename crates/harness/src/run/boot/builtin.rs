//! The built-in ROM, and what it means when the CPU jams in it.

use crate::Place;
use c64::{Machine, Roms};
use std::fmt;
use std::ops::RangeInclusive;

const BASIC_CHIP: RangeInclusive<u16> = 0xa000..=0xbfff;
const BASIC_IN_KERNAL_CHIP: RangeInclusive<u16> = 0xe000..=0xe4d2;
pub(super) const KERNAL_START: u16 = 0xe000;

/// Our own KERNAL and font, which need no files. They have no BASIC interpreter.
pub fn builtin_roms() -> Roms {
    let chips = || {
        let (basic, rest) = roms::BOOT.bytes.split_first_chunk()?;
        let (kernal, chargen) = rest.split_first_chunk()?;
        Some(Roms::new(*kernal, *basic, chargen.try_into().ok()?))
    };
    chips().expect("the boot ROM's link.cfg fixes its size")
}

/// The address of one of the built-in ROM's labels.
pub(super) fn symbol(name: &str) -> u16 {
    roms::BOOT
        .symbol(name)
        .expect("the boot ROM has this label")
}

/// Whether the CPU sees the built-in KERNAL.
pub(crate) fn is_builtin(machine: &Machine) -> bool {
    let kernal = &roms::BOOT.bytes[BASIC_CHIP.len()..];
    (symbol("signature")..symbol("signature_end"))
        .all(|address| machine.peek(address) == kernal[usize::from(address - KERNAL_START)])
}

/// How a program ended in the built-in ROM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RomExit {
    /// It went back to BASIC and left no interrupt handler running: a normal end.
    Returned,
    /// It ran a BRK and had no handler for it.
    Brk {
        /// Where the BRK is.
        address: u16,
    },
    /// It jumped into the BASIC interpreter.
    NeedsBasic {
        /// Where it jumped to.
        address: u16,
    },
    /// It ran a BASIC program that is more than a plain SYS line.
    RanBasic,
    /// It jumped to a part of the KERNAL that is not a documented entry.
    Missing {
        /// Where it jumped to.
        address: u16,
    },
}

impl fmt::Display for RomExit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (address, rom) = match self {
            Self::Returned => return f.write_str("the program returned to BASIC"),
            Self::Brk { address } => return write!(f, "the program ran a BRK at ${address:04x}"),
            Self::RanBasic => {
                return f.write_str(
                    "the program goes on in BASIC, which the built-in ROM lacks: \
                     give a folder of C64 ROMs with --roms",
                );
            }
            Self::NeedsBasic { address } => (address, "BASIC"),
            Self::Missing { address } => (address, "KERNAL"),
        };
        write!(
            f,
            "the program needs the {rom} routine at ${address:04x}, which the built-in ROM lacks: \
             give a folder of C64 ROMs with --roms"
        )
    }
}

/// Explains a jam in the built-in ROM, which jams at any jump to an address that it does not offer.
///
/// Ask only once the machine has jammed. `None` is a jam of the program's own.
pub fn rom_exit(machine: &Machine) -> Option<RomExit> {
    let address = machine.registers().pc;
    let in_basic_chip = !machine.sees_ram(address) && BASIC_CHIP.contains(&address);
    if !(in_basic_chip || address >= KERNAL_START) || !is_builtin(machine) {
        None
    } else if address == symbol("program_returned") {
        Some(RomExit::Returned)
    } else if address == symbol("needs_interpreter") {
        Some(RomExit::RanBasic)
    } else if address == symbol("default_brk") {
        // Programs also jump here on purpose, as a way back to BASIC.
        Some(stacked_brk(machine).map_or(RomExit::Returned, |address| RomExit::Brk { address }))
    } else if in_basic_chip || BASIC_IN_KERNAL_CHIP.contains(&address) {
        Some(RomExit::NeedsBasic { address })
    } else {
        Some(RomExit::Missing { address })
    }
}

/// The address of the BRK whose frame is on the stack: Y, X, A, the flags, then its address plus 2.
fn stacked_brk(machine: &Machine) -> Option<u16> {
    const BREAK_AND_UNUSED_FLAGS: u8 = 0x30;
    let stack = 0x100 + u16::from(machine.registers().sp);
    let address = Place::Word(stack + 5).get(machine).wrapping_sub(2);
    let flags = machine.peek(stack + 4) & BREAK_AND_UNUSED_FLAGS;
    (flags == BREAK_AND_UNUSED_FLAGS && machine.peek(address) == 0).then_some(address)
}
