//! What a host does to a machine in order to start a program.

/// A change to the machine from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Change {
    /// Bytes put into RAM, whatever is banked in over it.
    Ram { address: u16, bytes: Vec<u8> },
    /// New values for the CPU's registers.
    Registers {
        a: u8,
        x: u8,
        y: u8,
        sp: u8,
        status: u8,
        pc: u16,
    },
}

/// A change and its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    /// Counted from power-on.
    pub cycle: u64,
    /// What was done.
    pub change: Change,
}
