//! What minifb leaves out or gets wrong on each system: keys by position, the focus, and monitors.
//!
//! Each system has a `System` with the same methods. It is made before its window and attached to it.

#[cfg(any(windows, target_os = "macos"))]
mod callback;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod this;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11_keys;

use frontend::video::Size;
pub use this::System;

/// A rectangle of the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: isize,
    pub top: isize,
    pub size: Size,
}

impl Area {
    /// What a title bar and a task bar may take of a monitor's height, in hundredths.
    const BARS: usize = 10;

    /// The largest whole multiple of `picture` that leaves room for the bars, in the middle.
    pub fn window_for(self, picture: Size) -> Self {
        let room = Size {
            height: self.size.height * (100 - Self::BARS) / 100,
            ..self.size
        };
        let scale = room.times_that_it_holds(picture);
        let size = Size {
            width: picture.width * scale,
            height: picture.height * scale,
        };
        let margin = |all: usize, part: usize| all.saturating_sub(part) as isize / 2;
        Self {
            left: self.left + margin(self.size.width, size.width),
            top: self.top + margin(self.size.height, size.height),
            size,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_leaves_room_for_the_bars() {
        let size = |width, height| Size { width, height };
        for (height, scale) in [(200, 1), (768, 2), (1080, 3), (1440, 4), (2160, 7)] {
            let monitor = Area {
                left: -4000,
                top: 0,
                size: size(4000, height),
            };
            let window = monitor.window_for(size(384, 272));
            assert_eq!(window.size, size(384 * scale, 272 * scale));
            assert_eq!(window.left, -2000 - 192 * scale as isize);
        }
    }
}
