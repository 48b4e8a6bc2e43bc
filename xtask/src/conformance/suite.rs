//! The list of public test programs, and what each asks of the machine.

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueEnum;

/// The part of the machine that a row tests. Lorenz's suite is a group of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "UPPER")]
pub enum Group {
    #[value(name = "Lorenz")]
    Lorenz,
    Cpu,
    Cia,
    #[value(name = "interrupts")]
    Interrupts,
    Vicii,
    Sid,
    #[value(name = "other")]
    Other,
}

/// How a row is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Write zero to $D7FF.
    ExitCode,
    /// Reach the cycle limit without writing to $D7FF.
    Timeout,
    /// End with the same picture as this PNG file.
    Screenshot(&'static str),
}

/// One test program. Paths are relative to the checkout.
#[derive(Clone, Debug)]
pub struct Row {
    pub group: Group,
    pub path: &'static str,
    pub goal: Goal,
    /// Counted from power-on.
    pub cycle_limit: u64,
}

/// Every row of `suite.tsv`.
pub fn rows() -> Result<Vec<Row>> {
    let lines = include_str!("suite.tsv").lines().zip(1..).skip(1);
    lines
        .map(|(line, number)| parse(line).with_context(|| format!("suite.tsv, line {number}")))
        .collect()
}

fn parse(line: &'static str) -> Result<Row> {
    let fields: Vec<_> = line.split('\t').collect();
    let [group, path, kind, cycle_limit, options, reference] = fields[..] else {
        bail!("expected six fields");
    };
    let mut row = Row {
        group: Group::from_str(group, false).map_err(|_| anyhow!("unknown group `{group}`"))?,
        path,
        goal: match kind {
            "exitcode" => Goal::ExitCode,
            "screenshot" => Goal::Screenshot(reference),
            _ => bail!("unknown kind `{kind}`"),
        },
        cycle_limit: cycle_limit.parse()?,
    };
    for option in options.split_terminator(',') {
        match option {
            "expect:timeout" => row.goal = Goal::Timeout,
            // The chips that we model.
            "cia-old" | "sid-old" | "vicii-old" | "vicii-pal" => {}
            _ => bail!("unknown option `{option}`"),
        }
    }
    Ok(row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suite_has_826_rows_of_three_kinds() {
        let rows = rows().unwrap();
        let count = |goal| rows.iter().filter(|row| row.goal == goal).count();
        assert_eq!(rows.len(), 826);
        assert_eq!((count(Goal::ExitCode), count(Goal::Timeout)), (671, 16));
    }
}
