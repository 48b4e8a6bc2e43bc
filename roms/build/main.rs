//! Assembles the boot ROM, the game and the overlap race's entrants into `images.rs`.

mod assemble;
mod font;
mod room;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io, thread};

use assemble::Target;

const SOURCE_FOLDERS: [&str; 4] = ["include", "boot", "tetris", "unpacker"];
const PLAYABLE_VARIANTS: [&str; 3] = ["TUNED", "NIBBLE", "SCREEN"];
const RACE_ONLY_VARIANTS: [&str; 3] = ["WINDOWS", "GRID", "CELLS"];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    // For `cargo xtask changed-game`, which must not touch the real sources.
    println!("cargo::rerun-if-env-changed=NIBBLE64_ASSEMBLY");
    env::var_os("NIBBLE64_ASSEMBLY").map_or(Ok(()), env::set_current_dir)?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for folder in SOURCE_FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for sheet in font_sheets(Path::new(folder))? {
            let packed = out.join(sheet.with_extension("bin"));
            fs::create_dir_all(packed.parent().unwrap_or(&out))?;
            fs::write(packed, font::pack(&sheet, &fs::read_to_string(&sheet)?)?)?;
        }
    }
    let targets: Vec<Target> = targets().collect();
    let images: Result<String> = thread::scope(|scope| {
        let jobs = targets
            .iter()
            .map(|target| scope.spawn(|| target.assemble(&out)));
        let jobs: Vec<_> = jobs.collect();
        jobs.into_iter()
            .map(|job| job.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    });
    Ok(fs::write(out.join("images.rs"), images?)?)
}

fn targets() -> impl Iterator<Item = Target> {
    let with_variant = |prefix: &str, source, link_config, variant: &str| Target {
        name: format!("{prefix}_{variant}"),
        source,
        link_config,
        prelude: format!(".include \"variants.inc\"\nOVERLAP = OVERLAP_{variant}\n"),
    };
    let boot = Target {
        name: "BOOT_IMAGE".into(),
        source: "boot/main.s",
        link_config: "boot/link.cfg",
        prelude: String::new(),
    };
    let unpacker = Target {
        name: "UNPACKER_IMAGE".into(),
        source: "unpacker/main.s",
        link_config: "unpacker/link.cfg",
        prelude: String::new(),
    };
    let games = PLAYABLE_VARIANTS
        .map(|variant| with_variant("GAME", "tetris/main.s", "tetris/link.cfg", variant));
    let entrants = (PLAYABLE_VARIANTS.iter().chain(&RACE_ONLY_VARIANTS)).map(move |variant| {
        with_variant(
            "ENTRANT",
            "tetris/overlap/entrant.s",
            "tetris/overlap/entrant.cfg",
            variant,
        )
    });
    [boot, unpacker].into_iter().chain(games).chain(entrants)
}

fn font_sheets(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut sheets = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            sheets.extend(font_sheets(&path)?);
        } else if path
            .extension()
            .is_some_and(|extension| extension == "font")
        {
            sheets.push(path);
        }
    }
    Ok(sheets)
}
