//! A CIA's shift register. Nothing drives SP or CNT from outside, so it only ever sends.

/// Timer A toggles CNT twice for each bit.
const EDGES_PER_BYTE: u8 = 16;
/// Cycles from the last bit's falling edge to the interrupt flag.
const FLAG_DELAY: u8 = 4;
/// Cycles from a write to the first in which the byte can be sent.
const WRITE_DELAY: u8 = 2;
/// The cycles of CNT's past that still matter.
const HISTORY: u8 = 0b1_1111;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Serial {
    data: u8,
    sending: bool,
    /// Cycles until a written byte is ready for the shifter; `Some(0)` while it waits there.
    written: Option<u8>,
    /// CNT edges left to send. CNT is low while this is odd.
    edges_left: u8,
    /// Bit n: CNT was low n cycles ago.
    clock_was_low: u8,
    just_underflowed: bool,
    /// Cycles until the flag is raised; zero if it is not on its way.
    flag_in: u8,
    /// Sending was broken off in mid-bit, which raises the flag when it is next turned on.
    broken_off: bool,
}

impl Serial {
    pub fn data(&self) -> u8 {
        self.data
    }

    /// Takes a byte, and queues it if the register is sending.
    pub fn write(&mut self, value: u8) {
        self.data = value;
        if self.sending {
            self.written = self.written.or(Some(WRITE_DELAY));
        }
    }

    /// Sets the direction. A change drops whatever was being sent.
    pub fn set_sending(&mut self, sending: bool) {
        if sending == self.sending {
            return;
        }
        // The window, and the glitch one cycle after a fall, are as measured on real chips.
        let in_mid_bit = self.clock_was_low & 0b1_1000 != 0;
        let glitch = self.clock_was_low & 0b110 == 0b010 && self.edges_left % EDGES_PER_BYTE != 1;
        *self = Self {
            data: self.data,
            sending,
            flag_in: if self.broken_off { 1 } else { self.flag_in },
            broken_off: in_mid_bit || glitch,
            ..Self::default()
        };
    }

    /// Runs one cycle, and says whether the interrupt flag is raised in it.
    pub fn clock(&mut self, timer_a_underflow: bool) -> bool {
        let raised = self.flag_in == 1;
        self.flag_in = self.flag_in.saturating_sub(1);

        self.written = self.written.map(|cycles| cycles.saturating_sub(1));
        if self.written == Some(0) && self.shifter_is_empty() {
            self.written = None;
            self.edges_left += EDGES_PER_BYTE;
        }

        // With a latch of zero the underflows merge into one long pulse, and CNT stays low.
        let merged = self.just_underflowed && self.edges_left != EDGES_PER_BYTE;
        let underflow = timer_a_underflow && self.edges_left != 0;
        if underflow && !merged {
            self.edges_left -= 1;
            if self.edges_left == 1 {
                self.flag_in = FLAG_DELAY;
            }
        }
        self.just_underflowed = underflow;
        self.clock_was_low = (self.clock_was_low << 1 | self.edges_left & 1) & HISTORY;
        raised
    }

    /// Whether timer A's underflows matter.
    pub fn is_busy(&self) -> bool {
        self.edges_left != 0 || self.written.is_some()
    }

    /// Whether a clock without an underflow would change nothing.
    pub fn is_settled(&self) -> bool {
        self.flag_in == 0
            && !self.just_underflowed
            && self.clock_was_low == (self.edges_left & 1) * HISTORY
            && self
                .written
                .is_none_or(|cycles| cycles == 0 && !self.shifter_is_empty())
    }

    /// The last bit leaves the shifter on its falling edge.
    fn shifter_is_empty(&self) -> bool {
        self.edges_left <= 1
    }
}
