//! The list of its ways in that a ROM may carry.
//!
//! No real machine has this. A replacement ROM has its own code between the documented addresses,
//! and a program written for Commodore's would run into the middle of it and go wrong in silence.

use std::sync::Arc;

use crate::cpu::Breakpoints;

/// Where in the KERNAL the list is: [`MARK`], then addresses with their low byte first, then a zero.
const PLACE: usize = 0xfa00 - 0xe000;
const MARK: &[u8] = b"ENTRIES";

/// The addresses in the ROMs to which a program may jump.
#[derive(Clone)]
pub(crate) struct RomEntries(Arc<Breakpoints>);

impl RomEntries {
    /// The list in a KERNAL, if it has one.
    pub fn listed_in(kernal: &[u8; 8192]) -> Option<Self> {
        let (words, _) = kernal[PLACE..].strip_prefix(MARK)?.as_chunks();
        let addresses = words.iter().copied().map(u16::from_le_bytes);
        let mut set = Breakpoints::new();
        for address in addresses.take_while(|&address| address != 0) {
            set.set(address, true);
        }
        Some(Self(Arc::new(set)))
    }

    pub fn contains(&self, address: u16) -> bool {
        self.0.contains(address)
    }
}

/// How the CPU came by the address that it goes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Jump {
    /// It is the operand of the JMP or JSR at this address.
    From(u16),
    /// A vector held it.
    Indirect,
    /// The RTS at this address pulled it.
    ReturnFrom(u16),
}
