//! The rows that are known to fail, kept in the repository so that a regression shows.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

/// A file that lists failing rows, one path a line.
pub struct KnownFailures {
    file: PathBuf,
    paths: BTreeSet<String>,
}

impl KnownFailures {
    /// Reads the list for the stock ROMs or the one for the built-in ROM.
    pub fn read(stock_roms: bool) -> Result<Self> {
        let roms = if stock_roms { "stock" } else { "builtin" };
        let file = crate::workspace().join(format!("xtask/src/conformance/failing-{roms}.txt"));
        let text = formats::read_text(&file, 1 << 20)?;
        let paths = text.split_whitespace().map(str::to_owned).collect();
        Ok(Self { file, paths })
    }

    /// Whether the row with this path is known to fail.
    pub fn contains(&self, path: &str) -> bool {
        self.paths.contains(path)
    }

    /// Notes a row's result, and says whether it is news.
    pub fn record(&mut self, path: &str, passed: bool) -> bool {
        if passed {
            self.paths.remove(path)
        } else {
            self.paths.insert(path.to_owned())
        }
    }

    /// Replaces the list in the repository.
    pub fn write(&self) -> Result<()> {
        let text: String = self.paths.iter().flat_map(|path| [path, "\n"]).collect();
        Ok(formats::write_atomically(&self.file, text.as_bytes())?)
    }
}
