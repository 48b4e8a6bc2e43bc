//! The visible rows of a well, and their text form.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use formats::{Error, Result};

const FILE_LIMIT: usize = 64 << 10;
const CELL_BITS: u16 = (1 << Well::COLUMNS) - 1;

/// Which of the visible cells are filled. As text it is up to 20 lines of ten `.` or `#`, which
/// rest on the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Well {
    /// Top first; column 0 is bit 9.
    rows: [u16; Self::ROWS],
}

impl Well {
    pub const COLUMNS: usize = 10;
    pub const ROWS: usize = 20;

    /// Reads the text form from a file.
    pub fn read(path: &Path) -> Result<Self> {
        let text = formats::read_text(path, FILE_LIMIT)?;
        text.parse().map_err(|error: Error| error.in_file(path))
    }

    /// From rows, top first, whose last column is bit 0.
    pub(crate) fn from_rows(rows: [u16; Self::ROWS]) -> Self {
        Self {
            rows: rows.map(|row| row & CELL_BITS),
        }
    }

    /// The rows as `well_set_row` takes them, top first.
    pub(crate) fn game_rows(&self) -> [u16; Self::ROWS] {
        self.rows
    }

    /// All 20 rows as text, top first.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.rows.into_iter().map(|row| {
            let columns = (0..Self::COLUMNS).rev();
            columns
                .map(|bit| if row >> bit & 1 == 1 { '#' } else { '.' })
                .collect()
        })
    }
}

impl FromStr for Well {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut given = Vec::new();
        let lines = text.lines().map(str::trim).zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
            if given.len() == Self::ROWS {
                let cause = format!("a well has at most {} rows", Self::ROWS);
                return Err(Error::new(cause).at_line(number));
            }
            given.push(parse_row(line).map_err(|error| error.at_line(number))?);
        }
        let mut rows = [0; Self::ROWS];
        rows[Self::ROWS - given.len()..].copy_from_slice(&given);
        Ok(Self { rows })
    }
}

fn parse_row(line: &str) -> Result<u16> {
    let row = line.chars().try_fold(0, |row: u16, cell| match cell {
        '.' => Ok(row << 1),
        '#' => Ok(row << 1 | 1),
        _ => Err(Error::new(format!(
            "{cell:?} is not a cell: write `.` or `#`"
        ))),
    })?;
    if line.len() != Well::COLUMNS {
        let (cells, columns) = (line.len(), Well::COLUMNS);
        Err(Error::new(format!(
            "{cells} cells, but a row has {columns}"
        )))
    } else if row == CELL_BITS {
        Err(Error::new("the row is already full"))
    } else {
        Ok(row)
    }
}

/// The rows from the highest filled one down.
impl fmt::Display for Well {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.lines().skip_while(|line| !line.contains('#'));
        lines.try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl serde::Serialize for Well {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_seq(self.lines())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_rest_on_the_floor_whatever_the_spacing() {
        let well: Well = "\r\n\t#.........  \r\n\r\n..........\r\n.........#"
            .parse()
            .unwrap();
        assert_eq!(well.to_string(), "#.........\n..........\n.........#\n");
        assert_eq!(well.lines().nth(17).unwrap(), "#.........");
    }

    #[test]
    fn a_bad_row_is_named_with_its_cause() {
        let error = |text: &str| text.parse::<Well>().unwrap_err().to_string();
        assert_eq!(
            error("\n....x....."),
            "line 2: 'x' is not a cell: write `.` or `#`"
        );
        assert_eq!(error("#########"), "line 1: 9 cells, but a row has 10");
        assert_eq!(error(&"#".repeat(40)), "line 1: 40 cells, but a row has 10");
        assert_eq!(error("##########"), "line 1: the row is already full");
        assert_eq!(
            error(&"#.........\n".repeat(21)),
            "line 21: a well has at most 20 rows"
        );
    }
}
