//! Finesse: the fewest presses to a place, found by trying them all.

use std::collections::HashSet;

use super::{Brick, Case, Cell, Grid, Piece, Player, Rules, Spin, Turn, WHOLE_ROW};

/// The cells of a piece, in order, with its lowest in row 0.
fn silhouette(bricks: &[Brick], piece: Piece) -> Vec<Cell> {
    let mut cells: Vec<_> = piece.cells(bricks).collect();
    cells.sort();
    let lift = Cell::new(-cells[cells.len() - 1].row, 0);
    cells.into_iter().map(|cell| cell + lift).collect()
}

/// How many taps, runs to a wall and quarter turns take a new piece to above `goal` in an empty well.
pub fn fewest_presses(bricks: &[Brick], goal: Piece) -> u32 {
    let grid = Grid::holding(&tetris::Well::default());
    let margin = super::COLUMNS as i32 - bricks[goal.brick].size().column;
    let mut places = vec![Piece {
        turns: 0,
        at: Cell::new(10, margin / 2),
        ..goal
    }];
    let (goal, mut seen) = (silhouette(bricks, goal), HashSet::new());
    for presses in 0.. {
        if places
            .iter()
            .any(|&piece| silhouette(bricks, piece) == goal)
        {
            return presses;
        }
        let mut next = Vec::new();
        for piece in places {
            for by in [Cell::new(0, -1), Cell::new(0, 1)] {
                let step = |&piece: &Piece| grid.step(bricks, piece, by);
                next.extend(step(&piece));
                next.extend(std::iter::successors(Some(piece), step).last());
            }
            let turns = [Turn::Right, Turn::Left].map(|turn| grid.turn(bricks, piece, turn));
            next.extend(turns.into_iter().flatten().map(|turned| turned.piece));
        }
        next.retain(|piece| seen.insert((piece.turns, piece.at.column)));
        assert!(!next.is_empty(), "every place can be reached");
        places = next;
    }
    unreachable!()
}

impl Player {
    /// Whether a piece that is about to lock is a finesse fault.
    pub(super) fn has_wasted_presses(&mut self, rules: &Rules, piece: Piece, spin: Spin) -> bool {
        let bricks = &rules.bricks;
        let is_judged = rules.has_standard_bricks()
            && spin == Spin::None
            && rules.gravity(self.tally.level) < WHOLE_ROW;
        if !is_judged || self.descent.presses <= fewest_presses(bricks, piece) {
            return false;
        }
        let lifted = |&piece: &Piece| self.grid.step(bricks, piece, Cell::new(-1, 0));
        let highest = std::iter::successors(Some(piece), lifted).last();
        let in_the_open = highest.is_some_and(|top| top.cells(bricks).any(|cell| cell.row == 0));
        self.cases.push(Case::ExtraPresses { in_the_open });
        in_the_open
    }

    /// Whether two pieces of one brick would land on the same cells of an empty well.
    pub(super) fn is_over(rules: &Rules, piece: Piece, target: Piece) -> bool {
        silhouette(&rules.bricks, piece) == silhouette(&rules.bricks, target)
    }
}
