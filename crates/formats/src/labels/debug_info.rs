//! The file that `ld65 --dbgfile` writes: one record a line, `sym id=3,name="draw",val=0x819,...`.

use super::label::{Collected, DEEPEST_SCOPE, Label, LabelKind};
use crate::{Error, Result, parse_number};
use std::collections::HashMap;

pub(super) fn recognises(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next() == Some("version") && words.next().is_some_and(|word| word.starts_with("major="))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Id {
    Scope(u64),
    Symbol(u64),
}

/// A `scope` or `sym` record.
struct Record<'a> {
    line: usize,
    name: &'a str,
    /// The enclosing scope or, for a cheap local such as `@loop`, the symbol before it.
    parent: Option<Id>,
    /// Scopes and imports have none.
    value: Option<u64>,
    kind: LabelKind,
}

pub(super) fn parse(text: &str) -> Result<Vec<Label>> {
    let mut records = Vec::new();
    let mut ids = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let (own_kind, fields): (fn(u64) -> Id, _) = match line.trim().split_once(['\t', ' ']) {
            Some(("scope", fields)) => (Id::Scope, fields),
            Some(("sym", fields)) => (Id::Symbol, fields),
            _ => continue,
        };
        let (id, record) =
            record(fields, own_kind, number).map_err(|error| error.at_line(number))?;
        ids.push(id);
        records.push(record);
    }

    let index_of: HashMap<Id, usize> = ids.into_iter().zip(0..).collect();
    let mut collected = Collected::default();
    let mut path = Vec::new();
    for record in &records {
        let Some(value) = record.value.and_then(|value| u16::try_from(value).ok()) else {
            continue;
        };
        path.clear();
        path.push(record.name);
        let mut parent = record.parent;
        while let Some(id) = parent {
            let outer = index_of.get(&id).filter(|_| path.len() <= DEEPEST_SCOPE);
            let outer =
                outer.ok_or_else(|| Error::new("its scope is missing").at_line(record.line))?;
            path.push(records[*outer].name);
            parent = records[*outer].parent;
        }
        path.retain(|name| !name.is_empty());
        path.reverse();
        let label = Label {
            name: path.join("::"),
            value,
            kind: record.kind,
        };
        collected
            .push(label)
            .map_err(|error| error.at_line(record.line))?;
    }
    Ok(collected.labels)
}

fn record(fields: &str, own_kind: fn(u64) -> Id, line: usize) -> Result<(Id, Record<'_>)> {
    let mut id = None;
    let mut record = Record {
        line,
        name: "",
        parent: None,
        value: None,
        kind: LabelKind::Address,
    };
    for (key, value) in fields
        .split(',')
        .filter_map(|field| field.trim().split_once('='))
    {
        let number = || {
            parse_number(value)
                .ok_or_else(|| Error::new(format!("`{key}={value}` is not a number")))
        };
        match key {
            "id" => id = Some(own_kind(number()?)),
            "name" => record.name = value.trim_matches('"'),
            "scope" => record.parent = Some(Id::Scope(number()?)),
            "parent" => record.parent = Some(own_kind(number()?)),
            "val" => record.value = Some(number()?),
            "type" if value == "equ" => record.kind = LabelKind::Constant,
            _ => {}
        }
    }
    Ok((
        id.ok_or_else(|| Error::new("the record has no `id`"))?,
        record,
    ))
}
