//! A stream of bits, the highest of each byte first.

#[derive(Default)]
pub struct Bits(Vec<bool>);

impl Bits {
    /// Appends the low `count` bits of `value`.
    pub fn put(&mut self, value: usize, count: u32) {
        self.0
            .extend((0..count).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// Appends a number from 1: each bit below its highest follows a 1, and a 0 ends it.
    pub fn put_length(&mut self, length: usize) {
        for bit in (0..length.ilog2()).rev() {
            self.put(0b10 | length >> bit & 1, 2);
        }
        self.put(0, 1);
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let byte = |bits: &[bool]| (0..bits.len()).map(|i| u8::from(bits[i]) << (7 - i)).sum();
        self.0.chunks(8).map(byte).collect()
    }
}
