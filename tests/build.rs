//! Assembles the programs in `src/programs` and `src/measuring/programs` into PRG and label files.

#[path = "src/programs/layout.rs"]
mod layout;

use std::path::PathBuf;
use std::{env, fs};

use asm198x::debug198x::{DebugInfo, SymbolKind};
use asm198x::source::FsLoader;

const INCLUDE_FOLDER: &str = "../roms/include";
const MEASURED_FOLDER: &str = "src/measuring/programs";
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
    let listed = PROGRAMS.map(|[name, source, definitions]| {
        [
            name.into(),
            format!("src/programs/{source}.s"),
            definitions.into(),
        ]
    });
    let mut programs = Vec::from(listed);
    println!("cargo::rerun-if-changed={MEASURED_FOLDER}");
    for file in fs::read_dir(MEASURED_FOLDER)? {
        let name = file?.file_name().display().to_string().replace(".s", "");
        programs.push([
            name.clone(),
            format!("{MEASURED_FOLDER}/{name}.s"),
            String::new(),
        ]);
    }
    for [name, source, definitions] in programs {
        println!("cargo::rerun-if-changed={source}");
        let includes =
            ["c64.inc", "basic_start.inc", &source].map(|file| format!(".include \"{file}\"\n"));
        let root = format!("{addresses}{definitions}\n{}", includes.concat());
        let (program, debug) =
            asm198x::assemble_ca65_files_debug_with_config(&root, "root.s", &loader, LINK_CONFIG)
                .map_err(|failure| format!("{source}: {}", failure.error))?;
        fs::write(out.join(format!("{name}.prg")), program.bytes)?;
        fs::write(out.join(format!("{name}.lbl")), labels(&debug))?;
    }
    Ok(())
}

/// The labels as `name = $0810`, and the constants as `name = 10`.
fn labels(debug: &DebugInfo) -> String {
    let base = |id| debug.sections.iter().find(|section| section.id == id)?.base;
    let lines = debug.symbols.iter().map(|symbol| match symbol.kind {
        SymbolKind::Const { value } => format!("{} = {value}\n", symbol.name),
        SymbolKind::Label {
            section, offset, ..
        }
        | SymbolKind::Entry {
            section, offset, ..
        } => {
            format!(
                "{} = ${:x}\n",
                symbol.name,
                base(section).unwrap_or(0) + offset
            )
        }
    });
    // The assembler's own names, as for `:`, have a control character.
    lines.filter(|line| !line.contains('\x01')).collect()
}
