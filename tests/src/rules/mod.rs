//! A test for each rule. Expected values are the guideline's and the NES's, not the model's.

mod classic;
#[rustfmt::skip]
mod clears;
mod deal;
mod endings;
mod finesse;
mod game;
mod garbage;
mod gravity;
mod handling;
mod lock_delay;
mod modes;
mod puzzles;
mod scoring;
#[rustfmt::skip]
mod spins;
mod system;
mod turns;

use game::{Game, Move};

/// A row that an upright I completes, after one turn to the right.
const SHAFT: &str = "#####.####";
