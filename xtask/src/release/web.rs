//! `cargo xtask web`: the game as one web page.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Map, json};
use tetris::{Scores, TableId};

use super::{cargo, fresh_folder, notices, output_of};
use crate::binary::{self, Profile};

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGE: &str = "nibble64-web";
const MOST_BYTES: usize = 2_000_000;
const LICENCES: [&str; 3] = [
    "crates/nibble64/LICENSE-GPL",
    "LICENSE-MIT",
    "LICENSE-APACHE",
];

/// Write the game as one web page, target/web/index.html
#[derive(clap::Args)]
pub struct Args {
    /// Also lint it, play it in Chromium, and leave screenshots in target/web-check
    #[arg(long)]
    check: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let page = page()?;
        println!("{}: {} bytes", page.display(), page.metadata()?.len());
        if self.check { check(&page) } else { Ok(()) }
    }
}

fn sources() -> PathBuf {
    crate::workspace().join("crates/web")
}

/// Makes the page and returns its path.
pub fn page() -> Result<PathBuf> {
    let read = |name: &str| fs::read_to_string(sources().join("page").join(name));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&wasm()?, 9);
    let html = read("index.html")?
        .replace("{{style}}", &read("style.css")?)
        .replace("{{modules}}", &import_map()?)
        .replace("{{wasm}}", &BASE64_STANDARD.encode(packed))
        .replace(
            "{{licence}}",
            &licence()?.replace('&', "&amp;").replace('<', "&lt;"),
        );
    ensure!(
        html.len() <= MOST_BYTES,
        "the page has {} bytes",
        html.len()
    );
    let page = fresh_folder(binary::target_folder()?.join("web"))?.join("index.html");
    fs::write(&page, html)?;
    Ok(page)
}

fn wasm() -> Result<Vec<u8>> {
    // Most of the SID's time goes to a filter that vectorises.
    let simd = format!(r#"--config=target.{TARGET}.rustflags=["-Ctarget-feature=+simd128"]"#);
    let mut build = cargo();
    build.args(["rustc", "--quiet", "--crate-type=cdylib", "--profile=wasm"]);
    output_of(build.args(["--package", PACKAGE, "--target", TARGET, &simd]))?;
    Ok(fs::read(
        binary::target_folder()?.join(TARGET).join("wasm/web.wasm"),
    )?)
}

/// Has each script inside its own address, so that they stay modules without a bundler.
fn import_map() -> Result<String> {
    let mut imports = Map::new();
    for file in fs::read_dir(sources().join("page"))? {
        let file = file?;
        let name = format!("page/{}", file.file_name().display());
        if name.ends_with(".js") {
            let script = BASE64_STANDARD.encode(fs::read(file.path())?);
            imports.insert(name, format!("data:text/javascript;base64,{script}").into());
        }
    }
    Ok(json!({ "imports": imports }).to_string())
}

fn licence() -> Result<String> {
    let mut text = notices::text(PACKAGE, TARGET)?;
    for file in LICENCES.map(|file| crate::workspace().join(file)) {
        let name = file.file_name().unwrap_or_default().display();
        text += &format!("\n==== {name} ====\n\n{}", fs::read_to_string(&file)?);
    }
    Ok(text)
}

fn check(page: &Path) -> Result<()> {
    let npm =
        |arguments: &[&str]| output_of(Command::new("npm").args(arguments).current_dir(sources()));
    npm(&["ci", "--no-audit", "--no-fund"])?;
    npm(&["run", "lint"])?;
    let folder = fresh_folder(binary::target_folder()?.join("web-check"))?;
    let mut play = Command::new("node");
    play.arg(sources().join("checks/play.js"))
        .current_dir(&folder);
    let played = play
        .arg(page)
        .arg(binary::build(Profile::Debug)?)
        .status()?;
    ensure!(played.success(), "the page failed its checks");

    for (disk, expected) in [
        ("keys.d64", &["ADA", "BOB", "EVE"][..]),
        ("brought.d64", &["ADA", "BOB", "EVE"]),
        ("touch.d64", &["A"]),
    ] {
        let scores = Scores::saved_on(&formats::read_d64(folder.join(disk))?)?;
        let table = scores.table(TableId::MARATHON);
        let mut names: Vec<_> = table.iter().map(|entry| entry.name.as_str()).collect();
        names.sort_unstable();
        ensure!(names == expected, "{disk} has {table:?}");
        println!("ok: {disk} has the scores of {}", names.join(", "));
    }
    Ok(())
}
