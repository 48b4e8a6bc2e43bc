//! `play`: the game, in the window or without one.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use c64::Machine;
use formats::Script;
use harness::Observer;
use tetris::{Action, Build, Edition, Seed, Side, version_1};

use super::game_options::GameOptions;
use super::launch::{self, Finished};
use crate::report::Status;
use crate::runner::{Layout, Program};
use crate::{user_files, window};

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
    pub fn execute(self, out: &mut dyn Write) -> anyhow::Result<Status> {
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
    boot: Boot,
    /// The files that it was made from.
    pub sources: Vec<&'a Path>,
    settings: BTreeMap<String, String>,
    script: Script,
}

enum Boot {
    Today(Build),
    Version1(Box<version_1::Game>),
}

impl<'a> Game<'a> {
    /// Reads the script and builds the game.
    pub fn choose(game: &'a GameOptions, options: &launch::Options) -> anyhow::Result<Self> {
        let script = options.script(&Action::script_keys())?;
        let in_script = |error: formats::Error| {
            error.in_file(options.input.as_deref().unwrap_or(Path::new("")))
        };
        let recorded = tetris::Options::from_recording(&script.settings).map_err(in_script)?;
        let mut chosen = game.over(recorded.clone())?;
        if version_1::Game::made(&script) && chosen == recorded {
            let old = version_1::Game::with(&script.settings).map_err(in_script)?;
            return Ok(Self {
                edition: old.edition.clone(),
                boot: Boot::Version1(old.into()),
                sources: game.sources().collect(),
                settings: recorded.to_recording(),
                script,
            });
        }
        if chosen.seed == Seed::Clock {
            chosen.seed = Seed::FirstGame(rand::random());
        }
        let build = chosen.build()?;
        Ok(Self {
            edition: Edition::of(&build),
            boot: Boot::Today(build),
            sources: game.sources().collect(),
            settings: chosen.to_recording(),
            script,
        })
    }

    /// Runs it to its end.
    pub fn play(
        &self,
        options: &launch::Options,
        observer: &mut impl Observer,
        out: &mut dyn Write,
    ) -> anyhow::Result<Finished> {
        let boot = |machine: &mut Machine| match &self.boot {
            Boot::Today(build) => Ok(build.boot(machine)?),
            Boot::Version1(game) => Ok(game.boot(machine).map(drop)?),
        };
        // A script must meet the same game wherever it runs, and must not touch the player's disk.
        let is_live = !options.headless && options.input.is_none();
        let program = Program {
            labels: &self.edition.labels,
            script: &self.script,
            settings: self.settings.clone(),
            is_of_version_1: matches!(self.boot, Boot::Version1(_)),
            sources: self.sources.clone(),
            layout: Layout::Game,
            default_disk: is_live.then(user_files::data_disk).flatten(),
            disk_files: tetris::record::file_names(),
            save_changes: &|machine| self.edition.save_before_power_off(machine),
            boot: &boot,
        };
        launch::run(options, &program, observer, out)
    }
}
