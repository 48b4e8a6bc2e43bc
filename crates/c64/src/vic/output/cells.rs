//! What a cell looks like in each of the eight modes.

use super::canvas::{from_bits, from_pairs};
use crate::vic::matrix::Cell;
use crate::vic::registers::{BMM, Colours, ECM, MCM};

pub(super) const TEXT: u8 = 0;
pub(super) const MULTICOLOUR_BITMAP: u8 = BMM | MCM;

impl Cell {
    /// Whether the cell is read in bit pairs when MCM is set.
    #[inline(always)]
    pub(super) fn allows_pairs(self, mode: u8) -> bool {
        mode & BMM != 0 || self.colour & 8 != 0
    }

    #[inline(always)]
    pub(super) fn has_pairs(self, mode: u8) -> bool {
        mode & MCM != 0 && self.allows_pairs(mode)
    }

    /// The colours of the bit pairs 00 to 11. A single bit counts as 00 or 11.
    #[inline(always)]
    pub(super) fn palette(self, mode: u8, colours: &Colours) -> [u8; 4] {
        let Self { code, colour, .. } = self;
        let background = |index| colours.background(index);
        match mode {
            TEXT => [background(0), background(0), colour, colour],
            MCM => [background(0), background(1), background(2), colour & 7],
            BMM => [code & 15, code & 15, code >> 4, code >> 4],
            MULTICOLOUR_BITMAP => [background(0), code >> 4, code & 15, colour],
            ECM => [background(code >> 6), background(code >> 6), colour, colour],
            _ => [0; 4],
        }
    }

    /// The pixels that sprites collide with and can hide behind.
    #[inline(always)]
    pub(super) fn foreground(self, mode: u8) -> u8 {
        if self.has_pairs(mode) {
            self.pattern & 0xaa | (self.pattern & 0xaa) >> 1
        } else {
            self.pattern
        }
    }

    /// The cell's eight pixels.
    #[inline(always)]
    pub(super) fn pixels(self, mode: u8, colours: &Colours) -> u64 {
        let palette = self.palette(mode, colours);
        let bits = from_bits(self.pattern, palette[0], palette[3]);
        if mode & MCM == 0 {
            return bits;
        }
        let pairs = from_pairs(self.pattern, palette);
        std::hint::select_unpredictable(self.has_pairs(mode), pairs, bits)
    }
}
