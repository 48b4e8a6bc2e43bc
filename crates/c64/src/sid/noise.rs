//! The 23-bit shift register behind the noise waveform.

/// The register's bits that drive the waveform's top eight lines, lowest first.
const TAPS: [u32; 8] = [0, 2, 5, 9, 11, 14, 18, 20];
const ALL_ONES: u32 = (1 << 23) - 1;
/// Feedback comes from bits 22 and 17, so this many new bits depend only on old ones.
const LONGEST_STRIDE: u64 = 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Noise(u32);

impl Default for Noise {
    /// Reset fills the register, and its release shifts once.
    fn default() -> Self {
        Self(ALL_ONES - 1)
    }
}

impl Noise {
    /// The waveform's top eight lines.
    pub fn output(&self) -> u8 {
        let bits = TAPS.iter().rev().map(|tap| (self.0 >> tap & 1) as u8);
        bits.fold(0, |output, bit| output << 1 | bit)
    }

    /// Whether the register is locked up at zero.
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Clears the bits whose waveform `lines` are held low by another waveform.
    pub fn pull_down(&mut self, lines: u8) {
        for (line, tap) in TAPS.into_iter().enumerate() {
            self.0 &= !(u32::from(!lines >> line & 1) << tap);
        }
    }

    /// What a long stay under the test bit does.
    pub fn fill(&mut self) {
        self.0 = ALL_ONES;
    }

    /// The shift that ends a stay under the test bit, which stands in for bit 22 in the feedback.
    pub fn shift_out_of_test(&mut self) {
        self.0 = (self.0 << 1 | !self.0 >> 17 & 1) & ALL_ONES;
    }

    /// Shifts it any number of times, in strides.
    pub fn shift(&mut self, times: u64) {
        // Every state comes round again after 2^23 - 1 shifts.
        let mut left = times % u64::from(ALL_ONES);
        while left > 0 {
            let stride = left.min(LONGEST_STRIDE);
            let feedback = ((self.0 ^ self.0 << 5) & ALL_ONES) >> (23 - stride);
            self.0 = (self.0 << stride | feedback) & ALL_ONES;
            left -= stride;
        }
    }
}
