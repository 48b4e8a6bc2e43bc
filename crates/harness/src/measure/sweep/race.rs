//! Several routines' timings on the same inputs, side by side.

use super::Timings;
use crate::text::{bar, grouped, unless_zero, write_columns};
use askama::Template;
use std::fmt;

const LONGEST_BAR: f64 = 420.0;

/// Routines by name, the quickest on average first. Its `Display` is a table.
pub struct Race<'a>(Vec<Entrant<'a>>);

struct Entrant<'a> {
    name: String,
    timings: &'a Timings,
    wrong: u64,
}

#[derive(Template)]
#[template(path = "race.svg", escape = "html")]
struct Chart<'a> {
    entrants: &'a [Entrant<'a>],
    /// Pixels for each cycle.
    scale: f64,
}

impl<'a> Race<'a> {
    /// A routine with a wrong answer comes after all the right ones.
    pub fn new(routines: impl IntoIterator<Item = (&'a str, &'a Timings)>) -> Self {
        let entrant = |(name, timings): (&str, &'a Timings)| Entrant {
            name: formats::printable(name),
            timings,
            wrong: timings.answers.as_ref().map_or(0, |answers| answers.wrong),
        };
        let mut all: Vec<_> = routines.into_iter().map(entrant).collect();
        all.sort_by(|a, b| {
            (a.wrong > 0)
                .cmp(&(b.wrong > 0))
                .then(a.timings.mean.total_cmp(&b.timings.mean))
        });
        Self(all)
    }

    /// An SVG file's text: a bar for each mean, and a line from the least to the most.
    pub fn chart(&self) -> String {
        let most = self.0.iter().map(|entrant| entrant.timings.max).max();
        let scale = LONGEST_BAR / most.unwrap_or(1) as f64;
        Chart {
            entrants: &self.0,
            scale,
        }
        .to_string()
    }
}

impl Chart<'_> {
    fn length(&self, cycles: f64) -> String {
        format!("{:.1}", cycles * self.scale)
    }

    fn place(&self, cycles: u64) -> String {
        self.length(cycles as f64)
    }
}

impl fmt::Display for Race<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let means = || self.0.iter().map(|entrant| entrant.timings.mean);
        let (first, slowest) = (means().next().unwrap_or(1.0), means().fold(0.0, f64::max));
        let mut rows =
            vec![["routine", "min", "mean", "max", "vs first", "wrong", ""].map(str::to_owned)];
        rows.extend(self.0.iter().map(
            |Entrant {
                 name,
                 timings,
                 wrong,
             }| {
                [
                    name.clone(),
                    grouped(timings.min),
                    format!("{:.2}", timings.mean),
                    grouped(timings.max),
                    format!("{:.2}x", timings.mean / first),
                    unless_zero(*wrong),
                    bar(timings.mean as u64, slowest as u64, 30),
                ]
            },
        ));
        write_columns(f, &rows, &[0, 6])
    }
}
