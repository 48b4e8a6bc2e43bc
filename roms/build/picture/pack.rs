//! Packs a screen: first its glyph numbers and then its colours, each as single values and copies of
//! earlier cells. `video/picture.s` lists the codes.

use super::bits::Bits;
use super::canvas::{COLUMNS, Glyph};
use super::glyphs::{FIRST_OWN, Plane, Screen};

const NUMBER_BITS: u32 = 7;
const COLOUR_BITS: u32 = 4;
const DISTANCE_BITS: u32 = 7;
const LONGEST_COPY: usize = 255;
/// The rows that outlines are mostly made of.
const EDGES: [u8; 16] = [
    0x00, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7f, 0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80,
];

#[derive(Clone, Copy)]
struct Repeat {
    distance: usize,
    length: usize,
}

impl Repeat {
    fn bits(self) -> usize {
        let distance = match self.distance {
            1 => 1,
            COLUMNS => 2,
            _ => 2 + DISTANCE_BITS as usize,
        };
        1 + distance + 2 * self.length.ilog2() as usize + 1
    }
}

pub fn stream(screen: &Screen) -> Vec<u8> {
    let mut bits = Bits::default();
    let mut defined = 0;
    put_plane(&mut bits, &screen.numbers, NUMBER_BITS, |bits, number| {
        let is_new = number == FIRST_OWN + defined;
        bits.put(is_new.into(), 1);
        if is_new {
            put_glyph(
                bits,
                screen.own_glyphs[defined],
                &screen.own_glyphs[..defined],
            );
            defined += 1;
        } else {
            bits.put(number, NUMBER_BITS);
        }
    });
    put_plane(&mut bits, &screen.colours, COLOUR_BITS, |bits, colour| {
        bits.put(colour, COLOUR_BITS);
    });
    bits.into_bytes()
}

fn put_plane(
    bits: &mut Bits,
    plane: &Plane,
    value_bits: u32,
    mut put: impl FnMut(&mut Bits, usize),
) {
    let mut done = Vec::new();
    while done.len() < plane.len() {
        let Some(repeat) = best_repeat(&done, &plane[done.len()..], value_bits) else {
            let value = plane[done.len()].unwrap_or(0);
            bits.put(0, 1);
            put(bits, value.into());
            done.push(value);
            continue;
        };
        match repeat.distance {
            1 => bits.put(0b10, 2),
            COLUMNS => bits.put(0b110, 3),
            distance => bits.put(0b111 << DISTANCE_BITS | distance, 3 + DISTANCE_BITS),
        }
        bits.put_length(repeat.length);
        for _ in 0..repeat.length {
            done.push(done[done.len() - repeat.distance]);
        }
    }
}

/// The copy that saves the most, if any is cheaper than the values that it stands for.
fn best_repeat(done: &[u8], wanted: &[Option<u8>], value_bits: u32) -> Option<Repeat> {
    let repeats = (1..=done.len().min((1 << DISTANCE_BITS) - 1)).map(|distance| {
        let source = done[done.len() - distance..].iter().cycle();
        let pairs = source.zip(wanted).take(LONGEST_COPY);
        let length = pairs
            .take_while(|&(&have, want)| want.is_none_or(|want| want == have))
            .count();
        Repeat { distance, length }
    });
    let saving = |repeat: &Repeat| (repeat.length * 3).cast_signed() - repeat.bits().cast_signed();
    repeats
        .filter(|repeat| {
            repeat.length > 0 && repeat.bits() <= repeat.length * (2 + value_bits as usize)
        })
        .max_by_key(saving)
}

fn put_glyph(bits: &mut Bits, glyph: Glyph, earlier: &[Glyph]) {
    let mirrored = glyph.map(u8::reverse_bits);
    if let Some(index) = earlier.iter().position(|&other| other == mirrored) {
        return bits.put(1 << NUMBER_BITS | (FIRST_OWN + index), 1 + NUMBER_BITS);
    }
    bits.put(0, 1);
    let (mut last, mut before_last) = (0x00, 0xff);
    for row in glyph {
        match EDGES.iter().position(|&edge| edge == row) {
            _ if row == last => bits.put(0, 1),
            _ if row == before_last => bits.put(0b10, 2),
            Some(edge) => bits.put(0b110 << 4 | edge, 3 + 4),
            None => bits.put(0b111 << 8 | usize::from(row), 3 + 8),
        }
        if row != last {
            (last, before_last) = (row, last);
        }
    }
}
