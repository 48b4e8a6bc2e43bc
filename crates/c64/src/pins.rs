//! The sixteen port pins of a CIA, as the chip and whatever hangs on it both see them.

/// A bit for each pin of the two ports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pins {
    /// Port A.
    pub a: u8,
    /// Port B.
    pub b: u8,
}

/// What the chip does to its port pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driven {
    /// The levels with nothing connected: inputs are pulled up to 1.
    pub levels: Pins,
    /// Which pins are outputs.
    pub outputs: Pins,
}
