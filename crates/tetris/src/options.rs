//! What the host can decide about a game, and how a recording keeps it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use formats::{Error, did_you_mean};
use roms::Overlap;

use crate::bricks::Bricks;
use crate::settings::in_milliseconds;
use crate::{Pieces, Settings, Start, Well, Wish};

/// Where the order of the pieces comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    /// The C64's timer, when the game starts.
    #[default]
    Clock,
    /// The first game has this seed; the player's timing stirs it for each later one.
    FirstGame(u32),
    /// Every game has this seed, and so the same pieces.
    EveryGame(u32),
}

/// What is patched into the game's PRG. The default leaves it as assembled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub overlap: Overlap,
    pub seed: Seed,
    /// `None` starts at the title.
    pub start: Option<Start>,
    pub well: Well,
    pub pieces: Pieces,
    pub bricks: Bricks,
    pub settings: Settings,
}

/// The `set NAME VALUE` lines of a recording.
type Recorded = BTreeMap<String, String>;

impl Options {
    /// The settings with which a recording replays to the same game.
    pub fn to_recording(&self) -> Recorded {
        let given = self
            .texts()
            .into_iter()
            .filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| (name.into(), value)).collect()
    }

    /// Refuses a `set NAME VALUE` that is not an option, or whose value cannot be read.
    pub fn check_setting(name: &str, value: &str) -> formats::Result<()> {
        let names = Self::default().texts().map(|(name, _)| name);
        let alone = Recorded::from([(name.into(), value.into())]);
        match name {
            // Their ranges depend on the mode, which another line may set.
            "level" | "goal" | "height" => value_of::<u8>(&alone, name).map(drop),
            _ if names.contains(&name) => Self::from_recording(&alone).map(drop),
            _ => Err(Error::new(format!(
                "unknown setting `{name}`{}",
                did_you_mean(name, names)
            ))),
        }
    }

    /// Each option's name and value, which is empty if it is not set.
    fn texts(&self) -> [(&'static str, String); 15] {
        let Settings {
            left,
            right,
            shift_delay,
            shift_repeat,
            soft_drop,
            clear_delay,
        } = self.settings;
        let wish = self.start.map(Start::wish).unwrap_or_default();
        let custom_bricks = self.bricks.is_custom().then_some(&self.bricks);
        [
            ("seed", self.seed.to_string()),
            ("overlap", self.overlap.to_string()),
            ("mode", text_of(wish.mode)),
            ("level", text_of(wish.level)),
            ("goal", text_of(wish.goal)),
            ("height", text_of(wish.height)),
            ("well", self.well.to_string().trim_end().into()),
            ("pieces", self.pieces.to_string()),
            ("bricks", text_of(custom_bricks).trim_end().into()),
            ("left", text_of(left)),
            ("right", text_of(right)),
            ("shift-delay", text_of(shift_delay.map(in_milliseconds))),
            ("shift-repeat", text_of(shift_repeat.map(in_milliseconds))),
            ("soft-drop", text_of(soft_drop)),
            ("clear-delay", text_of(clear_delay.map(in_milliseconds))),
        ]
    }

    /// The options that a recording or a script sets. The rest are the default.
    pub fn from_recording(recorded: &Recorded) -> formats::Result<Self> {
        let wish = Wish {
            mode: value_of(recorded, "mode")?,
            level: value_of(recorded, "level")?,
            goal: value_of(recorded, "goal")?,
            height: value_of(recorded, "height")?,
        };
        let is_practice = recorded.contains_key("well") || recorded.contains_key("pieces");
        let start = wish.start(is_practice);
        Ok(Self {
            overlap: value_of(recorded, "overlap")?.unwrap_or_default(),
            seed: value_of(recorded, "seed")?.unwrap_or_default(),
            start: start
                .map_err(|error| Error::new(format!("`set {}`: {error}", error.option())))?,
            well: value_of(recorded, "well")?.unwrap_or_default(),
            pieces: value_of(recorded, "pieces")?.unwrap_or_default(),
            bricks: value_of(recorded, "bricks")?.unwrap_or_default(),
            settings: Settings {
                left: value_of(recorded, "left")?,
                right: value_of(recorded, "right")?,
                shift_delay: parsed(recorded, "shift-delay", Settings::parse_shift_delay)?,
                shift_repeat: parsed(recorded, "shift-repeat", Settings::parse_shift_repeat)?,
                soft_drop: value_of(recorded, "soft-drop")?,
                clear_delay: parsed(recorded, "clear-delay", Settings::parse_clear_delay)?,
            },
        })
    }
}

fn text_of(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn value_of<T: FromStr<Err: Display>>(
    recorded: &Recorded,
    name: &str,
) -> formats::Result<Option<T>> {
    parsed(recorded, name, str::parse)
}

fn parsed<T, Cause: Display>(
    recorded: &Recorded,
    name: &str,
    parse: fn(&str) -> Result<T, Cause>,
) -> formats::Result<Option<T>> {
    let value = recorded.get(name).map(|text| parse(text)).transpose();
    value.map_err(|error| Error::new(format!("`set {name}`: {error}")))
}

const FIRST_GAME_ONLY: &str = " once";

/// `42` for every game, `42 once` for the first, and nothing for the clock.
impl Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clock => Ok(()),
            Self::FirstGame(seed) => write!(f, "{seed}{FIRST_GAME_ONLY}"),
            Self::EveryGame(seed) => write!(f, "{seed}"),
        }
    }
}

impl FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().strip_suffix(FIRST_GAME_ONLY) {
            Some(seed) => seed.trim_end().parse().map(Self::FirstGame),
            None => text.parse().map(Self::EveryGame),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Controller, Mode, SoftDrop};

    #[test]
    fn a_recording_keeps_every_option() {
        let options = Options {
            overlap: Overlap::Screen,
            seed: Seed::FirstGame(7),
            start: Wish {
                mode: Some(Mode::Classic),
                level: Some(19),
                goal: Some(25),
                height: Some(3),
            }
            .start(false)
            .unwrap(),
            well: "#.........\n.########.".parse().unwrap(),
            pieces: "TIO".parse().unwrap(),
            bricks: "red 1,2;11\nlight-blue 2,2;10;01".parse().unwrap(),
            settings: Settings {
                left: Some(Controller::Joystick1),
                right: Some(Controller::Keys2),
                shift_delay: Some(8),
                shift_repeat: Some(0),
                soft_drop: Some(SoftDrop::Instant),
                clear_delay: Some(0),
            },
        };
        assert_eq!(
            Options::from_recording(&options.to_recording()),
            Ok(options)
        );
    }

    #[test]
    fn a_script_sets_handling_in_milliseconds_and_pieces_mean_marathon() {
        let recorded = [("shift-repeat", "10"), ("pieces", "T")];
        let recorded = recorded
            .map(|(name, value)| (name.into(), value.into()))
            .into();
        let options = Options::from_recording(&recorded).unwrap();
        assert_eq!(options.settings.shift_repeat, Some(1));
        assert_eq!(options.start.map(Start::mode), Some(Mode::Marathon));
    }

    #[test]
    fn a_misspelt_or_unreadable_setting_is_refused() {
        let cause = |name, value| Options::check_setting(name, value).unwrap_err().cause;
        assert!(cause("sede", "1").starts_with("unknown setting `sede`"));
        assert_eq!(
            cause("shift-delay", "17"),
            "`set shift-delay`: give milliseconds from 50 to 300, in tens"
        );
        assert_eq!(Options::check_setting("level", "0"), Ok(()));
    }
}
