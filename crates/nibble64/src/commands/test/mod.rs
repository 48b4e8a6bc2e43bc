//! `test`: runs TOML specs, and reports as `cargo test` does.

mod junit;

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use formats::printable;
use harness::spec::{Failure, Spec, SpecReader, Test};

use crate::outputs::{Kind, check_outputs};
use crate::progress::Progress;
use crate::report::Status;

/// Run tests of 6502 code written in TOML
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The files of tests
    #[arg(value_name = "SPEC.toml", required = true)]
    specs: Vec<PathBuf>,
    /// Run only the tests whose names contain this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "OUT.xml")]
    junit: Option<PathBuf>,
    /// Fail a test at a use of unwritten RAM, a stack that wraps, a stray return or a run into data
    #[arg(long)]
    sanitize: bool,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 test maths.toml
  nibble64 test tests/*.toml --junit results.xml

A spec:
  program = \"maths.prg\"
  labels = \"maths.lbl\"

  [[test]]
  name = \"six sevens\"
  call = \"multiply\"
  set = { a = 6, memory = { factor = 7 } }
  expect = { words = { product = 42 }, max_cycles = 200 }";

/// A test that has run.
struct Verdict<'a> {
    spec: &'a Spec,
    test: &'a Test,
    failure: Option<Failure>,
    took: Duration,
}

impl Args {
    /// Reads every spec, then runs their tests.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        let started = Instant::now();
        let mut reader = SpecReader::with_roms(crate::user_files::roms()?);
        let mut specs = self
            .specs
            .iter()
            .map(|path| reader.read(path))
            .collect::<Result<Vec<_>, _>>()?;
        if self.sanitize {
            specs.iter_mut().for_each(Spec::sanitize);
        }
        check_outputs(
            Kind::Junit.at(&self.junit),
            self.specs
                .iter()
                .chain(specs.iter().flat_map(|spec| &spec.sources)),
        )?;

        let all = specs
            .iter()
            .flat_map(|spec| spec.tests.iter().map(move |test| (spec, test)));
        let filter = self.filter.as_deref().unwrap_or_default();
        let (chosen, left_out): (Vec<_>, Vec<_>) =
            all.partition(|(_, test)| test.name.contains(filter));
        ensure!(!chosen.is_empty(), "no test's name contains `{filter}`");

        writeln!(
            out,
            "running {} test{}",
            chosen.len(),
            if chosen.len() == 1 { "" } else { "s" }
        )?;
        let mut verdicts = Vec::new();
        for (spec, test) in chosen {
            let started = Instant::now();
            let failure = Progress::Doing(&test.name).during(|_| spec.run(test).err());
            let verdict = Verdict {
                spec,
                test,
                failure,
                took: started.elapsed(),
            };
            writeln!(
                out,
                "test {} ... {}",
                verdict.name(),
                word(verdict.failure.is_none())
            )?;
            verdicts.push(verdict);
        }

        let failed: Vec<_> = verdicts
            .iter()
            .filter_map(|verdict| Some((verdict, verdict.failure.as_ref()?)))
            .collect();
        if !failed.is_empty() {
            writeln!(out, "\nfailures:")?;
        }
        for (verdict, failure) in &failed {
            writeln!(
                out,
                "\n---- {} ({}:{}) ----\n{failure}",
                verdict.name(),
                printable(&verdict.spec.path.to_string_lossy()),
                verdict.test.line
            )?;
        }
        writeln!(
            out,
            "\ntest result: {}. {} passed; {} failed; {} filtered out; finished in {:.2}s",
            word(failed.is_empty()),
            verdicts.len() - failed.len(),
            failed.len(),
            left_out.len(),
            started.elapsed().as_secs_f64(),
        )?;
        if let Some(path) = &self.junit {
            formats::write_atomically(path, junit::xml(&verdicts))?;
        }
        Ok(if failed.is_empty() {
            Status::Done
        } else {
            Status::Failed
        })
    }
}

impl Verdict<'_> {
    fn suite(&self) -> String {
        let stem = self.spec.path.file_stem().unwrap_or_default();
        printable(&stem.to_string_lossy())
    }

    fn name(&self) -> String {
        format!("{}::{}", self.suite(), self.test.name)
    }
}

fn word(passed: bool) -> &'static str {
    if passed { "ok" } else { "FAILED" }
}
