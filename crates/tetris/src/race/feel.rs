//! What a player feels of an overlap routine: the cost of whole moves.

use serde::Serialize;

use super::board::{Board, Placement};
use super::pieces::{self, ORIENTATIONS};
use super::rig::{Failure, Rig};
use crate::Side;

/// The cycles of an entrant's queries and upkeep, as the mean over the standard shapes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Feel {
    /// A fall from the top of the visible well to its floor, a query a row, and the lock.
    pub hard_drop: f64,
    /// A turn that tries every kick, because the piece is walled in.
    pub blocked_turn: f64,
}

impl Feel {
    pub(super) fn measure(rig: &mut Rig) -> Result<Self, Failure> {
        let set = pieces::orientations();
        rig.set_shapes(&set)?;
        let (mut drops, mut turns) = (Vec::new(), Vec::new());
        for piece in (0..ORIENTATIONS).map(pieces::spawn) {
            drops.push(hard_drop(rig, piece)?);
            let walled_in = piece.moved(0, 8);
            rig.set_board(Side::Left, &Board::full_around(walled_in))?;
            for clockwise in [true, false] {
                let tries: Vec<_> = pieces::turn(set.shapes(), walled_in, clockwise).collect();
                if tries.iter().all(|&to| rig.board(Side::Left).overlaps(to)) {
                    let costs = tries.into_iter().map(|to| cost(rig, to));
                    turns.push(costs.sum::<Result<_, _>>()?);
                }
            }
        }
        let mean = |costs: Vec<u64>| costs.iter().sum::<u64>() as f64 / costs.len() as f64;
        Ok(Self {
            hard_drop: mean(drops),
            blocked_turn: mean(turns),
        })
    }
}

fn hard_drop(rig: &mut Rig, mut piece: Placement) -> Result<u64, Failure> {
    rig.set_board(Side::Left, &Board::default())?;
    let mut cycles = 0;
    loop {
        let below = piece.moved(0, 1);
        cycles += cost(rig, below)?;
        if rig.board(Side::Left).overlaps(below) {
            let [lock, _] = rig.lock(Side::Left, piece)?;
            return Ok(cycles + lock.upkeep);
        }
        piece = below;
    }
}

fn cost(rig: &mut Rig, placement: Placement) -> Result<u64, Failure> {
    let answer = rig.ask(Side::Left, placement, &mut ())?;
    Ok(answer.cycles.cpu + answer.upkeep)
}
