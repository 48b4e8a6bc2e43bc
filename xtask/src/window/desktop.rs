//! A private X server, and `nibble64` running on it.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use x11rb::rust_connection::RustConnection;

use super::layouts::Layout;
use crate::tool::output_of;
use crate::wine::Wine;

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
/// Generous, because it only ends a check that has already failed.
const PATIENCE: Duration = Duration::from_secs(30);

/// A child process that does not outlive its handle.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A build of `nibble64`.
pub enum Program {
    Native(PathBuf),
    Windows(PathBuf, Wine),
}

/// Xvfb, and a folder that serves as the user's home and the current folder.
pub struct Desktop {
    program: Program,
    _server: Process,
    display: String,
    pub layout: &'static Layout,
    folder: TempDir,
}

/// A running `nibble64`.
pub struct App {
    process: Process,
    /// Its window, as xdotool names it.
    pub window: String,
    /// Set under Wine, which has no console to send Ctrl-C from.
    quit_keys: Option<Command>,
}

impl Desktop {
    /// Starts a server on a free display, for running `program`.
    pub fn start(program: Program, layout: &'static Layout) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
        ]);
        server
            .arg(format!("{WIDTH}x{HEIGHT}x24"))
            .arg("-fbdir")
            .arg(folder.path());
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.context("cannot start Xvfb")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("Xvfb has no output")?)
            .read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");
        let desktop = Self {
            _server: server,
            display: format!(":{}", number.trim()),
            program,
            layout,
            folder,
        };
        // With no window manager, keys go to whatever is under the pointer.
        desktop.xdotool("mousemove 0 1079")?;
        let mut set_layout = Command::new("setxkbmap");
        output_of(set_layout.arg(layout.name).env("DISPLAY", &desktop.display))?;
        // The first key makes xdotool's keyboard the one in use.
        desktop.xdotool("key shift")?;
        if let Program::Windows(_, wine) = &desktop.program {
            for name in ["data", "config"] {
                let folder = desktop.path(name).join("nibble64");
                std::fs::create_dir_all(&folder)?;
                wine.redirect(name, &folder)?;
            }
            wine.stay_on(&desktop.display)?;
        }
        Ok(desktop)
    }

    /// For what xdotool cannot do.
    pub fn connect(&self) -> Result<RustConnection> {
        Ok(RustConnection::connect(Some(&self.display))?.0)
    }

    /// Has `command` run on this desktop.
    pub fn prepare(&self, command: &mut Command) {
        command.env("DISPLAY", &self.display);
        match &self.program {
            Program::Native(_) => {
                command.env("XDG_CONFIG_HOME", self.path("config"));
                command.env("XDG_DATA_HOME", self.path("data"));
            }
            Program::Windows(_, wine) => wine.prepare(command),
        }
    }

    /// A file in the desktop's folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts `nibble64` with `arguments`, which are split at spaces.
    pub fn spawn(&self, arguments: &str) -> Result<App> {
        let (mut command, quit_keys) = match &self.program {
            Program::Native(program) => (Command::new(program), None),
            Program::Windows(program, _) => {
                let mut wine = Command::new("wine");
                wine.arg(program);
                (wine, Some(self.xdotool_command("sleep 0.3 key ctrl+q")))
            }
        };
        command
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .stdout(Stdio::piped());
        self.prepare(&mut command);
        Ok(App {
            process: Process(command.spawn()?),
            window: String::new(),
            quit_keys,
        })
    }

    /// Starts `nibble64` silently and gives it the keyboard.
    pub fn launch(&self, arguments: &str) -> Result<App> {
        let mut app = self.spawn(&format!("{arguments} --sound off"))?;
        self.focus(&mut app)?;
        Ok(app)
    }

    /// Waits for the app's window and gives it the keyboard.
    pub fn focus(&self, app: &mut App) -> Result<()> {
        wait_for("a window", || {
            app.window = self
                .xdotool("search --onlyvisible --name Nibble64")
                .unwrap_or_default();
            Ok(!app.window.is_empty())
        })?;
        self.xdotool(&format!("windowfocus --sync {}", app.window))?;
        wait_for("a picture", || Ok(self.screen()?.colours() > 1))?;
        // Wine learns of the focus some frames later.
        std::thread::sleep(Duration::from_millis(300));
        Ok(())
    }

    /// Runs xdotool with `arguments`, which are split at spaces, and returns what it printed.
    pub fn xdotool(&self, arguments: &str) -> Result<String> {
        Ok(output_of(&mut self.xdotool_command(arguments))?
            .trim()
            .to_owned())
    }

    fn xdotool_command(&self, arguments: &str) -> Command {
        let words = arguments
            .split(' ')
            .map(|word| self.layout.with_keycode(word));
        let mut command = Command::new("xdotool");
        command.args(words).env("DISPLAY", &self.display);
        command
    }

    /// What is on the display now.
    pub fn screen(&self) -> Result<Screenshot> {
        // An XWD file, which ends with the pixels.
        let file = std::fs::read(self.path("Xvfb_screen0"))?;
        let (pixels, _) = file[file.len() - 4 * WIDTH * HEIGHT..].as_chunks();
        Ok(Screenshot(
            pixels
                .iter()
                .map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff)
                .collect(),
        ))
    }
}

impl App {
    /// Its process ID.
    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    /// Presses Ctrl-C, and returns what the app printed.
    pub fn interrupt(mut self) -> Result<String> {
        let mut kill = Command::new("kill");
        kill.args(["-INT", &self.id().to_string()]);
        output_of(self.quit_keys.as_mut().unwrap_or(&mut kill))?;
        self.finish()
    }

    /// Waits for the app to end well, and returns what it printed.
    pub fn finish(mut self) -> Result<String> {
        let child = &mut self.process.0;
        wait_for("nibble64 to end", || Ok(child.try_wait()?.is_some()))?;
        let status = child.wait()?;
        ensure!(status.success(), "nibble64 ended with {status}");
        Ok(std::io::read_to_string(
            child.stdout.take().context("nibble64 has no output")?,
        )?)
    }
}

/// The display's pixels, as 0xRRGGBB.
pub struct Screenshot(Vec<u32>);

/// A rectangle of the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Screenshot {
    /// How many colours a coarse sample finds.
    pub fn colours(&self) -> usize {
        self.0.iter().step_by(97).collect::<BTreeSet<_>>().len()
    }

    /// Whether one of the C64's colours is anywhere in `area`.
    pub fn has_within(&self, area: Area, colour: u8) -> bool {
        let pixel = harness::capture::Palette::default().packed(colour);
        let mut rows = self.0.chunks(WIDTH).skip(area.top).take(area.height);
        rows.any(|row| row[area.left..][..area.width].contains(&pixel))
    }

    /// From the first pixel of one of the C64's colours to the last.
    pub fn area_of(&self, colour: u8) -> Option<Area> {
        let matches = |&pixel: &u32| pixel == harness::capture::Palette::default().packed(colour);
        let (first, last) = (
            self.0.iter().position(matches)?,
            self.0.iter().rposition(matches)?,
        );
        let (left, top) = (first % WIDTH, first / WIDTH);
        Some(Area {
            left,
            top,
            width: (last % WIDTH + 1).checked_sub(left)?,
            height: last / WIDTH + 1 - top,
        })
    }
}

/// Polls until `is_there` says so.
pub fn wait_for(what: &str, mut is_there: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !is_there()? {
        if start.elapsed() > PATIENCE {
            bail!("gave up waiting for {what}");
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    Ok(())
}
