//! Plays the game and the reference model side by side, and compares them after every tick.

mod difference;
mod game;
mod hands;
mod lockstep;
mod memory;
mod openings;
mod pilot;
mod routes;
mod scenario;
mod screen;
mod summary;

pub use difference::Difference;
pub use game::{Outcome, play};
pub use lockstep::{HeadStart, Lockstep, Pace, Tick};
pub use openings::any_bricks;
pub use scenario::Scenario;
pub use summary::Summary;

#[cfg(test)]
mod tests;
