//! `bench call`: the cycles of one routine of any program.

mod saved;

use std::io::Write;
use std::path::PathBuf;

use c64::Model;
use harness::{DEFAULT_CYCLE_LIMIT, Program, Source};

use crate::commands::calls::{CallOptions, DEFAULT_SEED, axes};
use crate::commands::inspect::{InspectOptions, LiveOutput};
use crate::outputs::{Kind, check_outputs, rom_files};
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
    #[command(flatten)]
    calls: CallOptions,
    /// Choose the random values
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, requires = "random")]
    seed: u64,
    /// Also count the cycles that the VIC-II steals, starting calls all over the frame
    #[arg(long)]
    stolen: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,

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
    /// Take the ROMs from a folder laid out as VICE's or Open ROMs' is; `builtin` counts the built-in ROM's cycles [default: $NIBBLE64_ROMS]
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
    #[command(flatten)]
    inspect: InspectOptions,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 bench call maths.prg multiply --labels maths.lbl --set a=0..255 --set x=0..255
  nibble64 bench call sort.prg sort --labels sort.lbl --set 'list[32]=0..255' --random 1000
  nibble64 bench call maths.prg '$c000' --set a=0..255 --max-cycles 200
  nibble64 bench call sort.prg sort --labels sort.dbg --set x=0..255 --sanitize --watch list+32";

impl Args {
    /// Runs the benchmark and its checks.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        let inputs = self.labels.iter().chain([&self.file]).chain(&self.baseline);
        let folder = crate::user_files::chosen_roms(self.roms.as_deref())?;
        let roms = rom_files(folder.as_deref())?;
        check_outputs(Kind::SavedRun.at(&self.save), inputs.chain(&roms))?;
        let program = Program::load(&Source {
            file: self.file.clone(),
            labels: None,
            more_labels: self.labels.clone(),
            roms: folder,
            model: if self.ntsc { Model::Ntsc } else { Model::Pal },
            start: self.start.clone(),
        })?;
        let until = self.until.as_deref();
        let mut calls = self
            .calls
            .of(&program, &self.label, until, self.limit_cycles)?;
        calls
            .sweep
            .sample
            .iter_mut()
            .for_each(|sample| sample.seed = self.seed);
        calls.sweep.stolen = self.stolen;
        calls.sweep.refuses_rom = !program.has_chosen_roms;
        let mut workload = Workload {
            model: Some(program.machine.model().to_string()),
            set: self.calls.set.clone(),
            random: self.calls.random,
            seed: self.calls.random.map(|_| self.seed),
            stolen: self.stolen,
        };
        let baseline = self
            .baseline
            .as_deref()
            .map(|path| saved::read(path, &workload, &calls.sweep, &program.labels))
            .transpose()?;
        if let Some(baseline) = &baseline {
            // The order of the inputs decides which are drawn at random, and which meet a badline.
            workload.set.clone_from(&baseline.workload.set);
            calls.sweep.axes = axes(&workload.set, &program.labels)?;
        }

        let timings = match calls.make(&self.inspect, LiveOutput::new(self.json), &mut ())? {
            Ok((timings, _)) => timings,
            Err(why) => {
                notice(why);
                return Ok(Status::Failed);
            }
        };
        let json = serde_json::to_string_pretty(&Saved::new(
            &self.label,
            calls.sweep.routine,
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
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..f64::INFINITY).contains(percent))
        .ok_or("expected a percentage, 0 or more")
}
