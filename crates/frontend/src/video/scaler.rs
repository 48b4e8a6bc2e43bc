//! Enlarges the picture by a whole number to fill a window.

use harness::capture::Palette;

use super::picture::Picture;

/// A size in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// The largest whole number by which `part` can be enlarged and still fit, and at least 1.
    pub fn times_that_it_holds(self, part: Self) -> usize {
        let across = self.width / part.width;
        across.min(self.height / part.height).max(1)
    }
}

/// How the picture is laid on the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub window: Size,
    /// The middle part of the picture that must fit. More is shown where there is room.
    pub needed: Size,
    pub scanlines: bool,
    pub palette: Palette,
}

impl View {
    fn scale(&self) -> usize {
        self.window.times_that_it_holds(self.needed)
    }
}

/// The window's pixels. Only rows that have changed are scaled again.
#[derive(Default)]
pub struct Scaler {
    view: View,
    shown: Picture,
    pub pixels: Vec<u32>,
}

impl Scaler {
    /// How many of the picture's pixels differ from those last drawn.
    pub fn changes_in(&self, picture: &Picture) -> usize {
        let rows = picture
            .pixels
            .chunks(picture.width)
            .zip(self.shown.pixels.chunks(picture.width));
        let changed_rows = rows.filter(|(new, old)| new != old);
        changed_rows
            .flat_map(|(new, old)| new.iter().zip(old))
            .filter(|(new, old)| new != old)
            .count()
    }

    /// Centres the picture and carries its edges, the C64's border, out to the window's. Returns
    /// whether any pixel may have changed.
    pub fn draw(&mut self, picture: Picture, view: View) -> bool {
        let is_new = view != self.view;
        if !is_new && picture == self.shown {
            return false;
        }
        let (Size { width, height }, scale) = (view.window, view.scale());
        self.pixels.resize(width * height, 0);
        let columns: Vec<Place> = places(width, picture.width, scale).collect();
        let mut line = vec![0; width];
        let mut line_is_of = None;
        for (out, place) in self
            .pixels
            .chunks_mut(width)
            .zip(places(height, picture.height, scale))
        {
            let row = picture.row(place.source);
            if !is_new && row == self.shown.row(place.source) {
                continue;
            }
            if line_is_of.replace(place.source) != Some(place.source) {
                for (out, column) in line.iter_mut().zip(&columns) {
                    *out = view.palette.packed(row[column.source]);
                }
            }
            out.copy_from_slice(&line);
            // The lowest third of each row, and at twice the size its lower half.
            if view.scanlines && scale > 1 && place.within >= scale - scale.div_ceil(3) {
                out.iter_mut()
                    .for_each(|pixel| *pixel -= *pixel >> 2 & 0x003f_3f3f);
            }
        }
        (self.view, self.shown) = (view, picture);
        true
    }
}

/// Where one of the window's rows or columns falls in the picture.
struct Place {
    source: usize,
    /// Which of the `scale` copies it is.
    within: usize,
}

fn places(window: usize, picture: usize, scale: usize) -> impl Iterator<Item = Place> {
    let scale = scale as isize;
    let first = (picture as isize * scale - window as isize) / 2;
    (first..).take(window).map(move |scaled| Place {
        source: scaled.div_euclid(scale).clamp(0, picture as isize - 1) as usize,
        within: scaled.rem_euclid(scale) as usize,
    })
}

#[cfg(test)]
mod tests {
    use super::super::picture::Colour;
    use super::*;

    const THREE_BY_THREE: Size = Size {
        width: 3,
        height: 3,
    };

    fn dot(colour: Colour) -> Picture {
        Picture {
            width: 3,
            height: 3,
            pixels: vec![0, 0, 0, 0, colour, 0, 0, 0, 0],
        }
    }

    fn view(width: usize, height: usize) -> View {
        View {
            window: Size { width, height },
            needed: THREE_BY_THREE,
            ..View::default()
        }
    }

    fn lit(scaler: &Scaler) -> Vec<usize> {
        (0..scaler.pixels.len())
            .filter(|&at| scaler.pixels[at] != 0)
            .collect()
    }

    #[test]
    fn a_pixel_becomes_the_largest_square_that_fits_and_is_centred() {
        let mut scaler = Scaler::default();
        scaler.draw(dot(1), view(10, 8));
        assert_eq!(lit(&scaler), [34, 35, 44, 45]);
    }

    #[test]
    fn a_window_smaller_than_the_picture_shows_its_middle() {
        let mut scaler = Scaler::default();
        scaler.draw(dot(1), view(1, 1));
        assert_eq!(scaler.pixels, [0xff_ffff]);
    }

    #[test]
    fn only_a_change_is_drawn() {
        let mut scaler = Scaler::default();
        assert!(scaler.draw(dot(1), view(9, 9)));
        assert!(!scaler.draw(dot(1), view(9, 9)));
        assert_eq!(scaler.changes_in(&dot(0)), 1);
        assert!(scaler.draw(dot(0), view(9, 9)));
        assert!(lit(&scaler).is_empty());
    }

    #[test]
    fn scanlines_dim_the_bottom_of_each_row() {
        let mut scaler = Scaler::default();
        scaler.draw(
            dot(1),
            View {
                scanlines: true,
                ..view(9, 9)
            },
        );
        let column = [31, 40, 49].map(|at| scaler.pixels[at]);
        assert_eq!(column, [0xff_ffff, 0xff_ffff, 0xc0_c0c0]);
    }
}
