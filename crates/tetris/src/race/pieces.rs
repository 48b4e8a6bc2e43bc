//! The seven pieces in their four SRS orientations, and the kicks that the game gives them.

use std::sync::LazyLock;

use super::board::{Board, Placement};
use super::shape::{Shape, ShapeSet};
use crate::Piece;
use crate::assembled::Assembled;

/// How many shapes the pieces take: shape `4 * piece + turns`.
pub const ORIENTATIONS: u8 = 28;

const I: u8 = Piece::I as u8;
const O: u8 = Piece::O as u8;
const SPAWN_SHAPES: [u16; 7] = [0x0f00, 0x8e00, 0x2e00, 0x6600, 0x6c00, 0x4e00, 0xc600];
const SPAWN_COLUMN: i8 = 3;

/// A nudge that a turn may try.
#[derive(Clone, Copy, Default)]
struct Kick {
    right: i8,
    up: i8,
}

/// By the orientation that a clockwise turn leaves. The opposite turn negates them.
type KickLists = [Vec<Kick>; 4];

static KICKS: LazyLock<KickLists> = LazyLock::new(|| kicks_in_game("kicks"));
static I_KICKS: LazyLock<KickLists> = LazyLock::new(|| kicks_in_game("i_kicks"));

fn kicks_in_game(label: &str) -> KickLists {
    let mut game = Assembled::default();
    let (start, end) = (game.symbol(label), game.symbol("END_OF_KICKS") as u8);
    let mut lists = game.bytes_from(start).split(|&byte| byte == end);
    std::array::from_fn(|_| {
        let pairs = lists.next().unwrap_or_default().chunks_exact(2);
        let kicks = pairs.map(|pair| Kick {
            right: pair[0] as i8,
            up: pair[1] as i8,
        });
        [Kick::default()].into_iter().chain(kicks).collect()
    })
}

/// One of the first [`ORIENTATIONS`] shapes.
pub fn orientation(number: u8) -> Shape {
    let piece = number / 4;
    let spawn = Shape::from_word(SPAWN_SHAPES[usize::from(piece)]);
    let side = if piece == I { 4 } else { 3 };
    let turns = if piece == O { 0 } else { number % 4 };
    (0..turns).fold(spawn, |shape, _| shape.turned(side))
}

/// All of them.
pub fn orientations() -> ShapeSet {
    ShapeSet::Tetrominoes((0..ORIENTATIONS).map(orientation).collect())
}

/// An orientation at the top of the visible well.
pub fn spawn(number: u8) -> Placement {
    Placement {
        number,
        shape: orientation(number),
        column: SPAWN_COLUMN,
        row: Board::HIDDEN_ROWS as i8,
    }
}

/// The placements that a turn tries, in order. `shapes` is the table that `from` is of.
pub fn turn(
    shapes: &[Shape],
    from: Placement,
    clockwise: bool,
) -> impl Iterator<Item = Placement> + use<> {
    let piece = from.number / 4;
    let number = 4 * piece + (from.number + if clockwise { 1 } else { 3 }) % 4;
    let turned = Placement {
        number,
        shape: shapes[usize::from(number)],
        ..from
    };
    let (leaving, sign) = if clockwise {
        (from.number, 1)
    } else {
        (number, -1)
    };
    let lists: &KickLists = if piece == I { &I_KICKS } else { &KICKS };
    let kicks = lists[usize::from(leaving % 4)].iter();
    kicks.map(move |kick| turned.moved(sign * kick.right, -sign * kick.up))
}
