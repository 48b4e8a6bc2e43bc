//! The output stage: graphics, then sprites over them, then the border over both.
//!
//! Each register reaches the output at its own moment in the cycle after a write. Colours and
//! sprites take that into account at the start of a span. After a new mode or scroll, two cycles
//! are drawn pixel by pixel.

mod border;
mod canvas;
mod cells;
mod graphics;
mod shifter;
mod sprites;

use std::ops::Range;

use border::Border;
use canvas::Canvas;
use graphics::Graphics;
use sprites::Sprites;

use super::frame::Frame;
use super::matrix::Matrix;
use super::registers::*;
use super::sprite_dma::SpriteDma;
use super::timing::*;

/// What the output stage draws from.
pub(super) struct Fetched<'a> {
    pub timing: &'static Timing,
    pub registers: &'a Registers,
    pub line: u16,
    pub matrix: &'a Matrix,
    pub sprites: &'a SpriteDma,
    pub fast_paths: bool,
}

#[derive(Clone)]
pub(super) struct Output {
    /// The last cycle of this line that has been drawn, or 0.
    cycle: Cycle,
    /// How many more cycles must be drawn pixel by pixel.
    unsettled: u8,
    /// A colour or a sprite register was written in the cycle last drawn.
    written: bool,
    drawing: bool,
    /// Drawing has been on since the line began.
    whole_line: bool,
    /// The colours in use, which follow the registers one pixel into a cycle.
    colours: Colours,
    graphics: Graphics,
    sprites: Sprites,
    border: Border,
    canvas: Canvas,
}

impl Output {
    pub fn new() -> Self {
        Self {
            cycle: 0,
            unsettled: 0,
            written: false,
            drawing: true,
            whole_line: true,
            colours: Colours::default(),
            graphics: Graphics::default(),
            sprites: Sprites::default(),
            border: Border::new(),
            canvas: Canvas::new(),
        }
    }

    /// Turns painting on or off. A line that is only partly painted stays out of the frame.
    pub fn set_drawing(&mut self, on: bool) {
        self.drawing = on;
        self.whole_line = on && (self.whole_line || self.cycle < FIRST_VISIBLE);
    }

    /// The sprites that are showing or may start to.
    #[inline]
    pub fn sprites(&self) -> u8 {
        self.sprites.live()
    }

    /// Whether a sprite is in mid-row, or a write has yet to arrive.
    pub fn is_busy(&self) -> bool {
        self.sprites.running != 0 || self.written || self.unsettled > 0
    }

    /// The interrupts that a collision would raise.
    #[inline]
    pub fn possible_interrupts(&self) -> u8 {
        self.sprites.possible_interrupts()
    }

    /// Takes up at once the registers of sprites that cannot be showing.
    pub fn adopt(&mut self, sprites: u8, registers: &Registers) {
        self.sprites.adopt(sprites, registers);
        each_sprite(sprites).for_each(|sprite| self.colours.adopt_sprite(sprite, registers));
    }

    /// Notes that `register` is being written.
    #[inline]
    pub fn disturb(&mut self, register: usize) {
        match register {
            // The shift register is regular again once it has been reloaded.
            CONTROL_1 | CONTROL_2 | SPRITE_COLLISIONS | BACKGROUND_COLLISIONS => self.unsettled = 2,
            _ => self.written = true,
        }
    }

    /// Reads a collision register, which clears it.
    pub fn take_collisions(&mut self, register: usize) -> u8 {
        self.disturb(register);
        self.sprites.collisions(register).take()
    }

    /// Draws up to and including cycle `last`. Returns the interrupts that collisions raise.
    #[inline(never)]
    pub fn draw_to(&mut self, last: Cycle, fetched: &Fetched) -> u8 {
        let mut interrupts = 0;
        while self.cycle < last {
            let first = self.cycle + 1;
            if !self.is_settled(first, fetched) {
                self.draw_cycle(first, fetched);
                self.unsettled = self.unsettled.saturating_sub(1);
                self.cycle = first;
            } else {
                let written = std::mem::take(&mut self.written);
                self.draw_span(Span::new(first, last), written, fetched);
                self.cycle = last;
            }
            interrupts |= self.sprites.settle_collisions();
        }
        interrupts
    }

    /// Draws the rest of the line and puts it in the frame. Returns the interrupts, as `draw_to` does.
    #[inline(always)]
    pub fn finish_line(&mut self, fetched: &Fetched, frame: &mut Frame) -> u8 {
        let line = fetched.timing.whole_line();
        let interrupts = if self.cycle == 0 && !self.written && self.is_settled(1, fetched) {
            self.draw_span(line, false, fetched);
            self.sprites.settle_collisions()
        } else {
            self.draw_to(line.last, fetched)
        };
        let row = fetched.timing.row_of(fetched.line);
        if self.whole_line
            && let Some(pixels) = frame.pixels.as_chunks_mut().0.get_mut(row)
        {
            *pixels = *self.canvas.visible();
        }
        self.sprites.finish_line(fetched.sprites);
        self.whole_line = self.drawing;
        self.cycle = 0;
        interrupts
    }

    /// Whether a span can start at `cycle`.
    #[inline(always)]
    fn is_settled(&self, cycle: Cycle, fetched: &Fetched) -> bool {
        self.unsettled == 0 && fetched.fast_paths && !self.border.is_unsettled(cycle)
    }

    /// Draws `span` at once. `written` says that a colour or a sprite register arrives as it starts.
    #[inline(always)]
    fn draw_span(&mut self, span: Span, written: bool, fetched: &Fetched) {
        if span.first == 1 {
            self.border.compare(1, fetched);
        }
        let open = self.border.run(span, fetched);
        let shows = self.drawing && !open.is_empty();
        let (blanked, old) = (self.border.vertical, self.colours);
        if written {
            self.colours = fetched.registers.colours();
        }
        if shows {
            self.graphics.paint_span(
                span,
                &open,
                blanked,
                fetched,
                &self.colours,
                &mut self.canvas,
            );
            if written {
                self.canvas.pixels[8 * span.first] = self.graphics.next_pixel(&old);
            }
        }
        if self.sprites.live() | fetched.sprites.displayed != 0 {
            self.graphics
                .mark_foreground(span, blanked, fetched, &mut self.canvas);
            let mut pixels = span.pixels();
            if written {
                self.sprites.draw_cycle(
                    span.first,
                    fetched,
                    [&old, &self.colours],
                    &mut self.canvas,
                );
                pixels.start += 8;
            }
            self.sprites.draw(
                pixels,
                fetched,
                shows.then_some(&self.colours),
                &mut self.canvas,
            );
        } else if written {
            self.sprites.adopt(u8::MAX, fetched.registers);
        }
        self.graphics.skip_span(span, blanked, fetched);
        if self.drawing {
            self.paint_border(span, open, written.then_some(&old));
        }
    }

    /// Paints all of `span` but `open`. Its first pixel may still have an older colour.
    #[inline(always)]
    fn paint_border(&mut self, span: Span, open: Range<usize>, first_pixel: Option<&Colours>) {
        self.canvas
            .fill_around(span.pixels(), open.clone(), self.colours.border());
        if let Some(colours) = first_pixel
            && !open.contains(&(8 * span.first))
        {
            self.canvas.pixels[8 * span.first] = colours.border();
        }
    }

    /// Draws one cycle pixel by pixel.
    #[inline(never)]
    fn draw_cycle(&mut self, cycle: Cycle, fetched: &Fetched) {
        let span = Span::new(cycle, cycle);
        let open = self.border.run(span, fetched);
        let old = std::mem::replace(&mut self.colours, fetched.registers.colours());
        let colours = [&old, &self.colours];
        self.graphics.draw_cycle(
            cycle,
            self.border.vertical,
            fetched,
            colours,
            &mut self.canvas,
        );
        self.sprites
            .draw_cycle(cycle, fetched, colours, &mut self.canvas);
        self.paint_border(span, open, Some(&old));
        self.written = false;
        self.border.compare(cycle, fetched);
    }
}
