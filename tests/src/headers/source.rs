//! Reads the routines' headers from the assembly.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// What a routine's header allows it to change.
#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    /// A, X and Y.
    pub may_change: [bool; 3],
    /// It leaves a result in `scratch`.
    pub answers_in_scratch: bool,
}

/// The header of every `.proc` in the game, by its name. A name that several overlap variants have
/// gets what any of them allows.
pub fn headers() -> HashMap<String, Header> {
    let folder = Path::new(roms::SOURCE_FOLDER).join("tetris");
    let texts: Vec<_> = (sources(&folder).iter())
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let lines = || texts.iter().flat_map(|text| text.lines());
    // A name for a byte of `scratch` is the whole game's if it starts its line.
    let aliases = lines().filter_map(|line| line.split_once(" = scratch").map(|(name, _)| name));
    let mut scratch: Vec<_> = aliases
        .filter(|name| !name.starts_with(' '))
        .map(str::trim)
        .collect();
    scratch.push("scratch");

    let mut headers = HashMap::<String, Header>::new();
    let mut comment = String::new();
    for line in lines() {
        if let Some(words) = line.strip_prefix(';') {
            comment += words;
            continue;
        }
        if let Some(name) = line.strip_prefix(".proc ") {
            let header = headers.entry(name.trim().into()).or_default();
            let from = |word| comment.find(word).map_or("", |start| &comment[start..]);
            let out = from("Out:").split("Spoils").next().unwrap();
            let spoils = from("Spoils").split('.').next().unwrap();
            for (allowed, register) in header.may_change.iter_mut().zip(["A", "X", "Y"]) {
                *allowed |= has_word(out, register) || has_word(spoils, register);
            }
            header.answers_in_scratch |= scratch.iter().any(|name| has_word(out, name));
        }
        comment.clear();
    }
    headers
}

fn has_word(text: &str, word: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.any(|other| other == word)
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(ending) if ending == "s" => vec![path],
        Some(_) => Vec::new(),
    };
    entries.flat_map(within).collect()
}
