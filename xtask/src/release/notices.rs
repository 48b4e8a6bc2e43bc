//! The licences of the crates in the binary, which have to travel with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::package::Package;
use crate::tool::{cargo, output_of};

const PREFACE: &str = "\
Nibble64's sources, nibble64.prg and nibble64.d64 are under the MIT or the Apache 2.0 licence, as you
prefer. The nibble64 binary holds the crates below. One of them, resid-rs, is under the GNU General
Public License, version 3 or later, and so the binary as a whole is too: see LICENSE-GPL. Whoever
passes the binary on must also offer its source.
";
const LICENCE_FILES: [&str; 4] = ["LICENSE", "LICENCE", "COPYING", "NOTICE"];

/// A list of the crates, then each different licence text once.
pub fn text() -> Result<String> {
    let mut text = format!("{PREFACE}\n");
    let mut holders = BTreeMap::<String, Vec<String>>::new();
    for package in linked_packages()? {
        let licence = package.license.as_deref().unwrap_or("see below");
        writeln!(text, "{} {}: {licence}", package.name, package.version)?;
        for licence in licence_texts(&package.folder())? {
            holders
                .entry(licence)
                .or_default()
                .push(package.name.clone());
        }
    }
    for (licence, names) in holders {
        write!(text, "\n==== {} ====\n\n{licence}", names.join(", "))?;
    }
    Ok(text)
}

fn linked_packages() -> Result<Vec<Package>> {
    let tree = "tree --locked --package nibble64 --edges normal,no-proc-macro --prefix none";
    let tree = output_of(cargo().args(tree.split(' ')))?;
    let linked: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| line.split(" (").next())
        .collect();
    let mut packages = Package::all()?;
    packages.retain(|package| {
        let line = format!("{} v{}", package.name, package.version);
        package.source.is_some() && linked.contains(line.as_str())
    });
    Ok(packages)
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().to_uppercase();
        if LICENCE_FILES.iter().any(|start| name.starts_with(start)) && file.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(file.path())?).into_owned());
        }
    }
    Ok(texts)
}
