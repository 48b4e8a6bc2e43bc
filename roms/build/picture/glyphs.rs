//! Makes a canvas into a screen of numbered glyphs, of which there may be only so many.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Content, Glyph};

/// The glyphs of `art/moving.font`, which are numbered from 1.
pub const MOVING: [&str; 6] = ["ripple", "swell", "snow", "flame", "star", "beacon"];
/// The screen codes that are left for a scene's own glyphs.
pub const MOST_GLYPHS: usize = 80 - MOVING.len();
/// The number of a picture's first own glyph. Number 0 is blank.
pub const FIRST_OWN: usize = 1 + MOVING.len();

const BLANK: Glyph = [0; 8];

/// A value for each cell, or `None` where any will do.
pub type Plane = Vec<Option<u8>>;

pub struct Screen {
    /// In the order of their first use.
    pub own_glyphs: Vec<Glyph>,
    pub numbers: Plane,
    pub colours: Plane,
}

impl Screen {
    pub fn of(canvas: &Canvas, most_glyphs: usize) -> Self {
        let stand_ins = stand_ins(canvas, most_glyphs);
        let mut own_glyphs = Vec::new();
        let mut number_of = |glyph: Glyph| {
            if glyph == BLANK {
                return 0;
            }
            if !own_glyphs.contains(&glyph) {
                own_glyphs.push(glyph);
            }
            FIRST_OWN + own_glyphs.iter().take_while(|&&own| own != glyph).count()
        };
        let numbers: Plane = (canvas.cells.iter())
            .map(|cell| match cell.content {
                Content::Drawn => Some(number_of(stand_ins[&cell.glyph]) as u8),
                Content::Moving(index) => Some(1 + index as u8),
                Content::Hidden => None,
            })
            .collect();
        let colours = (canvas.cells.iter().zip(&numbers))
            .map(|(cell, number)| number.filter(|&number| number != 0).map(|_| cell.colour))
            .collect();
        Self {
            own_glyphs,
            numbers,
            colours,
        }
    }
}

/// The glyph to show for each that was drawn. While there are too many, the one whose loss changes the
/// fewest pixels gives way to its nearest likeness.
fn stand_ins(canvas: &Canvas, most_glyphs: usize) -> BTreeMap<Glyph, Glyph> {
    let mut uses = BTreeMap::from([(BLANK, 0)]);
    for cell in &canvas.cells {
        if cell.content == Content::Drawn {
            *uses.entry(cell.glyph).or_default() += 1;
        }
    }
    let mut stand_ins: BTreeMap<_, _> = uses.keys().map(|&glyph| (glyph, glyph)).collect();
    while uses.len() > 1 + most_glyphs {
        let losses = uses.iter().filter(|&(&lost, _)| lost != BLANK);
        let swaps = losses.flat_map(|(&lost, &count)| {
            let others = uses.keys().filter(move |&&kept| kept != lost);
            others.map(move |&kept| (count * difference(lost, kept), lost, kept))
        });
        let Some((_, lost, kept)) = swaps.min() else {
            break;
        };
        let count = uses.remove(&lost).unwrap_or(0);
        *uses.entry(kept).or_default() += count;
        for stand_in in stand_ins.values_mut().filter(|glyph| **glyph == lost) {
            *stand_in = kept;
        }
    }
    stand_ins
}

fn difference(one: Glyph, other: Glyph) -> u32 {
    (u64::from_be_bytes(one) ^ u64::from_be_bytes(other)).count_ones()
}
