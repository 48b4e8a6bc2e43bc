//! Holds each routine to its header while the game runs.

mod source;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};

use c64::{Executed, Machine, Mnemonic, Registers, Stop};
use tetris::Build;

use source::Header;

const SCRATCH_BYTES: usize = 6;
/// The computer thinks on a stack of its own, which is below this.
const GAME_STACK_BOTTOM: u8 = 0x80;

/// Who last wrote a byte of `scratch`, as one call sees it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Scratch {
    #[default]
    Unused,
    /// The routine itself, or its caller for it.
    Own,
    /// This routine, which it called after writing the byte.
    SpoiltBy(&'static str),
}

/// A call that has not returned.
#[derive(Clone, Copy)]
struct Call {
    name: &'static str,
    header: Option<Header>,
    before: Registers,
    scratch: [Scratch; SCRATCH_BYTES],
    /// The bytes that it or its callees have written.
    written: [bool; SCRATCH_BYTES],
}

/// Follows every call.
#[derive(Clone)]
pub struct Auditor {
    routines: HashMap<u16, (&'static str, Option<Header>)>,
    scratch: u16,
    tick_end: u16,
    /// The thinker's and the game's.
    calls: [Vec<Call>; 2],
    /// The routines that have been checked.
    pub checked: BTreeSet<&'static str>,
    /// What they did that their headers do not allow.
    pub faults: BTreeSet<String>,
}

impl Auditor {
    pub fn new(game: &Build, overlap: roms::Overlap) -> Self {
        let headers = source::headers();
        let mut routines = HashMap::new();
        for label in roms::game(overlap).unwrap().labels() {
            let header = headers.get(label.name).copied();
            if header.is_some()
                || !label.name.contains("::") && !routines.contains_key(&label.value)
            {
                routines.insert(label.value, (label.name, header));
            }
        }
        Self {
            routines,
            scratch: game.symbol("scratch"),
            tick_end: game.symbol("frame_done"),
            calls: Default::default(),
            checked: BTreeSet::new(),
            faults: BTreeSet::new(),
        }
    }

    /// As `Machine::run_until`, for a machine whose one breakpoint is at the end of a tick.
    pub fn run_until(&mut self, machine: &mut Machine, cycle: u64) -> Stop {
        let mut notes = [Executed::default(); 256];
        while machine.cycles() < cycle {
            for executed in machine.run_noting(cycle, &mut notes) {
                self.follow(executed);
            }
            if machine.registers().pc == self.tick_end {
                return Stop::Breakpoint;
            }
        }
        Stop::Reached
    }

    fn follow(&mut self, executed: &Executed) {
        let before = executed.before;
        let thread = usize::from(before.sp >= GAME_STACK_BOTTOM);
        let mnemonic = executed.decoded().mnemonic;
        let byte = usize::from(executed.address().wrapping_sub(self.scratch));
        if !matches!(mnemonic, Mnemonic::Jsr | Mnemonic::Rts) && byte >= SCRATCH_BYTES {
            return;
        }
        let calls = &mut self.calls[thread];
        while calls
            .pop_if(|call| call.before.sp < before.sp.saturating_add(2))
            .is_some()
        {}
        match mnemonic {
            Mnemonic::Jsr => {
                // A local label's code is part of its routine.
                if let Some(&(name, header)) = self.routines.get(&executed.next) {
                    calls.push(Call {
                        name,
                        header,
                        before,
                        scratch: calls.last().map(|call| call.scratch).unwrap_or_default(),
                        written: Default::default(),
                    });
                }
            }
            Mnemonic::Rts => {
                if let Some(call) = calls.pop_if(|call| call.before.sp == executed.sp) {
                    self.end_call(thread, call, before);
                }
            }
            _ => {
                let (Some(call), Some(access)) = (calls.last_mut(), executed.access()) else {
                    return;
                };
                let is_store = matches!(mnemonic, Mnemonic::Sta | Mnemonic::Stx | Mnemonic::Sty);
                // A ROR that only means to take the carry in reads nothing that matters.
                let is_read = !is_store && mnemonic != Mnemonic::Ror;
                if let (true, Scratch::SpoiltBy(callee)) = (is_read, call.scratch[byte]) {
                    let name = call.name;
                    (self.faults).insert(format!("{callee} changes scratch + {byte} under {name}"));
                }
                if access.written.is_some() {
                    (call.scratch[byte], call.written[byte]) = (Scratch::Own, true);
                }
            }
        }
    }

    fn end_call(&mut self, thread: usize, call: Call, after: Registers) {
        if let Some(header) = call.header {
            self.checked.insert(call.name);
            let values = |registers: Registers| [registers.a, registers.x, registers.y];
            for (index, register) in ["A", "X", "Y"].into_iter().enumerate() {
                if !header.may_change[index] && values(call.before)[index] != values(after)[index] {
                    (self.faults).insert(format!("{} changes {register}", call.name));
                }
            }
        }
        let Some(caller) = self.calls[thread].last_mut() else {
            return;
        };
        for byte in (0..SCRATCH_BYTES).filter(|&byte| call.written[byte]) {
            caller.written[byte] = true;
            if call.header.is_some_and(|header| header.answers_in_scratch) {
                caller.scratch[byte] = Scratch::Own;
            } else if caller.scratch[byte] == Scratch::Own {
                caller.scratch[byte] = Scratch::SpoiltBy(call.name);
            }
        }
    }
}
