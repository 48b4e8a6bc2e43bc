//! The listing that `acme -r` writes, which has lines but no labels:
//!
//! ```text
//! ; ******** Source: main.a
//!      4  080d a200               start   ldx #0
//! ```

use super::source::{Content, Level, SourceFile, SourceMap, Span};

const HEADING: &str = "; ******** Source:";
/// ACME's ways of writing bytes that are not instructions. `!binary` often holds code.
const DATA: [&str; 22] = [
    "by", "byte", "8", "08", "wo", "word", "16", "le16", "be16", "24", "32", "h", "hex", "tx",
    "text", "raw", "pet", "scr", "scrxor", "fi", "fill", "skip",
];

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with(HEADING)
}

pub(super) fn parse(text: &str) -> SourceMap {
    let mut files: Vec<SourceFile> = Vec::new();
    let mut spans: Vec<Span> = Vec::new();
    let mut last_was_cut = false;
    for line in text.lines() {
        if let Some(name) = line.trim().strip_prefix(HEADING) {
            files.push(SourceFile::named(name.trim()));
        } else if let Some((span, is_cut)) = span(line, files.len()) {
            // A long line shows only its first bytes, and lasts until the next.
            let start = *span.addresses.start();
            if let Some(last) = spans.last_mut().filter(|_| last_was_cut)
                && (1..0x1000).contains(&start.wrapping_sub(*last.addresses.end()))
                && start > *last.addresses.end()
            {
                last.addresses = *last.addresses.start()..=start - 1;
            }
            spans.push(span);
            last_was_cut = is_cut;
        }
    }
    SourceMap::new(files, spans)
}

/// The bytes of a line in the last of so many `files`, and whether there are more than it shows.
fn span(line: &str, files: usize) -> Option<(Span, bool)> {
    // A line that makes no bytes has its source much further to the right.
    let (number, rest) = line.trim_start().split_once("  ")?;
    let (address, rest) = rest.split_once(' ')?;
    let digits = rest.bytes().take_while(u8::is_ascii_hexdigit).count();
    let source = rest[digits..].split(';').next()?;
    let mut directives = source
        .split_whitespace()
        .filter_map(|word| word.split_once('!'));
    let is_data = directives.any(|(_, name)| DATA.contains(&name.to_ascii_lowercase().as_str()));
    let span = Span {
        addresses: Span::addresses(u64::from_str_radix(address, 16).ok()?, digits as u64 / 2)?,
        file: files.checked_sub(1)?,
        line: number.parse().ok()?,
        level: Level::Assembly,
        content: if is_data {
            Content::Data
        } else {
            Content::Code
        },
    };
    Some((span, source.starts_with("...")))
}
