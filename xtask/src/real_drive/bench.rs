//! x64sc with a true 1541, steered through its monitor one command at a time.

use std::fmt::Write as _;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use formats::D64;
use tempfile::TempDir;
use tetris::Build;

use crate::vice_driver::Vice;

const PAL_SECOND: f64 = 985_248.0;
/// Five minutes, which is enough to load the game and then to mend a disk.
const CYCLE_LIMIT: u64 = 300_000_000;
/// The tape buffer, below the editor's sprites.
const CALLER: u16 = 0x0334;
const DISK: &str = "disk.d64";
const LOG: &str = "monitor.log";

/// Commodore's ROMs.
pub struct Roms {
    pub computer: PathBuf,
    pub dos: PathBuf,
}

/// How the game gets into memory.
#[derive(Clone, Copy)]
pub enum Loading {
    /// From the disk, with `LOAD"*",8,1` and RUN.
    FromDisk,
    /// At once, which spares a minute.
    Injected,
    /// The same, with the disk's notch covered.
    InjectedAndProtected,
    /// As `x64sc game.prg` does it: from a disk that VICE makes, in place of ours.
    FromPassingDisk,
}

/// A machine that waits in the monitor.
pub struct Bench<'a> {
    game: &'a Build,
    vice: Child,
    folder: TempDir,
    /// Since power-on.
    pub seconds: f64,
}

impl<'a> Bench<'a> {
    /// Switches on, and waits for the first command.
    pub fn new(roms: &Roms, game: &'a Build, disk: &D64, loading: Loading) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let (image, prg) = (folder.path().join(DISK), folder.path().join("game.prg"));
        fs::write(&image, disk.as_bytes())?;
        fs::write(&prg, game.prg().to_bytes())?;
        let (file, options): (&Path, &[&str]) = match loading {
            Loading::FromDisk => (&image, &["+iecdevice8"]),
            Loading::Injected => (&prg, &["-8", DISK]),
            Loading::InjectedAndProtected => (&prg, &["-attach8ro", "-8", DISK]),
            Loading::FromPassingDisk => (
                &prg,
                &["-autostartprgmode", "2", "-autostartprgdiskimage", DISK],
            ),
        };
        let vice = Vice {
            roms: roms.computer.clone(),
            cycle_limit: CYCLE_LIMIT,
            options: vec!["-moncommands", "/dev/stdin", "-monlogname", LOG, "-monlog"],
            ..Vice::default()
        };
        let mut command = vice.command(file, folder.path())?;
        command.args(["-drive8type", "1541", "-drive8truedrive", "-dos1541"]);
        command.arg(fs::canonicalize(&roms.dos)?).args(options);
        command.stdin(Stdio::piped()).stdout(Stdio::null());
        let vice = command.stderr(Stdio::null()).spawn();
        Ok(Self {
            game,
            vice: vice.context("cannot run x64sc: install VICE")?,
            folder,
            seconds: 0.0,
        })
    }

    /// Gives the monitor some commands, and returns the seconds that the machine ran for.
    pub fn command(&mut self, commands: &str) -> Result<f64> {
        let done = self.folder.path().join("done");
        let input = self.vice.stdin.as_mut().expect("it is piped");
        writeln!(
            input,
            "{commands}\nstopwatch\nlog off\nlog on\nbsave \"done\" 0 0 1"
        )?;
        while fs::remove_file(&done).is_err() {
            let has_quit = self.vice.try_wait()?.is_some();
            ensure!(!has_quit, "x64sc quit during `{commands}`");
            thread::sleep(Duration::from_millis(2));
        }
        let log = fs::read_to_string(self.folder.path().join(LOG))?;
        let (_, rest) = log.rsplit_once("Stopwatch:").context("no stopwatch")?;
        let cycles: f64 = rest.split_whitespace().next().unwrap_or("").parse()?;
        let before = std::mem::replace(&mut self.seconds, cycles / PAL_SECOND);
        Ok(self.seconds - before)
    }

    /// Runs to an address, and returns the seconds that it took.
    pub fn run_to_address(&mut self, address: u16) -> Result<f64> {
        self.command(&format!("until ${address:04x}"))
    }

    /// The same for a label.
    pub fn run_to(&mut self, label: &str) -> Result<f64> {
        self.run_to_address(self.game.symbol(label))
    }

    /// Changes the memory from a label on.
    pub fn poke(&mut self, label: &str, bytes: &[u8]) -> Result<()> {
        self.poke_address(self.game.symbol(label), bytes)
    }

    fn poke_address(&mut self, address: u16, bytes: &[u8]) -> Result<()> {
        let mut command = format!("> {address:04x}");
        for byte in bytes {
            write!(command, " {byte:02x}")?;
        }
        self.command(&command).map(drop)
    }

    /// The byte at a label.
    pub fn peek(&mut self, label: &str) -> Result<u8> {
        self.peek_address(self.game.symbol(label))
    }

    fn peek_address(&mut self, address: u16) -> Result<u8> {
        self.command(&format!("bsave \"byte\" 0 {address:04x} {address:04x}"))?;
        Ok(fs::read(self.folder.path().join("byte"))?[0])
    }

    /// From `frame_done`, sets off into a routine with `argument` in A and Y.
    pub fn begin_call(&mut self, routine: &str, argument: u16) -> Result<()> {
        const JSR: u8 = 0x20;
        const STA: u8 = 0x8d;
        const JMP: u8 = 0x4c;
        let [routine, result, back] = [
            self.game.symbol(routine),
            CALLER + 9,
            self.game.symbol("frame_done"),
        ]
        .map(u16::to_le_bytes);
        let code = [&[JSR][..], &routine, &[STA], &result, &[JMP], &back].concat();
        self.poke_address(CALLER, &code)?;
        let [a, y] = argument.to_le_bytes();
        self.command(&format!("r a={a:02x}, y={y:02x}, pc={CALLER:04x}"))
            .map(drop)
    }

    /// Calls a routine between two ticks, and returns the seconds that it took.
    pub fn call(&mut self, routine: &str, argument: u16) -> Result<f64> {
        self.begin_call(routine, argument)?;
        self.run_to("frame_done")
    }

    /// What the last call left in A.
    pub fn result(&mut self) -> Result<u8> {
        self.peek_address(CALLER + 9)
    }

    /// The disk as a power cut would leave it now. A snapshot makes VICE write the track that is
    /// under the head to the image.
    pub fn disk(&mut self) -> Result<D64> {
        self.command("dump \"snapshot\"")?;
        Ok(formats::read_d64(self.folder.path().join(DISK))?)
    }
}

impl Drop for Bench<'_> {
    fn drop(&mut self) {
        // It may have quit already.
        let _ = self.vice.kill();
        let _ = self.vice.wait();
    }
}
