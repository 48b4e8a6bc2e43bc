//! The border's two flip-flops.

use std::ops::Range;

use super::Fetched;
use crate::vic::timing::{Cycle, Span};

/// Where the beam meets a side of the display window.
struct Edge {
    /// The cycle in which the chip looks for it.
    cycle: Cycle,
    /// The first pixel beyond it.
    pixel: usize,
}

const SIDES_40_COLUMNS: [Edge; 2] = [
    Edge {
        cycle: 17,
        pixel: 144,
    },
    Edge {
        cycle: 57,
        pixel: 464,
    },
];
const SIDES_38_COLUMNS: [Edge; 2] = [
    Edge {
        cycle: 18,
        pixel: 151,
    },
    Edge {
        cycle: 56,
        pixel: 455,
    },
];

#[derive(Clone)]
pub(super) struct Border {
    /// The border is being drawn.
    main: bool,
    /// The beam is above or below the window: `main` stays set and the graphics are blanked.
    pub vertical: bool,
    /// What `vertical` becomes at the next line's start or left edge.
    next_vertical: bool,
}

/// The raster lines of the display window.
fn window_lines(fetched: &Fetched) -> Range<u16> {
    if fetched.registers.has_25_rows() {
        51..251
    } else {
        55..247
    }
}

impl Border {
    pub fn new() -> Self {
        Self {
            main: true,
            vertical: true,
            next_vertical: true,
        }
    }

    /// Whether `vertical` may yet change at this line's left edge.
    #[inline(always)]
    pub fn is_unsettled(&self, cycle: Cycle) -> bool {
        self.vertical != self.next_vertical && cycle <= SIDES_38_COLUMNS[0].cycle
    }

    /// Compares the line with the window's top and bottom, at the end of `cycle`.
    #[inline(always)]
    pub fn compare(&mut self, cycle: Cycle, fetched: &Fetched) {
        let window = window_lines(fetched);
        if fetched.line == window.start && fetched.registers.display_enabled() {
            (self.vertical, self.next_vertical) = (false, false);
        }
        self.next_vertical |= fetched.line == window.end;
        if cycle == 1 {
            self.vertical = self.next_vertical;
        }
    }

    /// Runs `span`, and returns those of its pixels that the border leaves open.
    #[inline(always)]
    pub fn run(&mut self, span: Span, fetched: &Fetched) -> Range<usize> {
        let wide = fetched.registers.has_40_columns();
        let [left, right] = if wide {
            SIDES_40_COLUMNS
        } else {
            SIDES_38_COLUMNS
        };
        let mut open = span.pixels();
        if self.main {
            open.start = open.end;
        }
        if span.contains(left.cycle) {
            self.next_vertical |= fetched.line == window_lines(fetched).end;
            self.vertical = self.next_vertical;
            if self.main && !self.vertical {
                self.main = false;
                open.start = left.pixel;
            }
        }
        if span.contains(right.cycle) && !self.main {
            self.main = true;
            open.end = right.pixel;
        }
        open
    }
}
