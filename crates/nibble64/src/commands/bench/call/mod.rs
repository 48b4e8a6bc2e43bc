//! `bench call`: the cycles of one routine of any program.

mod saved;

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use c64::{Machine, Model};
use formats::Labels;
use harness::sweep::{Axis, Inputs, MOST_CALLS, Sample, Sweep, SweepError, Timings};
use harness::{DEFAULT_CYCLE_LIMIT, Failure, Program, Session, Source, Stopped, Stops, Until};

use crate::outputs::{Kind, check_outputs, rom_files};
use crate::progress::Progress;
use crate::report::{Status, notice};
use saved::{Saved, Workload};

/// Time a routine over many inputs, from the JSR through the RTS
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A PRG, P00 or D64 file
    file: PathBuf,
    /// The routine's label or address
    label: String,
    /// The program's labels, from its assembler; may be repeated
    #[arg(long, value_name = "FILE")]
    labels: Vec<PathBuf>,
    /// Vary a register, flag or memory: a=0..255, carry=0,1, count=7, pointer:word=table, `list[8]=0..9`
    #[arg(long, value_name = "PLACE=VALUES")]
    set: Vec<String>,
    /// Make N calls with random values, instead of one for every combination
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_CALLS))]
    random: Option<u64>,
    /// Choose the random values
    #[arg(long, value_name = "N", default_value_t = 1, requires = "random")]
    seed: u64,
    /// Also count the cycles that the VIC-II steals, starting calls all over the frame
    #[arg(long)]
    stolen: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Call this routine once beforehand; may be repeated
    #[arg(long, value_name = "LABEL", help_heading = "Machine")]
    setup: Vec<String>,
    /// Run the program up to here beforehand, after any --setup
    #[arg(long, value_name = "LABEL[:COUNT]", help_heading = "Machine")]
    until: Option<String>,
    /// Run it from here instead of where the BASIC line says
    #[arg(long, value_name = "LABEL", help_heading = "Machine")]
    start: Option<String>,
    /// Give up on a call, or on --until, after N cycles
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CYCLE_LIMIT, help_heading = "Machine")]
    limit_cycles: u64,
    /// Be an NTSC machine instead of PAL
    #[arg(long, help_heading = "Machine")]
    ntsc: bool,
    /// Take the ROMs from a folder laid out as VICE's or Open ROMs' is; `builtin` counts the built-in ROM's cycles
    #[arg(long, value_name = "DIR", help_heading = "Machine")]
    roms: Option<PathBuf>,

    /// Fail if any call takes more than N cycles
    #[arg(long, value_name = "N", help_heading = "Checks")]
    max_cycles: Option<u64>,
    /// Fail if the mean or the maximum is above that of a saved run
    #[arg(long, value_name = "FILE", help_heading = "Checks")]
    baseline: Option<PathBuf>,
    /// Allow them to be this much above it
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = percentage, requires = "baseline", help_heading = "Checks")]
    tolerance: f64,
    /// Save this run for --baseline
    #[arg(long, value_name = "FILE", help_heading = "Checks")]
    save: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 bench call maths.prg multiply --labels maths.lbl --set a=0..255 --set x=0..255
  nibble64 bench call sort.prg sort --labels sort.lbl --set 'list[32]=0..255' --random 1000
  nibble64 bench call maths.prg '$c000' --set a=0..255 --max-cycles 200";

impl Args {
    /// Runs the benchmark and its checks.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        let inputs = self.labels.iter().chain([&self.file]).chain(&self.baseline);
        let roms = rom_files(self.roms.as_deref())?;
        check_outputs(Kind::SavedRun.at(&self.save), inputs.chain(&roms))?;
        let program = Program::load(&Source {
            file: self.file.clone(),
            labels: None,
            more_labels: self.labels.clone(),
            roms: self.roms.clone(),
            model: if self.ntsc { Model::Ntsc } else { Model::Pal },
            start: self.start.clone(),
        })?;
        let mut sweep = self.sweep(&program)?;
        let mut workload = Workload {
            model: Some(program.machine.model().to_string()),
            set: self.set.clone(),
            random: self.random,
            seed: self.random.map(|_| self.seed),
            stolen: self.stolen,
        };
        let baseline = self
            .baseline
            .as_deref()
            .map(|path| saved::read(path, &workload, &sweep, &program.labels))
            .transpose()?;
        if let Some(baseline) = &baseline {
            // The order of the inputs decides which are drawn at random, and which meet a badline.
            workload.set.clone_from(&baseline.workload.set);
            sweep.axes = axes(&workload.set, &program.labels)?;
        }

        let timings = match self.measure(&sweep, &program)? {
            Ok(timings) => timings,
            Err(why) => {
                notice(why);
                return Ok(Status::Failed);
            }
        };
        let json = serde_json::to_string_pretty(&Saved::new(
            &self.label,
            sweep.routine,
            &workload,
            &timings,
        ))? + "\n";
        if self.json {
            write!(out, "{json}")?;
        } else {
            write!(out, "{}: {timings}", self.label)?;
            baseline
                .iter()
                .try_for_each(|baseline| writeln!(out, "\n{}", baseline.compare(&timings)))?;
        }
        if let Some(path) = &self.save {
            formats::write_atomically(path, json)?;
        }

        let too_slow = self.max_cycles.filter(|&most| timings.max > most);
        let too_slow = too_slow.map(|most| {
            format!(
                "takes up to {} cycles, more than --max-cycles {most}",
                timings.max
            )
        });
        let slower = baseline.and_then(|baseline| baseline.regression(&timings, self.tolerance));
        let mut status = Status::Done;
        for failure in too_slow.into_iter().chain(slower) {
            notice(format_args!("`{}` {failure}", self.label));
            status = Status::Failed;
        }
        Ok(status)
    }

    fn sweep(&self, program: &Program) -> anyhow::Result<Sweep> {
        let routine = program.labels.resolve(&self.label)?;
        Ok(Sweep {
            routine,
            axes: axes(&self.set, &program.labels)?,
            must_be_in_ram: program.addresses.contains(&routine),
            refuses_rom: !program.has_chosen_roms,
            sample: self.random.map(|calls| Sample {
                calls,
                seed: self.seed,
            }),
            stolen: self.stolen,
            limit: self.limit_cycles,
        })
    }

    /// The program's own failure to get where it was sent is a failed check, and not bad input.
    fn measure(
        &self,
        sweep: &Sweep,
        program: &Program,
    ) -> anyhow::Result<Result<Timings, Failure>> {
        let labels = &program.labels;
        let setup = self.setup.iter().map(|label| labels.resolve(label));
        let setup = setup.collect::<Result<Vec<_>, _>>().context("--setup")?;
        let until = self
            .until
            .as_deref()
            .map(|text| Until::parse(text, labels))
            .transpose()
            .context("--until")?;
        if let Some(why) = program.cannot_start.filter(|_| until.is_some()) {
            return Err(anyhow!(why).context("--until"));
        }
        let machine =
            match Progress::Doing("setting up").during(|_| self.prepare(program, &setup, until)) {
                Ok(machine) => machine,
                Err(failure) => return Ok(Err(failure)),
            };
        let progress = Progress::Counting {
            things: "calls",
            total: sweep.calls(),
        };
        match progress.during(|made| sweep.run_counting(&machine, made)) {
            Ok(timings) => Ok(Ok(timings)),
            Err(SweepError::Call { inputs, error }) => {
                Ok(Err(given(&inputs, program.explain(&error))))
            }
            Err(SweepError::Hidden { inputs }) => {
                bail!(given(&inputs, program.hidden(sweep.routine)))
            }
            Err(SweepError::Rom { inputs, entry }) => {
                bail!(given(&inputs, program.counted_rom(entry)))
            }
            Err(error @ SweepError::Size) => bail!("{error} with --random N"),
        }
    }

    fn prepare(
        &self,
        program: &Program,
        setup: &[u16],
        until: Option<Until>,
    ) -> Result<Machine, Failure> {
        let mut machine = program.machine.clone();
        for &routine in setup {
            program.set_up(&mut machine, routine, self.limit_cycles)?;
        }
        if until.is_none() {
            return Ok(machine);
        }
        let mut session = Session::new(machine).with_stops(Stops {
            until,
            cycles: Some(self.limit_cycles),
            ..Stops::default()
        });
        match session.run() {
            Stopped::Until => Ok(session.into_machine()),
            stopped => Err(Failure(format!("--until was not reached: {stopped}"))),
        }
    }
}

/// The axes of all the `--set` options.
fn axes(set: &[String], labels: &Labels) -> anyhow::Result<Vec<Axis>> {
    let mut axes: Vec<Axis> = Vec::new();
    let mut places = HashSet::new();
    for text in set {
        let new = Axis::parse(text, labels).with_context(|| format!("--set {text}"))?;
        if let Some(axis) = new.iter().find(|axis| !places.insert(axis.place)) {
            bail!(
                "--set {text}: `{}` is already set; list its values with commas",
                axis.name
            );
        }
        axes.extend(new);
    }
    Ok(axes)
}

/// A failure, after the inputs that led to it.
fn given(inputs: &Inputs, failure: Failure) -> Failure {
    if inputs.0.is_empty() {
        failure
    } else {
        Failure(format!("with {inputs}, {failure}"))
    }
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..f64::INFINITY).contains(percent))
        .ok_or("expected a percentage, 0 or more")
}
