//! Side sectors: the index by which a 1541 finds any record of a relative file.

use super::D64;
use super::block::Block;

/// The data blocks that one side sector lists.
pub const BLOCKS_PER_SIDE_SECTOR: usize = 120;
const SIDE_SECTOR_LIST: usize = 4;
const DATA_LIST: usize = 16;

impl D64 {
    /// Fills `sides` with the index of `data`.
    pub(super) fn write_side_sectors(&mut self, sides: &[Block], data: &[Block], length: u8) {
        let addresses = |blocks: &[Block]| -> Vec<u8> {
            let pairs = blocks.iter().map(|block| [block.track, block.sector]);
            pairs.flatten().collect()
        };
        let all_sides = addresses(sides);
        let parts = sides.iter().zip(data.chunks(BLOCKS_PER_SIDE_SECTOR));
        for (number, (&side, listed)) in parts.enumerate() {
            let listed = addresses(listed);
            let [first, second] = match sides.get(number + 1) {
                Some(next) => [next.track, next.sector],
                None => [0, (DATA_LIST + listed.len() - 1) as u8],
            };
            let bytes = self.block_mut(side);
            bytes.fill(0);
            bytes[..SIDE_SECTOR_LIST].copy_from_slice(&[first, second, number as u8, length]);
            bytes[SIDE_SECTOR_LIST..][..all_sides.len()].copy_from_slice(&all_sides);
            bytes[DATA_LIST..][..listed.len()].copy_from_slice(&listed);
        }
    }
}
