//! Runs VICE unattended: no display, no sound, and the same result every time.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use c64::Model;
use formats::Prg;

use crate::picture::Picture;
use crate::tool::all_printed;

/// Where Debian's `open-roms` package puts its ROMs.
pub const OPEN_ROMS: &str = "/usr/share/open-roms/C64";

/// These work only as the first options.
const FIRST: [&str; 4] = ["-console", "-default", "-seed", "1"];
const UNATTENDED: &str = "-drive8type 0 +sound -warp -debugcart \
    -jamaction 1 -autostartprgmode 1 +autostart-delay-random -raminitrandomchance 0";
/// Pepto's palette, unfiltered, as in our own screenshots.
const EXACT_COLOURS: &str = "-VICIIfilter 0 -VICIIextpal -VICIIpalette pepto-pal \
    -VICIIsaturation 1000 -VICIIbrightness 1000 -VICIIcontrast 1000 -VICIIgamma 1000 -VICIItint 1000";

/// One of VICE's two C64 emulators.
#[derive(Clone, Copy, Debug)]
pub enum Emulator {
    /// The faster and less exact one.
    X64,
    X64sc,
}

impl Emulator {
    /// The name of its executable.
    pub fn program(self) -> &'static str {
        match self {
            Self::X64 => "x64",
            Self::X64sc => "x64sc",
        }
    }
}

/// One way to run VICE. Start from `Vice::default()` and set what differs.
#[derive(Clone, Debug)]
pub struct Vice {
    pub emulator: Emulator,
    pub model: Model,
    /// A folder of ROMs.
    pub roms: PathBuf,
    /// Counted from power-on. Open ROMs take about three million cycles to start a program.
    pub cycle_limit: u64,
    /// Monitor commands, one a line. Those after an `x` run at the next breakpoint.
    /// `bsave "ram.bin" 0 0000 ffff` makes a file for `Run::file`.
    pub monitor: String,
    /// Whether to keep the last picture for `Run::screenshot`.
    pub screenshot: bool,
    /// Further options, which override the usual ones.
    pub options: Vec<&'static str>,
}

impl Default for Vice {
    fn default() -> Self {
        Self {
            emulator: Emulator::X64sc,
            model: Model::Pal,
            roms: OPEN_ROMS.into(),
            cycle_limit: 20_000_000,
            monitor: String::new(),
            screenshot: false,
            options: Vec::new(),
        }
    }
}

impl Vice {
    /// The options that choose the model and the ROMs, which a windowed run needs too.
    pub fn machine_options(&self) -> Result<Vec<OsString>> {
        let folder = fs::canonicalize(&self.roms).with_context(|| {
            format!(
                "no ROMs in {}: install open-roms or name a folder",
                self.roms.display()
            )
        })?;
        let roms = harness::RomFiles::in_dir(folder)?;
        let model = match self.model {
            Model::Pal => "c64",
            Model::Ntsc => "ntsc",
        };
        Ok(vec![
            "-model".into(),
            model.into(),
            "-kernal".into(),
            roms.kernal.into(),
            "-basic".into(),
            roms.basic.into(),
            "-chargen".into(),
            roms.chargen.into(),
        ])
    }

    /// The command that autostarts `file`, a PRG or a D64, and leaves its output in `folder`.
    pub fn command(&self, file: &Path, folder: &Path) -> Result<Command> {
        let mut command = Command::new(self.emulator.program());
        command
            .current_dir(folder)
            .stdin(Stdio::null())
            .args(FIRST)
            .args(self.machine_options()?)
            .args(UNATTENDED.split_whitespace())
            .args(["-limitcycles", &self.cycle_limit.to_string()]);
        if self.screenshot {
            command.args(EXACT_COLOURS.split_whitespace());
            command.args(["-exitscreenshot", Run::SCREENSHOT]);
        }
        if !self.monitor.is_empty() {
            fs::write(folder.join("monitor.txt"), format!("{}\n", self.monitor))?;
            command.args([
                "-moncommands",
                "monitor.txt",
                "-monlogname",
                Run::LOG,
                "-monlog",
            ]);
        }
        if file
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("d64"))
        {
            command.arg("-iecdevice8");
        }
        let file =
            fs::canonicalize(file).with_context(|| format!("cannot find {}", file.display()))?;
        command.args(&self.options).arg("-autostart").arg(file);
        Ok(command)
    }

    /// Autostarts `file`, a PRG or a D64, and waits for VICE to exit.
    pub fn run(&self, file: &Path) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        let output = self.command(file, folder.path())?.output();
        let program = self.emulator.program();
        let output = output.with_context(|| format!("cannot run {program}: install VICE"))?;
        let said = all_printed(&output);
        let debug_exit = said.contains("DBGCART: exit");
        let Some(status) = output.status.code().filter(|&code| code <= 1 || debug_exit) else {
            bail!("{program} failed ({}):\n{said}", output.status);
        };
        Ok(Run {
            exit_code: debug_exit.then_some(status as u8),
            folder,
        })
    }

    /// As `run`, for a PRG that is in memory.
    pub fn run_prg(&self, prg: &Prg) -> Result<Run> {
        let file = tempfile::Builder::new().suffix(".prg").tempfile()?;
        fs::write(&file, prg.to_bytes())?;
        self.run(file.path())
    }
}

/// What a run of VICE left behind. Its files last as long as it does.
pub struct Run {
    /// The byte written to $D7FF; `None` if the cycle limit or the monitor's `quit` came first.
    pub exit_code: Option<u8>,
    folder: tempfile::TempDir,
}

impl Run {
    const SCREENSHOT: &str = "screenshot.png";
    const LOG: &str = "monitor.log";

    /// A file that the monitor saved. It is an error if the script never got that far.
    pub fn file(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.folder.path().join(name);
        ensure!(path.exists(), "VICE stopped before it saved {name}");
        Ok(fs::read(path)?)
    }

    /// The last picture.
    pub fn screenshot(&self) -> Result<Picture> {
        Picture::from_png(&self.file(Self::SCREENSHOT)?)
    }

    /// The cycle counts that the monitor's `stopwatch` commands printed, in order.
    pub fn stopwatch(&self) -> Result<Vec<u64>> {
        String::from_utf8_lossy(&self.file(Self::LOG)?)
            .lines()
            .filter_map(|line| line.split_once("Stopwatch:"))
            .map(|(_, cycles)| Ok(cycles.trim().parse()?))
            .collect()
    }
}
