//! The command line's options for the window.

use std::path::PathBuf;

use c64::input::Port;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use frontend::keys::Bindings;

use crate::sound::Output;
use crate::user_files;

const KEYS_FILE_LIMIT: usize = 64 << 10;

/// How the window starts.
#[derive(clap::Args)]
#[group(id = "window")]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Start borderless, filling the monitor
    #[arg(long)]
    pub full_size: bool,
    /// Start with scanlines
    #[arg(long)]
    pub scanlines: bool,
    /// Start with the arrows as the joystick in this port (not in `play`)
    #[arg(long, value_name = "PORT", value_parser = PossibleValuesParser::new(["1", "2"]).map(port))]
    pub joystick: Option<Port>,
    /// Take key bindings from this file instead of keys.toml in the config folder
    #[arg(long, value_name = "FILE.toml")]
    pub keys: Option<PathBuf>,
    /// Where sound goes; `null` is a silent device that takes samples at the real rate
    #[arg(long, value_enum, default_value_t = Output::On)]
    pub sound: Output,
    /// Print the frame rate and the sound's underruns at the end
    #[arg(long)]
    pub stats: bool,
}

fn port(number: String) -> Port {
    if number == "1" { Port::One } else { Port::Two }
}

impl Options {
    /// The default bindings, with the user's changes if there are any.
    pub(super) fn bindings(&self) -> formats::Result<Bindings> {
        let file = self
            .keys
            .clone()
            .or_else(|| user_files::keys().filter(|file| file.exists()));
        let Some(file) = file else {
            return Ok(Bindings::default());
        };
        Bindings::parse(&formats::read_text(&file, KEYS_FILE_LIMIT)?)
            .map_err(|error| error.in_file(&file))
    }
}
