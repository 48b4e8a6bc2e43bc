//! `run`: any C64 program, in the window or without one.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Context;
use c64::Model;
use formats::{Labels, Prg};
use harness::{Launch, Medium, Observer, Request, Source};

use super::launch::{self, Finished, Options};
use crate::report::Status;
use crate::runner::{Layout, Program};
use crate::{user_files, window};

/// Run a C64 program
#[derive(clap::Args)]
#[command(after_help = window::help(Layout::Commodore, EXAMPLES))]
pub struct Args {
    /// A PRG or P00 file, or a D64 disk whose first program is run
    file: PathBuf,
    #[command(flatten)]
    load: LoadOptions,
    #[command(flatten)]
    options: Options,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 run game.prg --joystick 2
  nibble64 run game.prg --headless --frames 100 --screenshot game.png
  nibble64 run demo.prg --headless --labels demo.lbl --until draw --trace
  nibble64 run demo.prg --labels demo.dbg --sanitize --watch score..score+2
  nibble64 run test.prg --headless --debugcart --limit-cycles 10000000";

/// What may be said about a program file.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct LoadOptions {
    /// The program's labels, from its assembler; may be repeated
    #[arg(long, value_name = "FILE")]
    labels: Vec<PathBuf>,
    /// Start at this label or address instead of where the BASIC line says
    #[arg(long, value_name = "LABEL")]
    start: Option<String>,
}

/// A program and its labels. Each file is read once, since it may be a pipe.
pub struct Loaded<'a> {
    file: &'a Path,
    pub prg: Prg,
    pub labels: Labels,
    start: Option<u16>,
    /// The files that were read.
    pub sources: Vec<&'a Path>,
}

impl LoadOptions {
    /// Where to get `file` from, for calling its routines.
    pub fn source(&self, file: &Path, options: &Options) -> anyhow::Result<Source> {
        Ok(Source {
            file: file.to_owned(),
            labels: None,
            more_labels: self.labels.clone(),
            load: options.load.clone(),
            roms: user_files::chosen_roms(options.roms.as_deref())?,
            model: if options.ntsc {
                Model::Ntsc
            } else {
                Model::Pal
            },
            start: self.start.clone(),
        })
    }

    /// Reads `file` and its labels.
    pub fn read<'a>(&'a self, file: &'a Path) -> anyhow::Result<Loaded<'a>> {
        let prg = Prg::read(file)?;
        let labels = Labels::read_all(&self.labels)?;
        let start = self.start.as_deref().map(|label| labels.resolve(label));
        Ok(Loaded {
            file,
            prg,
            start: start.transpose().context("--start")?,
            labels,
            sources: [file]
                .into_iter()
                .chain(self.labels.iter().map(PathBuf::as_path))
                .collect(),
        })
    }
}

impl Loaded<'_> {
    /// Runs the program to its end.
    pub fn run(
        &self,
        options: &Options,
        observer: &mut dyn Observer,
        out: &mut dyn Write,
    ) -> anyhow::Result<Finished> {
        let program = Program {
            launch: &self.launch(options)?,
            labels: &self.labels,
            sources: self.sources.clone(),
            layout: Layout::Commodore,
            image: formats::is_d64(self.file).then_some(self.file),
            last_words: Rc::new(|_| ()),
        };
        launch::run(options, &program, observer, out)
    }

    /// `NIBBLE64_ROMS` stands in for `--roms`, except for a recording that replays without it.
    fn launch(&self, options: &Options) -> anyhow::Result<Launch> {
        let mut request = options.request(&[])?;
        let launch_of =
            |request: &Request| request.program_from(Medium::of(self.file), &self.prg, self.start);
        let mut launch = launch_of(&request);
        if options.roms.is_none()
            && !launch.as_ref().is_ok_and(Launch::is_replay)
            && let Some(folder) = user_files::roms()?
        {
            request.roms = Some(harness::roms_or_builtin(Some(&folder))?);
            launch = launch_of(&request);
        }
        Ok(launch.map_err(|error| options.in_script(error))?)
    }
}

impl Args {
    /// Runs the program.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        let loaded = self.load.read(&self.file)?;
        Ok(loaded.run(&self.options, &mut (), out)?.status)
    }
}
