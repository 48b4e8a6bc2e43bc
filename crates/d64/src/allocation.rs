//! The map of free blocks (the BAM), and where new blocks go.
//!
//! Disks in the wild often have a wrong map, so a block that any file uses is never handed out,
//! whatever the map says.

use super::block::{Block, DIRECTORY_TRACK, STANDARD_TRACKS};
use super::{D64, DiskError, Entry, Result};
use std::collections::BTreeSet;

/// Each track has a count of its free blocks and three bytes of bits, set for free.
const BYTES_PER_TRACK: usize = 4;
/// Sectors from one block to the next, as a 1541 spaces them so as to read them quickly.
const FILE_INTERLEAVE: u8 = 10;
const DIRECTORY_INTERLEAVE: u8 = 3;

/// The tracks for files, from the directory outwards on one side and then the other.
fn file_tracks() -> impl Iterator<Item = u8> {
    (1..DIRECTORY_TRACK)
        .rev()
        .chain(DIRECTORY_TRACK + 1..=STANDARD_TRACKS)
}

impl D64 {
    /// The free blocks that a directory listing reports. Each holds 254 bytes.
    pub fn blocks_free(&self) -> u16 {
        let map = self.block(Block::HEADER);
        file_tracks()
            .map(|track| u16::from(map[usize::from(track) * BYTES_PER_TRACK]))
            .sum()
    }

    /// Rebuilds the map from the directory.
    pub fn validate(&mut self) -> Result<()> {
        self.map_all_but(&self.blocks_in_use()?);
        Ok(())
    }

    /// Marks every block as free but those in `used`.
    pub(crate) fn map_all_but(&mut self, used: &BTreeSet<Block>) {
        for block in (1..=STANDARD_TRACKS).flat_map(Block::on_track) {
            self.mark(block, !used.contains(&block));
        }
    }

    /// Takes `length` blocks, in the order that a file uses them.
    pub(crate) fn allocate_file(&mut self, length: usize) -> Result<Vec<Block>> {
        let used = self.blocks_in_use()?;
        let mut blocks = Vec::new();
        for track in file_tracks() {
            let mut sector = 0;
            while let Some(block) = self.allocate(Block { track, sector }, &used) {
                blocks.push(block);
                if blocks.len() == length {
                    return Ok(blocks);
                }
                sector = block.sector + FILE_INTERLEAVE;
            }
        }
        Err(DiskError::Full)
    }

    /// Takes a block to follow the directory's `last`.
    pub(crate) fn allocate_directory_block(&mut self, last: Block) -> Result<Block> {
        let wanted = Block {
            track: DIRECTORY_TRACK,
            sector: last.sector + DIRECTORY_INTERLEAVE,
        };
        self.allocate(wanted, &self.blocks_in_use()?)
            .ok_or(DiskError::Full)
    }

    /// Frees the blocks of a file that has left the directory, but none that another file shares.
    pub(crate) fn release(&mut self, entry: &Entry) -> Result<()> {
        let used = self.blocks_in_use()?;
        for block in self.blocks_of(entry) {
            if block.track <= STANDARD_TRACKS && !used.contains(&block) {
                self.mark(block, true);
            }
        }
        Ok(())
    }

    /// Takes the first free block of the track from `wanted` on, going round.
    fn allocate(&mut self, wanted: Block, used: &BTreeSet<Block>) -> Option<Block> {
        let sectors = Block::sectors_on(wanted.track);
        let block = (0..sectors)
            .map(|step| Block {
                sector: (wanted.sector + step) % sectors,
                ..wanted
            })
            .find(|block| {
                self.free_bits(block.track) >> block.sector & 1 != 0 && !used.contains(block)
            })?;
        self.mark(block, false);
        Some(block)
    }

    /// Entries that only decorate a listing often start on the directory's track, and do not count.
    pub(crate) fn check_directory_is_apart(&self) -> Result<()> {
        let directory = self.chain(Block::FIRST_DIRECTORY).flatten();
        let directory: BTreeSet<_> = directory.chain([Block::HEADER]).collect();
        let is_shared = (self.entries()?.iter())
            .filter(|entry| entry.start.track != DIRECTORY_TRACK)
            .flat_map(|entry| self.blocks_of(entry))
            .any(|block| directory.contains(&block));
        if is_shared {
            Err(DiskError::CrossLinked)
        } else {
            Ok(())
        }
    }

    fn blocks_in_use(&self) -> Result<BTreeSet<Block>> {
        let files = self
            .entries()?
            .into_iter()
            .flat_map(|entry| self.blocks_of(&entry));
        let directory = self.chain(Block::FIRST_DIRECTORY).flatten();
        Ok(files.chain(directory).chain([Block::HEADER]).collect())
    }

    /// As much of a file as its links reach.
    fn blocks_of(&self, entry: &Entry) -> Vec<Block> {
        let starts = [entry.start].into_iter().chain(entry.side_sectors);
        starts
            .flat_map(|start| self.chain(start).flatten())
            .collect()
    }

    fn free_bits(&self, track: u8) -> u32 {
        let entry = &self.block(Block::HEADER)[usize::from(track) * BYTES_PER_TRACK..];
        u32::from_le_bytes([entry[1], entry[2], entry[3], 0])
            & ((1 << Block::sectors_on(track)) - 1)
    }

    fn mark(&mut self, Block { track, sector }: Block, free: bool) {
        let bits = self.free_bits(track) & !(1 << sector) | u32::from(free) << sector;
        self.block_mut(Block::HEADER)[usize::from(track) * BYTES_PER_TRACK..][..BYTES_PER_TRACK]
            .copy_from_slice(&(bits << 8 | bits.count_ones()).to_le_bytes());
    }
}
