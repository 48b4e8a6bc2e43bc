//! The built-in KERNAL and drive 8, driven through the jump table as programs drive them.
//!
//! The addresses are those that Commodore documents, and not our ROM's labels: programs call them
//! by number, so that they are right is part of what is tested.

mod disk;
mod keyboard;
mod screen;

use c64::{Machine, Model, Registers, Stop};
use formats::Prg;
use harness::Place;

const READST: u16 = 0xffb7;
const SETLFS: u16 = 0xffba;
const SETNAM: u16 = 0xffbd;
const OPEN: u16 = 0xffc0;
const CLOSE: u16 = 0xffc3;
const CHKIN: u16 = 0xffc6;
const CHKOUT: u16 = 0xffc9;
const CLRCHN: u16 = 0xffcc;
const CHRIN: u16 = 0xffcf;
const CHROUT: u16 = 0xffd2;
const LOAD: u16 = 0xffd5;
const SAVE: u16 = 0xffd8;
const SETTIM: u16 = 0xffdb;
const RDTIM: u16 = 0xffde;
const STOP: u16 = 0xffe1;
const GETIN: u16 = 0xffe4;

const IS_PAL: u16 = 0x02a6;
const IRQ_HOOK: u16 = 0x0314;
const NMI_HOOK: u16 = 0x0318;
const NMI_VECTOR: u16 = 0xfffa;
const IRQ_VECTOR: u16 = 0xfffe;

const JMP: u8 = 0x4c;
const IDLE_LOOP: u16 = 0xcf00;
/// Far more than any call takes.
const CYCLE_LIMIT: u64 = 20_000_000;

/// A booted machine whose program only loops.
#[derive(Clone)]
struct Computer {
    machine: Machine,
}

impl Computer {
    fn new() -> Self {
        Self::of(Model::Pal)
    }

    fn of(model: Model) -> Self {
        let mut machine = Machine::new(model, harness::builtin_roms());
        let jump_to_self = Prg {
            load_address: IDLE_LOOP,
            bytes: [&[JMP], &IDLE_LOOP.to_le_bytes()[..]].concat(),
        };
        harness::start(&mut machine, &jump_to_self, None).unwrap();
        Self { machine }
    }

    /// Calls `routine` with these registers, and returns those that it leaves.
    fn call(&mut self, routine: u16, a: u8, x: u8, y: u8) -> Registers {
        self.machine.set_registers(Registers {
            a,
            x,
            y,
            ..self.machine.registers()
        });
        harness::call(&mut self.machine, routine, CYCLE_LIMIT).unwrap();
        self.machine.registers()
    }

    /// The same with an address in X and Y.
    fn call_with_address(&mut self, routine: u16, a: u8, address: u16) -> Registers {
        let [low, high] = address.to_le_bytes();
        self.call(routine, a, low, high)
    }

    fn put(&mut self, address: u16, bytes: &[u8]) {
        self.machine.ram_mut()[address.into()..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Sends `text` through CHROUT, which must keep the registers.
    fn print(&mut self, text: &[u8]) {
        for &byte in text {
            let after = self.call(CHROUT, byte, 1, 2);
            assert_eq!([after.a, after.x, after.y], [byte, 1, 2]);
        }
    }

    fn run_jiffies(&mut self, jiffies: u64) {
        let cycles = jiffies * u64::from(self.machine.model().clock_hz()) / 60;
        self.machine.run_until(self.machine.cycles() + cycles);
        // A call made from inside the interrupt handler would spoil its registers.
        self.machine.set_breakpoint(IDLE_LOOP, true);
        let stop = self.machine.run_until(self.machine.cycles() + CYCLE_LIMIT);
        assert_eq!(stop, Stop::Breakpoint);
        self.machine.set_breakpoint(IDLE_LOOP, false);
    }

    /// The screen codes, from the top left.
    fn cells(&self) -> &[u8] {
        &self.machine.ram()[self.machine.screen_address().into()..]
    }

    /// The screen's text, without the blanks at the ends.
    fn rows(&self) -> Vec<String> {
        let text = harness::capture::screen_text(&self.machine);
        text.trim_end()
            .lines()
            .map(|row| row.trim_end().to_owned())
            .collect()
    }
}

#[test]
fn the_jiffy_clock_counts_60_a_second_and_restarts_at_midnight() {
    for (model, is_pal) in [(Model::Pal, 1), (Model::Ntsc, 0)] {
        let mut computer = Computer::of(model);
        assert_eq!(computer.machine.peek(IS_PAL), is_pal);
        let [low, middle, high, _] = (24 * 60 * 60 * 60 - 20_u32).to_le_bytes();
        computer.call(SETTIM, low, middle, high);
        computer.run_jiffies(120);
        computer.machine.run_until(computer.machine.cycles() + 2000);
        let time = computer.call(RDTIM, 0, 0, 0);
        assert_eq!([time.a, time.x, time.y], [100, 0, 0]);
    }
}

#[test]
fn a_handler_starts_after_the_documented_delay() {
    const HANDLER: u16 = 0xc000;
    for (cpu_vector, hook, cycles) in [(IRQ_VECTOR, IRQ_HOOK, 29), (NMI_VECTOR, NMI_HOOK, 7)] {
        let mut computer = Computer::new();
        computer.put(hook, &HANDLER.to_le_bytes());
        // Flags without the break bit, where the IRQ entry looks for them.
        computer.put(0x0100, &[0; 256]);
        let machine = &mut computer.machine;
        let pc = Place::Word(cpu_vector).get(machine);
        machine.set_registers(Registers {
            pc,
            status: 0x24,
            ..machine.registers()
        });
        let cpu_cycles = |machine: &Machine| machine.cycles() - machine.stolen_cycles();
        let before = cpu_cycles(machine);
        machine.set_breakpoint(HANDLER, true);
        assert_eq!(machine.run_until(machine.cycles() + 1000), Stop::Breakpoint);
        assert_eq!(cpu_cycles(machine) - before, cycles);
    }
}
