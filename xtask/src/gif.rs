//! `cargo xtask gif`: the README's picture.

use std::process::Command;

use anyhow::Result;

use crate::binary::{self, Profile};
use crate::tool::output_of;

/// The strongest computer player takes a marathon from its first scene into its second.
const GAME: &str = "play --headless --mode marathon --level 2 --left cpu5 --seed 64 --frames 900";

/// Record docs/play.gif from the game as it now is
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        let gif = crate::workspace().join("docs/play.gif");
        let mut play = Command::new(binary::build(Profile::Debug)?);
        output_of(play.args(GAME.split(' ')).arg("--gif").arg(&gif))?;
        println!("docs/play.gif: {} KiB", gif.metadata()?.len() / 1024);
        Ok(())
    }
}
