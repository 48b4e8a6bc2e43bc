//! A trial played from several seeds, and its figures.

use std::fmt;
use std::ops::Range;

use anyhow::Result;
use rayon::prelude::*;
use tetris::State;

use super::trial::{Outcome, Trial};

pub struct Series(Vec<Outcome>);

impl Series {
    pub fn play(trial: &Trial, seeds: Range<u32>) -> Result<Self> {
        let games = seeds.into_par_iter().map(|seed| {
            let trial = trial.clone();
            Trial { seed, ..trial }.play()
        });
        games.collect::<Result<_>>().map(Self)
    }

    /// The rounds in which the left side did not top out, which in versus are those that it won.
    pub fn survivals(&self) -> usize {
        self.0.iter().filter(|game| !game.state.topped_out).count()
    }

    pub fn sent_a_piece(&self) -> f64 {
        self.total(|state| state.sent.unwrap_or(0)) / self.pieces()
    }

    pub fn pieces_a_second(&self) -> f64 {
        self.pieces() * 100.0 / self.total(|state| state.time)
    }

    pub fn dropped_frames(&self) -> u64 {
        self.0.iter().map(|game| game.dropped_frames).sum()
    }

    fn pieces(&self) -> f64 {
        self.total(|state| state.pieces.into())
    }

    fn total(&self, figure: impl Fn(&State) -> u32) -> f64 {
        let figures = self.0.iter().map(|game| f64::from(figure(&game.state)));
        figures.sum()
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = self.0.len() as f64;
        write!(
            f,
            "{} of {games} survived; {:.2} pieces a second, {:.3} lines sent a piece; \
             a game: {:.0} pieces, {:.0} lines, {:.1} T-spins, {:.1} strays, {:.1} rows filled",
            self.survivals(),
            self.pieces_a_second(),
            self.sent_a_piece(),
            self.pieces() / games,
            self.total(|state| state.lines.into()) / games,
            self.total(|state| state.t_spins.unwrap_or(0)) / games,
            f64::from(self.0.iter().map(|game| game.strays).sum::<u32>()) / games,
            self.0.iter().map(|game| game.mean_rows).sum::<f64>() / games,
        )?;
        match self.dropped_frames() {
            0 => Ok(()),
            frames => write!(f, "; {frames} frames dropped"),
        }
    }
}
