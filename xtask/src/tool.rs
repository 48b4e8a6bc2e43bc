//! Runs other programs.

use std::path::Path;
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, ensure};

/// Cargo, at the top of the repository.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(crate::workspace());
    cargo
}

/// Runs a command that must succeed, and returns its standard output.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed\n{}",
        all_printed(&output)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs `program` in `folder`, with `arguments` split at spaces. It must succeed.
pub fn run_in(folder: &Path, program: &str, arguments: &str) -> Result<()> {
    let mut command = Command::new(program);
    output_of(command.args(arguments.split(' ')).current_dir(folder)).map(drop)
}

/// Standard output, then standard error.
pub fn all_printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}
