//! `cargo xtask conformance`: runs the public C64 test programs on our machine.

mod known;
mod suite;
mod trial;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use known::KnownFailures;
use suite::{Group, Row};
use trial::Bench;

/// Run the public test programs, and fail if one fails that is not known to
#[derive(clap::Args)]
pub struct Args {
    /// A checkout of libsidplayfp/VICE-testprogs
    #[arg(value_name = "DIR")]
    checkout: PathBuf,
    /// A folder with the stock ROMs [default: the built-in ROM]
    #[arg(long, value_name = "DIR")]
    roms: Option<PathBuf>,
    /// Only rows of these groups
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    group: Vec<Group>,
    /// Only rows whose path contains one of these
    #[arg(long, value_name = "TEXT", value_delimiter = ',')]
    path: Vec<String>,
    /// Only rows that are known to fail
    #[arg(long)]
    failing: bool,
    /// Save each failing row's screen and RAM here; for a screenshot row, ours above the
    /// reference and their differences
    #[arg(long, value_name = "DIR")]
    captures: Option<PathBuf>,
    /// Record the results in the list of known failures
    #[arg(long)]
    update: bool,
    /// How many rows to run at once [default: one for each core]
    #[arg(long, short)]
    jobs: Option<NonZero<usize>>,
}

/// A row that has been run.
struct Verdict {
    row: Row,
    failure: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut known = KnownFailures::read(self.roms.is_some())?;
        let mut rows = suite::rows()?;
        rows.retain(|row| self.selects(row) && (!self.failing || known.contains(row.path)));
        ensure!(!rows.is_empty(), "no row matches");
        let verdicts = self.judge(rows)?;

        let mut out = std::io::stdout().lock();
        let mut regressions = 0;
        for Verdict { row, failure } in &verdicts {
            match (failure, known.record(row.path, failure.is_none())) {
                (Some(why), true) => {
                    regressions += 1;
                    writeln!(out, "NEW FAILURE  {}: {why}", row.path)?;
                }
                (Some(why), false) => writeln!(out, "known        {}: {why}", row.path)?,
                (None, true) => writeln!(out, "NOW PASSES   {}", row.path)?,
                (None, false) => {}
            }
        }
        write_table(&mut out, &verdicts)?;
        if self.update {
            return known.write();
        }
        ensure!(
            regressions == 0,
            "rows that fail and are not known to: {regressions}"
        );
        Ok(())
    }

    fn selects(&self, row: &Row) -> bool {
        (self.group.is_empty() || self.group.contains(&row.group))
            && (self.path.is_empty() || self.path.iter().any(|text| row.path.contains(text)))
    }

    /// Runs the rows, several at once, and keeps their order.
    fn judge(&self, rows: Vec<Row>) -> Result<Vec<Verdict>> {
        let bench = Bench {
            checkout: &self.checkout,
            roms: match &self.roms {
                Some(folder) => harness::roms_from_dir(folder)?,
                None => harness::builtin_roms(),
            },
            captures: self.captures.as_deref(),
        };
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")?;
        let bar = ProgressBar::new(rows.len() as u64).with_style(style);
        let verdicts = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.map_or(0, NonZero::get))
            .build()?
            .install(|| {
                let verdict = |row: Row| {
                    bar.set_message(row.path);
                    let failure = bench.failure(&row)?;
                    bar.inc(1);
                    Ok(Verdict { row, failure })
                };
                rows.into_par_iter().with_max_len(1).map(verdict).collect()
            });
        bar.finish_and_clear();
        verdicts
    }
}

/// How many rows of each group passed.
fn write_table(out: &mut impl Write, verdicts: &[Verdict]) -> Result<()> {
    writeln!(out, "\n{:<12}{:>6}{:>6}", "group", "pass", "rows")?;
    let mut write_row = |name: &str, group: Option<Group>| {
        let is_in_group = |verdict: &&Verdict| group.is_none_or(|group| group == verdict.row.group);
        let rows = verdicts.iter().filter(is_in_group);
        let passed = rows.clone().filter(|row| row.failure.is_none()).count();
        match rows.count() {
            0 => Ok(()),
            count => writeln!(out, "{name:<12}{passed:>6}{count:>6}"),
        }
    };
    for &group in Group::value_variants() {
        let name = group.to_possible_value().expect("no group is hidden");
        write_row(name.get_name(), Some(group))?;
    }
    Ok(write_row("all", None)?)
}
