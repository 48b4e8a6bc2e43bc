//! The text of source lines.

use formats::{SourceLine, printable, read_text};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const FILE_LIMIT: usize = 16 << 20;
const LONGEST_BRIEF: usize = 72;

/// Reads each source file when a line of it is first asked for.
#[derive(Clone, Default)]
pub(crate) struct SourceText(HashMap<PathBuf, Vec<String>>);

impl SourceText {
    /// The line, safe to print, unless its file is gone or has become shorter.
    pub fn of(&mut self, line: SourceLine) -> Option<String> {
        let path = line.file.path.as_ref()?;
        let lines = self.0.entry(path.clone()).or_insert_with(|| read(path));
        lines.get(line.number.checked_sub(1)? as usize).cloned()
    }
}

fn read(path: &Path) -> Vec<String> {
    let text = read_text(path, FILE_LIMIT).unwrap_or_default();
    let line = |line: &str| printable(line.replace('\t', "    ").trim_end());
    text.lines().map(line).collect()
}

/// A line with its spaces closed up, cut to fit beside other columns.
pub(crate) fn brief(text: &str) -> String {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    match text.char_indices().nth(LONGEST_BRIEF) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
