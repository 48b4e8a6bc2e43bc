//! Installs the binary in each way that users can, and tries it outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::Value;

use super::{VERSION, cargo, dist, fresh_folder, output_of};
use crate::binary::{self, Profile};

const LIBRARIES: [&str; 8] = [
    "nibble64-c64",
    "nibble64-d64",
    "nibble64-formats",
    "nibble64-harness",
    "nibble64-inputs",
    "nibble64-roms",
    "nibble64-tetris",
    "nibble64-frontend",
];
/// What every Linux has. X11 and the sound system are looked for only when a window opens.
const BASE_LIBRARIES: [&str; 7] = [
    "linux-vdso",
    "ld-linux",
    "libc.",
    "libm.",
    "libdl.",
    "libpthread.",
    "libgcc_s.",
];

/// Check that an installed binary plays and benchmarks outside the checkout
#[derive(clap::Args)]
pub struct Args {
    /// The ways to install [default: all]
    ways: Vec<Way>,
    /// Build as users do. Otherwise the dev profile's dependencies are reused, which is much quicker
    #[arg(long)]
    release: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Way {
    /// `cargo install --locked --git`
    Git,
    /// The crates from `cargo package`
    Crates,
    /// The archive from `cargo xtask dist`
    Archive,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let ways = if self.ways.is_empty() {
            Way::value_variants()
        } else {
            &self.ways
        };
        for way in ways {
            let root = tempfile::tempdir()?;
            let installed = match way {
                Way::Git => self.install_from_git(root.path())?,
                Way::Crates => self.install_from_crates(root.path())?,
                Way::Archive => self.unpack_archive(root.path())?,
            };
            plays_and_benchmarks(&installed)?;
            if cfg!(target_os = "linux") {
                links_only_base_libraries(&installed)?;
            }
            println!("{way:?}: plays and benchmarks");
        }
        Ok(())
    }

    /// The repository is a snapshot of the checkout, which may be shallow or have changes.
    fn install_from_git(&self, root: &Path) -> Result<PathBuf> {
        let repository = fresh_folder(binary::target_folder()?.join("install-check/git"))?;
        output_of(
            Command::new("git")
                .args(["init", "--quiet"])
                .arg(&repository),
        )?;
        for step in [
            "add --all",
            "commit --quiet --no-gpg-sign --no-verify --message=Snapshot",
        ] {
            let mut git = Command::new("git");
            git.args(["-c", "user.name=xtask", "-c", "user.email=xtask@localhost"])
                .args(step.split(' '))
                .env("GIT_DIR", repository.join(".git"))
                .env("GIT_WORK_TREE", ".")
                .current_dir(crate::workspace());
            output_of(&mut git)?;
        }
        let url = format!("file://{}", repository.display());
        output_of(self.cargo_install(root)?.args(["--git", &url, "nibble64"]))?;
        Ok(binary::path_in(&root.join("bin")))
    }

    /// The unpacked libraries stand in for the registry's.
    fn install_from_crates(&self, root: &Path) -> Result<PathBuf> {
        let mut package = cargo();
        package.args([
            "package",
            "--quiet",
            "--locked",
            "--no-verify",
            "--allow-dirty",
        ]);
        output_of(package.args(packages().map(|name| format!("--package={name}"))))?;
        let unpacked = |name: &str| root.join(format!("{name}-{VERSION}"));
        for name in packages() {
            let file = format!("package/{name}-{VERSION}.crate");
            unpack(&binary::target_folder()?.join(file), root)?;
            require(&unpacked(name), &["LICENSE-MIT", "LICENSE-APACHE"])?;
        }
        let patches = LIBRARIES.map(|name| {
            format!(
                "--config=patch.crates-io.{name}.path='{}'",
                unpacked(name).display()
            )
        });
        let mut install = self.cargo_install(root)?;
        // A packaged crate has lost the workspace's profiles, without which nothing is reused.
        if !self.release {
            install
                .arg("--config")
                .arg(crate::workspace().join("Cargo.toml"));
        }
        output_of(
            install
                .args(patches)
                .arg("--path")
                .arg(unpacked("nibble64")),
        )?;
        Ok(binary::path_in(&root.join("bin")))
    }

    fn unpack_archive(&self, root: &Path) -> Result<PathBuf> {
        let profile = if self.release {
            Profile::Release
        } else {
            Profile::Debug
        };
        unpack(&dist::archive(dist::System::This, profile)?, root)?;
        let folder = root.join(dist::System::This.name());
        require(
            &folder,
            &[
                "README.md",
                "LICENSE-MIT",
                "LICENSE-GPL",
                "NOTICES.txt",
                "index.html",
                "completions/_nibble64",
            ],
        )?;
        let installed = binary::path_in(&folder);
        for game in ["nibble64.prg", "nibble64.d64"] {
            let ticks = "--headless --labels nibble64.lbl --until frame_done:50 --frames 1000";
            let mut run = Command::new(&installed);
            output_of(
                run.args(["run", game])
                    .args(ticks.split(' '))
                    .current_dir(&folder),
            )?;
        }
        Ok(installed)
    }

    fn cargo_install(&self, root: &Path) -> Result<Command> {
        let mut install = cargo();
        install.args(["install", "--locked", "--root"]).arg(root);
        if self.release {
            return Ok(install);
        }
        install
            .args(["--debug", "--target-dir"])
            .arg(binary::target_folder()?);
        // Cargo would take the checkout's builds of our own crates for up-to-date ones, whatever the
        // sources. A harmless setting that no other build has had makes it compile them.
        let unique = UNIX_EPOCH.elapsed()?.as_secs();
        let afresh = |name| format!("--config=profile.dev.package.{name}.codegen-units={unique}");
        install
            .args(packages().map(afresh))
            .env("CARGO_INCREMENTAL", "0");
        Ok(install)
    }
}

fn packages() -> impl Iterator<Item = &'static str> {
    LIBRARIES.into_iter().chain(["nibble64"])
}

fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    output_of(
        Command::new("tar")
            .arg("-xzf")
            .arg(archive)
            .current_dir(folder),
    )
    .map(drop)
}

fn require(folder: &Path, files: &[&str]) -> Result<()> {
    for file in files.iter().map(|file| folder.join(file)) {
        ensure!(file.is_file(), "{} is missing", file.display());
    }
    Ok(())
}

fn plays_and_benchmarks(installed: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let json = |arguments: &str| -> Result<Value> {
        let mut command = Command::new(installed);
        let printed = output_of(command.args(arguments.split(' ')).current_dir(&folder))?;
        Ok(serde_json::from_str(&printed)?)
    };
    let game = json(
        "play --mode sprint --left cpu4 --seed 1 --headless --frames 1000 --wav game.wav --json",
    )?;
    ensure!(
        game["lines"].as_u64() > Some(0),
        "the computer cleared no line: {game}"
    );
    let tuned = &json("bench overlap --json")?["variants"][0];
    ensure!(
        tuned["wrong"] == 0 && tuned["max"].as_u64() > Some(0),
        "the race went wrong: {tuned}"
    );
    Ok(())
}

/// Linking any other library would take its development package.
fn links_only_base_libraries(installed: &Path) -> Result<()> {
    for line in output_of(Command::new("ldd").arg(installed))?.lines() {
        let is_base = BASE_LIBRARIES.iter().any(|name| line.contains(name));
        ensure!(is_base, "the binary needs {}", line.trim());
    }
    Ok(())
}
