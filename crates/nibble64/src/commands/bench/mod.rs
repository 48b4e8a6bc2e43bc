//! `bench`: the commands that count a routine's cycles.

mod call;
mod overlap;

use std::io::Write;

use crate::report::Status;

/// Count the cycles of 6502 routines
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    bench: Bench,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 bench overlap
  nibble64 bench call maths.prg multiply --labels maths.lbl --set a=0..255";

#[derive(clap::Subcommand)]
enum Bench {
    Call(Box<call::Args>),
    Overlap(overlap::Args),
}

impl Args {
    /// Runs the chosen benchmark.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        match self.bench {
            Bench::Call(args) => args.execute(out),
            Bench::Overlap(args) => args.execute(out),
        }
    }
}
