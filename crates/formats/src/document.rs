//! TOML values that know their place in the file, so that every complaint has a line.

use crate::{Error, Result, did_you_mean};
use std::fmt::Display;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A parsed TOML file.
pub struct Document<'a> {
    root: Spanned<DeValue<'a>>,
    line_starts: Vec<usize>,
}

impl<'a> Document<'a> {
    /// A fault in the syntax is named with its line.
    pub fn parse(text: &'a str) -> Result<Self> {
        let line_starts: Vec<_> = [0]
            .into_iter()
            .chain(text.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        let table = DeTable::parse(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            Error::new(error.message().replace('\n', "; ")).at_line(line_at(&line_starts, at))
        })?;
        Ok(Self {
            root: Spanned::new(table.span(), DeValue::Table(table.into_inner())),
            line_starts,
        })
    }

    /// The table of everything in the file.
    pub fn root(&self) -> Value<'_> {
        Value {
            key: "",
            value: &self.root,
            line_starts: &self.line_starts,
        }
    }
}

fn line_at(line_starts: &[usize], offset: usize) -> usize {
    line_starts.partition_point(|&start| start <= offset)
}

/// A value in a [`Document`].
#[derive(Clone, Copy)]
pub struct Value<'a> {
    /// The key that it, or the array that holds it, stands under.
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
    line_starts: &'a [usize],
}

impl<'a> Value<'a> {
    /// Where it starts, counted from 1.
    pub fn line(self) -> usize {
        line_at(self.line_starts, self.value.span().start)
    }

    /// Whether its key is `name`, in any letter case.
    pub fn is_named(self, name: &str) -> bool {
        self.key.eq_ignore_ascii_case(name)
    }

    /// A complaint at its line.
    pub fn error(self, cause: impl Display) -> Error {
        Error::new(cause).at_line(self.line())
    }

    /// A complaint that it is not what was `wanted`.
    pub fn must_be(self, wanted: impl Display) -> Error {
        self.error(format!("`{}` must be {wanted}", self.key))
    }

    /// A complaint that its key is none of `known`.
    pub fn unknown_key<'k>(self, known: impl IntoIterator<Item = &'k str>) -> Error {
        let known: Vec<_> = known.into_iter().collect();
        let near = did_you_mean(self.key, known.iter().copied());
        let advice = if near.is_empty() {
            format!("; the keys here are {}", known.join(", "))
        } else {
            near
        };
        self.error(format!("unknown key `{}`{advice}", self.key))
    }

    /// A table's values, in the file's order.
    pub fn entries(self) -> Result<Vec<Self>> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.must_be("a table"))?;
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, value)| Self {
                key: key.get_ref(),
                value,
                ..self
            })
            .collect();
        entries.sort_by_key(|entry| entry.value.span().start);
        Ok(entries)
    }

    /// A table's value for each of `keys`, in any letter case. Any other key is an error.
    pub fn fields<const N: usize>(self, keys: [&str; N]) -> Result<[Option<Self>; N]> {
        let mut fields = [None; N];
        for entry in self.entries()? {
            let index = keys.iter().position(|key| entry.is_named(key));
            let field = &mut fields[index.ok_or_else(|| entry.unknown_key(keys))?];
            if field.replace(entry).is_some() {
                return Err(entry.error(format!("`{}` is set twice", entry.key)));
            }
        }
        Ok(fields)
    }

    /// An array's elements, or any other value on its own.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(array) => array.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    /// The string, if it is one.
    pub fn as_text(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    /// The string that it must be.
    pub fn text(self) -> Result<&'a str> {
        self.as_text().ok_or_else(|| self.must_be("a string"))
    }

    /// The whole number, if it is one.
    pub fn as_integer(self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    /// `true` or `false`, if it is either.
    pub fn as_bool(self) -> Option<bool> {
        self.value.get_ref().as_bool()
    }

    /// The whole number, 0 or more, that it must be.
    pub fn count(self) -> Result<u64> {
        self.as_integer()
            .and_then(|count| count.try_into().ok())
            .ok_or_else(|| self.must_be("a whole number, 0 or more"))
    }
}
