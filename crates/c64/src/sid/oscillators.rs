//! The three oscillators. Only the third can be read, but each can reset or modulate the next.

use super::noise::Noise;
use super::waveform::{NOISE, PULSE, SAWTOOTH, Sources, TRIANGLE, WAVEFORMS};

const SYNC: u8 = 0x02;
const RING: u8 = 0x04;
const TEST: u8 = 0x08;

const TOP_BIT: u32 = 1 << 23;
/// The waveforms see only the accumulator's top twelve bits.
const RAMP_STEP: u32 = 1 << 12;
/// The accumulator bit whose rise shifts the noise register, two cycles later.
const NOISE_BIT: u32 = 1 << 19;
/// Cycles for which undriven bits keep their charge: the noise register's under the test bit, and
/// the output's with no waveform. It varies with the chip and its warmth.
const CHARGE_MEMORY: u64 = 200_000;
/// Cycles after which nothing is left in the pulse's and the noise's delays.
const SETTLING: u64 = 2;

/// One voice's phase accumulator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Phase {
    accumulator: u32,
    frequency: u16,
    control: u8,
}

impl Phase {
    fn increment(self) -> u64 {
        if self.control & TEST == 0 {
            self.frequency.into()
        } else {
            0
        }
    }

    /// The accumulator's bits that the control register does not hold low.
    fn live_bits(self) -> u32 {
        if self.control & TEST != 0 {
            0
        } else if self.control & SAWTOOTH != 0 && self.control & WAVEFORMS != SAWTOOTH {
            // Another waveform pulls the sawtooth's top line low, and the bit behind it.
            TOP_BIT - 1
        } else {
            2 * TOP_BIT - 1
        }
    }

    /// Runs `cycles` cycles, and gives the sum without its carries dropped.
    fn advance(&mut self, cycles: u64) -> u64 {
        let sum = u64::from(self.accumulator) + self.increment() * cycles;
        self.accumulator = sum as u32 & self.live_bits();
        sum
    }

    /// How many of the coming cycles pass before the one in which `bit` rises.
    fn cycles_before_rise(self, bit: u32) -> u64 {
        self.cycles_within(bit.wrapping_sub(self.accumulator + 1) % (2 * bit))
    }

    /// How many cycles add no more than `distance` to the accumulator.
    fn cycles_within(self, distance: u32) -> u64 {
        u64::from(distance)
            .checked_div(self.increment())
            .unwrap_or(u64::MAX)
    }
}

/// How often `bit` rises while an accumulator counts `from` one sum `to` another.
fn rises(bit: u32, from: u32, to: u64) -> u64 {
    let so_far = |sum: u64| (sum + u64::from(bit)) / u64::from(2 * bit);
    so_far(to) - so_far(from.into())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Oscillators {
    /// The last cycle that has been run.
    now: u64,
    phases: [Phase; 3],
    // The rest is voice 3's.
    pulse_width: u16,
    /// The pulse comparator, which is a cycle behind the accumulator.
    pulse: bool,
    noise: Noise,
    /// Bit n: the noise register shifts in n + 1 cycles.
    shifts_due: u8,
    /// When the test bit, if it stays set, will have filled the noise register.
    noise_fills_at: u64,
    /// The output when the last waveform was switched off.
    floating: u8,
    floating_fades_at: u64,
}

impl Default for Oscillators {
    fn default() -> Self {
        let phase = Phase {
            accumulator: 0x55_5555,
            frequency: 0,
            control: 0,
        };
        Self {
            now: 0,
            phases: [phase; 3],
            pulse_width: 0,
            pulse: true,
            noise: Noise::default(),
            shifts_due: 0,
            noise_fills_at: u64::MAX,
            floating: 0,
            floating_fades_at: 0,
        }
    }
}

impl Oscillators {
    /// OSC3 in cycle `now`.
    pub fn read(&mut self, now: u64) -> u8 {
        self.catch_up(now);
        self.output()
    }

    /// Writes one of a voice's registers, and ignores those that OSC3 cannot depend on.
    pub fn write(&mut self, voice: usize, register: u8, value: u8, now: u64) {
        if !matches!((voice, register), (0..=2, 0 | 1 | 4) | (2, 2 | 3)) {
            return;
        }
        self.catch_up(now);
        let low = |word: u16| word & 0xff00 | u16::from(value);
        let high = |word: u16| word & 0x00ff | u16::from(value) << 8;
        match register {
            0 => self.phases[voice].frequency = low(self.phases[voice].frequency),
            1 => self.phases[voice].frequency = high(self.phases[voice].frequency),
            2 => self.pulse_width = low(self.pulse_width),
            3 => self.pulse_width = high(self.pulse_width) & 0xfff,
            _ => {
                if voice == 2 {
                    self.switch_output(value);
                }
                self.phases[voice].control = value;
                self.phases[voice].accumulator &= self.phases[voice].live_bits();
            }
        }
    }

    /// What the reset pin does to the noise register.
    pub fn reset_noise(&mut self, now: u64) {
        self.catch_up(now);
        self.noise = Noise::default();
    }

    fn control(&self) -> u8 {
        self.phases[2].control
    }

    fn sources(&self) -> Sources {
        let [_, modulator, own] = self.phases.map(|phase| phase.accumulator);
        let ring = if self.control() & RING != 0 {
            !modulator
        } else {
            0
        };
        Sources {
            ramp: (own / RAMP_STEP) as u16,
            falling: (own ^ ring) & TOP_BIT != 0,
            pulse: self.pulse,
        }
    }

    fn output(&self) -> u8 {
        let lines = self.sources().lines(self.control());
        match self.control() & WAVEFORMS {
            0 if self.now < self.floating_fades_at => self.floating,
            0 => 0,
            // Noise grounds the four lines below its own, and the pulse joins the next two to them.
            selected if selected == NOISE | PULSE => lines & self.noise.output() & 0xfc,
            NOISE.. => lines & self.noise.output(),
            _ => lines,
        }
    }

    /// What a new value in voice 3's control register does at the moment of the write.
    fn switch_output(&mut self, new: u8) {
        let old = self.control();
        if old & WAVEFORMS != 0 && new & WAVEFORMS == 0 {
            (self.floating, self.floating_fades_at) = (self.output(), self.now + CHARGE_MEMORY);
        }
        match (old & TEST != 0, new & TEST != 0) {
            (false, true) => {
                // The new waveforms reach the noise register just before the test bit shields it.
                self.write_back(new);
                (self.shifts_due, self.noise_fills_at) = (0, self.now + CHARGE_MEMORY);
            }
            (true, false) => {
                // Only waveforms that stay selected are there when the shield drops. With the pulse
                // among them, the three lowest lines are too slow to rise from their old level.
                self.write_back(old & new);
                if old & new & (NOISE | PULSE) == NOISE | PULSE {
                    self.noise.pull_down(self.sources().lines(old) | 0xf8);
                }
                self.noise.shift_out_of_test();
                self.noise_fills_at = u64::MAX;
            }
            _ => {}
        }
    }

    /// Lets the other waveforms that `control` selects overwrite the noise register.
    fn write_back(&mut self, control: u8) {
        if control & WAVEFORMS > NOISE {
            self.noise.pull_down(self.sources().lines(control));
        }
    }

    /// Jumps over the cycles that only count, and clocks the others.
    fn catch_up(&mut self, now: u64) {
        while self.now < now {
            let quiet = self.quiet_cycles().min(now - self.now);
            if quiet > SETTLING {
                self.jump(quiet - SETTLING);
            }
            self.clock();
            if self.now < now {
                self.clock();
            }
        }
    }

    /// How many of the coming cycles hold no sync and no write-back that could change anything.
    fn quiet_cycles(&self) -> u64 {
        let mut quiet = u64::MAX;
        for (voice, source) in self.phases.iter().enumerate() {
            if self.phases[(voice + 1) % 3].control & SYNC != 0 {
                quiet = quiet.min(source.cycles_before_rise(TOP_BIT));
            }
        }
        quiet.min(self.cycles_without_write_back())
    }

    /// How many of the coming cycles are sure not to pull a bit of the noise register down.
    fn cycles_without_write_back(&self) -> u64 {
        let (control, phase) = (self.control(), self.phases[2]);
        let others = control & (TRIANGLE | SAWTOOTH | PULSE);
        let always_high = others == 0 || others == PULSE && self.pulse_width == 0 && self.pulse;
        if control & (NOISE | TEST) != NOISE || always_high || self.noise.is_empty() {
            return u64::MAX;
        }
        let noise = self.noise.output();
        let steady = control & RING == 0 && self.pulse == self.ramp_is_past_width();
        if self.shifts_due != 0 {
            0
        } else if noise == 0 {
            phase.cycles_before_rise(NOISE_BIT)
        } else if steady && noise & !self.sources().lines(control) == 0 {
            phase.cycles_within(RAMP_STEP - 1 - phase.accumulator % RAMP_STEP)
        } else {
            0
        }
    }

    fn ramp_is_past_width(&self) -> bool {
        self.phases[2].accumulator / RAMP_STEP >= self.pulse_width.into()
    }

    /// Runs quiet cycles at once. The delays are right again `SETTLING` clocks later.
    fn jump(&mut self, cycles: u64) {
        self.now += cycles;
        let from = self.phases[2].accumulator;
        let [.., to] = self.phases.each_mut().map(|phase| phase.advance(cycles));
        let due = std::mem::take(&mut self.shifts_due).count_ones();
        self.noise
            .shift(u64::from(due) + rises(NOISE_BIT, from, to));
    }

    /// Runs one cycle.
    fn clock(&mut self) {
        self.now += 1;
        let testing = self.control() & TEST != 0;
        let from = self.phases.map(|phase| phase.accumulator);
        self.pulse = testing || self.ramp_is_past_width();

        let to = self.phases.each_mut().map(|phase| phase.advance(1));
        let top_rose = [0, 1, 2].map(|voice| rises(TOP_BIT, from[voice], to[voice]) != 0);
        let synced = [0, 1, 2].map(|v| self.phases[v].control & SYNC != 0 && top_rose[(v + 2) % 3]);
        for (voice, phase) in self.phases.iter_mut().enumerate() {
            // A source that is itself reset in this cycle never shows its top bit.
            if synced[voice] && !synced[(voice + 2) % 3] {
                phase.accumulator = 0;
            }
        }

        self.noise.shift((self.shifts_due & 1).into());
        self.shifts_due = self.shifts_due >> 1 | (rises(NOISE_BIT, from[2], to[2]) as u8) << 1;
        if self.now >= self.noise_fills_at {
            self.noise.fill();
        }
        if !testing {
            self.write_back(self.control());
        }
    }
}
