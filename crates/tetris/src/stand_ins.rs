//! Keeps the names in the score tables out of recordings.
//!
//! A replay is exact only if its game reads the very bytes that the recorded one did. So while it
//! is recorded, the game itself is shown stand-ins, which turn back into names when it saves.

use std::collections::BTreeSet;

use formats::{D64, DiskExcerpt};
use harness::DiskView;

use crate::record;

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
            let renamed =
                rename_players(file, contents, &mut |rest, name| self.stand_in(rest, name));
            renamed.unwrap_or_else(|| blanked(contents))
        })
    }

    fn reveal(&mut self, file: &str, contents: &[u8]) -> Vec<u8> {
        let renamed = rename_players(file, contents, &mut |rest, name| self.real_name(rest, name));
        renamed.unwrap_or_else(|| contents.into())
    }

    fn start_again(&mut self) {
        self.typed.clear();
    }
}

/// A file whose names cannot be found loses all of its data. A damaged one stays damaged, and a
/// later release's stays sound, so that the game still leaves it alone.
fn blanked(contents: &[u8]) -> Vec<u8> {
    with_data_changed(contents, |data| data.fill(0)).unwrap_or_default()
}

fn rename_players(
    file: &str,
    contents: &[u8],
    rename: &mut dyn FnMut(&[u8], &str) -> String,
) -> Option<Vec<u8>> {
    let is_scores = file.contains(record::SCORES.name);
    let length = if is_scores {
        record::SCORES.length
    } else {
        record::BRICKS.length
    };
    (contents.len() == length + 7 && contents[2] == 1).then_some(())?;
    with_data_changed(contents, |data| {
        for start in [32]
            .into_iter()
            .chain((47..length).step_by(16))
            .filter(|_| is_scores)
        {
            let (before, name) = data[..start + 8].split_at_mut(start);
            if name[0] != 0 {
                let rest = if start == 32 {
                    &[]
                } else {
                    &before[start - 7..]
                };
                let new = rename(rest, String::from_utf8_lossy(name).trim_end());
                name.copy_from_slice(&format!("{new:8}").as_bytes()[..8]);
            }
        }
    })
}

fn with_data_changed(file: &[u8], change: impl FnOnce(&mut [u8])) -> Option<Vec<u8>> {
    let mut file = file.to_vec();
    let (&mut [_, _, version, sequence], rest) = file.split_first_chunk_mut()?;
    let (data, end) = rest.split_last_chunk_mut::<3>()?;
    let sums = |data: &[u8]| {
        data.iter()
            .fold([version, sequence], |[first, second], &byte| {
                let first = first.wrapping_add(byte);
                [first, second.wrapping_add(first)]
            })
    };
    (sums(data) == end[..2]).then_some(())?;
    change(data);
    let [first, second] = sums(data);
    *end = [first, second, second];
    Some(file)
}
