//! `bricks`: draws a set of bricks with their turns, or writes it as text.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use tetris::bricks::{BrickSet, Source, Style};

use crate::outputs::{Kind, check_outputs};
use crate::report::Status;

/// Draw a set of bricks with their turns, or write it as text
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A set as text, an htetris .brk, a D64 that the editor saved to, or centred, small,
    /// pentomino, hexomino or big. Several make one set
    #[arg(value_name = "FILE", required = true)]
    sources: Vec<Source>,
    /// Print the set as text instead of drawing it
    #[arg(long)]
    text: bool,
    /// Write the set as text to this file
    #[arg(long, short, value_name = "OUT")]
    output: Option<PathBuf>,
}

const EXAMPLES: &str = "\
A set is up to 16 lines such as `red 2,3;010;111`: a colour, the rows and columns, then each row.
A brick is at most 10x10. It turns about its centre of mass, which the drawing puts in the middle.

Examples:
  nibble64 bricks pentomino
  nibble64 bricks nibble64.d64 --text
  nibble64 bricks small hook.brk --output mine.txt && nibble64 play --bricks mine.txt";

impl Args {
    /// Reads the set, then draws or writes it.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        check_outputs(
            Kind::Bricks.at(&self.output),
            self.sources.iter().filter_map(Source::path),
        )?;
        let mut bricks = Vec::new();
        for source in &self.sources {
            bricks.extend(source.read()?.set().bricks());
        }
        let set = BrickSet::new(bricks)?;

        if let Some(path) = &self.output {
            formats::write_atomically(path, set.to_string())?;
        }
        if self.text {
            write!(out, "{set}")?;
        } else {
            write!(out, "{}", set.drawing(style()))?;
        }
        Ok(Status::Done)
    }
}

fn style() -> Style {
    let is_unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if io::stdout().is_terminal() && !is_unwanted {
        Style::Coloured
    } else {
        Style::Plain
    }
}
