//! What the window keeps when it is reset or loses its display, and what it keeps out of the tables.

use std::fs;

use anyhow::{Result, ensure};

use super::desktop::{Desktop, wait_for};

const PLAY: &str = "play --mode marathon";

/// Fills the well, and waits for GAME OVER to pass.
fn top_out(desktop: &Desktop) -> Result<()> {
    desktop
        .xdotool("key --repeat 25 --repeat-delay 50 space sleep 1")
        .map(drop)
}

/// Whether a game that starts with this disk has a best result to beat.
fn has_a_record(desktop: &Desktop, disk: &str) -> Result<bool> {
    let command = format!("{PLAY} --headless --frames 50 --print-screen --disk {disk}");
    Ok(desktop.spawn(&command)?.finish()?.contains("BEST"))
}

/// The replay also has to reach its hash.
fn replays_to_game_over(desktop: &Desktop, recording: &str) -> Result<bool> {
    let printed = desktop
        .spawn(&format!("play --headless --json --input {recording}"))?
        .finish()?;
    Ok(serde_json::from_str::<serde_json::Value>(&printed)?["over"] == true)
}

pub fn bent_time(desktop: &Desktop) -> Result<()> {
    for (name, keys) in [
        ("paused", "key ctrl+p sleep 0.2 key ctrl+p"),
        ("rewound", "sleep 0.5 keydown F9 sleep 0.1 keyup F9"),
        ("restored", "key ctrl+s sleep 0.2 key ctrl+l"),
        ("warped", "key ctrl+w sleep 0.1 key ctrl+w"),
        ("stepped", "key ctrl+n sleep 0.2 key ctrl+p"),
    ] {
        let (disk, recording) = (format!("{name}.d64"), format!("{name}.txt"));
        let app = desktop.launch(&format!("{PLAY} --disk {disk} --record {recording}"))?;
        desktop.xdotool(&format!("sleep 0.5 {keys} sleep 0.2"))?;
        top_out(desktop)?;
        app.interrupt()?;
        ensure!(
            replays_to_game_over(desktop, &recording)?,
            "the {name} game did not end"
        );
        ensure!(
            has_a_record(desktop, &disk)? == (name == "paused"),
            "the table is wrong about the {name} game"
        );
    }
    Ok(())
}

pub fn reset(desktop: &Desktop) -> Result<()> {
    let app = desktop.launch(&format!("{PLAY} --disk reset.d64 --record reset.txt"))?;
    top_out(desktop)?;
    desktop.xdotool("key ctrl+r sleep 0.5 key x sleep 0.5")?;
    app.interrupt()?;
    ensure!(
        replays_to_game_over(desktop, "reset-1.txt")?,
        "the first game is not whole"
    );
    ensure!(
        !replays_to_game_over(desktop, "reset.txt")?,
        "the second game is missing"
    );
    ensure!(has_a_record(desktop, "reset.d64")?, "the record is lost");
    Ok(())
}

pub fn lost_display(desktop: &Desktop) -> Result<()> {
    let app = desktop.launch(&format!("{PLAY} --disk lost.d64 --record lost.txt"))?;
    top_out(desktop)?;
    // The server drops the window's connection, as it does when it ends.
    desktop.xdotool(&format!("windowkill {}", app.window))?;
    wait_for("the recording", || Ok(desktop.path("lost.txt").exists()))?;
    ensure!(
        replays_to_game_over(desktop, "lost.txt")?,
        "the game is not whole"
    );
    ensure!(has_a_record(desktop, "lost.d64")?, "the record is lost");
    Ok(())
}

pub fn saves_in_a_copy(desktop: &Desktop) -> Result<()> {
    desktop
        .spawn("export image.d64 --mode marathon")?
        .finish()?;
    let image = fs::read(desktop.path("image.d64"))?;
    let app = desktop.launch("run image.d64")?;
    desktop.xdotool("sleep 3")?;
    top_out(desktop)?;
    desktop.xdotool("key --repeat 5 --repeat-delay 1000 Return sleep 1")?;
    app.interrupt()?;
    ensure!(
        fs::read(desktop.path("image.d64"))? == image,
        "the image has changed"
    );

    let shows_a_record = |options: &str| {
        let command = format!("run image.d64 --print-screen --sound off {options}");
        anyhow::Ok(desktop.spawn(&command)?.finish()?.contains("BEST"))
    };
    ensure!(
        shows_a_record("--frames 250 --record copy.txt")?,
        "the next run has lost the save"
    );
    ensure!(
        shows_a_record("--headless --input copy.txt")?,
        "the replay met another disk"
    );
    ensure!(
        !shows_a_record("--headless --frames 250")?,
        "a headless run met the copy"
    );
    Ok(())
}
