//! Label files with one label a line. Each line tells its own dialect:
//!
//! | written by | line |
//! |---|---|
//! | ld65, VICE, `--vicelabels` | `al 000810 .start`, `al C:0815 .draw:inner` |
//! | ACME, 64tass | `start = $810 ; unused`, `N := 10`, `a.s:3:1: start = $810` |
//! | KickAssembler | `.label start=$810`, within `.namespace draw {` and `}` |
//!
//! Other lines, such as a VICE script's other commands, and values that are not 16-bit whole
//! numbers are passed over.

use super::label::{Collected, DEEPEST_SCOPE, Label, LabelKind};
use crate::{Error, Result, parse_number};

pub(super) fn parse(text: &str) -> Result<Vec<Label>> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        reader.line(line).map_err(|error| error.at_line(number))?;
    }
    Ok(reader.collected.labels)
}

#[derive(Default)]
struct Reader<'a> {
    collected: Collected,
    scopes: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) -> Result<()> {
        let line = line.split(';').next().unwrap_or(line);
        let line = line.split_once("//").map_or(line, |(code, _)| code).trim();
        let (line, opens_scope) = line
            .strip_suffix('{')
            .map_or((line, false), |rest| (rest, true));
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is = |wanted: &str| command.eq_ignore_ascii_case(wanted);

        let mut scope = rest.trim();
        if let Some((left, value)) = line.split_once('=') {
            let mut words = left.trim_end_matches(':').split_whitespace().rev();
            scope = words.next().unwrap_or_default();
            // What precedes the name is a directive or a source position, not a monitor command.
            if words
                .next()
                .is_none_or(|word| word.starts_with(['.', '!']) || word.ends_with(':'))
            {
                self.assignment(scope, value.trim())?;
            }
        } else if is("al") || is("add_label") {
            self.monitor_label(rest)?;
        } else if is("}") {
            self.scopes.pop();
        }

        if opens_scope {
            if self.scopes.len() == DEEPEST_SCOPE {
                return Err(Error::new(format!(
                    "scopes nest more than {DEEPEST_SCOPE} deep"
                )));
            }
            self.scopes.push(scope);
        }
        Ok(())
    }

    fn monitor_label(&mut self, arguments: &str) -> Result<()> {
        let mut words = arguments.split_whitespace();
        let (Some(place), Some(name)) = (words.next(), words.next()) else {
            return Err(Error::new("expected `al ADDRESS .NAME`"));
        };
        let (device, digits) = place.split_once(':').unwrap_or(("c", place));
        let value = u64::from_str_radix(digits.trim_start_matches('$'), 16)
            .map_err(|_| not_hexadecimal(place))?;
        // Other devices are disk drives, which have memory of their own.
        if device.eq_ignore_ascii_case("c") {
            self.add(name, value, LabelKind::Address)?;
        }
        Ok(())
    }

    fn assignment(&mut self, name: &str, value: &str) -> Result<()> {
        let digits = value.strip_prefix('$');
        let kind = if digits.is_some() {
            LabelKind::Address
        } else {
            LabelKind::Constant
        };
        if let Some(value) = parse_number(value) {
            self.add(name, value, kind)?;
        } else if let Some(digits) = digits
            && digits.chars().all(char::is_alphanumeric)
            && !digits.chars().all(|digit| digit.is_ascii_hexdigit())
        {
            return Err(not_hexadecimal(value));
        }
        Ok(())
    }

    fn add(&mut self, name: &str, value: u64, kind: LabelKind) -> Result<()> {
        let name = name.trim_start_matches('.');
        if let Ok(value) = u16::try_from(value)
            && !name.is_empty()
        {
            let name = if self.scopes.is_empty() {
                name.to_owned()
            } else {
                format!("{}.{name}", self.scopes.join("."))
            };
            self.collected.push(Label { name, value, kind })?;
        }
        Ok(())
    }
}

fn not_hexadecimal(text: &str) -> Error {
    Error::new(format!("`{text}` is not a hexadecimal address"))
}
