//! `cargo xtask ca65`: the build's assembler is young, so real ca65 and ld65 must give its bytes.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use roms::Image;

use crate::tool::output_of;

/// Check that ca65 and ld65 build every ROM and PRG to the same bytes as we do
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        for image in roms::all() {
            let (name, ours) = (image.recipe.name, image.bytes);
            let theirs = assemble(image).with_context(|| name)?;
            let same = ours
                .iter()
                .zip(&theirs)
                .take_while(|(ours, theirs)| ours == theirs);
            ensure!(
                ours == theirs,
                "{name} differs from ca65's at byte {}",
                same.count()
            );
            println!("{name}: the same {} bytes", ours.len());
        }
        Ok(())
    }
}

/// What ca65 and ld65 make of the image's sources.
fn assemble(image: &Image) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let sources = Path::new(roms::SOURCE_FOLDER);
    fs::write(folder.path().join("root.s"), image.recipe.source)?;

    let mut ca65 = Command::new("ca65");
    ca65.arg("-I")
        .arg(sources)
        .arg("-I")
        .arg(sources.join("include"));
    ca65.args(["--bin-include-dir", roms::PACKED_FONT_FOLDER, "root.s"]);
    let mut ld65 = Command::new("ld65");
    ld65.arg("-C").arg(sources.join(image.recipe.link_config));
    ld65.args(["-o", "out.bin", "root.o"]);
    for mut tool in [ca65, ld65] {
        output_of(tool.current_dir(&folder))?;
    }
    Ok(fs::read(folder.path().join("out.bin"))?)
}
