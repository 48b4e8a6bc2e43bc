//! File names as programs send them: `@0:NAME,S,W`.

use super::status::Status;
use d64::{FileKind, NAME_LENGTH, PADDING};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Read,
    Write,
    Append,
}

/// What a program asks for as it opens a file.
pub struct FileName<'a> {
    pub name: &'a [u8],
    pub replace: bool,
    pub kind: Option<FileKind>,
    pub mode: Mode,
}

impl<'a> FileName<'a> {
    pub fn parse(text: &'a [u8]) -> Result<Self, Status> {
        // A record's length is one byte, which may be a comma or a colon.
        let (text, record_length) = match text {
            [name @ .., b',', length] if name.ends_with(b",L") => (name, Some(*length)),
            _ => (text, None),
        };
        let (prefix, rest) = split_prefix(text)?;
        let mut parts = rest.split(|&byte| byte == b',');
        let name = shortened(parts.next().unwrap_or_default());
        let mut file = Self {
            name,
            replace: prefix.starts_with(b"@"),
            kind: None,
            mode: Mode::Read,
        };
        // Only the first letter counts, so `,SEQ,WRITE` works too.
        for &letter in parts.filter_map(<[u8]>::first) {
            match letter {
                b'W' => file.mode = Mode::Write,
                b'A' => file.mode = Mode::Append,
                _ => file.kind = kind_from_letter(letter).or(file.kind),
            }
        }
        if let Some(record_length) = record_length {
            file.kind = Some(FileKind::Relative { record_length });
        }
        if name.is_empty() {
            Err(Status::NoName)
        } else {
            Ok(file)
        }
    }
}

/// The type that a name's `,S`, `,P`, `,U` or `,L` stands for. A record length of 0 is any.
pub fn kind_from_letter(letter: u8) -> Option<FileKind> {
    match letter {
        b'S' => Some(FileKind::Sequential),
        b'P' => Some(FileKind::Program),
        b'U' => Some(FileKind::User),
        b'L' => Some(FileKind::Relative { record_length: 0 }),
        _ => None,
    }
}

/// Splits at the colon, if there is one. What comes before it may end in the drive's number.
pub fn split_prefix(text: &[u8]) -> Result<(&[u8], &[u8]), Status> {
    match split_at(text, b':') {
        Some(([.., b'1'..=b'9'], _)) => Err(Status::NoSuchDrive),
        Some(parts) => Ok(parts),
        None => Ok((&[], text)),
    }
}

/// What comes before the first `separator`, and what comes after it.
pub fn split_at(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let place = text.iter().position(|&byte| byte == separator)?;
    Some((&text[..place], &text[place + 1..]))
}

/// As much of a name as the directory keeps.
pub fn shortened(name: &[u8]) -> &[u8] {
    let name = split_at(name, PADDING).map_or(name, |(name, _)| name);
    &name[..name.len().min(NAME_LENGTH)]
}

/// Checks a name that is to be written to the directory.
pub fn check_new_name(name: &[u8]) -> Result<(), Status> {
    if name.contains(&b'*') || name.contains(&b'?') {
        Err(Status::WildcardInName)
    } else {
        Ok(())
    }
}
