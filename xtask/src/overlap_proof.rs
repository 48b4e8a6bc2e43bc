//! `cargo xtask overlap-proof`: compares every overlap variant with the naive check, exhaustively.

use std::num::NonZero;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use rayon::prelude::*;
use roms::Overlap;
use tetris::race::proof::{Coverage, SHAPE_TRIALS, large_trial, shape_trial, well_trial};
use tetris::race::{Entrant, Failure, Rig};

/// Runs the trial of a number, and adds up what it covered.
type Trial = fn(&mut Rig, u64, &mut Coverage) -> Result<(), Failure>;

/// Check every overlap variant at every position, on random wells and with all 65,535 shapes
#[derive(clap::Args)]
pub struct Args {
    /// How many random wells to try the 28 orientations on
    #[arg(long, value_name = "N", default_value = "1000")]
    wells: NonZero<u64>,
    /// Run only every Nth trial
    #[arg(long, value_name = "N", default_value = "1")]
    slice: NonZero<u64>,
    /// Check only these variants
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_values_t = Overlap::ALL)]
    overlap: Vec<Overlap>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for &overlap in &self.overlap {
            let entrant = Entrant::built_in(overlap);
            self.prove(&entrant, "wells", well_trial, self.wells.get())?;
            if entrant.plays_large_bricks() {
                let wells = self.wells.get().div_ceil(4);
                self.prove(&entrant, "wells with large bricks", large_trial, wells)?;
            }
            if matches!(overlap, Overlap::Tuned | Overlap::Nibble | Overlap::Windows) {
                self.prove(&entrant, "sets of 64 shapes", shape_trial, SHAPE_TRIALS)?;
            }
        }
        Ok(())
    }

    /// Runs the chosen slice of `all_trials` on every core, and prints what they covered.
    fn prove(&self, entrant: &Entrant, subject: &str, trial: Trial, all_trials: u64) -> Result<()> {
        let trials = all_trials.div_ceil(self.slice.get());
        let progress = ProgressBar::new(trials);
        let run = |rig: &mut Result<Rig, _>, index: u64| {
            let rig = rig.as_mut().map_err(|failure| anyhow!("{failure}"))?;
            let (number, mut coverage) = (index * self.slice.get(), Coverage::default());
            trial(rig, number, &mut coverage)
                .with_context(|| format!("{} fails on {subject}, number {number}", entrant.name))?;
            progress.inc(1);
            Ok(coverage)
        };
        let parts = (0..trials)
            .into_par_iter()
            .map_init(|| Rig::new(entrant), run);
        let parts: Vec<Coverage> = parts.collect::<Result<_>>()?;
        progress.finish_and_clear();

        let sum = |count: fn(&Coverage) -> u64| parts.iter().map(count).sum::<u64>();
        println!(
            "{}: right on {trials} {subject}: {} hits and {} misses, after {} locks, {} clears and {} raises",
            entrant.name,
            sum(|part| part.hits),
            sum(|part| part.misses),
            sum(|part| part.locks),
            sum(|part| part.clears),
            sum(|part| part.raises),
        );
        Ok(())
    }
}
