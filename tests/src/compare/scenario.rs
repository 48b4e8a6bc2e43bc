//! A numbered game: everything about it follows from the number.

use std::fmt;

use c64::Model;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use roms::Overlap;
use tetris::bricks::{Brick, Bricks};
use tetris::{Controller, Mode, Options, Pieces, Seed, Settings, SoftDrop, Start, Well};

use super::HeadStart;
use super::openings::{Opening, custom_bricks};
use super::pilot::{Aim, Character};

const CAREFUL: Character = Character {
    aim: Aim::Glory,
    wild: 0.0,
    acrobatic: 0.0,
    stalling: 0.0,
    asleep: 0.0,
    holding: 0.0,
};

const UNRULY: Character = Character {
    wild: 0.6,
    stalling: 0.6,
    ..CAREFUL
};
const ACROBAT: Character = Character {
    acrobatic: 1.0,
    stalling: 0.1,
    ..CAREFUL
};
const SLEEPER: Character = Character {
    asleep: 1.0,
    ..CAREFUL
};

/// How a game is set up and played.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub number: u64,
    pub system: Model,
    pub options: Options,
    pub ghost: bool,
    pub head_start: Option<HeadStart>,
    /// The game is left when it has had this many.
    pub pieces: u64,
    pub(super) characters: [Character; 2],
}

fn pick<T: Copy>(random: &mut Pcg64, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

impl Scenario {
    /// Every game from this number on has custom bricks.
    pub const FIRST_CUSTOM: u64 = 1_000_000_000;

    /// Whether the game promises to drop no frame: always, but for versus with bricks above 6x6.
    pub fn must_keep_up(&self) -> bool {
        let is_huge = |brick: &Brick| brick.pattern.rows().max(brick.pattern.columns()) > 6;
        let is_versus = self
            .options
            .start
            .is_some_and(|start| start.mode() == Mode::Versus);
        !(is_versus && self.options.bricks.set().bricks().iter().any(is_huge))
    }

    /// The game of this number.
    pub fn numbered(number: u64) -> Self {
        let random = &mut Pcg64::seed_from_u64(number);
        let is_custom = number >= Self::FIRST_CUSTOM;
        let Plot {
            opening,
            characters,
            pieces,
            start,
        } = loop {
            let plot = plot(random);
            if !is_custom || plot.start.mode().takes_any_bricks() {
                break plot;
            }
        };
        let mode = start.mode();
        let system = pick(random, &[Model::Pal, Model::Ntsc]);
        let (bricks, first_pieces) =
            if is_custom || mode.takes_any_bricks() && random.random_bool(0.25) {
                (custom_bricks(random), Pieces::default())
            } else if mode == Mode::Puzzle {
                Default::default()
            } else {
                (Bricks::default(), opening.pieces)
            };
        let any_seed = random.random();
        let seed = pick(random, &[&[0, u32::MAX][..], &[any_seed; 30]].concat());
        let (tuned, others) = ([Overlap::Tuned; 6], [Overlap::Nibble, Overlap::Screen]);
        let takes_head_start = !matches!(mode, Mode::Zen | Mode::Finesse | Mode::Puzzle);
        Self {
            number,
            system,
            options: Options {
                overlap: pick(random, &[&tuned[..], &others].concat()),
                seed: Seed::EveryGame(seed),
                start: Some(start),
                well: if start.has_own_well() {
                    Well::default()
                } else {
                    opening.well
                },
                pieces: first_pieces,
                bricks,
                settings: settings(random, mode),
            },
            ghost: random.random_bool(0.9),
            head_start: (random.random_bool(0.15) && takes_head_start)
                .then(|| head_start(random, system, start)),
            pieces,
            characters,
        }
    }

    pub fn start(&self) -> Start {
        self.options.start.expect("a scenario skips the menus")
    }
}

/// An opening, who plays it, and for how many pieces.
struct Plot {
    opening: Opening,
    characters: [Character; 2],
    pieces: u64,
    start: Start,
}

fn plot(random: &mut Pcg64) -> Plot {
    let mode = pick(random, &[Mode::ALL, &[Mode::Versus; 2]].concat());
    let any_level = random.random_range(mode.start_levels());
    let (lowest, highest) = mode.start_levels().into_inner();
    let level = pick(random, &[lowest, any_level, any_level, highest]);
    let mut start = Start::new(mode, Some(level)).unwrap();
    if let Some(goals) = mode
        .goals()
        .filter(|_| mode == Mode::Puzzle || random.random())
    {
        let any_goal = random.random_range(goals.clone());
        let short = random.random_range(1..=5);
        let goal = if mode == Mode::Puzzle {
            any_goal
        } else {
            pick(random, &[short, short, any_goal])
        };
        start = start.with_goal(goal).unwrap();
    }
    start = start
        .with_height(random.random_range(Start::HEIGHTS))
        .unwrap_or(start);

    let steady = [(); 2].map(|()| Character {
        aim: pick(random, &[Aim::Nothing, Aim::Fours, Aim::Glory]),
        wild: pick(random, &[0.0, 0.0, 0.05]),
        acrobatic: pick(random, &[0.0, 0.1]),
        stalling: pick(random, &[0.0, 0.0, 0.05]),
        holding: 0.15,
        ..CAREFUL
    });
    let rival = pick(random, &[CAREFUL, steady[0], SLEEPER]);
    let rivals = pick(random, &[[CAREFUL, rival], [steady[1], CAREFUL]]);
    let (opening, characters, pieces) = match random.random_range(0..50) {
        0 => (Opening::default(), steady, 450),
        1..3 => (Opening::default(), steady, 60),
        3 => (Opening::shaft(random), steady, 100),
        4..8 => (Opening::default(), [UNRULY; 2], 40),
        8..10 => (Opening::caves(random), [UNRULY; 2], 40),
        10..26 => (Opening::caves(random), [ACROBAT; 2], 8),
        26..35 => (Opening::mould(random), [CAREFUL; 2], 3),
        35..40 => (Opening::shaft(random), rivals, 30),
        40..47 => (Opening::set_piece(random), [CAREFUL; 2], 5),
        // These complete a line in the hidden rows.
        47 => (Opening::squares(random, 19), [CAREFUL; 2], 12),
        // Doubles or perfect clears pile up on a rival whose first piece is still falling.
        _ => {
            start = Start::new(Mode::Versus, None).unwrap();
            let height = pick(random, &[0, 1]);
            let siege = pick(random, &[[CAREFUL, SLEEPER], [SLEEPER, CAREFUL]]);
            (Opening::squares(random, height), siege, 110)
        }
    };
    Plot {
        opening,
        characters,
        pieces,
        start,
    }
}

fn settings(random: &mut Pcg64, mode: Mode) -> Settings {
    use Controller::{Joystick1, Joystick2, Keys, Keys2};
    let [left, right] = if mode == Mode::Versus {
        let (first, second) = (
            pick(random, &[Keys, Keys2]),
            pick(random, &[Joystick1, Joystick2]),
        );
        let computer = pick(random, &[Controller::Computer1, Controller::Computer5]);
        let person = pick(random, &[first, second, Controller::Computer4]);
        let [a, b] = pick(
            random,
            &[
                [Keys, Keys2],
                [Keys, Keys2],
                [Joystick1, Joystick2],
                [first, second],
                [person, computer],
            ],
        );
        pick(random, &[[a, b], [b, a]])
    } else {
        [pick(random, &[Keys, Keys, Joystick1, Joystick2]), Keys2]
    };
    Settings {
        left: Some(left),
        right: Some(right),
        shift_delay: Some(random.random_range(Settings::SHIFT_DELAYS)),
        shift_repeat: Some(random.random_range(Settings::SHIFT_REPEATS)),
        soft_drop: Some(pick(random, SoftDrop::ALL)),
        clear_delay: {
            let any = random.random_range(Settings::CLEAR_DELAYS);
            pick(random, &[None, None, Some(0), Some(0), Some(2), Some(any)])
        },
    }
}

/// Figures a little short of a goal or of their limits.
fn head_start(random: &mut Pcg64, system: Model, start: Start) -> HeadStart {
    let (mode, level) = (start.mode(), start.level());
    let goal = start
        .goal()
        .filter(|_| !matches!(mode, Mode::Ultra | Mode::Dig));
    let last_line = goal.map_or(u16::MAX, |goal| u16::from(goal) - 1);
    let minutes = start
        .goal()
        .filter(|_| mode == Mode::Ultra)
        .map_or(100, u64::from);
    let ticks = (minutes * 60 * u64::from(system.clock_hz()) / system.cycles_per_frame()) as u32;
    HeadStart {
        score: pick(random, &[99_999_999, 9_999_999]) - random.random_range(0..20_000),
        level: (level == *mode.start_levels().end()).then(|| random.random_range(90..=99)),
        lines: last_line.saturating_sub(random.random_range(0..6)),
        pieces: u16::MAX - random.random_range(0..20),
        combo: pick(random, &[0, 97]),
        ticks: ticks - random.random_range(1..200),
    }
}

impl fmt::Display for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, overlap) = (self.start(), self.options.overlap);
        let (number, mode, level, system) = (self.number, start.mode(), start.level(), self.system);
        let custom = if self.options.bricks.is_custom() {
            ", custom bricks"
        } else {
            ""
        };
        write!(
            f,
            "game {number} ({mode}, level {level}, {system:?}, {overlap}{custom})"
        )
    }
}
