//! The check that every command makes of the files that it is about to write.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use harness::RomFiles;

/// What users write themselves or build. An output with such a name is one whose own name was
/// forgotten, as in `test --junit *.toml`.
const PRECIOUS: [&str; 12] = [
    "prg", "p00", "d64", "toml", "brk", "dbg", "s", "a", "asm", "inc", "c", "h",
];

/// Refuses, before the work and not after it, an output that cannot be written or that would
/// replace an input, another output, or someone's program or source.
pub fn check_outputs(
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> anyhow::Result<()> {
    check_export(None, outputs, inputs)
}

/// [`check_outputs`] for a command that also writes a `program`, and so may replace one.
pub fn check_export(
    program: Option<&Path>,
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> anyhow::Result<()> {
    let inputs: Vec<_> = inputs.into_iter().collect();
    let mut places = Vec::new();
    let outputs: Vec<_> = outputs.into_iter().collect();
    let outputs = outputs.iter().map(AsRef::as_ref);
    for output in program.into_iter().chain(outputs) {
        let name = output.display();
        let is_input = inputs
            .iter()
            .any(|input| formats::is_same_file(input, output));
        ensure!(
            !is_input,
            "{name}: is an input, and will not be overwritten"
        );
        let place = place_of(output).map_err(|error| formats::io_error("write", output, &error))?;
        ensure!(!places.contains(&place), "{name}: is named for two outputs");
        places.push(place);
        let extension = output.extension().unwrap_or_default();
        let is_precious = PRECIOUS
            .iter()
            .any(|own| extension.eq_ignore_ascii_case(own));
        ensure!(
            !is_precious || !output.exists() || program == Some(output),
            "{name}: will not be overwritten with another kind of file; is an output's name missing?"
        );
        formats::check_writable(output)?;
    }
    Ok(())
}

/// The files that `--roms` reads from its folder.
pub fn rom_files(folder: Option<&Path>) -> formats::Result<Vec<PathBuf>> {
    RomFiles::read_for(folder)
}

/// Creates the first free `NAME-N.EXT` for `NAME.EXT`, so that no other process can take it.
pub fn claim_numbered(like: &Path) -> formats::Result<PathBuf> {
    let mut number = 1;
    loop {
        let mut name = like.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let path = like
            .with_file_name(name)
            .with_added_extension(like.extension().unwrap_or_default());
        match std::fs::File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(formats::io_error("write", &path, &error)),
        }
    }
}

/// One spelling for a file that need not exist yet, in a folder that must.
fn place_of(output: &Path) -> io::Result<PathBuf> {
    let output = std::path::absolute(output)?;
    match output.parent().zip(output.file_name()) {
        Some((folder, name)) => Ok(folder.canonicalize()?.join(name)),
        None => Err(io::ErrorKind::IsADirectory.into()),
    }
}
