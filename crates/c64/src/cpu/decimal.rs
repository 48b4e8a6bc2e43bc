//! The NMOS chip's decimal mode, worked out from the binary results that `mos6502` gives.

use mos6502::registers::Status;

use super::opcodes::Mnemonic;

impl Mnemonic {
    #[inline(always)]
    pub(super) const fn has_decimal_mode(self) -> bool {
        matches!(
            self,
            Self::Adc | Self::Rra | Self::Sbc | Self::Isc | Self::Arr
        )
    }
}

/// The accumulator and flags that an instruction leaves.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub a: u8,
    pub status: Status,
}

impl Sum {
    #[inline(always)]
    pub fn new(a: u8, status: u8) -> Self {
        Self {
            a,
            status: Status::from_bits_retain(status),
        }
    }

    /// Z comes from the binary sum, and N and V from the sum with only its low digit adjusted.
    #[inline(always)]
    pub fn after_add(mut self, a: u8, value: u8, carry: bool) -> Self {
        let mut low = u16::from((a & 0x0f) + (value & 0x0f) + u8::from(carry));
        if low > 9 {
            low = (low + 6) & 0x0f | 0x10;
        }
        let half_adjusted = u16::from(a & 0xf0) + u16::from(value & 0xf0) + low;
        let carry_out = half_adjusted >= 0xa0;
        let sign_changed = !(a ^ value) & (a ^ half_adjusted as u8) & 0x80 != 0;
        self.a = (half_adjusted + if carry_out { 0x60 } else { 0 }) as u8;
        self.status
            .set(Status::PS_NEGATIVE, half_adjusted & 0x80 != 0);
        self.status.set(Status::PS_OVERFLOW, sign_changed);
        self.status.set(Status::PS_CARRY, carry_out);
        self
    }

    /// The flags are the binary ones, and each digit that borrowed is adjusted.
    #[inline(always)]
    pub fn after_subtract(mut self, a: u8, value: u8, carry: bool) -> Self {
        if a & 0x0f < (value & 0x0f) + u8::from(!carry) {
            self.a = self.a & 0xf0 | self.a.wrapping_sub(6) & 0x0f;
        }
        if !self.status.contains(Status::PS_CARRY) {
            self.a = self.a.wrapping_sub(0x60);
        }
        self
    }

    /// Each digit of the rotated value is adjusted according to that digit before the rotation.
    #[inline(always)]
    pub fn after_arr(mut self, unrotated: u8) -> Self {
        if unrotated & 0x0f >= 5 {
            self.a = self.a & 0xf0 | self.a.wrapping_add(6) & 0x0f;
        }
        if unrotated >= 0x50 {
            self.a = self.a.wrapping_add(0x60);
        }
        self.status.set(Status::PS_CARRY, unrotated >= 0x50);
        self
    }
}
