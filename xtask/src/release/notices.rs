//! The licences of the crates in the binary or the web page, which have to travel with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::package::Package;
use crate::tool::{cargo, output_of};

const PREFACE: &str = "\
Nibble64's sources, and the C64 program as a PRG or on a disk, are under the MIT or the Apache 2.0
licence, as you prefer. The nibble64 binary and the web page hold other crates too. One of them,
resid-rs, is under the GNU General Public License, version 3 or later, and so each of the two as a
whole is too: see LICENSE-GPL. Whoever passes one on must also offer its source.
";
const LICENCE_FILES: [&str; 4] = ["LICENSE", "LICENCE", "COPYING", "NOTICE"];

/// A list of the crates in a build of `root`, then each different licence text once.
pub fn text(root: &str, target: &str) -> Result<String> {
    let mut text = format!("{PREFACE}\n");
    let mut holders = BTreeMap::<String, Vec<String>>::new();
    for package in linked_packages(root, target)? {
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

fn linked_packages(root: &str, target: &str) -> Result<Vec<Package>> {
    let tree = "tree --locked --edges normal,no-proc-macro --prefix none";
    let tree =
        output_of(
            cargo()
                .args(tree.split(' '))
                .args(["--package", root, "--target", target]),
        )?;
    let linked: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| line.split(" (").next())
        .collect();
    let mut packages = Package::all_for(target)?;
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
