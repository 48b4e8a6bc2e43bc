//! The machine, tested with small programs of our own. Its chips' registers go by their addresses,
//! as in the data sheets.

mod cpu;
mod fast_paths;
mod interrupts;
mod memory;
mod notes;
mod picture;
mod robustness;
mod running;
mod sprites;
mod stalls;

use c64::{Machine, Model, Raster, Registers, Roms, Step, disassemble};
use formats::Prg;

use crate::programs::START;

/// What every byte of each ROM holds. As a character's row, the last has its left half set.
const KERNAL_BYTE: u8 = 0x4b;
const BASIC_BYTE: u8 = 0xba;
const CHARGEN_BYTE: u8 = 0xf0;

/// A machine with cleared RAM and no software, about to run `prg` with interrupts masked.
fn load(model: Model, prg: &Prg) -> Machine {
    let roms = Roms::new([KERNAL_BYTE; _], [BASIC_BYTE; _], [CHARGEN_BYTE; _]);
    let mut machine = Machine::new(model, roms);
    let ram = machine.ram_mut();
    ram[2..].fill(0);
    ram[prg.load_address.into()..][..prg.bytes.len()].copy_from_slice(&prg.bytes);
    machine.poke(1, 0x35);
    machine.poke(0, 0x2f);
    machine.jump(START);
    machine
}

/// A PAL machine that runs `source`, whose instructions may be divided by `|`, and then loops.
fn pal(source: &str) -> Machine {
    on(Model::Pal, source)
}

fn on(model: Model, source: &str) -> Machine {
    let mut bytes = Vec::new();
    for line in source
        .split('|')
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .chain(["jmp *+0"])
    {
        bytes.extend(encode(line, START + bytes.len() as u16));
    }
    load(
        model,
        &Prg {
            load_address: START,
            bytes,
        },
    )
}

/// The instruction at `address` that disassembles to `line`, in which `*+N` may stand for an address.
fn encode(line: &str, address: u16) -> Vec<u8> {
    let line = match line.split_once('*') {
        Some((before, offset)) => format!(
            "{before}${:04x}",
            address.wrapping_add_signed(offset.parse().unwrap())
        ),
        None => line.to_owned(),
    };
    let digits = line.split(['$', ',', ')']).nth(1).unwrap_or("0");
    let operand = u16::from_str_radix(digits, 16).unwrap();
    for [low, high] in [operand, operand.wrapping_sub(address + 2)].map(u16::to_le_bytes) {
        for bytes in (0..=255).map(|opcode| [opcode, low, high]) {
            let instruction = disassemble(address, bytes);
            if instruction.to_string() == line {
                return bytes[..instruction.size().into()].to_vec();
            }
        }
    }
    panic!("no instruction reads `{line}`");
}

/// Spare RAM for code that a test pokes in.
const SNIPPET: u16 = 0xc000;

/// What the tests do to a machine.
trait Bench {
    fn jump(&mut self, address: u16);
    /// Pokes each address with its byte, in order.
    fn set(&mut self, bytes: &[(u16, u8)]);
    /// Takes `count` steps and returns how many cycles each took.
    fn time(&mut self, count: usize) -> Vec<u64>;
    /// Idles until the next instruction starts exactly at `cycle` of `line`, both from 0.
    fn go_to(&mut self, line: u16, cycle: u8);
    /// Writes in that exact cycle, which must not be a stolen one.
    fn write_at(&mut self, line: u16, cycle: u8, address: u16, value: u8);
    /// Idles until the frame's last line.
    fn finish_frame(&mut self);
    /// The colours drawn in `line` at these sprite coordinates.
    fn colours(&self, line: u16, x: std::ops::Range<i16>) -> Vec<u8>;
}

impl Bench for Machine {
    fn jump(&mut self, address: u16) {
        self.set_registers(Registers {
            pc: address,
            ..self.registers()
        });
    }

    fn set(&mut self, bytes: &[(u16, u8)]) {
        bytes
            .iter()
            .for_each(|&(address, value)| self.poke(address, value));
    }

    fn time(&mut self, count: usize) -> Vec<u64> {
        let mut time_one = || {
            let start = self.cycles();
            self.step();
            self.cycles() - start
        };
        (0..count).map(|_| time_one()).collect()
    }

    fn go_to(&mut self, line: u16, cycle: u8) {
        // A jammed CPU steps one cycle at a time.
        let (registers, limit) = (
            self.registers(),
            self.cycles() + self.model().cycles_per_frame(),
        );
        self.poke(SNIPPET, 0x02);
        self.set_registers(Registers {
            pc: SNIPPET,
            status: 0x04,
            ..registers
        });
        while self.raster() != (Raster { line, cycle }) {
            assert_eq!(self.step(), Step::Jammed);
            assert!(
                self.cycles() <= limit,
                "the CPU never has cycle {cycle} of line {line}"
            );
        }
        self.set_registers(registers);
    }

    fn write_at(&mut self, line: u16, cycle: u8, address: u16, value: u8) {
        self.go_to(line, cycle + 1);
        self.poke(address, value);
    }

    fn finish_frame(&mut self) {
        self.go_to(self.model().lines() - 1, 30);
    }

    fn colours(&self, line: u16, x: std::ops::Range<i16>) -> Vec<u8> {
        let top = if self.model() == Model::Pal { 16 } else { 28 };
        let row = &self.frame().pixels[usize::from(line - top) * self.frame().width..];
        x.map(|x| row[(x + 8) as usize]).collect()
    }
}

const BORDER: u8 = 14;
const BACKGROUND: u8 = 6;

/// A machine that shows an empty screen at $0400 with a font in RAM at $2000.
fn showing_text(model: Model) -> Machine {
    let mut machine = on(model, "");
    machine.set(&[
        (0xd011, 0x1b),
        (0xd016, 0x08),
        (0xd018, 0x18),
        (0xd020, BORDER),
        (0xd021, BACKGROUND),
    ]);
    machine
}
