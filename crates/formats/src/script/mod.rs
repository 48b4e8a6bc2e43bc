//! Input scripts, and recordings, which are scripts written by the machine.

mod read;

use crate::{DiskExcerpt, Result, read_text};
use base64::prelude::{BASE64_STANDARD, Engine};
use inputs::Input;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

const VERSION: u32 = 2;
const HEADING: &str = "# Nibble64 recording";
const HEADING_OF_VERSION_1: &str = "# Nibble64 input script";
/// `set disk` has the disk at power-on, and `set disk-N` what another program made of it by frame N.
const DISK_SETTING: &str = "disk";
const DATA_PER_LINE: usize = 84;
const FILE_LIMIT: usize = 64 << 20;

type SettingCheck<'a> = &'a dyn Fn(&str, &str) -> Result<()>;

/// A key or joystick switch going down or up at the start of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputEvent {
    /// The frame, counted from 0.
    pub frame: u64,
    /// The key or switch.
    pub input: Input,
    /// Whether it goes down.
    pub down: bool,
}

/// Timed input. Its `Display` is a file that reads back as an equal script.
///
/// ```
/// let script = formats::Script::parse(
///     "version 1           # optional
///      set seed 42         # a setting, for whoever runs the script
///      10 press joy2.left
///      25 release joy2.left
///      30 tap space        # down for one frame
///      90 end",
///     &[],
/// )?;
/// assert_eq!(script.events.len(), 4);
/// assert_eq!(script.settings["seed"], "42");
/// # Ok::<(), formats::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The `set NAME VALUE` lines, but for the disks. A name is one lower-case word; a value is any text.
    pub settings: BTreeMap<String, String>,
    /// What is in drive 8 from each of these frames on.
    pub disks: BTreeMap<u64, DiskExcerpt>,
    /// In the order in which they happen.
    pub events: Vec<InputEvent>,
    /// How many frames it lasts, if it says.
    pub end: Option<u64>,
    /// In a recording, what it ran on. The harness knows the encoding.
    pub data: Vec<u8>,
    /// In a recording, a hash of the machine's state at the end.
    pub hash: Option<u64>,
    /// Whether it begins as the first release's recordings do.
    pub has_first_heading: bool,
}

impl Script {
    /// Whether the first release recorded it, so that it needs that release's ROM and game.
    pub fn is_recording_of_version_1(&self) -> bool {
        self.has_first_heading && self.settings.contains_key("model")
    }

    /// Whether some release recorded it, rather than a person typed it.
    pub fn is_recording(&self) -> bool {
        !self.data.is_empty() || self.is_recording_of_version_1()
    }

    /// Whether a file begins as those do that are written here, in any release.
    pub fn has_heading(file: &[u8]) -> bool {
        [HEADING, HEADING_OF_VERSION_1]
            .iter()
            .any(|heading| file.starts_with(heading.as_bytes()))
    }

    /// Reads a file. `extra_keys` are further names for keys, and win over the C64's own.
    pub fn read(path: impl AsRef<Path>, extra_keys: &[(&str, Input)]) -> Result<Self> {
        Self::read_checked(path, extra_keys, &|_, _| Ok(()))
    }

    /// Like [`read`](Self::read), but `check` may refuse a typed `set NAME VALUE`, at its line.
    pub fn read_checked(
        path: impl AsRef<Path>,
        extra_keys: &[(&str, Input)],
        check: SettingCheck,
    ) -> Result<Self> {
        let text = read_text(&path, FILE_LIMIT)?;
        read::parse(&text, extra_keys, check).map_err(|error| error.in_file(path))
    }

    /// Like [`read`](Self::read), from text. Lines need not be in the order of their frames.
    pub fn parse(text: &str, extra_keys: &[(&str, Input)]) -> Result<Self> {
        read::parse(text, extra_keys, &|_, _| Ok(()))
    }
}

/// Puts any text on one line, clear of comments and of the trimming of its ends.
fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in value.char_indices() {
        let at_an_end = at == 0 || at + character.len_utf8() == value.len();
        let is_lost = character.is_control() || (at_an_end && character.is_whitespace());
        if is_lost || character == '#' || character == '\\' {
            escaped.extend(character.escape_unicode());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = if self.data.is_empty() {
            "# Nibble64 script"
        } else {
            HEADING
        };
        writeln!(f, "{heading}\nversion {VERSION}")?;
        for (name, value) in &self.settings {
            writeln!(f, "set {name} {}", escape(value))?;
        }
        for (frame, disk) in &self.disks {
            let disk = escape(disk.to_string().trim_end());
            match frame {
                0 => writeln!(f, "set {DISK_SETTING} {disk}")?,
                _ => writeln!(f, "set {DISK_SETTING}-{frame} {disk}")?,
            }
        }
        for InputEvent { frame, input, down } in &self.events {
            let action = if *down { "press" } else { "release" };
            writeln!(f, "{frame} {action} {input}")?;
        }
        if let Some(frame) = self.end {
            writeln!(f, "{frame} end")?;
        }
        for bytes in self.data.chunks(DATA_PER_LINE) {
            writeln!(f, "data {}", BASE64_STANDARD.encode(bytes))?;
        }
        self.hash
            .map_or(Ok(()), |hash| writeln!(f, "hash {hash:016x}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use inputs::Key;

    const SPACE: Input = Input::Key(Key::Space);

    #[test]
    fn taps_in_consecutive_frames_hold_the_key_whatever_their_order() {
        let script =
            Script::parse("6 TAP Hard\r\n\n5\ttap space # first", &[("hard", SPACE)]).unwrap();
        let events: Vec<_> = script
            .events
            .iter()
            .map(|event| (event.frame, event.down))
            .collect();
        assert_eq!(events, [(5, true), (6, false), (6, true), (7, false)]);
        assert!(script.events.iter().all(|event| event.input == SPACE));
    }

    #[test]
    fn a_recording_of_every_key_and_any_setting_reads_back() {
        let settings = [
            ("well", "..##\n#.\\u{23}"),
            ("name", " Zoë B "),
            ("empty", ""),
        ];
        let script = Script {
            settings: settings
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .into(),
            events: Key::ALL
                .map(|key| InputEvent {
                    frame: 3,
                    input: Input::Key(key),
                    down: true,
                })
                .into(),
            end: Some(9),
            disks: [
                (0, "9 blocks free"),
                (7, r#"0 blocks free, protected "A#" 01 "B""#),
            ]
            .map(|(frame, disk)| (frame, disk.parse().unwrap()))
            .into(),
            data: (0..=255).collect(),
            hash: Some(0x0123_4567_89ab_cdef),
            has_first_heading: false,
        };
        assert_eq!(Script::parse(&script.to_string(), &[]).unwrap(), script);
    }

    #[test]
    fn tabs_may_separate_a_setting_s_words() {
        let spaced = "set seed 42 once\nset disk-3 9 blocks free \"A\" 01";
        assert_eq!(
            Script::parse(&spaced.replace(' ', "\t"), &[]),
            Script::parse(spaced, &[])
        );
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("x tap a", "`x` is not a frame number"),
            ("1 hit a", "`hit` is not `press`, `release` or `tap`"),
            ("1 tap hrad", "unknown key `hrad`; did you mean `hard`?"),
            ("1 tap", "expected `FRAME press|release|tap KEY`"),
            (
                "version 3",
                "this release reads scripts up to version 2, not 3",
            ),
            ("data a", "this `data` line is damaged"),
            ("hash xyz", "`xyz` is not a hash"),
        ] {
            let error = Script::parse(&format!("0 tap a\n{line}"), &[("hard", SPACE)]).unwrap_err();
            assert_eq!(error.to_string(), format!("line 2: {cause}"));
        }
    }
}
