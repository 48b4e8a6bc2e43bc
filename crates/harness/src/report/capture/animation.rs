//! Animated GIFs that play at the machine's speed.

use super::Palette;
use c64::{Frame, Model};
use std::borrow::Cow;

/// In hundredths of a second. Viewers slow anything shorter right down.
const SHORTEST_DELAY: u64 = 2;
/// Marks a pixel that is the same as before.
const UNCHANGED: u8 = Palette::COLOURS as u8;
const INFALLIBLE: &str = "a frame is a valid GIF image, and memory takes every write";

/// A GIF in the making. Each image holds only what changed, so a still screen costs nothing.
pub struct Gif {
    model: Model,
    palette: Palette,
    /// Made from the first frame, which gives the size.
    encoder: Option<gif::Encoder<Vec<u8>>>,
    frames: u64,
    /// The picture once `pending` is drawn.
    shown: Vec<u8>,
    /// The latest image, which waits to learn how long it stays.
    pending: Option<gif::Frame<'static>>,
    pending_since: u64,
}

impl Gif {
    /// An animation at this model's frame rate.
    pub fn new(model: Model, palette: Palette) -> Self {
        Self {
            model,
            palette,
            encoder: None,
            frames: 0,
            shown: Vec::new(),
            pending: None,
            pending_since: 0,
        }
    }

    /// Adds the next frame.
    pub fn push(&mut self, frame: &Frame) {
        self.encoder
            .get_or_insert_with(|| encoder(frame.width, frame.height, self.palette));
        self.shown.resize(frame.pixels.len(), UNCHANGED);
        let delay = self.now() - self.pending_since;
        let is_due = self.pending.is_none() || delay >= SHORTEST_DELAY;
        if is_due && let Some(image) = self.changes(frame) {
            self.write_pending();
            self.pending = Some(image);
            self.shown.copy_from_slice(&frame.pixels);
        }
        self.frames += 1;
    }

    /// The file.
    pub fn finish(mut self) -> Vec<u8> {
        self.write_pending();
        self.encoder
            .unwrap_or_else(|| encoder(1, 1, self.palette))
            .into_inner()
            .expect(INFALLIBLE)
    }

    /// Hundredths of a second so far.
    fn now(&self) -> u64 {
        self.frames * self.model.cycles_per_frame() * 100 / u64::from(self.model.clock_hz())
    }

    fn write_pending(&mut self) {
        let now = self.now();
        if let (Some(encoder), Some(mut image)) = (&mut self.encoder, self.pending.take()) {
            image.delay = (now - self.pending_since)
                .max(SHORTEST_DELAY)
                .try_into()
                .unwrap_or(u16::MAX);
            encoder.write_frame(&image).expect(INFALLIBLE);
        }
        self.pending_since = now;
    }

    /// The smallest rectangle that holds all that differs from what is shown.
    fn changes(&self, frame: &Frame) -> Option<gif::Frame<'static>> {
        let width = frame.width;
        let rows = frame.pixels.chunks(width).zip(self.shown.chunks(width));
        let top = rows.clone().position(|(new, old)| new != old)?;
        let bottom = rows.clone().rposition(|(new, old)| new != old)?;
        let band = rows.take(bottom + 1).skip(top);
        let (mut left, mut right) = (width, 0);
        for (new, old) in band.clone().filter(|(new, old)| new != old) {
            let differs = |&column: &usize| new[column] != old[column];
            left = (0..left).find(differs).unwrap_or(left);
            right = (right..width).rfind(differs).unwrap_or(right);
        }
        let mut pixels = Vec::new();
        for (new, old) in band {
            let pairs = new[left..=right].iter().zip(&old[left..]);
            pixels.extend(pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }));
        }
        Some(gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: Cow::Owned(pixels),
            ..gif::Frame::default()
        })
    }
}

fn encoder(width: usize, height: usize, palette: Palette) -> gif::Encoder<Vec<u8>> {
    let palette = (0..=UNCHANGED)
        .flat_map(|colour| palette.rgb(colour))
        .collect::<Vec<_>>();
    let mut encoder =
        gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette).expect(INFALLIBLE);
    encoder.set_repeat(gif::Repeat::Infinite).expect(INFALLIBLE);
    encoder
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_covers_only_what_changed() {
        let mut frame = Frame::new(Model::Pal);
        let mut gif = Gif::new(Model::Pal, Palette::default());
        gif.push(&frame);
        frame.pixels[5 * frame.width + 11] = 1;
        frame.pixels[7 * frame.width + 10] = 2;

        let image = gif.changes(&frame).unwrap();
        assert_eq!((image.left, image.top, image.width), (10, 5, 2));
        assert_eq!(
            *image.buffer,
            [UNCHANGED, 1, UNCHANGED, UNCHANGED, 2, UNCHANGED]
        );
    }
}
