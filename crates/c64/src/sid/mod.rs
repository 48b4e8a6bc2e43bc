//! The 6581 SID, as far as the CPU can read it back. Sound is made outside the machine.
//!
//! Models: oscillator 3 with sync, ring modulation, the test bit, combined waveforms and their
//! effect on the noise register; envelope 3 with its delays and bugs; the fading value on the
//! chip's data bus.
//! Leaves out: the time that the paddles take to measure, the 8580, and everything that can only be heard. Combined
//! waveforms differ from chip to chip, and fading bits here all go at once.
//!
//! Nothing runs by itself. An oscillator or the envelope jumps to the present when it is read or one
//! of its registers changes, and no waveform is computed for the cycles in between.

mod envelope;
mod noise;
mod oscillators;
#[cfg(test)]
mod tests;
mod waveform;

use envelope::Envelope;
use oscillators::Oscillators;

const VOICE_3_CONTROL: u8 = 0x12;
const VOICE_3_ATTACK_DECAY: u8 = 0x13;
const VOICE_3_SUSTAIN_RELEASE: u8 = 0x14;
const POT_X: u8 = 0x19;
const POT_Y: u8 = 0x1a;
const OSC3: u8 = 0x1b;
const ENV3: u8 = 0x1c;
const REGISTERS_PER_VOICE: u8 = 7;
const GATE: u8 = 0x01;

/// Cycles for which the data bus keeps the last byte that crossed it.
const BUS_MEMORY: u64 = 0x1d00;

/// The SID's registers, and the state behind the four that can be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sid {
    registers: [u8; 25],
    oscillators: Oscillators,
    envelope: Envelope,
    bus: u8,
    bus_fades_at: u64,
}

impl Sid {
    /// Pulls the reset pin in cycle `now`. The oscillators keep their phase.
    pub fn reset(&mut self, now: u64) {
        for register in 0..POT_X {
            self.write(register, 0, now);
        }
        self.oscillators.reset_noise(now);
    }

    /// The values last written to $D400-$D418.
    pub fn registers(&self) -> [u8; 25] {
        self.registers
    }

    /// Reads a register in cycle `now`, with `paddles` as what the X and Y lines measure.
    pub fn read(&mut self, register: u8, now: u64, paddles: [u8; 2]) -> u8 {
        let value = match register & 0x1f {
            POT_X => paddles[0],
            POT_Y => paddles[1],
            OSC3 => self.oscillators.read(now),
            ENV3 => self.envelope.read(now),
            _ if now < self.bus_fades_at => return self.bus,
            _ => return 0,
        };
        (self.bus, self.bus_fades_at) = (value, now + BUS_MEMORY);
        value
    }

    /// What `read` would return, without its side effects.
    pub fn peek(&self, register: u8, now: u64, paddles: [u8; 2]) -> u8 {
        self.clone().read(register, now, paddles)
    }

    /// Writes a register in cycle `now`.
    pub fn write(&mut self, register: u8, value: u8, now: u64) {
        (self.bus, self.bus_fades_at) = (value, now + BUS_MEMORY);
        let register = register & 0x1f;
        match self.registers.get_mut(usize::from(register)) {
            Some(held) if *held != value => *held = value,
            _ => return,
        }
        self.oscillators.write(
            usize::from(register / REGISTERS_PER_VOICE),
            register % REGISTERS_PER_VOICE,
            value,
            now,
        );
        match register {
            VOICE_3_CONTROL => self.envelope.set_gate(value & GATE != 0, now),
            VOICE_3_ATTACK_DECAY => self.envelope.set_attack_decay(value, now),
            VOICE_3_SUSTAIN_RELEASE => self.envelope.set_sustain_release(value, now),
            _ => {}
        }
    }
}
