//! The graphics sequencer: the queue of fetched cells and the shift register that they are loaded into.

use std::ops::Range;

use super::Fetched;
use super::canvas::Canvas;
use super::cells::{MULTICOLOUR_BITMAP, TEXT};
use crate::vic::matrix::{Cell, Matrix};
use crate::vic::registers::{BMM, Colours, ECM, MCM};
use crate::vic::timing::*;

/// A cell is loaded this many cycles after its fetch.
const DELAY: Cycle = 2;
/// The cycle in which column 0 is loaded.
const FIRST_LOAD: Cycle = FIRST_PATTERN_FETCH + DELAY;

#[derive(Clone, Default)]
pub(super) struct Graphics {
    /// The cells that the next two cycles load.
    queue: [Cell; DELAY],
    /// The cell last loaded.
    current: Cell,
    /// What is left of its pattern.
    bits: u8,
    /// The bit pair being shown, and whether the next pixel shows it again.
    pair: u8,
    repeat_pair: bool,
    /// The dot of each cycle at which a cell is loaded.
    scroll: usize,
    /// The mode bits as they have reached the colour logic.
    mode: u8,
}

/// The cycles of `span` in which fetched cells enter the queue.
#[inline(always)]
fn fetching(span: Span, blanked: bool) -> Option<Span> {
    span.within(FIRST_PATTERN_FETCH, LAST_PATTERN_FETCH)
        .filter(|_| !blanked)
}

impl Graphics {
    /// Draws a cycle pixel by pixel. Its first pixel has the first of `colours`, the rest the second.
    pub fn draw_cycle(
        &mut self,
        cycle: Cycle,
        blanked: bool,
        fetched: &Fetched,
        colours: [&Colours; 2],
        canvas: &mut Canvas,
    ) {
        let span = Span::new(cycle, cycle);
        let new_mode = fetched.registers.mode();
        let mut pairs_enabled = self.mode & MCM != 0;
        let mut foreground = 0;
        for dot in 0..8 {
            // ECM and BMM rise faster than they fall, and MCM reaches the shift register last.
            match dot {
                4 => self.mode = self.mode & !MCM | new_mode,
                6 => self.mode = new_mode,
                7 => {
                    self.repeat_pair |= new_mode & MCM != 0 && !pairs_enabled;
                    pairs_enabled = new_mode & MCM != 0;
                }
                _ => {}
            }
            if dot == self.scroll {
                self.current = self.queue[0];
                self.bits = self.current.pattern;
                self.repeat_pair = false;
            }
            if !self.current.allows_pairs(self.mode) {
                self.pair = (self.bits >> 7) * 3;
            } else if !pairs_enabled {
                self.pair = (self.bits >> 7) * 2;
            } else if !self.repeat_pair {
                self.pair = self.bits >> 6;
            }
            self.bits <<= 1;
            self.repeat_pair = !self.repeat_pair;
            let palette = self
                .current
                .palette(self.mode, colours[usize::from(dot > 0)]);
            canvas.pixels[8 * cycle + dot] = palette[usize::from(self.pair & 3)];
            foreground = foreground << 1 | self.pair >> 1;
        }
        canvas.foreground[cycle] = foreground;
        canvas.foreground_shift = 0;
        self.advance_queue(span, blanked, fetched);
    }

    /// Moves the queue and the scroll latch on to the end of `span`.
    #[inline(always)]
    fn advance_queue(&mut self, span: Span, blanked: bool, fetched: &Fetched) {
        self.queue = [
            self.loaded(span.last + 1, span, blanked, fetched.matrix),
            self.loaded(span.last + 2, span, blanked, fetched.matrix),
        ];
        self.scroll = self.scroll_in(span, blanked, fetched);
    }

    /// The cell loaded in `cycle`, which is in `span` or within two cycles of its end.
    ///
    /// Outside the window the pattern is empty and the code and colour stay as they were.
    #[inline(always)]
    fn loaded(&self, cycle: Cycle, span: Span, blanked: bool, matrix: &Matrix) -> Cell {
        if let Some(&queued) = self.queue.get(cycle - span.first) {
            return queued;
        }
        let fetch = cycle - DELAY;
        match fetching(Span::new(span.first, fetch), blanked) {
            Some(cycles) if cycles.last == fetch => matrix.cell(fetch - FIRST_PATTERN_FETCH),
            Some(_) => Cell {
                pattern: 0,
                ..matrix.cell(COLUMNS - 1)
            },
            None => Cell {
                pattern: 0,
                ..self.queue[DELAY - 1]
            },
        }
    }

    /// The scroll register is latched only while cells are fetched. When a span latches a new value
    /// nothing is left in the shift register, so the value serves for all of the span.
    #[inline(always)]
    fn scroll_in(&self, span: Span, blanked: bool, fetched: &Fetched) -> usize {
        if fetching(span, blanked).is_some() {
            fetched.registers.x_scroll()
        } else {
            self.scroll
        }
    }

    /// Leaves the sequencer as drawing `span` pixel by pixel would.
    #[inline(always)]
    pub fn skip_span(&mut self, span: Span, blanked: bool, fetched: &Fetched) {
        let current = self.loaded(span.last, span, blanked, fetched.matrix);
        self.advance_queue(span, blanked, fetched);
        self.current = current;
        let shown = 8 - self.scroll;
        let pattern = u32::from(current.pattern);
        self.bits = (pattern << shown) as u8;
        self.repeat_pair = shown % 2 == 1;
        self.pair = if current.has_pairs(self.mode) {
            (pattern >> (self.scroll & 6) & 3) as u8
        } else {
            (pattern >> self.scroll & 1) as u8
                * if current.allows_pairs(self.mode) {
                    2
                } else {
                    3
                }
        };
    }

    /// Paints the `open` pixels of `span`, and up to a cycle beyond it that the next span paints over.
    #[inline(always)]
    pub fn paint_span(
        &self,
        span: Span,
        open: &Range<usize>,
        blanked: bool,
        fetched: &Fetched,
        colours: &Colours,
        canvas: &mut Canvas,
    ) {
        let (scroll, matrix) = (self.scroll_in(span, blanked, fetched), fetched.matrix);
        let first = (open.start.max(8 * FIRST_VISIBLE) - scroll) / 8;
        let Some(visible) = span.within(first, ((open.end - 1) / 8).min(LAST_VISIBLE)) else {
            return;
        };
        let pixels = |cell: Cell| any_pixels(cell, self.mode, colours);
        if scroll > 0 && visible.first == span.first {
            canvas.put(8 * span.first, pixels(self.current) >> (8 * (8 - scroll)));
        }
        let mut cycle = visible.first;
        while cycle <= visible.last {
            let at = 8 * cycle + scroll;
            let run = self.run_from(cycle, span, blanked, matrix);
            let count = run.count.min(visible.last + 1 - cycle);
            let target = canvas.pixels[at..at + 8 * count].as_chunks_mut().0;
            match run.column {
                Some(column) => paint_columns(target, column, matrix, self.mode, colours),
                None => {
                    target.fill(pixels(self.loaded(cycle, span, blanked, matrix)).to_le_bytes())
                }
            }
            cycle += count;
        }
    }

    /// The colour of the first pixel of the next span.
    #[inline]
    pub fn next_pixel(&self, colours: &Colours) -> u8 {
        let cell = if self.scroll == 0 {
            self.queue[0]
        } else {
            self.current
        };
        any_pixels(cell, self.mode, colours).to_le_bytes()[(8 - self.scroll) % 8]
    }

    /// Notes which pixels of `span` are foreground.
    #[inline(always)]
    pub fn mark_foreground(
        &self,
        span: Span,
        blanked: bool,
        fetched: &Fetched,
        canvas: &mut Canvas,
    ) {
        let matrix = fetched.matrix;
        canvas.foreground_shift = self.scroll_in(span, blanked, fetched);
        canvas.foreground = [0; _];
        canvas.foreground[span.first - 1] = self.current.foreground(self.mode);
        for (cell, bits) in self.queue.iter().zip(&mut canvas.foreground[span.first..]) {
            *bits = cell.foreground(self.mode);
        }
        let Some(cycles) = fetching(span, blanked) else {
            return;
        };
        let first = cycles.first - FIRST_PATTERN_FETCH;
        let target = &mut canvas.foreground[cycles.first + DELAY..][..cycles.count()];
        if self.mode & (BMM | MCM) == MCM {
            for (offset, bits) in target.iter_mut().enumerate() {
                *bits = matrix.cell(first + offset).foreground(MCM);
            }
        } else {
            for (bits, &pattern) in target.iter_mut().zip(&matrix.patterns[first..]) {
                *bits = Cell {
                    pattern,
                    ..Cell::default()
                }
                .foreground(self.mode);
            }
        }
    }

    /// How the cells loaded from `cycle` on can be painted together.
    #[inline(always)]
    fn run_from(&self, cycle: Cycle, span: Span, blanked: bool, matrix: &Matrix) -> Run {
        let same = |count| Run {
            count,
            column: None,
        };
        if cycle < span.first + DELAY {
            same(1)
        } else if blanked || cycle >= FIRST_LOAD + COLUMNS {
            same(usize::MAX)
        } else if cycle < FIRST_LOAD {
            same(FIRST_LOAD - cycle)
        } else {
            let column = cycle - FIRST_LOAD;
            let end = if column < matrix.idle_columns {
                matrix.idle_columns
            } else {
                COLUMNS
            };
            Run {
                count: end - column,
                column: Some(column),
            }
        }
    }
}

/// Cells that are either all alike, or those fetched from `column` on.
struct Run {
    count: usize,
    column: Option<usize>,
}

/// One copy of the code for single cells in any mode.
#[inline(never)]
fn any_pixels(cell: Cell, mode: u8, colours: &Colours) -> u64 {
    cell.pixels(mode, colours)
}

/// Each mode gets a loop of its own, in which the tests of the mode fold away.
fn paint_columns(
    target: &mut [[u8; 8]],
    column: usize,
    matrix: &Matrix,
    mode: u8,
    colours: &Colours,
) {
    #[inline(always)]
    fn paint<const MODE: u8>(
        target: &mut [[u8; 8]],
        column: usize,
        matrix: &Matrix,
        colours: &Colours,
    ) {
        let (codes, cell_colours) = matrix.codes_and_colours(column);
        let cells = matrix.patterns[column..]
            .iter()
            .zip(codes)
            .zip(cell_colours);
        for (pixels, ((&pattern, &code), &colour)) in target.iter_mut().zip(cells) {
            *pixels = Cell {
                pattern,
                code,
                colour,
            }
            .pixels(MODE, colours)
            .to_le_bytes();
        }
    }
    match mode {
        TEXT => paint::<TEXT>(target, column, matrix, colours),
        MCM => paint::<MCM>(target, column, matrix, colours),
        BMM => paint::<BMM>(target, column, matrix, colours),
        MULTICOLOUR_BITMAP => paint::<MULTICOLOUR_BITMAP>(target, column, matrix, colours),
        ECM => paint::<ECM>(target, column, matrix, colours),
        _ => target.fill([0; 8]),
    }
}
