//! Voice 3's envelope generator.

/// Cycles between ticks, for each value of an attack, decay or release nibble.
const RATE_PERIODS: [u16; 16] = [
    9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251,
];
/// The rate counter is compared for equality, so once past its period it goes all the way round.
const RATE_COUNTER_STATES: u16 = 0x7fff;
/// Cycles after which a tick has left no trace but its effect on the level.
const SETTLING: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Attack,
    DecaySustain,
    Release,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Envelope {
    /// The last cycle that has been run.
    now: u64,
    attack_decay: u8,
    sustain_release: u8,
    stage: Stage,
    /// In the first cycle after the gate opens, the decay rate is the one compared.
    just_gated: bool,
    rate_counter: u16,
    /// Ticks since the last step. Falling levels take `ticks_per_step` of them.
    ticks: u8,
    ticks_per_step: u8,
    /// Cycles until the level steps; zero if it is not about to.
    step_in: u8,
    level: u8,
    /// A level that steps to zero stays there until the gate opens.
    frozen: bool,
    /// The level one, two and three cycles ago. ENV3 shows the last.
    earlier_levels: [u8; 3],
}

impl Default for Envelope {
    fn default() -> Self {
        Self {
            now: 0,
            attack_decay: 0,
            sustain_release: 0,
            stage: Stage::Release,
            just_gated: false,
            rate_counter: 0,
            ticks: 0,
            ticks_per_step: 1,
            step_in: 0,
            level: 0,
            frozen: true,
            earlier_levels: [0; 3],
        }
    }
}

impl Envelope {
    /// ENV3 in cycle `now`.
    pub fn read(&mut self, now: u64) -> u8 {
        self.catch_up(now);
        self.earlier_levels[2]
    }

    pub fn set_gate(&mut self, open: bool, now: u64) {
        if open == (self.stage != Stage::Release) {
            return;
        }
        self.catch_up(now);
        self.stage = if open { Stage::Attack } else { Stage::Release };
        self.just_gated = open;
        self.frozen &= !open;
    }

    pub fn set_attack_decay(&mut self, value: u8, now: u64) {
        self.catch_up(now);
        self.attack_decay = value;
    }

    pub fn set_sustain_release(&mut self, value: u8, now: u64) {
        self.catch_up(now);
        self.sustain_release = value;
    }

    /// Jumps from step to step, and clocks only the cycles in which a delay can show.
    fn catch_up(&mut self, now: u64) {
        while self.now < now {
            if self.step_in == 0 && !self.just_gated && now - self.now > SETTLING {
                self.jump(now - self.now - SETTLING);
                self.now = now - SETTLING;
            }
            self.clock();
        }
    }

    /// Runs `cycles` from tick to tick, with each step taken at once.
    fn jump(&mut self, mut cycles: u64) {
        loop {
            let to_tick = self.cycles_to_tick();
            if cycles < to_tick {
                let counter = u64::from(self.rate_counter) + cycles;
                self.rate_counter = (counter % u64::from(RATE_COUNTER_STATES)) as u16;
                return;
            }
            cycles -= to_tick;
            self.rate_counter = 0;
            if self.tick().is_some() {
                self.step();
            }
            if self.is_holding() {
                let period = u64::from(self.period());
                self.ticks = ((u64::from(self.ticks) + cycles / period)
                    % u64::from(self.ticks_per_step)) as u8;
                cycles %= period;
            }
        }
    }

    /// Runs one cycle.
    fn clock(&mut self) {
        self.now += 1;
        self.earlier_levels = [self.level, self.earlier_levels[0], self.earlier_levels[1]];
        if self.step_in == 1 {
            self.step();
        }
        self.step_in = self.step_in.saturating_sub(1);
        if self.cycles_to_tick() == 1 {
            self.rate_counter = 0;
            self.step_in = self.tick().unwrap_or(0);
        } else {
            self.rate_counter = (self.rate_counter + 1) % RATE_COUNTER_STATES;
        }
        self.just_gated = false;
    }

    /// The cycles between ticks in the present stage.
    fn period(&self) -> u16 {
        let rate = match self.stage {
            Stage::Attack if !self.just_gated => self.attack_decay >> 4,
            Stage::Attack | Stage::DecaySustain => self.attack_decay & 0x0f,
            Stage::Release => self.sustain_release & 0x0f,
        };
        RATE_PERIODS[usize::from(rate)]
    }

    fn cycles_to_tick(&self) -> u64 {
        let ahead = self.period() + (RATE_COUNTER_STATES - 1 - self.rate_counter);
        u64::from(ahead % RATE_COUNTER_STATES) + 1
    }

    /// Whether ticks leave the level alone.
    fn is_holding(&self) -> bool {
        let sustain = (self.sustain_release >> 4) * 0x11;
        self.frozen || self.stage == Stage::DecaySustain && self.level == sustain
    }

    /// Takes a tick of the rate counter. Gives the cycles until the step that it causes, if any.
    fn tick(&mut self) -> Option<u8> {
        let slow = self.stage != Stage::Attack && self.ticks_per_step > 1;
        self.ticks += 1;
        if slow && self.ticks < self.ticks_per_step {
            return None;
        }
        self.ticks = 0;
        let sustained = self.is_holding() && !self.frozen;
        (!sustained).then_some(1 + u8::from(slow))
    }

    /// The direction is decided only now, so a gate that has just changed reverses the step.
    fn step(&mut self) {
        if self.frozen {
            return;
        }
        if self.stage == Stage::Attack {
            self.level = self.level.wrapping_add(1);
            if self.level == 0xff {
                self.stage = Stage::DecaySustain;
            }
        } else {
            self.level = self.level.wrapping_sub(1);
        }
        self.frozen = self.level == 0;
        self.ticks_per_step = match self.level {
            0xff | 0x00 => 1,
            0x5d => 2,
            0x36 => 4,
            0x1a => 8,
            0x0e => 16,
            0x06 => 30,
            _ => self.ticks_per_step,
        };
    }
}
