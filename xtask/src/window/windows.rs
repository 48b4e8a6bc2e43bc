//! `cargo xtask windows`: the Windows build, under Wine.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use nibble64_tests::programs;

use super::checks::{self, Check, Probe, expect_keys};
use super::desktop::{Desktop, Program};
use super::layouts::{self, LAYOUTS};
use crate::binary::{self, Profile};
use crate::tool::output_of;
use crate::wine::{self, Wine};

/// Build for Windows, and under Wine run the command tests and play in a window
#[derive(clap::Args)]
pub struct Args {
    /// Run only the checks whose names hold one of these
    only: Vec<String>,
}

const COMMAND_TESTS: &str = "the command tests pass";

impl Args {
    pub fn run(self) -> Result<()> {
        let program = wine::build(Profile::Debug)?;
        let [_, german, ..] = &LAYOUTS;
        let desktop = Desktop::start(Program::Windows(program, Wine::start()?), german)?;
        fs::write(desktop.path("probe.prg"), programs::key_probe().to_bytes())?;
        // Wine does not know AltGr, so it is given a right Alt in its place.
        let mut set_option = Command::new("setxkbmap");
        desktop.prepare(set_option.args(["-option", "lv3:ralt_alt"]));
        output_of(&mut set_option)?;
        let checks: [(&str, Check); _] = [
            (COMMAND_TESTS, command_tests),
            ("its frames are those of the native build", same_frames),
            (
                "the game goes by position, and typing by symbol",
                layouts::by_position,
            ),
            ("AltGr is not Ctrl, Alt is C=, and Alt+F4 quits", alt_keys),
            ("full size fills the monitor", full_size),
            ("a game clears a line and ends", checks::whole_game),
            (
                "typed names and their scores are saved",
                super::saves::scores_and_their_recording,
            ),
        ];
        checks::run_those_named(&self.only, &checks, &desktop)
    }
}

fn command_tests(desktop: &Desktop) -> Result<()> {
    let mut cargo = wine::cargo("test", Profile::Debug);
    desktop.prepare(cargo.args(["--test", "commands"]));
    let printed = output_of(&mut cargo)?;
    println!("{}", printed.trim().lines().last().unwrap_or_default());
    Ok(())
}

fn same_frames(desktop: &Desktop) -> Result<()> {
    let game = "play --mode sprint --left cpu4 --seed 1 --frames 200 --hash-frames";
    let mut native = Command::new(binary::build(Profile::Debug)?);
    let native = output_of(native.args(game.split(' ')).arg("--headless"))?;
    // With a script, neither a saved setting nor the focus can change the game.
    fs::write(desktop.path("nothing.txt"), "200 tap left")?;
    let windowed = desktop
        .spawn(&format!("{game} --input nothing.txt"))?
        .finish()?;
    ensure!(windowed == native, "{windowed} is not {native}");
    Ok(())
}

fn alt_keys(desktop: &Desktop) -> Result<()> {
    let probe = Probe::launch(desktop)?;
    desktop.xdotool("keydown Alt_L sleep 0.3 keyup Alt_L sleep 0.3")?;
    // This is how Windows reports AltGr+Q, a German `@`. Wine types a plain Q for it.
    desktop.xdotool("keydown Control_L keydown 108 key q keyup 108 keyup Control_L")?;
    expect_keys(probe, "+commodore -commodore +q -q")?;

    let app = desktop.launch("run probe.prg")?;
    desktop.xdotool("key alt+F4")?;
    app.finish().map(drop)
}

fn full_size(desktop: &Desktop) -> Result<()> {
    let app = desktop.launch("run probe.prg --full-size")?;
    checks::wait_for_full_size(desktop)?;
    app.interrupt().map(drop)
}
