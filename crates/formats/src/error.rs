//! The one error that every reader and writer here returns.

use std::fmt;
use std::path::{Path, PathBuf};

/// How many bytes of each end of a long cause are kept.
const KEPT_END: usize = 400;

/// The result of reading or writing a file.
pub type Result<T> = std::result::Result<T, Error>;

/// What is wrong with a file. It prints as one line: `file:line: cause`.
///
/// Parsers work on text or bytes and know only the line; whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file at fault, where there is one.
    pub file: Option<PathBuf>,
    /// The line at fault, counted from 1.
    pub line: Option<usize>,
    /// What is wrong, in the user's terms.
    pub cause: String,
}

impl Error {
    /// An error with no place yet. The cause may quote any text: it is made one short line.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self {
            file: None,
            line: None,
            cause: one_line(&cause.to_string()),
        }
    }

    /// Names the line, counted from 1.
    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self
        }
    }

    /// Names the file.
    #[must_use]
    pub fn in_file(self, file: impl AsRef<Path>) -> Self {
        Self {
            file: Some(file.as_ref().to_owned()),
            ..self
        }
    }
}

/// Leaves out the middle of a long text, and spells out characters that a terminal would obey.
fn one_line(text: &str) -> String {
    let (start, rest) = text.split_at(text.floor_char_boundary(KEPT_END));
    let end = &rest[rest.ceil_char_boundary(rest.len().saturating_sub(KEPT_END))..];
    let gap = if end.len() < rest.len() { "..." } else { "" };
    printable(&[start, gap, end].concat())
}

/// `text` with the characters that a terminal would obey spelled out, as in `\n` and `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{}:{line}: ", file.display())?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_is_one_short_line_whatever_it_quotes() {
        assert_eq!(Error::new("`a\n\x1b[2J`").cause, r"`a\n\u{1b}[2J`");
        let long = Error::new(format!("`{}` is unknown", "é".repeat(9999))).cause;
        assert!(long.len() < 3 * KEPT_END && long.contains("é...é"));
        assert!(long.starts_with("`é") && long.ends_with("é` is unknown"));
    }
}
