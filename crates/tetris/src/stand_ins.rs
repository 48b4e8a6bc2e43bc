//! Keeps the names in the score tables out of recordings.
//!
//! A replay is exact only if its game reads the very bytes that the recorded one did. So while it
//! is recorded, the game itself is shown stand-ins, which turn back into names when it saves.

use std::collections::{BTreeMap, BTreeSet};

use formats::{D64, DiskExcerpt};
use harness::DiskView;

use crate::record::{self, Home, Record, SavedCopy};
use crate::scores::rename_players;

/// The colon cannot be typed, so no player's name is taken for a stand-in.
const PREFIX: &str = "NAME:";

/// A view of the game's own files, with `NAME:1`, `NAME:2` and so on for the players.
#[derive(Default)]
pub struct StandIns {
    /// In the order of their numbers.
    names: Vec<String>,
    /// What was typed in this run. The game still has it in memory, and would take the same entry
    /// under a stand-in for another.
    typed: BTreeSet<TypedName>,
    /// The copies that were shown blank, by where they start in their file. The game writes the
    /// slots beside them, and they must come back whole.
    hidden: BTreeMap<usize, HiddenCopy>,
}

struct HiddenCopy {
    shown: Vec<u8>,
    real: Vec<u8>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TypedName {
    rest_of_entry: Vec<u8>,
    name: String,
}

impl TypedName {
    fn new(rest_of_entry: &[u8], name: &str) -> Self {
        Self {
            rest_of_entry: rest_of_entry.into(),
            name: name.into(),
        }
    }
}

impl StandIns {
    fn stand_in(&mut self, rest_of_entry: &[u8], name: &str) -> String {
        if self.typed.contains(&TypedName::new(rest_of_entry, name)) {
            return name.into();
        }
        let known = self.names.iter().position(|known| known == name);
        let index = known.unwrap_or_else(|| {
            self.names.push(name.into());
            self.names.len() - 1
        });
        format!("{PREFIX}{}", index + 1)
    }

    fn real_name(&mut self, rest_of_entry: &[u8], shown: &str) -> String {
        let number = shown
            .strip_prefix(PREFIX)
            .and_then(|number| number.parse::<usize>().ok());
        let name = number.and_then(|number| self.names.get(number.checked_sub(1)?));
        name.cloned().unwrap_or_else(|| {
            self.typed.insert(TypedName::new(rest_of_entry, shown));
            shown.into()
        })
    }
}

impl DiskView for StandIns {
    fn show(&mut self, disk: &D64, is_protected: bool) -> DiskExcerpt {
        DiskExcerpt::of(disk, is_protected, &record::file_names()).map(|file, contents| {
            map_copies(file, contents, |start, record, home, real| {
                let rename = &mut |rest: &[u8], name: &str| self.stand_in(rest, name);
                renamed(record, home, real, rename).unwrap_or_else(|| {
                    let shown = blanked(home, real);
                    if home != Home::File {
                        let (shown, real) = (shown.clone(), real.into());
                        self.hidden.insert(start, HiddenCopy { shown, real });
                    }
                    shown
                })
            })
        })
    }

    fn reveal(&mut self, file: &str, contents: &[u8]) -> Vec<u8> {
        map_copies(file, contents, |start, record, home, shown| {
            let rename = &mut |rest: &[u8], name: &str| self.real_name(rest, name);
            renamed(record, home, shown, rename).unwrap_or_else(|| {
                let hidden = self.hidden.get(&start).filter(|copy| copy.shown == shown);
                hidden.map_or(shown, |copy| &copy.real).into()
            })
        })
    }

    fn start_again(&mut self) {
        self.typed.clear();
    }
}

/// One of the game's files, with what `change` makes of each copy in it and where that starts.
fn map_copies(
    file: &str,
    contents: &[u8],
    mut change: impl FnMut(usize, Record, Home, &[u8]) -> Vec<u8>,
) -> Vec<u8> {
    let is_its_file = |record: &Record| {
        record
            .version_1_names()
            .into_iter()
            .flatten()
            .any(|name| name == file)
    };
    if let Some(record) = Record::all().find(is_its_file) {
        return change(0, record, Home::File, contents);
    }
    // Slots past the last record's are a later release's, and are taken as damaged ones.
    let owners = Record::all().flat_map(|record| [record; 2]);
    let owners = owners.chain(std::iter::repeat(Record::Settings));
    let slots = contents.chunks(record::SLOT_SIZE).zip(owners).enumerate();
    let slots = slots.flat_map(
        |(index, (slot, record))| match record::is_empty_slot(slot) {
            true => slot.to_vec(),
            false => change(index * record::SLOT_SIZE, record, Home::Slot(record), slot),
        },
    );
    slots.take(contents.len()).collect()
}

fn renamed(
    record: Record,
    home: Home,
    bytes: &[u8],
    rename: &mut dyn FnMut(&[u8], &str) -> String,
) -> Option<Vec<u8>> {
    let mut copy = SavedCopy::parse(home, bytes).filter(|copy| record.understands(copy))?;
    rename_players(record, &mut copy, rename);
    Some(copy.to_bytes(home))
}

/// A copy whose names cannot be found loses all of its data. A damaged one stays damaged, and a
/// later release's stays sound, so that the game still leaves it alone.
fn blanked(home: Home, bytes: &[u8]) -> Vec<u8> {
    match (SavedCopy::parse(home, bytes), home) {
        (Some(mut copy), _) => {
            copy.data.fill(0);
            copy.to_bytes(home)
        }
        (None, Home::File) => Vec::new(),
        (None, Home::Slot(_)) => [vec![0, 1], vec![0; record::SLOT_SIZE - 2]].concat(),
    }
}
