//! The data disk under a window: names, a second copy of the game, closing, and the recording.

use std::fs;

use anyhow::{Result, ensure};
use tetris::{Scores, TableId};

use super::desktop::{Area, Desktop, wait_for};

const DISK: &str = "data/nibble64/nibble64.d64";

/// Words in a colour that no scene has in their part of the picture.
struct Sign {
    colour: u8,
    /// The top left corner of that part, in the C64's pixels.
    x: usize,
    y: usize,
}

const NEW_RECORD: Sign = Sign {
    colour: 13,
    x: 168,
    y: 202,
};
/// The results' GAME OVER.
const RESULTS: Sign = Sign {
    colour: 10,
    x: 264,
    y: 36,
};

impl Sign {
    /// The window is in the middle of the display, at three times the picture's size.
    fn is_shown(&self, desktop: &Desktop) -> Result<bool> {
        let (left, top) = (384 + 3 * self.x, 132 + 3 * self.y);
        let area = Area {
            left,
            top,
            width: 3 * 48,
            height: 3 * 28,
        };
        Ok(desktop.screen()?.has_within(area, self.colour))
    }
}

/// Two names typed in a window, and a headless game's record between them, all reach the disk.
pub fn scores_and_their_recording(desktop: &Desktop) -> Result<()> {
    let run = |arguments: &str| desktop.spawn(arguments)?.finish();
    let top_out_and_type = |keys: &str| {
        wait_for("the question of the name", || {
            desktop.xdotool("key space sleep 0.05")?;
            NEW_RECORD.is_shown(desktop)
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
    wait_for("the results", || RESULTS.is_shown(desktop))?;
    wait_for("another game", || {
        desktop.xdotool("key r sleep 0.5")?;
        Ok(!RESULTS.is_shown(desktop)?)
    })?;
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
