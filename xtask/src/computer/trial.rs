//! One round that the computer plays, on the real program.

use anyhow::{Result, ensure};
use c64::{Model, Stop};
use nibble64_tests::console::Console;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tetris::bricks::Bricks;
use tetris::{Controller, Options, Seed, Start, State};

/// No tick takes this long, even one that waits for a whole thought.
const HUNG_CYCLES: u64 = 20_000_000;
const COLUMNS: u8 = 10;
/// Of the game's ring of waiting garbage.
const RING_SIZE: u16 = 128;

/// Lines that the host sends to the left side, as an opponent would.
#[derive(Clone, Copy, Debug, Default)]
pub struct Garbage {
    pub lines_a_piece: f64,
    /// An attack is from 1 to this many lines.
    pub largest: u8,
}

/// Bytes to put in place of the program's own.
#[derive(Clone, Debug)]
pub struct Patch {
    pub label: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub start: Start,
    pub left: Controller,
    pub right: Controller,
    pub model: Model,
    pub seed: u32,
    pub bricks: Bricks,
    /// The round is stopped once the left side has placed so many.
    pub most_pieces: u16,
    pub keeps_level: bool,
    pub garbage: Garbage,
    pub patches: Vec<Patch>,
    /// Each tick waits for its frame, so that dropped ones show. The game is the same without.
    pub keeps_time: bool,
}

pub struct Outcome {
    /// The left side's.
    pub state: State,
    /// The mean of the rows that its cells would fill, after each lock.
    pub mean_rows: f64,
    /// Its pieces that did not get to where it had planned.
    pub strays: u32,
    pub dropped_frames: u64,
}

impl Trial {
    /// A whole round on PAL, with `player` on both sides.
    pub fn new(start: Start, player: Controller) -> Self {
        Self {
            start,
            left: player,
            right: player,
            model: Model::Pal,
            seed: 0,
            bricks: Bricks::default(),
            most_pieces: u16::MAX,
            keeps_level: false,
            garbage: Garbage::default(),
            patches: Vec::new(),
            keeps_time: false,
        }
    }

    pub fn play(&self) -> Result<Outcome> {
        let mut console = self.start_round();
        let symbol = |name| console.game.symbol(name);
        let [tick_due, phase, pieces, filled, stage, to_level] = [
            "tick_due",
            "player::phase",
            "player::pieces",
            "player::filled_cells",
            "mind::stage",
            "player::lines_to_level",
        ]
        .map(symbol);
        let [right, over, astray] = ["PLAYER_2", "PHASE_TOPPED_OUT", "STAGE_ASTRAY"].map(symbol);
        let frame = self.model.cycles_per_frame();
        let mut random = Pcg64::seed_from_u64(self.seed.into());
        let (mut placed, mut cells, mut strays, mut dropped_frames) = (0, 0, 0, 0);
        loop {
            if self.keeps_time {
                dropped_frames += console.tick() / frame;
            } else {
                let machine = &mut console.machine;
                machine.poke(tick_due, 1);
                let stop = machine.run_until(machine.cycles() + HUNG_CYCLES);
                ensure!(stop == Stop::Breakpoint, "seed {} hangs", self.seed);
            }
            let byte = |address| u16::from(console.machine.peek(address));
            if byte(phase).max(byte(phase + right)) >= over || placed == self.most_pieces {
                break;
            }
            if byte(pieces) != placed % 256 {
                placed += 1;
                cells += u32::from(byte(filled));
                strays += u32::from(byte(stage) == astray);
                if self.keeps_level {
                    console.machine.poke(to_level, u8::MAX);
                }
                self.garbage.send_sometimes(&mut console, &mut random);
            }
        }
        Ok(Outcome {
            state: console.state(),
            mean_rows: f64::from(cells) / f64::from(COLUMNS) / f64::from(placed.max(1)),
            strays,
            dropped_frames,
        })
    }

    fn start_round(&self) -> Console {
        let mut options = Options {
            seed: Seed::EveryGame(self.seed),
            start: Some(self.start),
            bricks: self.bricks.clone(),
            ..Options::default()
        };
        options.settings.left = Some(self.left);
        options.settings.right = Some(self.right);
        let mut console = Console::new(self.model, &options);
        for Patch { label, bytes } in &self.patches {
            for (address, &byte) in (console.game.symbol(label)..).zip(bytes) {
                console.machine.poke(address, byte);
            }
        }
        console
    }
}

impl Garbage {
    /// To be called once for each piece.
    fn send_sometimes(self, console: &mut Console, random: &mut Pcg64) {
        if !random.random_bool(self.lines_a_piece * 2.0 / f64::from(self.largest + 1)) {
            return;
        }
        let lines = random.random_range(1..=self.largest);
        let hole = random.random_range(0..COLUMNS);
        let waiting = console.byte("player::garbage_waiting");
        let end = u16::from(console.byte("player::garbage_head")) + u16::from(waiting);
        let ring = console.game.symbol("garbage_holes");
        for line in end..end + u16::from(lines) {
            console.machine.poke(ring + line % RING_SIZE, hole);
        }
        console.set_byte("player::garbage_waiting", waiting + lines);
    }
}
