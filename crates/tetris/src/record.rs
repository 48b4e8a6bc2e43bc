//! What the game keeps on disk, in two copies. `docs/saves.md` gives the format.

use formats::{D64, Error, Result};

/// As `scores_record` in the game.
pub const SCORES: Record = Record {
    name: "SCORES",
    version: 1,
    length: 680,
};

/// As `own_set_record` in the game: a count, and three bytes for each of 16 bricks.
pub const BRICKS: Record = Record {
    name: "BRICKS",
    version: 1,
    length: 49,
};

/// Every file that the game reads or writes.
pub fn file_names() -> Vec<String> {
    [SCORES, BRICKS].map(Record::file_names).concat()
}

/// A block of the game's memory that it saves in two files by turns.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub name: &'static str,
    pub version: u8,
    /// Of the data, in bytes.
    pub length: usize,
}

/// One sound file.
struct SavedFile {
    sequence: u8,
    data: Vec<u8>,
}

impl Record {
    /// Of the two copies.
    pub fn file_names(self) -> [String; 2] {
        [1, 2].map(|digit| format!("NIBBLE {} {digit}", self.name))
    }

    /// The data of the newest sound copy, which is the one that the game loads.
    pub fn read(self, disk: &D64) -> Result<Vec<u8>> {
        let names = self.file_names();
        let mut newest: Option<SavedFile> = None;
        let mut faults = Vec::new();
        for name in &names {
            let Some(entry) = disk.find(name.as_bytes())? else {
                continue;
            };
            let file = disk.read(&entry).ok().filter(|_| entry.closed);
            match self.parse(&file.unwrap_or_default()) {
                Ok(copy) if newest.as_ref().is_none_or(|other| copy.follows(other)) => {
                    newest = Some(copy);
                }
                Ok(_) => {}
                Err(fault) => faults.push(format!("the file \"{name}\" {fault}")),
            }
        }
        newest.map(|copy| copy.data).ok_or_else(|| {
            let [first, second] = names;
            if faults.is_empty() {
                faults.push(format!(
                    "the game has not saved \"{first}\" or \"{second}\" on this disk"
                ));
            }
            Error::new(faults.join(", and "))
        })
    }

    fn parse(self, file: &[u8]) -> std::result::Result<SavedFile, String> {
        let damaged = || String::from("is damaged");
        let (&[_, _, version, sequence], rest) = file.split_first_chunk().ok_or_else(damaged)?;
        if version != self.version {
            let known = self.version;
            return Err(format!(
                "is of version {version}, but this release reads version {known}"
            ));
        }
        let (data, end) = rest.split_at_checked(self.length).ok_or_else(damaged)?;
        let sums = data
            .iter()
            .fold([version, sequence], |[first, second], &byte| {
                let first = first.wrapping_add(byte);
                [first, second.wrapping_add(first)]
            });
        let data = data.to_vec();
        let is_sound = matches!(*end, [first, second, _spare] if [first, second] == sums);
        let copy = is_sound.then_some(SavedFile { sequence, data });
        copy.ok_or_else(damaged)
    }
}

impl SavedFile {
    /// Sequence numbers wrap around, so only the sign of their difference counts.
    fn follows(&self, other: &Self) -> bool {
        other.sequence.wrapping_sub(self.sequence).cast_signed() < 0
    }
}
