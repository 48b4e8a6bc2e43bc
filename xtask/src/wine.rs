//! Builds for Windows from Linux, and runs the result under Wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::binary::{self, Profile};
use crate::tool::{self, output_of, run_in};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
/// Under the target folder. The dependencies' settings differ from the native build's.
const FOLDER: &str = "windows";

/// Rust's standard library needs this function of Windows 10, which Wine 8 lacks.
const RANDOM_DLL: &str = "\
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
";

/// A Cargo command for the Windows binary's package. Its tests run under Wine.
pub fn cargo(action: &str, profile: Profile) -> Command {
    let mut cargo = tool::cargo();
    cargo.args([action, "--quiet", "--package=nibble64", "--target", TARGET]);
    cargo
        .arg("--target-dir")
        .arg(binary::target_folder().unwrap_or_default().join(FOLDER));
    cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    cargo.arg(match profile {
        // That halves the build. Those that the emulator needs have settings of their own.
        Profile::Debug => r#"--config=profile.dev.package."*".opt-level=0"#,
        Profile::Release => "--release",
    });
    cargo
}

/// Brings `nibble64.exe` up to date and returns its path.
pub fn build(profile: Profile) -> Result<PathBuf> {
    output_of(&mut cargo("build", profile))?;
    let target = binary::target_folder()?.join(FOLDER).join(TARGET);
    Ok(target.join(profile.folder()).join("nibble64.exe"))
}

/// A Windows of our own. Its server ends with the handle.
pub struct Wine(TempDir);

impl Wine {
    pub fn start() -> Result<Self> {
        let wine = Self(TempDir::new()?);
        let mut boot = Command::new("wine");
        wine.prepare(boot.args(["wineboot", "--init"]).env_remove("DISPLAY"));
        // Its services outlive it, and would hold a pipe open.
        let booted = boot.stdout(Stdio::null()).stderr(Stdio::null()).status();
        booted.context("cannot run wine")?;
        // They must not go on without a display, either.
        wine.server("--wait")?;
        let system = wine.0.path().join("drive_c/windows/system32");
        fs::write(system.join("random.c"), RANDOM_DLL)?;
        let arguments = "-shared random.c -o bcryptprimitives.dll";
        run_in(&system, "x86_64-w64-mingw32-gcc", arguments)?;
        Ok(wine)
    }

    /// Keeps it running between programs, on `display`.
    pub fn stay_on(&self, display: &str) -> Result<()> {
        self.server("--persistent")?;
        let mut first = Command::new("wine");
        self.prepare(first.args(["cmd", "/c", "exit"]).env("DISPLAY", display));
        first.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        Ok(())
    }

    /// Makes `command`'s Wine this one.
    pub fn prepare(&self, command: &mut Command) {
        command
            .env("WINEPREFIX", self.0.path())
            .env("WINEDEBUG", "-all");
        // It would otherwise offer to download .NET and a browser.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    }

    /// Makes one of the program's folders, `data` or `config`, lead to `folder`.
    pub fn redirect(&self, name: &str, folder: &Path) -> Result<()> {
        for user in fs::read_dir(self.0.path().join("drive_c/users"))? {
            let own = user?.path().join("AppData/Roaming/nibble64");
            fs::create_dir_all(&own)?;
            output_of(Command::new("ln").arg("-s").arg(folder).arg(own.join(name)))?;
        }
        Ok(())
    }

    fn server(&self, order: &str) -> Result<()> {
        let mut server = Command::new("wineserver");
        self.prepare(
            server
                .arg(order)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        server.status().map(drop).context("cannot run wineserver")
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.server("--kill");
    }
}
