//! The disk's header and its list of files.

use super::block::{BLOCK_SIZE, Block};
use super::{D64, Result, check_name};
use std::ops::Range;

/// The most characters in the name of a file or a disk.
pub const NAME_LENGTH: usize = 16;
/// Fills the rest of a name's field. It is PETSCII's shifted space.
pub const PADDING: u8 = 0xa0;

const DISK_NAME: Range<usize> = 0x90..0xa0;
/// The two characters of the ID, a gap, and the DOS's version.
const DISK_ID: Range<usize> = 0xa2..0xa7;
const HEADER_TEXT: Range<usize> = 0x90..0xab;
const LAST_DIRECTORY_LINK: [u8; 2] = [0, 0xff];

/// A slot's fields, counted from its type byte. Two bytes come before it, for the block's link.
const SLOT_SPACING: usize = 32;
const SLOT_SIZE: usize = 30;
const START: usize = 1;
const NAME: Range<usize> = 3..19;
const SIDE_SECTORS: usize = 19;
const RECORD_LENGTH: usize = 21;
const LENGTH: usize = 28;
const CLOSED: u8 = 0x80;
const LOCKED: u8 = 0x40;

/// A file's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// DEL, mostly used to draw lines in a directory.
    Deleted,
    /// SEQ.
    Sequential,
    /// PRG.
    Program,
    /// USR.
    User,
    /// REL: records of one length, in any order.
    Relative {
        /// From 1 to 254 bytes, on a sound disk.
        record_length: u8,
    },
}

impl FileKind {
    /// The three letters in a directory listing.
    pub fn abbreviation(self) -> &'static str {
        ["DEL", "SEQ", "PRG", "USR", "REL"][usize::from(self.type_number())]
    }

    /// Whether both are of one type, whatever their record lengths.
    pub fn is_like(self, other: Self) -> bool {
        self.type_number() == other.type_number()
    }

    fn type_number(self) -> u8 {
        match self {
            Self::Deleted => 0,
            Self::Sequential => 1,
            Self::Program => 2,
            Self::User => 3,
            Self::Relative { .. } => 4,
        }
    }

    fn from_type_byte(byte: u8, record_length: u8) -> Self {
        let kinds = [
            Self::Deleted,
            Self::Sequential,
            Self::Program,
            Self::User,
            Self::Relative { record_length },
        ];
        kinds
            .get(usize::from(byte & 7))
            .copied()
            .unwrap_or(Self::Deleted)
    }
}

/// A file in the directory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name in PETSCII.
    pub name: Vec<u8>,
    /// Its type.
    pub kind: FileKind,
    /// Its length as the directory gives it.
    pub blocks: u16,
    /// False if writing it was never finished.
    pub closed: bool,
    /// Whether the drive refuses to scratch it.
    pub locked: bool,
    pub(crate) start: Block,
    pub(crate) side_sectors: Option<Block>,
    pub(crate) slot: Slot,
}

impl Entry {
    /// Whether the name fits a pattern, where `?` is any character and `*` is all the rest.
    pub fn matches(&self, pattern: &[u8]) -> bool {
        let fixed = pattern
            .split(|&byte| byte == b'*')
            .next()
            .unwrap_or_default();
        let open_ended = fixed.len() < pattern.len();
        (self.name.len() == fixed.len() || open_ended && self.name.len() > fixed.len())
            && fixed
                .iter()
                .zip(&self.name)
                .all(|(&wanted, &byte)| wanted == byte || wanted == b'?')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    block: Block,
    offset: usize,
}

fn slots_in(block: Block) -> impl Iterator<Item = Slot> {
    (2..BLOCK_SIZE)
        .step_by(SLOT_SPACING)
        .map(move |offset| Slot { block, offset })
}

fn write_name(field: &mut [u8], name: &[u8]) {
    let padded = name.iter().chain(std::iter::repeat(&PADDING));
    field
        .iter_mut()
        .zip(padded)
        .for_each(|(cell, &byte)| *cell = byte);
}

impl D64 {
    /// The files, in the directory's order.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        Ok(self
            .slots()?
            .into_iter()
            .filter_map(|slot| self.entry(slot))
            .collect())
    }

    /// Gives a file in this disk's directory another name.
    pub fn rename(&mut self, entry: &Entry, name: &[u8]) -> Result<()> {
        check_name(name)?;
        self.check_directory_is_apart()?;
        write_name(&mut self.slot_mut(entry.slot)[NAME], name);
        Ok(())
    }

    /// The disk's name, padded to its full length.
    pub fn padded_name(&self) -> &[u8] {
        &self.block(Block::HEADER)[DISK_NAME]
    }

    /// The five characters that follow the name in a listing. The first two are the ID.
    pub fn id_and_version(&self) -> &[u8] {
        &self.block(Block::HEADER)[DISK_ID]
    }

    /// Empties the directory and frees every block.
    pub fn format(&mut self, name: &[u8], id: [u8; 2]) {
        let first = Block::FIRST_DIRECTORY;
        let header = self.block_mut(Block::HEADER);
        header.fill(0);
        header[..3].copy_from_slice(&[first.track, first.sector, b'A']);
        header[HEADER_TEXT].fill(PADDING);
        write_name(&mut header[DISK_NAME], name);
        header[DISK_ID].copy_from_slice(&[id[0], id[1], PADDING, b'2', b'A']);
        self.start_directory_block(first);
        self.map_all_but(&[Block::HEADER, first].into());
    }

    /// An empty slot, in a new block of the directory if need be.
    pub(crate) fn free_slot(&mut self) -> Result<Slot> {
        let slots = self.slots()?;
        if let Some(&slot) = slots.iter().find(|&&slot| self.entry(slot).is_none()) {
            return Ok(slot);
        }
        let last = slots
            .last()
            .map_or(Block::FIRST_DIRECTORY, |slot| slot.block);
        let new = self.allocate_directory_block(last)?;
        self.block_mut(last)[..2].copy_from_slice(&[new.track, new.sector]);
        self.start_directory_block(new);
        self.free_slot()
    }

    pub(crate) fn fill_slot(
        &mut self,
        slot: Slot,
        name: &[u8],
        kind: FileKind,
        blocks: &[Block],
        sides: &[Block],
    ) {
        let fields = self.slot_mut(slot);
        fields.fill(0);
        fields[..NAME.start].copy_from_slice(&[
            CLOSED | kind.type_number(),
            blocks[0].track,
            blocks[0].sector,
        ]);
        write_name(&mut fields[NAME], name);
        if let (FileKind::Relative { record_length }, [side, ..]) = (kind, sides) {
            fields[SIDE_SECTORS..=RECORD_LENGTH].copy_from_slice(&[
                side.track,
                side.sector,
                record_length,
            ]);
        }
        fields[LENGTH..].copy_from_slice(&((blocks.len() + sides.len()) as u16).to_le_bytes());
    }

    pub(crate) fn empty_slot(&mut self, slot: Slot) {
        self.slot_mut(slot)[0] = 0;
    }

    /// Moves a file to the top of the directory, keeping the order of the others.
    pub(crate) fn move_to_front(&mut self, name: &[u8]) -> Result<()> {
        let slots = self.slots()?;
        let named = |&slot: &Slot| self.entry(slot).is_some_and(|entry| entry.name == name);
        let place = slots.iter().position(named).unwrap_or(0);
        let mut fields: Vec<_> = slots[..=place]
            .iter()
            .map(|&slot| self.slot(slot).to_vec())
            .collect();
        fields.rotate_right(1);
        for (&slot, fields) in slots.iter().zip(fields) {
            self.slot_mut(slot).copy_from_slice(&fields);
        }
        Ok(())
    }

    fn start_directory_block(&mut self, block: Block) {
        let bytes = self.block_mut(block);
        bytes.fill(0);
        bytes[..2].copy_from_slice(&LAST_DIRECTORY_LINK);
    }

    fn slots(&self) -> Result<Vec<Slot>> {
        let blocks: Result<Vec<Block>> = self.chain(Block::FIRST_DIRECTORY).collect();
        Ok(blocks?.into_iter().flat_map(slots_in).collect())
    }

    fn entry(&self, slot: Slot) -> Option<Entry> {
        let fields = self.slot(slot);
        let block_at = |offset: usize| Block {
            track: fields[offset],
            sector: fields[offset + 1],
        };
        let kind = FileKind::from_type_byte(fields[0], fields[RECORD_LENGTH]);
        (fields[0] != 0).then(|| Entry {
            name: fields[NAME]
                .iter()
                .copied()
                .take_while(|&byte| byte != PADDING)
                .collect(),
            kind,
            blocks: u16::from_le_bytes([fields[LENGTH], fields[LENGTH + 1]]),
            closed: fields[0] & CLOSED != 0,
            locked: fields[0] & LOCKED != 0,
            start: block_at(START),
            side_sectors: matches!(kind, FileKind::Relative { .. }).then(|| block_at(SIDE_SECTORS)),
            slot,
        })
    }

    fn slot(&self, slot: Slot) -> &[u8] {
        &self.block(slot.block)[slot.offset..][..SLOT_SIZE]
    }

    fn slot_mut(&mut self, slot: Slot) -> &mut [u8] {
        &mut self.block_mut(slot.block)[slot.offset..][..SLOT_SIZE]
    }
}
