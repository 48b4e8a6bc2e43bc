//! What a recording ran on, which it carries in its `data` lines.
//!
//! These types are a stored format: postcard's encoding of them, compressed with zlib. Fields are
//! known by their order, so a change to one needs a new version of recordings.

use std::collections::{BTreeMap, BTreeSet};

use c64::{Machine, Model, Roms};
use formats::{Error, Result};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::Setup;

const SIZE_LIMIT: usize = 16 << 20;
/// An hour. The slowest start, a whole disk through a real KERNAL, takes minutes.
const LATEST_FIRST_CYCLE: u64 = 3_600_000_000;
pub(super) const ROMS_SIZE: usize = 0x5000;

/// All that it takes to bring a machine to frame 0 again, with no help from today's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin {
    pub subject: Subject,
    pub roms: Chips,
    /// The [`fingerprint`] of a disk that the recording needs but does not carry.
    pub disk: Option<u64>,
    pub setup: Setup,
    /// Where frame 0 starts.
    pub first_cycle: u64,
}

/// What a recording says of its program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// Tells it from other programs.
    pub fingerprint: u64,
    /// Whether it is played on a keyboard that makes no phantom keys.
    pub has_diodes: bool,
    /// The `set` lines that it was built from.
    pub settings: BTreeMap<String, String>,
    /// Whatever else its host will need, such as its labels.
    pub notes: BTreeMap<String, String>,
}

/// The ROMs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Chips {
    /// Our own, as [`image_of`] gives them.
    Builtin(Vec<u8>),
    /// The [`fingerprint`] of the user's, which are not ours to pass on.
    Given(u64),
}

/// A byte that the host wrote to RAM at the start of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Poke {
    pub frame: u64,
    pub address: u16,
    pub value: u8,
}

/// The whole of the `data` lines.
#[derive(Serialize, Deserialize)]
pub(super) struct Data {
    pub origin: Origin,
    pub pokes: BTreeSet<Poke>,
}

impl Data {
    pub fn encode(&self) -> Vec<u8> {
        let bytes = postcard::to_stdvec(self).expect("these types all have an encoding");
        deflate::compress_to_vec_zlib(&bytes, 9)
    }

    pub fn decode(packed: &[u8]) -> Result<Self> {
        let bytes = inflate::decompress_to_vec_zlib_with_limit(packed, SIZE_LIMIT).ok();
        let data = bytes.and_then(|bytes| postcard::from_bytes::<Self>(&bytes).ok());
        data.filter(|data| data.origin.first_cycle <= LATEST_FIRST_CYCLE)
            .ok_or_else(damaged)
    }
}

pub(super) fn damaged() -> Error {
    Error::new("the recording's `data` lines are damaged or incomplete")
}

/// Stands for bytes in a recording that does not carry them.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    XxHash3_64::oneshot(bytes)
}

/// BASIC, the KERNAL, then the characters.
pub(super) fn image_of(roms: &Roms) -> Vec<u8> {
    const ALL_ROMS_BANKED_IN: u8 = 0x03;

    let mut machine = Machine::new(Model::Pal, roms.clone());
    machine.poke(0, 0x07);
    machine.poke(1, ALL_ROMS_BANKED_IN);
    let addresses = (0xa000..=0xbfff)
        .chain(0xe000..=0xffff)
        .chain(0xd000..=0xdfff);
    addresses.map(|address| machine.peek(address)).collect()
}

/// The reverse of [`image_of`].
pub(super) fn roms_of(image: &[u8; ROMS_SIZE]) -> Roms {
    fn chip<const SIZE: usize>(image: &[u8], start: usize) -> [u8; SIZE] {
        std::array::from_fn(|offset| image[start + offset])
    }
    Roms::new(chip(image, 0x2000), chip(image, 0), chip(image, 0x4000))
}
