//! The data disk under a window: names, a second copy of the game, closing, and the recording.

use std::fs;

use anyhow::{Result, ensure};
use tetris::{Scores, TableId};

use super::desktop::{Desktop, wait_for};

const DISK: &str = "data/nibble64/nibble64.d64";
/// Of GAME OVER, which the results show too.
const LIGHT_RED: u8 = 10;
/// Of GO and of A NEW RECORD.
const LIGHT_GREEN: u8 = 13;

/// Two names typed in a window, and a headless game's record between them, all reach the disk.
pub fn scores_and_their_recording(desktop: &Desktop) -> Result<()> {
    let run = |arguments: &str| desktop.spawn(arguments)?.finish();
    let shows = |colour| Ok(desktop.screen()?.area_of(colour).is_some());
    let top_out_and_type = |keys: &str| {
        wait_for("the question of the name", || {
            desktop.xdotool("key space sleep 0.05")?;
            shows(LIGHT_GREEN)
        })?;
        desktop.xdotool(&format!("sleep 2 key --delay 100 {keys} sleep 0.5"))
    };
    fs::create_dir_all(desktop.path("data/nibble64"))?;
    run(&format!("export {DISK}"))?;

    let app = desktop.launch("play --mode marathon --record live.txt --dump-ram live.bin")?;
    let drops = (0..30).map(|drop| format!("{} tap hard\n", 2 * drop));
    fs::write(desktop.path("drops.txt"), drops.collect::<String>())?;
    run(&format!(
        "play --mode marathon --headless --frames 70 --input drops.txt --disk {DISK}"
    ))?;
    top_out_and_type("a d x BackSpace a Return")?;
    wait_for("the results", || shows(LIGHT_RED))?;
    desktop.xdotool("key r")?;
    wait_for("GO", || shows(LIGHT_GREEN))?;
    wait_for("the game", || Ok(!shows(LIGHT_GREEN)?))?;
    top_out_and_type("q z")?;
    app.interrupt()?;

    let disk = formats::read_d64(desktop.path(DISK))?;
    let scores = Scores::saved_on(&disk)?;
    let table = scores.table(TableId::MARATHON);
    let mut names: Vec<_> = table.iter().map(|entry| entry.name.as_str()).collect();
    names.sort_unstable();
    ensure!(names == ["ADA", "PLAYER", "QZ"], "it saved {table:?}");

    run("play --headless --input live.txt --dump-ram replay.bin")?;
    ensure!(
        fs::read(desktop.path("replay.bin"))? == fs::read(desktop.path("live.bin"))?,
        "the replay ended with other RAM"
    );
    ensure!(
        formats::read_d64(desktop.path(DISK))? == disk,
        "the replay changed the data disk"
    );
    Ok(())
}
