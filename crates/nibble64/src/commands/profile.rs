//! `profile`: where the cycles of any program go.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Context;
use formats::Labels;
use harness::profile::{self, Profile, Profiler};

use super::game_options::GameOptions;
use super::launch::{self, Finished};
use super::play::Game;
use super::run::LoadOptions;
use crate::outputs::Kind;
use crate::report::{Status, notice};

/// Find where a program's cycles go, and what makes its worst frame slow
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_group("LoadOptions", |group| group.requires("file")))]
pub struct Args {
    /// A PRG, P00 or D64 file; without one, the game
    #[arg(conflicts_with = "GameOptions")]
    file: Option<PathBuf>,
    #[command(flatten)]
    load: LoadOptions,
    /// End each frame at this instruction, instead of at the first wait after its time is up
    #[arg(long, value_name = "LABEL")]
    tick: Option<String>,
    /// Count this subroutine's time as waiting; polling loops are found without it
    #[arg(long, value_name = "LABEL")]
    idle: Vec<String>,
    /// Count the first N frames as start-up, so that none of them is the worst
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u64,
    /// List N routines; the other tables grow and shrink with it
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,
    /// Print JSON instead of the tables
    #[arg(long)]
    json: bool,
    /// Write a page with a flame graph, a raster-time picture and annotated disassembly
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Write folded stacks, for flame-graph tools
    #[arg(long, value_name = "OUT")]
    folded: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    options: launch::Options,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 profile --mode sprint --html game.html
  nibble64 profile demo.prg --labels demo.dbg --headless --frames 500
  nibble64 profile demo.prg --labels demo.dbg --idle wait_key --html demo.html";

impl Args {
    /// Runs the program under the profiler, and reports.
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
        let (profile, status) = match &self.file {
            Some(file) => self.profile_file(file, out)?,
            None => self.profile_game(out)?,
        };
        if self.json {
            writeln!(out, "{}", serde_json::to_string_pretty(&profile)?)?;
        } else {
            write!(out, "{}", profile.table(self.top))?;
        }
        if let Some(path) = &self.html {
            let name = self.file.as_deref().and_then(Path::file_name);
            formats::write_atomically(
                path,
                profile.html(&name.unwrap_or("Nibble64".as_ref()).to_string_lossy()),
            )?;
        }
        if let Some(path) = &self.folded {
            formats::write_atomically(path, profile.folded())?;
        }
        Ok(status)
    }

    fn profile_file(&self, file: &Path, out: &mut dyn Write) -> anyhow::Result<(Profile, Status)> {
        let loaded = self.load.read(file)?;
        self.check_outputs(&loaded.sources)?;
        self.profile(
            loaded.prg.addresses(),
            &loaded.labels,
            profile::Options::default(),
            |profiler| loaded.run(&self.options, profiler, out),
        )
    }

    fn profile_game(&self, out: &mut dyn Write) -> anyhow::Result<(Profile, Status)> {
        let game = Game::choose(&self.game, &self.options)?;
        self.check_outputs(&game.sources)?;
        let known = profile::Options {
            tick: Some(game.edition.labels.resolve("frame_done")?),
            idle: vec![game.edition.labels.resolve("wait_for_tick")?],
            ..profile::Options::default()
        };
        self.profile(
            game.edition.addresses.clone(),
            &game.edition.labels,
            known,
            |profiler| game.play(&self.options, profiler, out),
        )
    }

    fn check_outputs(&self, sources: &[&Path]) -> anyhow::Result<()> {
        let outputs: Vec<_> = [
            Kind::Html.at(&self.html),
            Kind::FoldedStacks.at(&self.folded),
        ]
        .into_iter()
        .flatten()
        .collect();
        self.options.check_outputs(&outputs, sources)
    }

    /// Profiles what `run` runs. The command line adds to what is `known` of the program.
    fn profile(
        &self,
        addresses: RangeInclusive<u16>,
        labels: &Labels,
        known: profile::Options,
        run: impl FnOnce(&mut Profiler) -> anyhow::Result<Finished>,
    ) -> anyhow::Result<(Profile, Status)> {
        let tick = self.tick.as_deref().map(|label| labels.resolve(label));
        let idle = self.idle.iter().map(|label| labels.resolve(label));
        let idle = idle.collect::<Result<Vec<_>, _>>().context("--idle")?;
        let options = profile::Options {
            program: Some(addresses),
            tick: tick.transpose().context("--tick")?.or(known.tick),
            idle: [known.idle, idle.clone()].concat(),
            skip_frames: self.skip,
            from: None,
        };
        let mut profiler = Profiler::new(labels, options);
        let Finished { session, status } = run(&mut profiler)?;
        let profile = profiler.finish(session.machine());
        for (label, address) in self.idle.iter().zip(idle) {
            if profile
                .routines
                .iter()
                .all(|routine| routine.address != address)
            {
                notice(format_args!(
                    "--idle {label} had no effect: it was never called"
                ));
            }
        }
        Ok((profile, status))
    }
}
