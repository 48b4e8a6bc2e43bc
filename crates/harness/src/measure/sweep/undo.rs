//! Putting the machine back between calls, in less time than a copy of it takes.

use crate::{Executed, Observer};
use c64::Machine;
use std::ops::Range;

/// Past this many writes, copying the whole machine is quicker.
const MOST_WRITES: usize = 2048;
const STACK: Range<usize> = 0x100..0x200;

/// Notes the RAM that a call writes.
pub(super) struct Undo {
    written: Vec<u16>,
    needs_copy: bool,
    needs_chips: bool,
    /// Whether the call has read a chip or been interrupted.
    has_read_the_clock: bool,
}

impl Undo {
    pub fn new() -> Self {
        Self {
            written: Vec::new(),
            needs_copy: false,
            needs_chips: false,
            has_read_the_clock: false,
        }
    }

    #[inline]
    pub fn note(&mut self, address: u16) {
        // The processor port and the chips hold more than RAM shows.
        if matches!(address, 0..=1 | 0xd000..=0xdfff) || self.written.len() == MOST_WRITES {
            self.needs_copy = true;
        } else {
            self.written.push(address);
        }
    }

    /// Makes the next `restore` copy everything, the clock included.
    pub fn copy_all(&mut self) {
        self.needs_copy = true;
    }

    /// Makes it copy the clock and the chips.
    pub fn copy_chips(&mut self) {
        self.needs_chips = true;
        // Reading a chip can reach the drive.
        self.needs_copy |= self.has_read_the_clock;
    }

    /// Whether the next call could tell how long this one took.
    pub fn leaves_a_clock_that_was_read(&self) -> bool {
        self.has_read_the_clock && !self.needs_copy
    }

    /// Gives `machine` the memory and registers of `original`. Its clock may stay where it is.
    #[inline]
    pub fn restore(&mut self, machine: &mut Machine, original: &Machine) {
        if std::mem::take(&mut self.needs_copy) {
            machine.clone_from(original);
        } else {
            let (ram, original_ram) = (machine.ram_mut(), original.ram());
            ram[STACK].copy_from_slice(&original_ram[STACK]);
            for &address in &self.written {
                ram[usize::from(address)] = original_ram[usize::from(address)];
            }
            if self.needs_chips {
                machine.copy_chips_from(original);
            } else {
                machine.set_registers(original.registers());
            }
        }
        (self.needs_chips, self.has_read_the_clock) = (false, false);
        self.written.clear();
    }
}

impl Observer for Undo {
    #[inline]
    fn needs_machine(&self) -> bool {
        false
    }

    #[inline]
    fn after(&mut self, executed: &Executed, _: &Machine) {
        if executed.decoded().writes() {
            self.note(executed.address());
        }
        self.has_read_the_clock |= executed.address() >> 12 == 0xd || executed.is_interrupt();
    }
}
