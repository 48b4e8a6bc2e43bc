//! `play`: the game, in the window or without one.

use std::io::Write;
use std::path::Path;
use std::rc::Rc;

use harness::{Launch, Observer, Request};
use tetris::{Action, Edition, Seed, Side};

use super::game_options::GameOptions;
use super::launch::{self, Finished};
use crate::report::Status;
use crate::runner::{Layout, Program};
use crate::window;

/// Play the game (the default)
#[derive(clap::Args)]
#[command(after_help = window::help(Layout::Game, EXAMPLES))]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    /// Print the score, lines, level and well as JSON at the end
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: launch::Options,
}

const EXAMPLES: &str = "\
Examples:
  nibble64 play --mode sprint
  nibble64 play --mode versus --right keys2
  nibble64 play --well slot.txt --pieces TIO --record practice.txt
  nibble64 play --input practice.txt --headless --json";

impl Args {
    /// Plays until the window closes or a stop is reached.
    pub fn execute(mut self, out: &mut dyn Write) -> anyhow::Result<Status> {
        self.options.prints_json = self.json;
        let game = Game::choose(&self.game, &self.options)?;
        let finished = game.play(&self.options, &mut (), out)?;
        if self.json {
            let state = game.edition.state(finished.session.machine(), Side::Left);
            writeln!(out, "{}", serde_json::to_string_pretty(&state)?)?;
        }
        Ok(finished.status)
    }
}

/// The game as the command line and the `--input` script ask for it.
pub struct Game<'a> {
    pub edition: Edition,
    /// The files that it was made from.
    pub sources: Vec<&'a Path>,
    launch: Launch,
}

impl<'a> Game<'a> {
    /// Reads the script and builds the game.
    pub fn choose(game: &'a GameOptions, options: &launch::Options) -> anyhow::Result<Self> {
        let request = options.request(&Action::script_keys())?;
        let tetris::Game { edition, launch } = recorded_or_new(game, options, &request)?;
        Ok(Self {
            edition,
            sources: game.sources().collect(),
            launch,
        })
    }

    /// Runs it to its end.
    pub fn play(
        &self,
        options: &launch::Options,
        observer: &mut dyn Observer,
        out: &mut dyn Write,
    ) -> anyhow::Result<Finished> {
        let edition = self.edition.clone();
        let program = Program {
            launch: &self.launch,
            labels: &self.edition.labels,
            sources: self.sources.clone(),
            layout: Layout::Game,
            image: None,
            last_words: Rc::new(move |machine| edition.save_before_power_off(machine)),
        };
        launch::run(options, &program, observer, out)
    }
}

/// A recording's own game, unless the command line changes one of its options.
fn recorded_or_new(
    game: &GameOptions,
    options: &launch::Options,
    request: &Request,
) -> anyhow::Result<tetris::Game> {
    let in_script = |error| options.in_script(error);
    let recorded = || tetris::Game::recorded(request).map_err(in_script);
    // Then today's options need not even understand the recording's.
    if *game == GameOptions::default()
        && let Some(recorded) = recorded()?
    {
        return Ok(recorded);
    }
    let scripted = tetris::Options::from_recording(&request.script.settings).map_err(in_script)?;
    let mut chosen = game.over(scripted.clone())?;
    if chosen == scripted
        && let Some(recorded) = recorded()?
    {
        return Ok(recorded);
    }
    if chosen.seed == Seed::Clock {
        chosen.seed = Seed::FirstGame(rand::random());
    }
    Ok(tetris::Game::new(&chosen, request)?)
}
