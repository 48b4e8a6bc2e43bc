//! What put each byte on the stack, so that a return can be checked.

use super::BugKind;
use c64::{Executed, Mnemonic};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Byte {
    /// It has been pulled, or written over by a store that was not aimed at the stack.
    Stray,
    /// A return address's, from a JSR or an interrupt.
    Low,
    High,
    /// From PHP or an interrupt.
    Flags,
    /// From PHA, or from a store whose operand names page 1: it may be meant as anything.
    Chosen,
}

#[derive(Clone, Copy)]
pub(super) struct Stack([Byte; 256]);

impl Stack {
    pub fn new() -> Self {
        Self([Byte::Stray; 256])
    }

    pub fn trust(&mut self, addresses: RangeInclusive<u16>) {
        addresses.for_each(|address| self.store(address, true));
    }

    /// Follows a write to any address.
    pub fn store(&mut self, address: u16, is_meant: bool) {
        if let [low, 1] = address.to_le_bytes() {
            self.0[usize::from(low)] = if is_meant { Byte::Chosen } else { Byte::Stray };
        }
    }

    #[inline(always)]
    pub fn push(&mut self, executed: &Executed) -> Result<(), BugKind> {
        if executed.sp > executed.before.sp {
            return Err(BugKind::StackOverflow);
        }
        let bytes = &mut self.0[usize::from(executed.sp) + 1..];
        match executed.decoded().mnemonic {
            Mnemonic::Jsr => bytes[..2].copy_from_slice(&[Byte::Low, Byte::High]),
            Mnemonic::Brk => bytes[..3].copy_from_slice(&[Byte::Flags, Byte::Low, Byte::High]),
            Mnemonic::Php => bytes[0] = Byte::Flags,
            _ => bytes[0] = Byte::Chosen,
        }
        Ok(())
    }

    #[inline(always)]
    pub fn pull(&mut self, executed: &Executed) -> Result<(), BugKind> {
        if executed.sp < executed.before.sp {
            return Err(BugKind::StackUnderflow);
        }
        let last = usize::from(executed.sp);
        let high = std::mem::replace(&mut self.0[last], Byte::Stray);
        if !matches!(executed.decoded().mnemonic, Mnemonic::Rts | Mnemonic::Rti) {
            return Ok(());
        }
        match (std::mem::replace(&mut self.0[last - 1], Byte::Stray), high) {
            (Byte::Low | Byte::Chosen, Byte::High | Byte::Chosen) => Ok(()),
            _ => Err(BugKind::StrayReturn { to: executed.next }),
        }
    }
}
