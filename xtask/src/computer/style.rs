//! A style's weights, as roms/tetris/computer/styles.s holds them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const DIRECTIVE: &str = ".lobytes";
const COMMENT_COLUMN: usize = 56;

/// What the game's arithmetic allows a weight to be, and how far tuning varies it.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

const fn span(least: i16, most: i16, step: f64) -> Span {
    Span {
        least: least as f64,
        most: most as f64,
        step,
    }
}

const STEP: Span = span(0, 50, 3.0);
const CLEAR: Span = span(-127, 127, 5.0);
const CHAIN: Span = span(-127, 127, 6.0);

/// A line of the source each.
const ROWS: [&[Span]; 11] = [
    &[STEP; 9],
    &[STEP; 9],
    &[span(0, 100, 5.0); 5],
    &[
        span(0, 30, 1.2),
        span(0, 40, 2.0),
        span(0, 60, 4.0),
        span(0, 120, 8.0),
    ],
    &[
        span(0, 80, 3.0),
        span(0, 120, 7.0),
        span(0, 30, 1.5),
        span(-80, 0, 5.0),
    ],
    &[span(-128, 0, 9.0); 3],
    &[span(-60, 0, 4.0), span(-40, 0, 2.0)],
    &[CLEAR; 7],
    &[CHAIN; 4],
    &[span(0, 90, 6.0); 2],
    &[
        span(0, 80, 4.0),
        span(20, 250, 10.0),
        span(10, 120, 7.0),
        span(0, 20, 1.5),
    ],
];

pub fn spans() -> impl Iterator<Item = Span> {
    ROWS.into_iter().flatten().copied()
}

/// The weights that follow `label`, in their order.
pub fn read(label: &str) -> Result<Vec<f64>> {
    let source = fs::read_to_string(path())?;
    let rows = source.lines().skip(first_row(&source, label)?);
    let mut weights = Vec::new();
    for line in rows.take(ROWS.len()) {
        let (numbers, _) = parts(line)?;
        for number in numbers.split(',') {
            weights.push(number.trim().parse()?);
        }
    }
    ensure!(
        weights.len() == spans().count(),
        "{label} has other weights than the tuner"
    );
    Ok(weights)
}

/// Replaces them, rounded.
pub fn write(label: &str, weights: &[f64]) -> Result<()> {
    let source = fs::read_to_string(path())?;
    let mut lines = Vec::from_iter(source.lines().map(String::from));
    let mut weights = weights
        .iter()
        .map(|weight| (weight.round() as i16).to_string());
    for (line, row) in lines[first_row(&source, label)?..].iter_mut().zip(ROWS) {
        let numbers = Vec::from_iter(weights.by_ref().take(row.len())).join(", ");
        let code = format!("        {DIRECTIVE} {numbers}");
        *line = format!("{code:COMMENT_COLUMN$};{}", parts(line)?.1);
    }
    Ok(fs::write(path(), lines.join("\n") + "\n")?)
}

/// As the assembler would store them.
pub fn bytes(weights: &[f64]) -> Vec<u8> {
    Vec::from_iter(weights.iter().map(|weight| weight.round() as i16 as u8))
}

fn path() -> PathBuf {
    Path::new(roms::SOURCE_FOLDER).join("tetris/computer/styles.s")
}

fn first_row(source: &str, label: &str) -> Result<usize> {
    let is_label = |line: &str| line.strip_suffix(':') == Some(label);
    let line = source.lines().position(is_label);
    Ok(line.with_context(|| format!("styles.s has no {label}"))? + 1)
}

/// A row's numbers and its comment.
fn parts(line: &str) -> Result<(&str, &str)> {
    let row = line.trim_start().strip_prefix(DIRECTIVE);
    let parts = row.and_then(|row| row.split_once(';'));
    parts.with_context(|| format!("not a row of weights: {line}"))
}
