//! RAM, colour RAM and the ROMs, and how the PLA maps them for the CPU and for the VIC-II.
//!
//! Left out: cartridges, so the GAME and EXROM lines are always high.

use std::sync::Arc;

use crate::rom_entries::{Jump, RomEntries};

const RAM_SIZE: usize = 0x1_0000;
/// The CPU's map goes by blocks of this size, and so does the VIC-II's view of the character ROM.
pub(crate) const BLOCK: usize = 0x1000;
const BASIC: usize = 0xa000;
const CHARGEN: usize = 0xd000;
const KERNAL: usize = 0xe000;

const LORAM: u8 = 0x01;
const HIRAM: u8 = 0x02;
const CHAREN: u8 = 0x04;

/// The three ROM chips.
#[derive(Clone)]
pub struct Roms(Arc<Images>);

struct Images {
    kernal: [u8; 8192],
    basic: [u8; 8192],
    chargen: [u8; 4096],
}

impl Roms {
    /// The images for $E000, $A000 and the character generator.
    pub fn new(kernal: [u8; 8192], basic: [u8; 8192], chargen: [u8; 4096]) -> Self {
        Self(Arc::new(Images {
            kernal,
            basic,
            chargen,
        }))
    }
}

/// The ROMs follow the RAM in one array: BASIC, then the character generator, then the KERNAL.
const BASIC_AT: usize = RAM_SIZE;
const CHARGEN_AT: usize = BASIC_AT + 0x2000;
const KERNAL_AT: usize = CHARGEN_AT + 0x1000;
const TOTAL: usize = KERNAL_AT + 0x2000;
/// An offset that puts any address past the end of the array, so one test finds I/O and checks bounds.
const IO: u32 = TOTAL as u32;

/// All of the machine's memory, and the CPU's present map of it.
#[derive(Clone)]
pub(crate) struct Memory {
    bytes: [u8; TOTAL],
    /// What to add to an address in each block to find its byte.
    offsets: [u32; 16],
    /// The RAM at addresses 0 and 1, which only the VIC-II can read.
    pub under_port: [u8; 2],
    /// The low four bits of each byte.
    pub colour: [u8; 1024],
    entries: Option<RomEntries>,
}

impl Memory {
    pub fn new(roms: &Roms) -> Self {
        let mut bytes = [0; TOTAL];
        // DRAM wakes up in stripes, and some programs count on that.
        for (address, byte) in bytes[..RAM_SIZE].iter_mut().enumerate() {
            let inverted = ((address + 2) >> 2 ^ address >> 14) & 1 != 0;
            *byte = if inverted { 0xff } else { 0x00 };
        }
        bytes[BASIC_AT..CHARGEN_AT].copy_from_slice(&roms.0.basic);
        bytes[CHARGEN_AT..KERNAL_AT].copy_from_slice(&roms.0.chargen);
        bytes[KERNAL_AT..].copy_from_slice(&roms.0.kernal);
        Self {
            bytes,
            offsets: [0; 16],
            under_port: [0; 2],
            colour: [0; 1024],
            entries: RomEntries::listed_in(&roms.0.kernal),
        }
    }

    #[inline(always)]
    pub fn ram(&self) -> &[u8; RAM_SIZE] {
        self.bytes.first_chunk().expect("RAM comes first")
    }

    #[inline(always)]
    pub fn ram_mut(&mut self) -> &mut [u8; RAM_SIZE] {
        self.bytes.first_chunk_mut().expect("RAM comes first")
    }

    /// Sets the CPU's map from the pins of its port.
    pub fn map(&mut self, pins: u8) {
        let rom =
            |visible: bool, from: usize, to: usize| if visible { (to - from) as u32 } else { 0 };
        let any_rom = pins & (LORAM | HIRAM) != 0;
        let both_roms = pins & (LORAM | HIRAM) == LORAM | HIRAM;
        self.offsets[BASIC / BLOCK..][..2].fill(rom(both_roms, BASIC, BASIC_AT));
        self.offsets[KERNAL / BLOCK..].fill(rom(pins & HIRAM != 0, KERNAL, KERNAL_AT));
        self.offsets[CHARGEN / BLOCK] = if any_rom && pins & CHAREN != 0 {
            IO
        } else {
            rom(any_rom, CHARGEN, CHARGEN_AT)
        };
    }

    /// Whether the CPU finds RAM at `address`.
    #[inline]
    pub fn ram_is_mapped(&self, address: u16) -> bool {
        self.offsets[usize::from(address) / BLOCK] == 0
    }

    /// Whether a jump would enter a ROM that lists its ways in, by none of them.
    #[inline(always)]
    pub fn bars(&self, jump: Jump, target: u16) -> bool {
        usize::from(target) >= BASIC && self.entries.is_some() && self.bars_slowly(jump, target)
    }

    #[inline(never)]
    fn bars_slowly(&self, jump: Jump, target: u16) -> bool {
        const JSR: u8 = 0x20;
        let is_code_rom = |address: u16| {
            !self.ram_is_mapped(address) && usize::from(address) / BLOCK != CHARGEN / BLOCK
        };
        let is_listed = |entries: &RomEntries| entries.contains(target);
        is_code_rom(target)
            && !self.entries.as_ref().is_some_and(is_listed)
            && match jump {
                Jump::From(source) => !is_code_rom(source),
                Jump::Indirect => true,
                Jump::ReturnFrom(source) => {
                    !is_code_rom(source) && self.read(target - 3) != Some(JSR)
                }
            }
    }

    /// Whether the CPU finds the chips at $D000-$DFFF.
    #[inline]
    pub fn io_is_mapped(&self) -> bool {
        self.offsets[CHARGEN / BLOCK] == IO
    }

    /// The byte that the CPU reads at `address`, unless I/O is there.
    #[inline(always)]
    pub fn read(&self, address: u16) -> Option<u8> {
        let address = usize::from(address);
        if address < BASIC {
            return Some(self.bytes[address]);
        }
        self.bytes
            .get(address + self.offsets[address / BLOCK] as usize)
            .copied()
    }

    /// The bytes from `address` on, the first lowest, if they all lie in the same plain memory.
    #[inline(always)]
    pub fn code(&self, address: u16) -> Option<u32> {
        let mut index = usize::from(address);
        if index > BASIC - size_of::<u32>() {
            if index % BLOCK > BLOCK - size_of::<u32>() {
                return None;
            }
            index += self.offsets[index / BLOCK] as usize;
        }
        Some(u32::from_le_bytes(*self.bytes.get(index..)?.first_chunk()?))
    }

    /// The block in which the VIC-II finds `address`, which includes its bank. It is wrong about
    /// addresses 0 and 1.
    #[inline(always)]
    pub fn video_block(&self, address: u16) -> &[u8; BLOCK] {
        let start = if is_video_rom(address) {
            CHARGEN_AT
        } else {
            usize::from(address) / BLOCK * BLOCK
        };
        self.bytes[start..].first_chunk().expect("blocks are whole")
    }

    /// The `count` bytes that the VIC-II reads from `address` on, unless they are not all in one place.
    #[inline(always)]
    pub fn video_bytes(&self, address: u16, count: usize) -> Option<&[u8]> {
        let (in_rom, first) = (is_video_rom(address), usize::from(address));
        let start = if in_rom {
            CHARGEN_AT + first % BLOCK
        } else {
            first
        };
        let together =
            first >= self.under_port.len() && in_rom == is_video_rom((first + count - 1) as u16);
        together.then(|| &self.bytes[start..][..count])
    }

    /// The byte that the VIC-II reads at `address`, which includes its bank.
    #[inline(always)]
    pub fn video_read(&self, address: u16) -> u8 {
        let address_in_block = usize::from(address) % BLOCK;
        match self.under_port.get(usize::from(address)) {
            Some(&byte) => byte,
            None => self.video_block(address)[address_in_block],
        }
    }
}

/// Whether the VIC-II sees the character ROM at `address`: $1000-$1FFF of banks 0 and 2.
#[inline(always)]
pub(crate) fn is_video_rom(address: u16) -> bool {
    address & 0x7000 == 0x1000
}
