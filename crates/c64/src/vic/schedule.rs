//! Looking ahead: how long the chip can sleep, and which writes to memory must wake it.

use super::Vic;
use super::matrix::{FIRST_BAD_LINE, LAST_BAD_LINE};
use super::registers::*;
use super::timing::*;

impl Vic {
    /// The first cycle in which the chip may ask for the bus or interrupt, if nothing is written.
    #[inline]
    pub fn next_event(&self) -> u64 {
        let next_cycle = self.line_start + self.cycle as u64;
        if self.unsettled || !self.fast_paths {
            return next_cycle;
        }
        let mut cycles = self.bus_requests;
        if self.sprite_may_start() {
            cycles |= 0b11 << self.timing.sprite_start;
        }
        if self.collision_can_interrupt() {
            cycles |= self.collision_cycles();
        }
        match cycles >> (self.cycle + 1) {
            0 => self.line_start + self.cycles_to_later_event() as u64,
            ahead => next_cycle + u64::from(ahead.trailing_zeros()),
        }
    }

    /// If BA is known to be low in cycle `now`, a cycle up to which it is sure to stay low. The
    /// answer is complete once the chip has been caught up to `now`.
    #[inline]
    pub fn stall_from(&self, now: u64) -> Option<u64> {
        let cycle = (now - self.line_start) as Cycle + 1;
        let plan_holds = cycle <= self.timing.cycles && self.fast_paths && !self.unsettled;
        if cycle != self.cycle && !plan_holds {
            return None;
        }
        let mut requests = self.bus_requests;
        if self.cycle < SPRITE_ROW_END && self.sprite_dma.any_finished() {
            // The plan still counts sprites that are about to end.
            requests &= !cycles_from(LAST_MATRIX_FETCH + 1);
        }
        let mut count = (requests >> cycle).trailing_ones();
        if !self.fast_paths {
            count = count.min(1);
        } else if cycle + count as Cycle > self.timing.cycles {
            count += (self.planned_sprite_cycles() as u64 >> 1).trailing_ones();
        }
        (count > 0).then(|| now + u64::from(count) - 1)
    }

    /// The cycles of a line in which the sprites that now have DMA ask for the bus.
    #[inline]
    pub(super) fn planned_sprite_cycles(&self) -> CycleSet {
        self.timing.sprite_cycles[usize::from(self.sprite_dma.active)]
    }

    /// A bit for each kilobyte that the chip may read before its next event. Screen RAM and sprites
    /// are read only while the CPU waits, which leaves the patterns and the idle bytes.
    #[inline]
    pub fn watched_kilobytes(&self) -> u64 {
        0b11 << (self.registers.bank >> 10 | 14) | self.matrix.watched_kilobytes(&self.registers)
    }

    /// Whether a collision would pull IRQ, so that the output stage must not lag.
    #[inline]
    pub(super) fn collision_can_interrupt(&self) -> bool {
        let enabled = self.registers.bytes[INTERRUPT_MASK] & !self.interrupts;
        enabled & !RASTER_IRQ != 0
            && enabled & self.output.possible_interrupts() != 0
            && self.sprites_about() != 0
    }

    /// The sprites that are being fetched or shown.
    #[inline]
    fn sprites_about(&self) -> u8 {
        self.sprite_dma.active | self.sprite_dma.displayed | self.output.sprites()
    }

    /// The cycles in which a sprite may next put out a pixel, and the next line's first.
    #[inline(never)]
    fn collision_cycles(&self) -> CycleSet {
        if self.output.is_busy() {
            return CycleSet::MAX;
        }
        each_sprite(self.sprites_about())
            .filter_map(|sprite| {
                self.timing
                    .pixel_of(self.registers.sprite_x(sprite).into(), 8 * (self.cycle + 1))
            })
            .fold(1 << (self.timing.cycles + 1), |cycles, pixel| {
                cycles | 1 << (pixel / 8)
            })
    }

    /// Whether a sprite's DMA may start later in this line.
    #[inline]
    fn sprite_may_start(&self) -> bool {
        let starting = self.registers.sprites_starting(self.line);
        // Until the row's end, a sprite that is still on may end and start again.
        starting & !self.sprite_dma.active != 0 || starting != 0 && self.cycle < SPRITE_ROW_END
    }

    /// The cycles from this line's start to the first event in a later line.
    #[inline]
    fn cycles_to_later_event(&self) -> usize {
        let Timing { cycles, lines, .. } = *self.timing;
        let before_first = |set: CycleSet| set.trailing_zeros() as usize - 1;
        // A line that has passed counts as very far off, and the frame's end comes first.
        let lines_to = |line: u16| usize::from(line.wrapping_sub(self.line + 1)) + 1;
        let mut soonest = lines_to(lines).min(lines_to(self.registers.interrupt_line_number()));
        let mut wait = usize::MAX;
        let mut waiting = self.registers.bytes[SPRITE_ENABLE];
        if self.sprite_dma.active != 0 {
            wait = cycles + before_first(self.planned_sprite_cycles());
            waiting = self.registers.sprites_starting(self.line + 1);
        }
        for sprite in each_sprite(waiting) {
            let y = self.registers.sprite_y(sprite);
            soonest = soonest.min(usize::from(y.wrapping_sub((self.line + 1) as u8)) + 1);
        }
        let next = (self.line + 1).max(FIRST_BAD_LINE);
        let bad_line = next + (self.registers.y_scroll().wrapping_sub(next) & 7);
        if bad_line <= LAST_BAD_LINE {
            wait = wait.min(lines_to(bad_line) * cycles + before_first(BAD_LINE_CYCLES));
        }
        wait.min(soonest * cycles)
    }
}
