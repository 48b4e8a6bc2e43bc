//! A copy of the machine's picture, for the overlays to write on.

/// The width and height of a character.
pub const GLYPH_SIZE: usize = 8;
/// Where the built-in ROM image keeps its upper- and lower-case glyphs.
const FONT_OFFSET: usize = 0x4800;

/// One of the C64's sixteen colours.
pub type Colour = u8;

/// Palette indices, row by row.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

impl Picture {
    /// Copies a frame.
    pub fn of(frame: &c64::Frame) -> Self {
        Self {
            width: frame.width,
            height: frame.height,
            pixels: frame.pixels.to_vec(),
        }
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[Colour] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Paints a rectangle, as far as it is in the picture.
    pub fn fill(&mut self, xs: std::ops::Range<usize>, ys: std::ops::Range<usize>, colour: Colour) {
        let xs = xs.start.min(self.width)..xs.end.min(self.width);
        for row in self
            .pixels
            .chunks_mut(self.width)
            .take(ys.end)
            .skip(ys.start)
        {
            row[xs.clone()].fill(colour);
        }
    }

    /// Writes a line of text in the built-in ROM's font, with its top left corner at (x, y).
    pub fn write(&mut self, x: usize, y: usize, text: &str, colour: Colour) {
        for (left, character) in (x..).step_by(GLYPH_SIZE).zip(text.chars()) {
            let glyph = &roms::BOOT.bytes[FONT_OFFSET + GLYPH_SIZE * screen_code(character)..];
            for (y, bits) in (y..).zip(&glyph[..GLYPH_SIZE]) {
                for x in (0..GLYPH_SIZE)
                    .filter(|bit| bits & 0x80 >> bit != 0)
                    .map(|bit| left + bit)
                {
                    if x < self.width && y < self.height {
                        self.pixels[y * self.width + x] = colour;
                    }
                }
            }
        }
    }
}

fn screen_code(character: char) -> usize {
    match character {
        'a'..='z' => character as usize - 0x60,
        '@' | '[' | ']' => character as usize - 0x40,
        ' '..='Z' => character as usize,
        _ => '?' as usize,
    }
}
