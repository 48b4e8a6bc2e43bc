//! Figures and tables for people to read.

use std::fmt;

/// `19,656`.
pub(crate) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// [`grouped`], or nothing for 0.
pub(crate) fn unless_zero(number: u64) -> String {
    if number == 0 {
        String::new()
    } else {
        grouped(number)
    }
}

/// `+1,200`, `-3` or nothing, for the step from `old` to `new`.
pub(crate) fn change(old: u64, new: u64) -> String {
    match new.abs_diff(old) {
        0 => String::new(),
        step => format!("{}{}", if new > old { '+' } else { '-' }, grouped(step)),
    }
}

/// `part` as a percentage of `whole`.
pub(crate) fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// A bar that is `width` characters long when `part` is `whole`, and shows unless `part` is 0.
pub(crate) fn bar(part: u64, whole: u64, width: u64) -> String {
    "#".repeat((part * width).div_ceil(whole.max(1)) as usize)
}

/// A line for each row, in columns: to the right, except in the columns listed in `left`.
pub fn columns<const N: usize>(
    rows: &[[String; N]],
    left: &[usize],
) -> impl Iterator<Item = String> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        let lengths = rows.iter().map(|row| row[column].chars().count());
        lengths.max().unwrap_or(0)
    });
    rows.iter().map(move |row| {
        let cells: [String; N] = std::array::from_fn(|column| {
            let cell = &row[column];
            let padding = " ".repeat(widths[column] - cell.chars().count());
            if left.contains(&column) {
                format!("{cell}{padding}")
            } else {
                format!("{padding}{cell}")
            }
        });
        cells.join("  ").trim_end().to_owned()
    })
}

/// Writes [`columns`], indented.
pub(crate) fn write_columns<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    rows: &[[String; N]],
    left: &[usize],
) -> fmt::Result {
    columns(rows, left).try_for_each(|line| writeln!(f, "  {line}"))
}
