//! `cargo xtask window`: what a player's fingers and window manager do to the window.

use std::fs;

use anyhow::{Result, ensure};
use formats::Script;
use nibble64_tests::programs::{self, SPACE_PRESSES};
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::AtomEnum;

use super::desktop::{App, Area, Desktop, Program, wait_for};
use super::keeping;
use super::layouts::{self, LAYOUTS, Layout};
use crate::binary::{self, Profile};

/// Check the window under Xvfb, in five keyboard layouts: taps, held keys, Shift, focus, resizing, hotkeys and a whole game
#[derive(clap::Args)]
pub struct Args {
    /// Run only the checks whose names hold one of these
    only: Vec<String>,
    /// Use only this keyboard layout
    #[arg(long, value_parser = LAYOUTS.map(|layout| layout.name))]
    layout: Option<String>,
}

/// The key probe's screen: with no key down, with Space, and with RETURN.
const BLUE: u8 = 6;
const GREEN: u8 = 5;
const RED: u8 = 2;

pub type Check = fn(&Desktop) -> Result<()>;

impl Args {
    pub fn run(self) -> Result<()> {
        let checks: [(&str, Check); _] = [
            ("200 quick taps all arrive", quick_taps),
            ("a held key is one press", held_key),
            ("symbols add or lift Shift", layouts::symbols),
            (
                "the game goes by position, and typing by symbol",
                layouts::by_position,
            ),
            ("any key can be held", layouts::odd_key_held),
            ("the game pauses when the focus is lost", pausing),
            ("the window is on one monitor", two_monitors),
            ("no key sticks when the focus is lost", lost_focus),
            ("every size is a whole multiple", resizing),
            ("restoring and rewinding undo input", going_back),
            ("a game clears a line and ends", whole_game),
            ("the bindings file is obeyed", rebinding),
            ("a reset keeps the recording", keeping::reset),
            ("a lost display loses nothing", keeping::lost_display),
            (
                "a disk that is run saves to a copy",
                keeping::saves_in_a_copy,
            ),
            (
                "bending time keeps a game out of the table",
                keeping::bent_time,
            ),
            (
                "hotkeys write pictures, and quitting finishes them",
                pictures,
            ),
            (
                "scores survive sharing and closing, and a recording carries them",
                super::saves::scores_and_their_recording,
            ),
        ];
        let program = binary::build(Profile::Debug)?;
        let check_under = |layout| {
            let desktop = Desktop::start(Program::Native(program.clone()), layout)?;
            fs::write(desktop.path("probe.prg"), programs::key_probe().to_bytes())?;
            run_those_named(&self.only, &checks, &desktop)
        };
        let is_wanted =
            |layout: &&Layout| self.layout.as_ref().is_none_or(|name| name == layout.name);
        // The checks mostly wait, so the desktops can share the cores.
        std::thread::scope(|scope| {
            let layouts = LAYOUTS.iter().filter(is_wanted);
            let runs: Vec<_> = layouts
                .map(|layout| scope.spawn(move || check_under(layout)))
                .collect();
            runs.into_iter()
                .try_for_each(|run| run.join().expect("a check panicked"))
        })
    }
}

/// Runs the checks whose names hold one of `only`, or with none all of them, even if some fail.
pub fn run_those_named(only: &[String], checks: &[(&str, Check)], desktop: &Desktop) -> Result<()> {
    let is_wanted = |name: &str| only.is_empty() || only.iter().any(|text| name.contains(text));
    let (layout, mut failures) = (desktop.layout.name, 0);
    for (name, check) in checks.iter().filter(|(name, _)| is_wanted(name)) {
        match check(desktop) {
            Ok(()) => println!("ok, {layout}: {name}"),
            Err(error) => {
                eprintln!("FAILED, {layout}: {name}: {error:#}");
                failures += 1;
                // The probe may have been left waiting for it.
                desktop.xdotool("keyup Return")?;
            }
        }
    }
    ensure!(failures == 0, "{failures} failed under the layout {layout}");
    Ok(())
}

/// The key probe in a window.
pub struct Probe<'a> {
    desktop: &'a Desktop,
    app: App,
}

/// What the probe saw.
pub struct Seen {
    spaces: u8,
    /// Such as `+a -a`, without RETURN.
    pub keys: String,
}

impl<'a> Probe<'a> {
    pub fn launch(desktop: &'a Desktop) -> Result<Self> {
        let app = desktop.launch("run probe.prg --record keys.txt --dump-ram ram.bin")?;
        Ok(Self { desktop, app })
    }

    fn wait_until(&self, colour: u8) -> Result<()> {
        wait_for(&format!("colour {colour}"), || {
            Ok(self.desktop.screen()?.area_of(colour).is_some())
        })
    }

    /// Keys keep their order, so once RETURN shows, all before it have arrived.
    fn catch_up(&self) -> Result<()> {
        self.desktop.xdotool("keydown Return")?;
        self.wait_until(RED)?;
        self.desktop.xdotool("keyup Return")?;
        self.wait_until(BLUE)
    }

    pub fn finish(self) -> Result<Seen> {
        self.catch_up()?;
        self.app.interrupt()?;
        let events = Script::read(self.desktop.path("keys.txt"), &[])?
            .events
            .into_iter();
        let events =
            events.map(|event| format!("{}{}", if event.down { '+' } else { '-' }, event.input));
        let keys: Vec<_> = events.filter(|event| !event.ends_with("return")).collect();
        Ok(Seen {
            spaces: fs::read(self.desktop.path("ram.bin"))?[usize::from(SPACE_PRESSES)],
            keys: keys.join(" "),
        })
    }
}

fn quick_taps(desktop: &Desktop) -> Result<()> {
    let probe = Probe::launch(desktop)?;
    desktop.xdotool("key --delay 2 --repeat 200 --repeat-delay 2 space")?;
    let spaces = probe.finish()?.spaces;
    ensure!(spaces == 200, "{spaces} arrived");
    Ok(())
}

fn held_key(desktop: &Desktop) -> Result<()> {
    let probe = Probe::launch(desktop)?;
    // Long enough for the X server to repeat the key.
    desktop.xdotool("keydown space sleep 1")?;
    probe.wait_until(GREEN)?;
    desktop.xdotool("keyup space")?;
    expect_keys(probe, "+space -space")
}

fn lost_focus(desktop: &Desktop) -> Result<()> {
    let mut probe = Probe::launch(desktop)?;
    desktop.xdotool("keydown space")?;
    probe.wait_until(GREEN)?;
    desktop.xdotool("search --maxdepth 0 --name .* windowfocus")?;
    probe.wait_until(BLUE)?;
    desktop.xdotool("keyup space")?;
    desktop.focus(&mut probe.app)?;
    expect_keys(probe, "+space -space")
}

fn resizing(desktop: &Desktop) -> Result<()> {
    let probe = Probe::launch(desktop)?;
    let expect = |scale: usize, left, top| {
        let area = Area {
            left,
            top,
            width: 320 * scale,
            height: 200 * scale,
        };
        wait_for(&format!("{area:?}"), || {
            Ok(desktop.screen()?.area_of(BLUE) == Some(area))
        })
    };
    // The 320x200 area is at (32, 35) in a picture of 384x272, which is centred.
    expect(3, 384 + 3 * 32, 132 + 3 * 35)?;
    let window = &probe.app.window;
    desktop.xdotool(&format!(
        "windowmove {window} 0 0 windowsize {window} 900 700"
    ))?;
    expect(2, 66 + 2 * 32, 78 + 2 * 35)?;
    desktop.xdotool(&format!(
        "windowsize {window} 1 1 sleep 0.1 windowsize {window} 400 1000"
    ))?;
    expect(1, 8 + 32, 364 + 35)?;
    desktop.xdotool("key F11")?;
    wait_for_full_size(desktop)?;
    probe.app.interrupt().map(drop)
}

pub fn wait_for_full_size(desktop: &Desktop) -> Result<()> {
    wait_for("full size", || {
        Ok(desktop
            .screen()?
            .area_of(BLUE)
            .is_some_and(|area| area.width == 5 * 320))
    })
}

fn pausing(desktop: &Desktop) -> Result<()> {
    let app = desktop.launch("play --mode marathon --disk pausing.d64 --print-screen")?;
    desktop.xdotool("search --maxdepth 0 --name .* windowfocus sleep 2")?;
    let screen = app.interrupt()?;
    ensure!(screen.contains("PAUSE"), "it shows\n{screen}");
    Ok(())
}

fn two_monitors(desktop: &Desktop) -> Result<()> {
    let server = desktop.connect()?;
    let root = server.setup().roots[0].root;
    // Any atom will do for a name.
    let names = [AtomEnum::PRIMARY, AtomEnum::SECONDARY].map(u32::from);
    for (name, x) in names.into_iter().zip([0, 960]) {
        let monitor = MonitorInfo {
            name,
            x,
            width: 960,
            height: 1080,
            ..MonitorInfo::default()
        };
        server.randr_set_monitor(root, monitor)?.check()?;
    }
    desktop.xdotool("mousemove 1919 1079")?;
    let probe = Probe::launch(desktop)?;
    for name in names {
        server.randr_delete_monitor(root, name)?.check()?;
    }
    let (width, height) = (2 * 320, 2 * 200);
    let area = Area {
        left: 960 + 160,
        top: 268 + 2 * 35,
        width,
        height,
    };
    wait_for(&format!("{area:?}"), || {
        Ok(desktop.screen()?.area_of(BLUE) == Some(area))
    })?;
    probe.app.interrupt().map(drop)
}

fn going_back(desktop: &Desktop) -> Result<()> {
    let probe = Probe::launch(desktop)?;
    desktop.xdotool("key x keydown F9 sleep 1.5 keyup F9 key a")?;
    probe.catch_up()?;
    desktop.xdotool("key ctrl+s key b")?;
    probe.catch_up()?;
    desktop.xdotool("key ctrl+l sleep 0.3 key c")?;
    expect_keys(probe, "+a -a +c -c")
}

fn rebinding(desktop: &Desktop) -> Result<()> {
    let folder = desktop.path("config/nibble64");
    fs::create_dir_all(&folder)?;
    fs::write(
        folder.join("keys.toml"),
        "[joystick]\nfire = 'x'\n[hotkeys]\njoystick = 'end'",
    )?;
    let probe = Probe::launch(desktop)?;
    fs::remove_dir_all(folder)?;
    // A hotkey takes effect after the frame's other keys have been read.
    desktop.xdotool("key x End")?;
    probe.catch_up()?;
    desktop.xdotool("key x")?;
    expect_keys(probe, "+x -x +joy2.fire -joy2.fire")
}

fn pictures(desktop: &Desktop) -> Result<()> {
    let probe = Probe::launch(desktop)?;
    desktop.xdotool("key ctrl+i ctrl+i ctrl+g")?;
    probe.catch_up()?;
    desktop.xdotool("key ctrl+q")?;
    probe.app.finish()?;
    for (name, ending) in [("1.png", b"`\x82"), ("2.png", b"`\x82"), ("1.gif", b"\0;")] {
        ensure!(
            fs::read(desktop.path(format!("nibble64-{name}")))?.ends_with(ending),
            "{name} is cut short"
        );
    }
    Ok(())
}

pub fn whole_game(desktop: &Desktop) -> Result<()> {
    fs::write(desktop.path("well.txt"), "....######")?;
    let app = desktop.launch("play --well well.txt --pieces IOOOOOOOOOOOO --json")?;
    desktop.xdotool(
        "key --delay 60 Left Left Left space sleep 1 key --repeat 14 --repeat-delay 250 space",
    )?;
    let state: serde_json::Value = serde_json::from_str(&app.interrupt()?)?;
    ensure!(
        state["lines"] == 1 && state["over"] == true,
        "it ended as {state}"
    );
    Ok(())
}

pub fn expect_keys(probe: Probe, expected: &str) -> Result<()> {
    let keys = probe.finish()?.keys;
    ensure!(keys == expected, "the C64 saw `{keys}`, not `{expected}`");
    Ok(())
}
