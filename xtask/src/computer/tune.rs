//! Tunes a style by an evolution strategy: pairs of opposite changes play the same pieces, and the
//! weights move towards the better one of each pair.

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use tetris::{Controller, Mode, Start};

use super::style;
use super::trial::{Garbage, Outcome, Patch, Trial};

/// Above every seed that `check` and `play` can be given.
const FIRST_SEED: u32 = 1_000_000;
const CAREFUL: &str = "careful_style";
const PAIRS: u32 = 12;
const PIECES: u16 = 150;

/// Tune one style's weights by play, and write them into roms/tetris/computer/styles.s
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum)]
    style: Style,
    /// Each is 24 games of 150 pieces
    #[arg(long, default_value_t = 40)]
    generations: u16,
    /// The number of the first, which decides its seeds and its changes
    #[arg(long, default_value_t = 0)]
    first: u16,
    /// The most by which a generation moves a weight, as a share of the changes that it tries
    #[arg(long, default_value_t = 0.7)]
    rate: f64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    Careful,
    Fours,
    Spins,
    Swift,
}

/// The games that a style is tuned on, and what counts in them.
struct Course {
    label: &'static str,
    player: Controller,
    level: u8,
    /// Sent in every other pair's games.
    garbage: Garbage,
    /// Against 1 for surviving every piece: the worth of a line sent a piece, and of a row less.
    attack_worth: f64,
    row_worth: f64,
}

impl Style {
    fn course(self) -> Course {
        let course = |label, player, level, lines_a_piece, attack_worth, row_worth| Course {
            label,
            player,
            level,
            garbage: Garbage {
                lines_a_piece,
                largest: 4,
            },
            attack_worth,
            row_worth,
        };
        match self {
            Self::Careful => course(CAREFUL, Controller::Computer4, 5, 0.25, 0.5, 0.1),
            Self::Fours => course("fours_style", Controller::Computer4, 5, 0.15, 2.0, 0.03),
            Self::Spins => course("spins_style", Controller::Computer5, 5, 0.15, 3.0, 0.03),
            Self::Swift => course("swift_style", Controller::Computer4, 20, 0.12, 1.0, 0.05),
        }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let course = self.style.course();
        let mut weights = style::read(course.label)?;
        for generation in (u32::from(self.first)..).take(self.generations.into()) {
            let pairs = (generation * PAIRS..(generation + 1) * PAIRS).into_par_iter();
            let pairs = pairs.map(|number| course.play_pair(&weights, number));
            let pairs: Vec<Pair> = pairs.collect::<Result<_>>()?;

            // A death outweighs all else, so only the root of a difference counts.
            let pull = |pair: &Pair| pair.gain.abs().sqrt().copysign(pair.gain);
            let total = pairs.iter().map(|pair| pull(pair).abs()).sum::<f64>();
            for (index, (weight, span)) in weights.iter_mut().zip(style::spans()).enumerate() {
                let pulls = pairs.iter().map(|pair| pull(pair) * pair.change[index]);
                let step = self.rate * pulls.sum::<f64>() / total.max(f64::EPSILON);
                *weight = (*weight + step).clamp(span.least, span.most);
            }
            style::write(course.label, &weights)?;
            let mean = pairs.iter().map(|pair| pair.mean).sum::<f64>() / f64::from(PAIRS);
            println!("generation {generation}: {mean:.3}");
        }
        Ok(())
    }
}

/// Two games, with a change of the weights added and taken away.
struct Pair {
    change: Vec<f64>,
    /// How much better the first went.
    gain: f64,
    mean: f64,
}

impl Course {
    fn play_pair(&self, weights: &[f64], number: u32) -> Result<Pair> {
        let seed = FIRST_SEED + number;
        let mut random = Pcg64::seed_from_u64(seed.into());
        let either_way = |span: style::Span| {
            if random.random() {
                span.step
            } else {
                -span.step
            }
        };
        let change = Vec::from_iter(style::spans().map(either_way));
        let play = |sign: f64| {
            let changed = weights.iter().zip(&change).zip(style::spans());
            let changed = changed.map(|((weight, change), span)| {
                (weight + sign * change).clamp(span.least, span.most)
            });
            let outcome = self.trial(&Vec::from_iter(changed), seed)?.play()?;
            anyhow::Ok(self.worth(&outcome))
        };
        let (more, less) = (play(1.0)?, play(-1.0)?);
        Ok(Pair {
            change,
            gain: more - less,
            mean: (more + less) / 2.0,
        })
    }

    fn trial(&self, weights: &[f64], seed: u32) -> Result<Trial> {
        let is_attacked = seed.is_multiple_of(2);
        let mut patches = vec![Patch {
            label: self.label,
            bytes: style::bytes(weights),
        }];
        if self.label == CAREFUL {
            // It is the first style, and every strength gets it.
            patches.push(Patch {
                label: "usual_styles",
                bytes: vec![0; 5],
            });
        }
        Ok(Trial {
            seed,
            most_pieces: PIECES,
            keeps_level: true,
            garbage: if is_attacked {
                self.garbage
            } else {
                Garbage::default()
            },
            patches,
            ..Trial::new(Start::new(Mode::Endless, Some(self.level))?, self.player)
        })
    }

    fn worth(
        &self,
        Outcome {
            state, mean_rows, ..
        }: &Outcome,
    ) -> f64 {
        let sent = f64::from(state.sent.unwrap_or(0));
        (f64::from(state.pieces) + self.attack_worth * sent) / f64::from(PIECES)
            - self.row_worth * mean_rows
    }
}
