//! A row for each call, as CSV.

use std::fmt::Write;

use harness::sweep::{Row, Sweep};

/// The file is held in memory until the end; this many rows are about 400 MB.
pub const MOST_ROWS: u64 = 1 << 24;

pub struct Csv {
    pub text: String,
    /// In a race, the routine whose calls are being added.
    routine: Option<String>,
}

impl Csv {
    /// A header for a sweep, after a column of routines if it `is_race`.
    pub fn new(sweep: &Sweep, is_race: bool) -> Self {
        let names = is_race
            .then(|| "routine".to_owned())
            .into_iter()
            .chain(sweep.columns());
        Self {
            text: Vec::from_iter(names.map(|name| cell(&name))).join(",") + "\n",
            routine: is_race.then(String::new),
        }
    }

    pub fn begin_routine(&mut self, name: &str) {
        self.routine
            .iter_mut()
            .for_each(|routine| *routine = cell(name) + ",");
    }

    pub fn add(&mut self, row: Row) {
        self.text.extend(self.routine.as_deref());
        for figure in row {
            figure.inspect(|figure| _ = write!(self.text, "{figure}"));
            self.text.push(',');
        }
        self.text.pop();
        self.text.push('\n');
    }
}

/// Text that a spreadsheet takes for neither a formula nor two cells.
fn cell(text: &str) -> String {
    let mut text = formats::printable(text);
    if text.starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    match text.contains([',', '"']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}
