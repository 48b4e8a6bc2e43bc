//! `cargo xtask example`: runs each command of docs/example/README.md, and checks the output shown.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::binary::{self, Profile};
use crate::tool::all_printed;

/// Stands for output that is left out, as a whole line or at the end of one.
const ELLIPSIS: &str = "...";

/// Run the commands of docs/example, and check the output that its README shows
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        let programs = binary::build(Profile::Debug)?.with_file_name("");
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?;

        let folder = tempfile::tempdir()?;
        for file in fs::read_dir(crate::workspace().join("docs/example"))? {
            let file = file?;
            fs::copy(file.path(), folder.path().join(file.file_name()))?;
        }
        let readme = fs::read_to_string(folder.path().join("README.md"))?;
        let blocks = readme
            .split("```console")
            .skip(1)
            .filter_map(|rest| rest.split("```").next());
        let steps: Vec<_> = blocks
            .flat_map(|block| block.split("\n$ ").skip(1))
            .collect();
        ensure!(!steps.is_empty(), "the README has no commands");

        for step in steps {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            println!("$ {command}");
            let output = Command::new("sh")
                .args(["-c", command])
                .current_dir(&folder)
                .env("PATH", &path)
                .output()?;
            let printed = all_printed(&output);
            ensure!(output.status.success(), "it failed:\n{printed}");
            let mut lines = printed.lines();
            for line in shown.lines().filter(|&line| line != ELLIPSIS) {
                let matches = |printed: &&str| {
                    line.strip_suffix(ELLIPSIS)
                        .map_or(*printed == line, |start| printed.starts_with(start))
                };
                lines.find(matches).with_context(|| {
                    format!("the README shows\n{line}\nbut it printed\n{printed}")
                })?;
            }
        }
        Ok(())
    }
}
