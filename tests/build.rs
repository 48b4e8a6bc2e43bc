//! Assembles the programs in `src/programs` into PRG files.

#[path = "src/programs/layout.rs"]
mod layout;

use std::path::PathBuf;
use std::{env, fs};

use asm198x::source::FsLoader;

const INCLUDE_FOLDER: &str = "../roms/include";
/// Everything goes in one block, from BASIC's start on.
const LINK_CONFIG: &str = "
    MEMORY { ALL: start = $07ff, size = $c801, file = %O; }
    SEGMENTS {
        LOADADDR: load = ALL, type = ro;
        STARTUP: load = ALL, type = rw;
        CODE: load = ALL, type = rw;
    }";

/// The name of each PRG, the source that it comes from, and what is defined before that.
const PROGRAMS: [[&str; 3]; 6] = [
    ["exit_at_once", "exit_at_once", ""],
    ["key_probe", "key_probe", ""],
    ["multiplexer", "multiplexer", ""],
    ["screen_rewriter", "screen_rewriter", ""],
    ["scramble_pal", "scramble", "LINE_CYCLES = 63"],
    ["scramble_ntsc", "scramble", "LINE_CYCLES = 65"],
];

/// Lines of assembly that give names from `layout` their values.
macro_rules! define {
    ($($name:ident),*) => {
        [$(format!("{} = {}\n", stringify!($name), layout::$name)),*].concat()
    };
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let loader = FsLoader::new(".", vec![INCLUDE_FOLDER.into()]);
    println!("cargo::rerun-if-changed={INCLUDE_FOLDER}");
    let addresses = define!(SPACE_PRESSES, INTERRUPT_LOG, BODY, NOISE, SCRATCH);
    for [name, source, definitions] in PROGRAMS {
        let source = format!("src/programs/{source}.s");
        println!("cargo::rerun-if-changed={source}");
        let includes =
            ["c64.inc", "basic_start.inc", &source].map(|file| format!(".include \"{file}\"\n"));
        let root = format!("{addresses}{definitions}\n{}", includes.concat());
        let program =
            asm198x::assemble_ca65_files_with_config(&root, "root.s", &loader, LINK_CONFIG)
                .map_err(|failure| format!("{source}: {}", failure.error))?;
        fs::write(out.join(format!("{name}.prg")), program.bytes)?;
    }
    Ok(())
}
