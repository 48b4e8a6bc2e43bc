//! `cargo xtask computer`: how fast and how well the computer plays.

use anyhow::{Result, bail, ensure};
use c64::{Machine, Model};
use indicatif::ProgressBar;
use nibble64_tests::console::{options_for, pieces_a_second};
use rayon::prelude::*;
use tetris::{Controller, Mode, Seed, Side, State};

const LINES: u16 = 2000;
/// The slowest player needs well under this for `LINES`.
const LONGEST_GAME_SECONDS: u32 = 6 * 60 * 60;
const SEEDS: u32 = 10;
const SURVIVORS_NEEDED: usize = 9;
const PIECES_A_SECOND_NEEDED: f64 = 2.0;

/// Have the computer play alone at level 1 speed, for 2,000 lines from each of ten seeds
#[derive(clap::Args)]
pub struct Args {
    /// cpu1 to cpu4; only the strongest has figures to meet
    #[arg(long, default_value_t = Controller::Computer4)]
    player: Controller,
    /// An NTSC machine, in place of a PAL one
    #[arg(long)]
    ntsc: bool,
    /// The first of the ten seeds
    #[arg(long, default_value_t = 1)]
    first_seed: u32,
}

impl Args {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.player.is_computer(),
            "{} is not the computer",
            self.player
        );
        let seeds = Vec::from_iter((0..SEEDS).map(|game| self.first_seed.wrapping_add(game)));
        let progress = ProgressBar::new(SEEDS.into());
        let games = seeds.par_iter().map(|&seed| self.play(seed));
        let games: Vec<State> = games.inspect(|_| progress.inc(1)).collect::<Result<_>>()?;
        progress.finish_and_clear();
        for (seed, game) in seeds.iter().zip(&games) {
            println!(
                "seed {seed}: {} lines, {:.2} pieces a second",
                game.lines,
                pieces_a_second(game)
            );
        }
        if self.player == Controller::Computer4 {
            let survivors = games.iter().filter(|game| game.lines >= LINES).count();
            ensure!(
                survivors >= SURVIVORS_NEEDED,
                "only {survivors} games reached {LINES} lines"
            );
            ensure!(
                games
                    .iter()
                    .all(|game| pieces_a_second(game) >= PIECES_A_SECOND_NEEDED),
                "too slow"
            );
        }
        Ok(())
    }

    /// Plays until the well is full or `LINES` are cleared.
    fn play(&self, seed: u32) -> Result<State> {
        let mut options = options_for(Mode::Endless);
        options.seed = Seed::EveryGame(seed);
        options.settings.left = Some(self.player);
        let game = options.build()?;
        let model = if self.ntsc { Model::Ntsc } else { Model::Pal };
        let mut machine = Machine::new(model, harness::builtin_roms());
        machine.set_drawing(false);
        game.boot(&mut machine)?;
        for _ in 0..LONGEST_GAME_SECONDS {
            // The next level is kept out of reach.
            machine.poke(game.symbol("player::lines_to_level"), u8::MAX);
            machine.run_until(machine.cycles() + u64::from(model.clock_hz()));
            let state = State::read(&game, &machine, Side::Left);
            if state.over || state.lines >= LINES {
                return Ok(state);
            }
        }
        bail!("the game from seed {seed} never ends")
    }
}
