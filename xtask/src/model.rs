//! `cargo xtask model`: plays numbered games on the machine and in the reference model, and
//! compares every tick.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use nibble64_tests::compare::{self, Pace, Scenario, Summary, Tick};
use nibble64_tests::model::Case;

/// After this many, the rest would most likely be the same fault.
const MOST_DIFFERENCES: u64 = 10;

/// Compare the game with the reference model, on every core
#[derive(clap::Args)]
pub struct Args {
    /// Play games until this many pieces have locked
    #[arg(long, default_value_t = 200_000)]
    pieces: u64,
    /// The number of the first game
    #[arg(long, default_value_t = 0)]
    from: u64,
    /// Play only games with custom bricks, of every size; not every case is then reached
    #[arg(long, conflicts_with = "game")]
    bricks: bool,
    /// List how often each case of the rules was reached
    #[arg(long)]
    cases: bool,
    /// Play only this game, in real frames
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["pieces", "from", "cases"])]
    game: Option<u64>,
    /// Write that game's input, for `nibble64 play --input` or `profile --input`
    #[arg(long, value_name = "FILE", requires = "game")]
    record: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if let Some(number) = self.game {
            return self.play_one(number);
        }
        let (summary, differences) = self.play_many()?;
        print!("{summary}");
        if self.cases {
            for (case, count) in summary.cases() {
                println!("{count:9} {case:?}");
            }
        }
        let (missed, overruns) = (summary.missed(), summary.overruns());
        let cases = Case::all().len();
        println!("{} of {cases} cases were reached", cases - missed.len());
        if !self.bricks && !missed.is_empty() {
            println!("no game reached {missed:?}");
        }
        ensure!(
            differences == 0,
            "{differences} games differ from the model"
        );
        ensure!(overruns.is_empty(), "games {overruns:?} dropped a frame");
        ensure!(self.bricks || missed.is_empty(), "some cases were missed");
        Ok(())
    }

    /// Prints each difference as it is found, and returns how many there were.
    fn play_many(&self) -> Result<(Summary, u64)> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} pieces, {eta} left")?;
        let bar = ProgressBar::new(self.pieces).with_style(style);
        let summary = Mutex::<Summary>::default();
        let first = self.from + u64::from(self.bricks) * Scenario::FIRST_CUSTOM;
        let (next_game, differences) = (AtomicU64::new(first), AtomicU64::new(0));
        let play_games = || {
            while bar.position() < self.pieces && differences.load(Relaxed) < MOST_DIFFERENCES {
                if let Err(difference) = Summary::play(&summary, next_game.fetch_add(1, Relaxed)) {
                    differences.fetch_add(1, Relaxed);
                    bar.suspend(|| eprintln!("{difference}"));
                }
                bar.set_position(summary.lock().unwrap().pieces());
            }
        };
        rayon::broadcast(|_| play_games());
        bar.finish_and_clear();
        Ok((summary.into_inner()?, differences.into_inner()))
    }

    fn play_one(&self, number: u64) -> Result<()> {
        let scenario = Scenario::numbered(number);
        let outcome = compare::play(&scenario, Pace::RealFrames)?;
        let (pieces, Tick { cycles, number }) = (outcome.pieces(), outcome.worst_tick);
        println!("{scenario}: {pieces} pieces agree; tick {number} is the worst, {cycles} cycles");
        if let Some(path) = &self.record {
            formats::write_atomically(path, outcome.recording.to_string().as_bytes())?;
            if scenario.head_start.is_some() || !scenario.ghost {
                let (head_start, ghost) = (scenario.head_start, scenario.ghost);
                println!("the recording leaves out: {head_start:?}, ghost: {ghost}");
            }
        }
        Ok(())
    }
}
