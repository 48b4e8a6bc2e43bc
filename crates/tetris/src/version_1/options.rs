//! The `set` lines as the first release wrote them, and the bytes that it patched in for each.
//!
//! This shares nothing with today's options, whose names, ranges and numbers are free to change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use formats::{Error, Result};

use super::Game;

const NAMES: [&str; 13] = [
    "model",
    "overlap",
    "seed",
    "pieces",
    "well",
    "bricks",
    "mode",
    "level",
    "left",
    "right",
    "shift-delay",
    "shift-repeat",
    "soft-drop",
];
// A name's place in its list is its number in the game.
const MODES: [&str; 6] = [
    "marathon", "endless", "sprint", "ultra", "classic", "versus",
];
const CONTROLLERS: [&str; 8] = [
    "keys", "keys2", "joy1", "joy2", "cpu1", "cpu2", "cpu3", "cpu4",
];
const SOFT_DROPS: [&str; 5] = ["5", "10", "20", "40", "instant"];
const BRICK_SETS: [&str; 4] = ["standard", "centred", "small", "pentomino"];
const PIECES: [&str; 7] = ["i", "j", "l", "o", "s", "t", "z"];
const COLOURS: [&str; 15] = [
    "-",
    "-",
    "red",
    "cyan",
    "magenta",
    "green",
    "blue",
    "yellow",
    "orange",
    "brown",
    "light-red",
    "-",
    "-",
    "light-green",
    "light-blue",
];
const CLASSIC: u8 = 4;
const FIRST_COMPUTER: u8 = 4;

pub(super) struct Options<'a>(pub &'a BTreeMap<String, String>);

impl Options<'_> {
    pub fn patch(&self, game: &mut Game) -> Result<()> {
        for name in self.0.keys().filter(|name| !NAMES.contains(&name.as_str())) {
            self.read(name, |_| None::<()>)?;
        }
        if let Some((seed, games)) = self.read("seed", seed)? {
            game.patch("option::seed", seed.to_le_bytes());
            game.patch("option::seed_use", [game.symbol(games) as u8]);
        }
        if let Some(pieces) = self.read("pieces", pieces)? {
            game.patch("option::piece_count", [pieces.len() as u8]);
            game.patch("option::pieces", pieces);
        }
        if let Some(rows) = self.read("well", well)? {
            game.patch("option::well_hi", rows.iter().map(|row| (row >> 8) as u8));
            game.patch("option::well_lo", rows.iter().map(|&row| row as u8));
        }
        self.patch_bricks(game)?;

        let implies_marathon = ["level", "well", "pieces"].map(|name| self.0.contains_key(name));
        let mode = self.choice("mode", &MODES)?;
        let mode = mode.or(implies_marathon.contains(&true).then_some(0));
        let levels = if mode == Some(CLASSIC) {
            0..=29
        } else {
            1..=20
        };
        let level = self.number("level", levels.clone(), 1)?;
        game.skips_menus = mode.is_some();
        game.patch("option::mode", mode);
        game.patch("option::level", mode.and(level.or(levels.min())));

        let left = self.choice("left", &CONTROLLERS)?;
        game.patch(
            "option::solo_player",
            left.filter(|&left| left >= FIRST_COMPUTER),
        );
        for (setting, value) in [
            ("mode", mode),
            ("left_side", left),
            ("right_side", self.choice("right", &CONTROLLERS)?),
            ("shift_delay", self.number("shift-delay", 5..=30, 10)?),
            ("shift_repeat", self.number("shift-repeat", 0..=10, 10)?),
            ("soft_drop", self.choice("soft-drop", &SOFT_DROPS)?),
        ] {
            game.patch(&format!("setting::{setting}"), value);
            let flag = format!("option::given+setting::{setting}-settings");
            game.patch(&flag, value.map(|_| 1));
        }
        Ok(())
    }

    fn patch_bricks(&self, game: &mut Game) -> Result<()> {
        if let Ok(built_in) = self.choice("bricks", &BRICK_SETS) {
            game.patch("chosen_set", built_in);
        } else if let Some(bricks) = self.read("bricks", bricks)? {
            for (place, value) in [
                ("chosen_set", "SET_IMPORTED"),
                ("last_set_offered", "SET_IMPORTED"),
                ("imported_item", "EVERY_MODE"),
            ] {
                game.patch(place, [game.symbol(value) as u8]);
            }
            game.patch("imported_set", [bricks.len() as u8]);
            game.patch("imported_set+1", bricks.concat());
        }
        Ok(())
    }

    pub fn choice(&self, name: &str, names: &[&str]) -> Result<Option<u8>> {
        self.read(name, |text| place_in(names, text))
    }

    /// One of `range`, which the text gives multiplied by `unit`.
    fn number(&self, name: &str, range: RangeInclusive<u8>, unit: u16) -> Result<Option<u8>> {
        self.read(name, |text| {
            range
                .clone()
                .find(|&value| text.parse() == Ok(u16::from(value) * unit))
        })
    }

    fn read<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let unknown = || {
            Error::new(format!(
                "`set {name}`: the release that made this recording wrote no such line; \
                 delete the first line to play it as a script, on today's game"
            ))
        };
        let value = self.0.get(name);
        value
            .map(|text| parse(&text.to_lowercase()).ok_or_else(unknown))
            .transpose()
    }
}

fn place_in(names: &[&str], name: &str) -> Option<u8> {
    names
        .iter()
        .zip(0..)
        .find_map(|(&known, place)| (known == name).then_some(place))
}

/// The seed, and the constant that says which games it decides.
fn seed(text: &str) -> Option<(u32, &'static str)> {
    Some(match text.strip_suffix("once") {
        Some(seed) => (seed.trim_end().parse().ok()?, "SEED_FIRST_GAME"),
        None => (text.parse().ok()?, "SEED_EVERY_GAME"),
    })
}

fn pieces(text: &str) -> Option<Vec<u8>> {
    let letters = text.matches(|letter: char| letter != ',' && !letter.is_whitespace());
    let pieces: Vec<_> = letters
        .map(|letter| place_in(&PIECES, letter))
        .collect::<Option<_>>()?;
    (pieces.len() <= 64).then_some(pieces)
}

/// All twenty rows, clear of the three bits of the right wall.
fn well(text: &str) -> Option<Vec<u16>> {
    let given = text.split_whitespace().map(|row| {
        let cells = u16::from_str_radix(&row.replace('.', "0").replace('#', "1"), 2);
        cells
            .ok()
            .filter(|_| row.len() == 10)
            .map(|cells| cells << 3)
    });
    let given: Vec<_> = given.collect::<Option<_>>()?;
    Some([vec![0; 20usize.checked_sub(given.len())?], given].concat())
}

/// From lines such as `red 2,3;010;111`: a colour, then a nibble for each of four rows.
fn bricks(text: &str) -> Option<Vec<[u8; 3]>> {
    let brick = |line: &str| {
        let (colour, matrix) = line.split_once(char::is_whitespace)?;
        let rows: String = matrix
            .split(';')
            .skip(1)
            .map(|row| format!("{row:0<4}"))
            .collect();
        let word = u16::from_str_radix(&format!("{rows:0<16}"), 2).ok();
        let [upper, lower] = word
            .filter(|&word| word != 0 && rows.len() <= 16)?
            .to_be_bytes();
        Some([place_in(&COLOURS, colour)?, upper, lower])
    };
    let bricks: Vec<_> = text.lines().map(brick).collect::<Option<_>>()?;
    (1..=16).contains(&bricks.len()).then_some(bricks)
}
