//! Showing the sprites: when each starts and stops, their priorities, and collisions.

use std::ops::Range;

use super::Fetched;
use super::canvas::{Canvas, ones, solid};
use super::shifter::{Shifter, Strip, Style, WIDEST};
use crate::vic::registers::*;
use crate::vic::sprite_dma::SpriteDma;
use crate::vic::timing::Cycle;

/// A sprite's fetch freezes it, then stops it, then frees it with new data: so many pixels into
/// the cycle after its pointer is read.
const FREEZE: usize = 3;
const STOP: usize = 10;
const RELOAD: usize = 15;
/// The dot, in the cycle after the fetch stage has chosen them, from which other sprites can start.
const DISPLAY_DOT: usize = 4;
/// Collisions are lost for this long after their register is read.
const CLEARING_PIXELS: u8 = 12;

/// One of the two collision registers.
#[derive(Clone, Default)]
pub(super) struct Collisions {
    sprites: u8,
    found: u8,
    /// For how many more pixels a read holds the register clear.
    clearing: u8,
}

impl Collisions {
    /// Reads the register, which starts to clear it.
    pub fn take(&mut self) -> u8 {
        self.clearing = CLEARING_PIXELS;
        self.sprites
    }

    /// Whether the register is empty, or about to be.
    #[inline(always)]
    fn is_clear(&self) -> bool {
        self.sprites == 0 || self.clearing > 0
    }

    /// Adds what has been found. Returns whether it is the first since the register was cleared.
    #[inline(always)]
    fn settle(&mut self) -> bool {
        let before = self.sprites;
        self.sprites = if self.clearing >= 8 {
            0
        } else {
            before | self.found
        };
        (self.found, self.clearing) = (0, self.clearing.saturating_sub(8));
        before == 0 && self.sprites != 0
    }
}

#[derive(Clone, Default)]
pub(super) struct Sprites {
    shifters: [Shifter; 8],
    /// The sprites that start when the beam reaches them, and those that have started.
    armed: u8,
    pub running: u8,
    /// The registers, as they have reached this stage.
    x: [u16; 8],
    wide: u8,
    multicolour: u8,
    behind: u8,
    /// The data as it was at the end of the last line, for a reload that comes after it.
    carried: [u32; 8],
    with_sprites: Collisions,
    with_background: Collisions,
    /// The opaque pixels drawn so far in one range. A sprite can run, freeze and run again.
    drawn: [Drawn; 24],
    drawn_count: usize,
}

#[derive(Clone, Copy, Default)]
struct Drawn {
    sprite: u8,
    start: u16,
    opaque: u64,
}

#[inline(always)]
fn interrupts(with_sprites: bool, with_background: bool) -> u8 {
    (u8::from(with_sprites) * SPRITE_COLLISION_IRQ)
        | (u8::from(with_background) * BACKGROUND_COLLISION_IRQ)
}

impl Sprites {
    /// The sprites that are showing or may start to.
    #[inline(always)]
    pub fn live(&self) -> u8 {
        self.armed | self.running
    }

    /// Takes up the position and the flags of these sprites.
    pub fn adopt(&mut self, sprites: u8, registers: &Registers) {
        each_sprite(sprites).for_each(|sprite| self.x[sprite] = registers.sprite_x(sprite));
        let adopt =
            |bits: &mut u8, register: usize| *bits ^= (*bits ^ registers.bytes[register]) & sprites;
        adopt(&mut self.wide, SPRITE_WIDE);
        adopt(&mut self.multicolour, SPRITE_MULTICOLOUR);
        adopt(&mut self.behind, SPRITE_BEHIND);
    }

    pub fn collisions(&mut self, register: usize) -> &mut Collisions {
        if register == SPRITE_COLLISIONS {
            &mut self.with_sprites
        } else {
            &mut self.with_background
        }
    }

    #[inline]
    pub fn possible_interrupts(&self) -> u8 {
        interrupts(
            self.with_sprites.is_clear(),
            self.with_background.is_clear(),
        )
    }

    /// Returns the interrupts that the collisions found since the last call raise.
    #[inline(always)]
    pub fn settle_collisions(&mut self) -> u8 {
        interrupts(self.with_sprites.settle(), self.with_background.settle())
    }

    /// Keeps the fetched data for reloads early in the next line.
    #[inline(always)]
    pub fn finish_line(&mut self, dma: &SpriteDma) {
        self.carried = dma.data;
    }

    /// Draws a cycle in which registers may arrive. Its first pixel has the first of `colours`.
    pub fn draw_cycle(
        &mut self,
        cycle: Cycle,
        fetched: &Fetched,
        colours: [&Colours; 2],
        canvas: &mut Canvas,
    ) {
        let bytes = &fetched.registers.bytes;
        let mut from = 8 * cycle;
        let mut draw_to = |this: &mut Self, dot: usize| {
            let colours = colours[usize::from(dot > 1)];
            this.draw(from..8 * cycle + dot, fetched, Some(colours), canvas);
            from = 8 * cycle + dot;
        };
        if colours[0].of_sprites() != colours[1].of_sprites() {
            draw_to(self, 1);
        }
        for register in [SPRITE_COLLISIONS, BACKGROUND_COLLISIONS] {
            if self.collisions(register).clearing == CLEARING_PIXELS % 8 {
                draw_to(self, (CLEARING_PIXELS % 8).into());
                self.collisions(register).found = 0;
            }
        }
        if (self.behind, self.wide) != (bytes[SPRITE_BEHIND], bytes[SPRITE_WIDE]) {
            draw_to(self, 6);
            (self.behind, self.wide) = (bytes[SPRITE_BEHIND], bytes[SPRITE_WIDE]);
        }
        if self.multicolour != bytes[SPRITE_MULTICOLOUR] {
            draw_to(self, 7);
            for sprite in each_sprite(self.multicolour ^ bytes[SPRITE_MULTICOLOUR]) {
                self.shifters[sprite].repeat_pair = true;
            }
            self.multicolour = bytes[SPRITE_MULTICOLOUR];
        }
        draw_to(self, 8);
        for (sprite, x) in self.x.iter_mut().enumerate() {
            *x = fetched.registers.sprite_x(sprite);
        }
    }

    /// Runs `pixels`, and paints them if there are `colours`.
    pub fn draw(
        &mut self,
        mut pixels: Range<usize>,
        fetched: &Fetched,
        colours: Option<&Colours>,
        canvas: &mut Canvas,
    ) {
        let arming = 8 * (fetched.timing.sprite_display + 1) + DISPLAY_DOT;
        if self.armed != fetched.sprites.displayed && pixels.contains(&arming) {
            self.draw_range(pixels.start..arming, fetched, colours, canvas);
            // Sprites are not reloaded while they cannot start, so these catch up on that.
            for sprite in each_sprite(fetched.sprites.displayed & !self.armed) {
                self.reload(sprite, arming, fetched);
            }
            self.armed = fetched.sprites.displayed;
            pixels.start = arming;
        }
        self.draw_range(pixels, fetched, colours, canvas);
    }

    /// Gives a sprite the data of its last reload up to `pixel`.
    #[inline(always)]
    fn reload(&mut self, sprite: usize, pixel: usize, fetched: &Fetched) {
        let in_this_line = 8 * (fetched.timing.sprite_fetch[sprite] + 1) + RELOAD <= pixel;
        self.shifters[sprite].data = if in_this_line {
            fetched.sprites.data[sprite]
        } else {
            self.carried[sprite]
        };
    }

    /// As `draw`, for pixels over which `armed` does not change.
    fn draw_range(
        &mut self,
        pixels: Range<usize>,
        fetched: &Fetched,
        colours: Option<&Colours>,
        canvas: &mut Canvas,
    ) {
        let line_length = 8 * fetched.timing.cycles;
        self.drawn_count = 0;
        for sprite in each_sprite(self.live()) {
            let mut reload = 8 * (fetched.timing.sprite_fetch[sprite] + 1) + RELOAD;
            if reload >= line_length + pixels.start {
                reload -= line_length;
            } else if reload < pixels.start {
                reload += line_length;
            }
            let mut from = pixels.start;
            while from < pixels.end {
                let (freeze, stop) = (reload - (RELOAD - FREEZE), reload - (RELOAD - STOP));
                if let Some(strip) = self.run(sprite, from..freeze.min(pixels.end), fetched) {
                    self.show(sprite, strip, colours, canvas);
                }
                if self.running >> sprite & 1 != 0 {
                    let frozen = freeze.max(from)..stop.min(pixels.end);
                    if !frozen.is_empty() {
                        self.show(sprite, self.shifters[sprite].hold(frozen), colours, canvas);
                    }
                    if pixels.contains(&stop) {
                        self.running &= !(1 << sprite);
                    }
                }
                if reload < pixels.end {
                    self.reload(sprite, reload, fetched);
                }
                (from, reload) = (reload, reload + line_length);
            }
        }
    }

    /// Runs a sprite over pixels that its fetch does not touch.
    #[inline(always)]
    fn run(&mut self, sprite: usize, pixels: Range<usize>, fetched: &Fetched) -> Option<Strip> {
        if pixels.is_empty() {
            return None;
        }
        let bit = 1 << sprite;
        let style = Style {
            wide: self.wide & bit != 0,
            multicolour: self.multicolour & bit != 0,
        };
        let shifter = &mut self.shifters[sprite];
        let mut start = pixels.start;
        if self.running & bit == 0 {
            start = fetched.timing.pixel_of(self.x[sprite].into(), start)?;
            if self.armed & bit == 0 || start >= pixels.end {
                return None;
            }
            let width = if style.wide { WIDEST } else { WIDEST / 2 };
            if fetched.fast_paths && start + width < pixels.end {
                return Some(shifter.shift_all(start, style));
            }
            shifter.start();
        }
        let strip = shifter.shift(start..pixels.end, style);
        self.running = if shifter.is_empty() {
            self.running & !bit
        } else {
            self.running | bit
        };
        Some(strip)
    }

    /// Finds a strip's collisions and paints what shows of it. Lower sprites have gone before.
    fn show(
        &mut self,
        sprite: usize,
        strip: Strip,
        colours: Option<&Colours>,
        canvas: &mut Canvas,
    ) {
        let (bit, opaque) = (1 << sprite, strip.opaque());
        if opaque == 0 {
            return;
        }
        let mut hidden = 0;
        for other in &self.drawn[..self.drawn_count] {
            let distance = strip.start.abs_diff(other.start.into());
            if distance < 64 {
                let on_left = usize::from(other.start) < strip.start;
                let overlap = opaque
                    & if on_left {
                        other.opaque << distance
                    } else {
                        other.opaque >> distance
                    };
                self.with_sprites.found |= if overlap != 0 { bit | other.sprite } else { 0 };
                hidden |= overlap;
            }
        }
        self.drawn[self.drawn_count] = Drawn {
            sprite: bit,
            start: strip.start as u16,
            opaque,
        };
        self.drawn_count += 1;

        let foreground = canvas.foreground_from(strip.start);
        self.with_background.found |= if opaque & foreground != 0 { bit } else { 0 };
        hidden |= if self.behind & bit != 0 {
            foreground
        } else {
            0
        };

        let Some(colours) = colours else { return };
        let [first, own, second] = colours.sprite(sprite);
        let byte = |bits: u64, index: usize| (bits >> (56 - 8 * index)) as u8;
        let shown = opaque & !hidden;
        let mut paint = |index: usize| {
            let at = strip.start + 8 * index;
            let (high, low) = (ones(byte(strip.high, index)), ones(byte(strip.low, index)));
            let pixels = solid(own)
                ^ (low * u64::from(own ^ first))
                ^ ((low & high) * u64::from(first ^ second));
            let (mask, below) = (ones(byte(shown, index)) * 0xff, canvas.get(at));
            canvas.put(at, below ^ (below ^ pixels) & mask);
        };
        (0..3).for_each(&mut paint);
        if opaque << 24 != 0 {
            (3..7).for_each(&mut paint);
        }
    }
}
