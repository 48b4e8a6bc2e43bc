//! The kinds of file that commands write, and how to tell one by its contents or its name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use formats::{D64, Prg, Script};
use tetris::bricks::BrickSet;

/// Enough of a file to tell its kind.
const HEAD: u64 = 256 << 10;
const RAM_SIZE: usize = 0x1_0000;

/// Endings that promise a format that no command writes.
const FOREIGN_ENDINGS: [&str; 32] = [
    "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "avif", "heic", "ico", "ppm", "pdf", "mp3", "ogg",
    "opus", "flac", "aac", "m4a", "aiff", "sid", "mp4", "mkv", "mov", "avi", "webm", "zip", "gz",
    "toml", "yaml", "brk", "p00", "t64", "crt",
];

/// What an output holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Gif,
    Wav,
    Ram,
    Program,
    Disk,
    Recording,
    Html,
    Svg,
    Junit,
    Lcov,
    SavedRun,
    Csv,
    Labels,
    Bricks,
    FoldedStacks,
}

impl Kind {
    /// Those that have a mark of their own come before those that merely lack one.
    const ALL: [Self; 16] = [
        Self::Png,
        Self::Gif,
        Self::Wav,
        Self::Recording,
        Self::Html,
        Self::Svg,
        Self::Junit,
        Self::Lcov,
        Self::SavedRun,
        Self::Csv,
        Self::Labels,
        Self::Bricks,
        Self::FoldedStacks,
        Self::Disk,
        Self::Ram,
        Self::Program,
    ];

    /// For a message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF animation",
            Self::Wav => "a WAV sound",
            Self::Ram => "a dump of RAM",
            Self::Program => "a C64 program",
            Self::Disk => "a D64 disk",
            Self::Recording => "a recording",
            Self::Html => "an HTML page",
            Self::Svg => "an SVG picture",
            Self::Junit => "a JUnit report",
            Self::Lcov => "an lcov report",
            Self::SavedRun => "a saved run",
            Self::Csv => "a table of calls",
            Self::Labels => "a VICE label file",
            Self::Bricks => "a set of bricks",
            Self::FoldedStacks => "a list of folded stacks",
        }
    }

    /// The endings that promise this kind.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Png => &["png"],
            Self::Gif => &["gif"],
            Self::Wav => &["wav"],
            Self::Program => &["prg"],
            Self::Disk => &["d64"],
            Self::Html => &["html", "htm"],
            Self::Svg => &["svg", "xml"],
            Self::Junit => &["xml"],
            Self::SavedRun => &["json"],
            Self::Csv => &["csv"],
            Self::Labels => &["lbl"],
            Self::Ram | Self::Recording | Self::Lcov | Self::Bricks | Self::FoldedStacks => &[],
        }
    }

    /// Whether a name leaves its reader expecting this kind, or nothing in particular.
    pub fn suits(self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_among = |endings: &[&str]| endings.iter().any(|&known| ending == known);
        let is_promise = is_among(&FOREIGN_ENDINGS)
            || Self::ALL.iter().any(|kind| is_among(kind.endings()))
            || (ending == "txt" && matches!(self, Self::Png | Self::Gif | Self::Wav));
        is_among(self.endings()) || !is_promise
    }

    /// Whether the file that is at `path` is empty or of this kind.
    pub fn may_replace(self, path: &Path) -> io::Result<bool> {
        let mut head = Vec::new();
        File::open(path)?.take(HEAD).read_to_end(&mut head)?;
        Ok(head.is_empty() || Self::ALL.into_iter().find(|kind| kind.fits(&head)) == Some(self))
    }

    fn fits(self, head: &[u8]) -> bool {
        let is_binary = head
            .iter()
            .any(|&byte| byte < b' ' && !byte.is_ascii_whitespace());
        let text = String::from_utf8_lossy(head);
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let begins = |mark: &str| {
            text.get(..mark.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(mark))
        };
        let is_xml_of = |root| begins(root) || (begins("<?xml") && text.contains(root));
        // The last line of a long file is cut short.
        let whole_lines = text.rsplit_once('\n').filter(|_| head.len() as u64 == HEAD);
        let mut lines = whole_lines
            .map_or(text, |(lines, _)| lines)
            .lines()
            .filter(|line| !line.is_empty());
        match self {
            Self::Png => head.starts_with(b"\x89PNG"),
            Self::Gif => head.starts_with(b"GIF8"),
            Self::Wav => head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WAVE"),
            Self::Ram => is_binary && head.len() == RAM_SIZE,
            Self::Program => is_binary && Prg::parse(head).is_ok(),
            Self::Disk => is_binary && D64::from_bytes(head.to_vec()).is_ok(),
            Self::Recording => Script::has_heading(text.as_bytes()),
            Self::Html => begins("<!doctype html") || begins("<html"),
            Self::Svg => is_xml_of("<svg"),
            Self::Junit => is_xml_of("<testsuite"),
            Self::Lcov => begins("TN:") || begins("SF:"),
            Self::SavedRun => begins("{") && text.contains("\"workload\""),
            Self::Csv => lines
                .next()
                .is_some_and(|header| header.ends_with(",cycles")),
            Self::Labels => !is_binary && lines.all(|line| line.starts_with("al ")),
            Self::Bricks => !begins("*.brk*") && text.parse::<BrickSet>().is_ok(),
            Self::FoldedStacks => !is_binary && lines.all(is_folded_stack),
        }
    }
}

/// Such as `main;draw 120`, and not `width = 120`, `set seed 120` or an instruction.
fn is_folded_stack(line: &str) -> bool {
    line.rsplit_once(' ').is_some_and(|(stack, count)| {
        let first = stack.split([';', '[']).next().unwrap_or(stack);
        let is_name = stack.contains(';') || !first.trim_end().contains(char::is_whitespace);
        count.parse::<u64>().is_ok()
            && is_name
            && !stack.ends_with('=')
            && !stack.starts_with(char::is_whitespace)
    })
}
