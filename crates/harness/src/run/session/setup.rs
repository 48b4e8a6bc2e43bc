//! What the host did to a machine between power-on and frame 0.

use c64::{Machine, Registers};
use formats::{Change, Deed};

/// Makes the host's changes to a machine and notes them, so that a recording can repeat them
/// without knowing why they were made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup(Vec<Deed>);

impl Setup {
    /// Writes to RAM, as far as its end.
    pub fn write(&mut self, machine: &mut Machine, address: u16, bytes: &[u8]) {
        let bytes = bytes.to_vec();
        self.change(machine, Change::Ram { address, bytes });
    }

    /// Sets the CPU's registers.
    pub fn set_registers(&mut self, machine: &mut Machine, registers: Registers) {
        let Registers {
            a,
            x,
            y,
            sp,
            status,
            pc,
        } = registers;
        self.change(
            machine,
            Change::Registers {
                a,
                x,
                y,
                sp,
                status,
                pc,
            },
        );
    }

    /// The changes so far, in order.
    pub fn deeds(&self) -> &[Deed] {
        &self.0
    }

    /// Makes any change.
    pub fn change(&mut self, machine: &mut Machine, change: Change) {
        match change {
            Change::Ram { address, ref bytes } => {
                let cells = machine.ram_mut()[address.into()..].iter_mut();
                cells.zip(bytes).for_each(|(cell, &byte)| *cell = byte);
            }
            Change::Registers {
                a,
                x,
                y,
                sp,
                status,
                pc,
            } => {
                machine.set_registers(Registers {
                    a,
                    x,
                    y,
                    sp,
                    status,
                    pc,
                });
            }
        }
        let cycle = machine.cycles();
        self.0.push(Deed { cycle, change });
    }
}

/// The chips from an image of BASIC's addresses, the KERNAL and the characters.
pub(super) fn roms_of(image: &[u8; 0x5000]) -> c64::Roms {
    fn chip<const SIZE: usize>(image: &[u8], start: usize) -> [u8; SIZE] {
        std::array::from_fn(|offset| image[start + offset])
    }
    c64::Roms::new(chip(image, 0x2000), chip(image, 0), chip(image, 0x4000))
}
