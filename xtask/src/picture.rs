//! Pictures from our machine and from VICE, compared pixel by pixel.

use std::io::Cursor;

use anyhow::{Result, ensure};
use harness::capture::Palette;
use png::{ColorType, Transformations};

type Rgb = [u8; 3];

/// Marks the pixels that differ. It is not in the C64's palette.
const MAGENTA: Rgb = [0xff, 0x00, 0xff];

/// A picture in true colour.
pub struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// Decodes a PNG file in colour, with or without a palette.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let info = reader.next_frame(&mut samples)?;
        ensure!(info.color_type.samples() >= 3, "the picture has no colour");
        let pixels = samples.chunks_exact(info.color_type.samples());
        Ok(Self {
            width: info.width as usize,
            pixels: pixels.map(|p| [p[0], p[1], p[2]]).collect(),
        })
    }

    /// What `machine` is showing, in the palette of the reference pictures.
    pub fn of(machine: &c64::Machine) -> Self {
        let frame = machine.frame();
        Self {
            width: frame.width,
            pixels: frame
                .pixels
                .iter()
                .map(|&colour| Palette::Pepto.rgb(colour))
                .collect(),
        }
    }

    /// Says how many pixels differ and where the first is; `None` if the pictures are the same.
    pub fn difference(&self, other: &Self) -> Option<String> {
        if (self.width, self.pixels.len()) != (other.width, other.pixels.len()) {
            return Some("the pictures differ in size".into());
        }
        let mut differing = (0..self.pixels.len()).filter(|&i| self.pixels[i] != other.pixels[i]);
        let first = differing.next()?;
        let (x, y) = (first % self.width, first / self.width);
        let count = 1 + differing.count();
        Some(format!("{count} pixels differ, the first at ({x}, {y})"))
    }

    /// A PNG file with this picture, `other` below it, and then their differences in magenta.
    pub fn comparison_png(&self, other: &Self) -> Result<Vec<u8>> {
        let marked = self.pixels.iter().zip(&other.pixels);
        let marked = marked.map(|(a, b)| if a == b { a.map(|c| c / 3) } else { MAGENTA });
        let both = self.pixels.iter().chain(&other.pixels).copied();
        self.encode(both.chain(marked))
    }

    /// A PNG file of this picture.
    pub fn png(&self) -> Result<Vec<u8>> {
        self.encode(self.pixels.iter().copied())
    }

    fn encode(&self, pixels: impl Iterator<Item = Rgb>) -> Result<Vec<u8>> {
        let samples: Vec<u8> = pixels.flatten().collect();
        let height = samples.len() / 3 / self.width;

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, height as u32);
        encoder.set_color(ColorType::Rgb);
        encoder.write_header()?.write_image_data(&samples)?;
        Ok(file)
    }
}
