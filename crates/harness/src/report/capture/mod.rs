//! What can be kept of a run: pictures, the screen's text and a checksum.
//!
//! The RAM is [`Machine::ram`](c64::Machine::ram).

mod animation;
mod palette;
mod screen;

pub use animation::Gif;
pub use palette::Palette;
pub use screen::screen_text;

use c64::Frame;
use std::fmt;
use twox_hash::XxHash3_64;

/// The picture as red, green and blue bytes, row by row.
pub fn rgb(frame: &Frame, palette: Palette) -> Vec<u8> {
    frame
        .pixels
        .iter()
        .flat_map(|&colour| palette.rgb(colour))
        .collect()
}

/// The picture as a PNG file.
pub fn png(frame: &Frame, palette: Palette) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, frame.width as u32, frame.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgb(frame, palette)));
    written.expect("a frame has a pixel for each place, and memory takes every write");
    file
}

/// One checksum of a series of pictures, whatever the palette. It prints as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameHash(u64);

impl FrameHash {
    /// Adds the next picture.
    pub fn push(&mut self, frame: &Frame) {
        self.0 = XxHash3_64::oneshot_with_seed(self.0, &frame.pixels);
    }
}

impl fmt::Display for FrameHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
