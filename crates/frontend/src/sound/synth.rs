//! SID synthesis, outside the machine so that a silent run does not pay for it.

use c64::{Machine, Model, SidWrite};
use resid::{ChipModel, SamplingMethod, Sid};

/// Samples a second, in one channel.
pub const SAMPLE_RATE: u32 = 48_000;

/// The 6581's output has an offset that depends on the volume, and takes this long to lose it.
const SETTLING_CYCLES: u32 = 100_000;
const VOLUME_REGISTER: u8 = 24;

type Registers = [u8; 25];

/// All that the SID was told in one frame. It stands alone, so frames may be skipped or reordered.
pub struct SoundFrame {
    registers: Registers,
    start: u64,
    end: u64,
    writes: Vec<SidWrite>,
}

impl SoundFrame {
    /// Notes the SID's state before a frame runs.
    pub fn begin(machine: &Machine) -> Self {
        Self {
            registers: machine.sid_registers(),
            start: machine.cycles(),
            end: machine.cycles(),
            writes: Vec::new(),
        }
    }

    /// Takes the writes that the machine has recorded since `begin`.
    pub fn end(mut self, machine: &mut Machine) -> Self {
        self.writes.extend(machine.take_sid_writes());
        self.end = machine.cycles();
        self
    }

    /// The frame's length.
    pub fn cycles(&self) -> u64 {
        self.end - self.start
    }
}

/// The two makes of SID. They differ in their filters and their combined waveforms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chip {
    /// The original's.
    #[default]
    Mos6581,
    /// The C64C's.
    Mos8580,
}

impl Chip {
    pub const ALL: [Self; 2] = [Self::Mos6581, Self::Mos8580];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mos6581 => "6581",
            Self::Mos8580 => "8580",
        }
    }
}

/// A sounding SID.
pub struct Synth {
    sid: Box<Sid>,
    registers: Registers,
    has_settled: bool,
}

impl Synth {
    /// A silent SID on `model`'s clock.
    pub fn new(model: Model, chip: Chip) -> Self {
        let mut sid = Box::new(Sid::new(match chip {
            Chip::Mos6581 => ChipModel::Mos6581,
            Chip::Mos8580 => ChipModel::Mos8580,
        }));
        sid.set_sampling_parameters(SamplingMethod::Resample, model.clock_hz(), SAMPLE_RATE);
        Self {
            sid,
            registers: Registers::default(),
            has_settled: false,
        }
    }

    /// Appends a frame's samples. `stretch` lengthens the time between writes, and so changes the
    /// number of samples without changing any pitch.
    pub fn play(&mut self, frame: &SoundFrame, stretch: f64, samples: &mut Vec<i16>) {
        self.settle(frame);
        for (register, value) in (0..).zip(frame.registers) {
            if self.registers[usize::from(register)] != value {
                self.write(register, value);
            }
        }
        let stretched = |cycle: u64| ((cycle - frame.start) as f64 * stretch).round() as u32;
        let mut now = 0;
        for write in &frame.writes {
            let due = stretched(write.cycle);
            self.sustain(due - now, samples);
            self.write(write.register, write.value);
            now = due;
        }
        self.sustain(stretched(frame.end) - now, samples);
    }

    /// Brings the output to rest at the volume of the first frame, which would otherwise thump.
    pub fn settle(&mut self, frame: &SoundFrame) {
        if !std::mem::replace(&mut self.has_settled, true) {
            self.write(
                VOLUME_REGISTER,
                frame.registers[usize::from(VOLUME_REGISTER)],
            );
            self.sid.clock_delta(SETTLING_CYCLES);
        }
    }

    /// Appends what the SID sounds like when it is left alone for `cycles`.
    pub fn sustain(&mut self, mut cycles: u32, samples: &mut Vec<i16>) {
        let mut buffer = [0; 256];
        while cycles > 0 {
            let count;
            (count, cycles) = self.sid.sample(cycles, &mut buffer, 1);
            samples.extend(&buffer[..count]);
        }
    }

    fn write(&mut self, register: u8, value: u8) {
        if let Some(stored) = self.registers.get_mut(usize::from(register)) {
            *stored = value;
            self.sid.write(register, value);
        }
    }
}

#[cfg(test)]
impl SoundFrame {
    /// A frame in which voice 1 holds a triangle wave at about 240 Hz.
    pub(super) fn hum(model: Model) -> Self {
        let mut registers = Registers::default();
        registers[..7].copy_from_slice(&[0, 0x10, 0, 0, 0x11, 0, 0xf0]);
        registers[24] = 15;
        let end = model.cycles_per_frame();
        Self {
            registers,
            start: 0,
            end,
            writes: Vec::new(),
        }
    }
}
