//! Input scripts, and recordings, which are scripts written by the machine.

use crate::{Error, Result, did_you_mean, read_text};
use inputs::Input;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

const VERSION: u32 = 1;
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
    /// The `set NAME VALUE` lines. A name is one lower-case word; a value is any text.
    pub settings: BTreeMap<String, String>,
    /// In the order in which they happen.
    pub events: Vec<InputEvent>,
    /// How many frames it lasts, if it says.
    pub end: Option<u64>,
    /// Whether it begins as the first release's recordings do.
    pub has_first_heading: bool,
}

impl Script {
    /// Whether the first release recorded it, so that it needs that release's ROM and game.
    pub fn is_recording_of_version_1(&self) -> bool {
        self.has_first_heading && self.settings.contains_key("model")
    }

    /// Reads a file. `extra_keys` are further names for keys, and win over the C64's own.
    pub fn read(path: impl AsRef<Path>, extra_keys: &[(&str, Input)]) -> Result<Self> {
        Self::read_checked(path, extra_keys, &|_, _| Ok(()))
    }

    /// Like [`read`](Self::read), but `check` may refuse a `set NAME VALUE`, at its line.
    pub fn read_checked(
        path: impl AsRef<Path>,
        extra_keys: &[(&str, Input)],
        check: SettingCheck,
    ) -> Result<Self> {
        let text = read_text(&path, FILE_LIMIT)?;
        Self::parse_checked(&text, extra_keys, check).map_err(|error| error.in_file(path))
    }

    /// Like [`read`](Self::read), from text. Lines need not be in the order of their frames.
    pub fn parse(text: &str, extra_keys: &[(&str, Input)]) -> Result<Self> {
        Self::parse_checked(text, extra_keys, &|_, _| Ok(()))
    }

    fn parse_checked(
        text: &str,
        extra_keys: &[(&str, Input)],
        check: SettingCheck,
    ) -> Result<Self> {
        let mut reader = Reader {
            script: Self::default(),
            tap_ends: Vec::new(),
            extra_keys,
            check,
        };
        for (line, number) in text.lines().zip(1..) {
            reader.line(line).map_err(|error| error.at_line(number))?;
        }
        // A tap ends before anything else happens in its next frame, such as another tap.
        let Reader {
            mut script,
            tap_ends,
            ..
        } = reader;
        script.has_first_heading = text.trim_start().starts_with("# Nibble64 input script");
        script.events.splice(0..0, tap_ends);
        script.events.sort_by_key(|event| event.frame);
        Ok(script)
    }
}

struct Reader<'a> {
    script: Script,
    tap_ends: Vec<InputEvent>,
    extra_keys: &'a [(&'a str, Input)],
    check: SettingCheck<'a>,
}

impl Reader<'_> {
    fn line(&mut self, line: &str) -> Result<()> {
        let line = line.split('#').next().unwrap_or(line).trim();
        let lower = line.to_ascii_lowercase();
        // Four words tell any line apart, however long it is.
        match lower.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            [] => {}
            ["version", version] if version.parse() == Ok(VERSION) => {}
            ["version", version] => {
                return Err(Error::new(format!(
                    "this release reads scripts of version {VERSION}, not {version}"
                )));
            }
            ["set", name, ..] => {
                let value = unescape(line["set".len()..].trim_start()[name.len()..].trim_start())?;
                (self.check)(name, &value)?;
                if self
                    .script
                    .settings
                    .insert(name.to_owned(), value)
                    .is_some()
                {
                    return Err(Error::new(format!("`{name}` is set twice")));
                }
            }
            [frame, "end"] => self.script.end = Some(frame_number(frame)?),
            [frame, action, key] => self.event(frame_number(frame)?, action, key)?,
            _ => return Err(Error::new("expected `FRAME press|release|tap KEY`")),
        }
        Ok(())
    }

    fn event(&mut self, frame: u64, action: &str, key: &str) -> Result<()> {
        if !["press", "release", "tap"].contains(&action) {
            return Err(Error::new(format!(
                "`{action}` is not `press`, `release` or `tap`"
            )));
        }
        let input = self.input(key)?;
        self.script.events.push(InputEvent {
            frame,
            input,
            down: action != "release",
        });
        if action == "tap" {
            self.tap_ends.push(InputEvent {
                frame: frame.saturating_add(1),
                input,
                down: false,
            });
        }
        Ok(())
    }

    fn input(&self, key: &str) -> Result<Input> {
        if let Some((_, input)) = self
            .extra_keys
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key))
        {
            return Ok(*input);
        }
        key.parse().map_err(|error| {
            let near = did_you_mean(key, self.extra_keys.iter().map(|&(name, _)| name));
            Error::new(if near.is_empty() {
                format!("{error}")
            } else {
                format!("unknown key `{key}`{near}")
            })
        })
    }
}

fn frame_number(text: &str) -> Result<u64> {
    text.parse()
        .map_err(|_| Error::new(format!("`{text}` is not a frame number")))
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

fn unescape(value: &str) -> Result<String> {
    let mut pieces = value.split("\\u{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let decoded = piece.split_once('}').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        let (character, rest) = decoded.ok_or_else(|| Error::new("a `\\u{...}` is malformed"))?;
        text.push(character);
        text.push_str(rest);
    }
    Ok(text)
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Nibble64 script\nversion {VERSION}")?;
        for (name, value) in &self.settings {
            writeln!(f, "set {name} {}", escape(value))?;
        }
        for InputEvent { frame, input, down } in &self.events {
            writeln!(
                f,
                "{frame} {} {input}",
                if *down { "press" } else { "release" }
            )?;
        }
        self.end.map_or(Ok(()), |frame| writeln!(f, "{frame} end"))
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
            has_first_heading: false,
        };
        assert_eq!(Script::parse(&script.to_string(), &[]).unwrap(), script);
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("x tap a", "`x` is not a frame number"),
            ("1 hit a", "`hit` is not `press`, `release` or `tap`"),
            ("1 tap hrad", "unknown key `hrad`; did you mean `hard`?"),
            ("1 tap", "expected `FRAME press|release|tap KEY`"),
            (
                "version 2",
                "this release reads scripts of version 1, not 2",
            ),
        ] {
            let error = Script::parse(&format!("0 tap a\n{line}"), &[("hard", SPACE)]).unwrap_err();
            assert_eq!(error.to_string(), format!("line 2: {cause}"));
        }
    }
}
