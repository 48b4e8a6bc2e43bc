//! What a TXS means: room for locals, a jump out of some calls, a fresh start, or another stack.
//!
//! The last two look alike at the time. So the calls that a TXS leaves behind are parked until
//! another TXS comes back to them, or their return addresses are written over.

use super::{AFTER_TSX, CallStack, Change, Entered, Ledger, NEVER_RETURNS, Thread};
use c64::Executed;
use std::ops::RangeInclusive;

/// A stack that is not in use.
#[derive(Clone)]
pub(super) struct Parked<Note> {
    pub thread: Thread<Note>,
    /// From where the stack pointer was left, up to where it was before the outermost call.
    room: RangeInclusive<u8>,
}

impl<L: Ledger> CallStack<L> {
    #[cold]
    pub(super) fn move_stack(&mut self, executed: &Executed) -> Change {
        let (from, to) = (executed.before.sp, executed.sp);
        let is_worked_out_from_sp = self.interest & AFTER_TSX != 0;
        self.interest &= !AFTER_TSX;
        let room = self.room(from);
        let parked_at = |is_it: &dyn Fn(&RangeInclusive<u8>) -> bool| {
            self.parked.iter().position(|parked| is_it(&parked.room))
        };
        let is_inside = to == from || (from..*room.end()).contains(&to);
        if let Some(index) = parked_at(&|room| *room.start() == to).filter(|_| !is_inside) {
            self.resume(index, from, to)
        } else if is_inside || is_worked_out_from_sp {
            if self.unwind(to) {
                Change::Returned
            } else {
                Change::None
            }
        } else if let Some(index) = parked_at(&|room| room.contains(&to)) {
            self.resume(index, from, to)
        } else {
            // Upwards is most often a fresh start, which the outermost routine goes on with.
            let outermost = self.activations()[0];
            let goes_on = to > from || self.is_outermost();
            let activations = Vec::new();
            self.park(
                Thread {
                    activations,
                    clock: 0,
                },
                from,
            );
            if goes_on {
                self.push(
                    outermost.routine,
                    outermost.entered,
                    outermost.site,
                    NEVER_RETURNS,
                );
            } else {
                self.push(executed.next, Entered::Stack, executed.next, NEVER_RETURNS);
            }
            Change::Switched
        }
    }

    fn room(&self, sp: u8) -> RangeInclusive<u8> {
        let mut levels = self.activations().iter().map(|call| call.callers_sp);
        let top = levels.find_map(|level| u8::try_from(level).ok());
        sp..=top.unwrap_or(sp).max(sp)
    }

    fn resume(&mut self, index: usize, from: u8, to: u8) -> Change {
        let Parked { thread, room } = self.parked.swap_remove(index);
        self.park(thread, from);
        if to != *room.start() {
            self.unwind(to);
        }
        Change::Switched
    }

    /// Parks the stack in use, and uses `next`.
    fn park(&mut self, next: Thread<L::Note>, sp: u8) {
        let room = self.room(sp);
        self.forget(|other| *other.start() == sp);
        let thread = std::mem::replace(&mut self.thread, next);
        self.parked.push(Parked { thread, room });
    }

    /// Follows the pushing of a return address with the stack pointer at `sp`.
    #[inline]
    pub(super) fn forget_stacks_at(&mut self, sp: u8) {
        let is_hit = |room: &RangeInclusive<u8>| sp > *room.start() && sp <= *room.end();
        if self.parked.iter().any(|parked| is_hit(&parked.room)) {
            self.forget(is_hit);
        }
    }

    #[cold]
    fn forget(&mut self, is_lost: impl Fn(&RangeInclusive<u8>) -> bool) {
        for mut lost in self.parked.extract_if(.., |parked| is_lost(&parked.room)) {
            lost.thread.close(&mut self.ledger, true);
        }
    }
}
