//! `completions`: the script with which a shell completes commands and options.

use std::io::Write;

use clap_complete::{Generator, Shell};

use crate::report::Status;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

const EXAMPLES: &str = "\
Examples:
  source <(nibble64 completions bash)
  nibble64 completions fish > nibble64.fish";

impl Args {
    /// Prints the script for `command`.
    pub fn execute(self, command: clap::Command, out: &mut dyn Write) -> anyhow::Result<Status> {
        let mut command = command.bin_name(env!("CARGO_BIN_NAME"));
        command.build();
        self.shell.try_generate(&command, out)?;
        Ok(Status::Done)
    }
}
