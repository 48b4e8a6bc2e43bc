//! Finds every way to steer a piece, tucks and kicks included.

use crate::model::{Button, COLUMNS, Cell, Grid, Piece, ROWS, Rules, Spin, Turn};

/// What a route is made of. `Soft` goes all the way to the ground.
const STEPS: [Button; 6] = [
    Button::Cw,
    Button::Ccw,
    Button::Left,
    Button::Right,
    Button::Soft,
    Button::Flip,
];
/// A piece's `at` may be this far outside the well.
const MARGIN: i32 = 18;

/// A piece after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub piece: Piece,
    /// The kick, if its last move was a turn.
    pub last_kick: Option<usize>,
}

/// A well to steer in.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub rules: &'a Rules,
    pub grid: &'a Grid,
    /// The piece lands after every step.
    pub heavy: bool,
    /// The controller and the rules have a half turn.
    pub flips: bool,
}

/// A step that can be taken.
pub struct Link {
    /// The link before it, if it is not the first.
    after: Option<usize>,
    step: Button,
    /// The kick that the step took, or 0.
    pub kick: usize,
    pub pose: Pose,
}

/// Shortest first.
pub struct Routes(pub Vec<Link>);

impl Routes {
    /// The steps that end with the link at `index`, last first.
    pub fn steps_to(&self, index: usize) -> Vec<Button> {
        let links = std::iter::successors(Some(index), |&index| self.0[index].after);
        links.map(|index| self.0[index].step).collect()
    }
}

impl Terrain<'_> {
    /// The pose after a drop. Any fall makes the last move no longer a turn.
    pub fn landed(self, pose: Pose) -> Pose {
        let piece = self.grid.landed(&self.rules.bricks, pose.piece);
        let last_kick = pose.last_kick.filter(|_| piece == pose.piece);
        Pose { piece, last_kick }
    }

    pub fn spin(self, pose: Pose) -> Spin {
        Spin::of(self.grid, &self.rules.bricks, pose.piece, pose.last_kick)
    }

    /// Where `step` takes the piece, before gravity has its say.
    fn try_step(self, pose: Pose, step: Button) -> Option<Pose> {
        let bricks = &self.rules.bricks;
        let shift = |by| {
            let piece = self.grid.step(bricks, pose.piece, Cell::new(0, by))?;
            let last_kick = None;
            Some(Pose { piece, last_kick })
        };
        let turn = |turn| {
            let turned = self.grid.turn(bricks, pose.piece, turn)?;
            let (piece, last_kick) = (turned.piece, Some(turned.kick));
            Some(Pose { piece, last_kick })
        };
        match step {
            Button::Left => shift(-1),
            Button::Right => shift(1),
            Button::Cw => turn(Turn::Right),
            Button::Ccw => turn(Turn::Left),
            Button::Flip => turn(Turn::Half).filter(|_| self.flips),
            _ => Some(self.landed(pose)),
        }
    }

    fn settled(self, pose: Pose) -> Pose {
        if self.heavy { self.landed(pose) } else { pose }
    }

    /// Where `steps`, last first, and then a drop take the piece.
    pub fn follow(self, pose: Pose, steps: &[Button]) -> Option<Piece> {
        let next = |pose, &step| self.try_step(pose, step).map(|pose| self.settled(pose));
        Some(self.landed(steps.iter().rev().try_fold(pose, next)?).piece)
    }

    /// Every step from every place that the piece can reach.
    pub fn routes(self, start: Pose) -> Routes {
        const SPAN: usize = 2 * MARGIN as usize;
        let mut seen = [[[false; COLUMNS + SPAN]; ROWS + SPAN]; 4];
        let mut is_new = |Piece { turns, at, .. }| {
            let (row, column) = ((at.row + MARGIN) as usize, (at.column + MARGIN) as usize);
            !std::mem::replace(&mut seen[turns][row][column], true)
        };
        let mut links: Vec<Link> = Vec::new();
        let (mut after, mut from) = (None, start);
        loop {
            if is_new(from.piece) {
                links.extend(STEPS.into_iter().filter_map(|step| {
                    let pose = self.try_step(from, step)?;
                    Some(Link {
                        after,
                        step,
                        kick: pose.last_kick.filter(|_| step != Button::Soft).unwrap_or(0),
                        pose: self.settled(pose),
                    })
                }));
            }
            let next = after.map_or(0, |index| index + 1);
            match links.get(next) {
                Some(link) => (after, from) = (Some(next), link.pose),
                None => return Routes(links),
            }
        }
    }
}
