//! The first release's built-in ROM and its way of starting a program. A recording of version 1
//! carries neither, and counts its frames from the cycle at which they leave the machine. So
//! nothing here may change, or follow a change elsewhere.

use c64::{Machine, Registers, Roms, Step};
use formats::Prg;

use super::Setup;
use crate::run::boot::sys_address;

/// BASIC's addresses, the KERNAL and the characters.
pub static BOOT_ROM: &[u8; 0x5000] = include_bytes!("boot.rom");

/// Where that ROM waits for a program.
const READY: u16 = 0xa474;
const BASIC_TEXT: u16 = 0x0801;
const CURSOR_HIDDEN: u16 = 0xcc;
const BOOT_LIMIT: u64 = 10_000_000;

/// [`BOOT_ROM`] as chips.
pub fn roms() -> Roms {
    super::origin::roms_of(BOOT_ROM)
}

/// Boots a new machine and leaves it at the first instruction of `prg`, which is `address` if that
/// is given. `None` if the program does not start on the machine's ROMs.
pub fn start(machine: &mut Machine, prg: &Prg, address: Option<u16>) -> Option<Setup> {
    let kernal = (0xe000..=0xffff).map(|address| machine.peek(address));
    let has_basic = !kernal.eq(BOOT_ROM[0x2000..0x4000].iter().copied());
    if has_basic {
        run_to_prompt(machine)?;
    } else {
        step_to(machine, READY, BOOT_LIMIT)?;
    }
    let mut setup = Setup::default();
    let autostart = load(machine, prg, &mut setup);

    let sys = |entry| (entry, format!("SYS{entry}\r"));
    let (entry, command) = match address.or(autostart) {
        Some(entry) => sys(entry),
        None if !prg.covers(BASIC_TEXT) => sys(prg.load_address),
        None => match sys_address(&machine.ram()[..]) {
            Some(entry) => (entry, "RUN\r".to_owned()),
            None if prg.load_address < BASIC_TEXT - 1 => sys(prg.load_address),
            None => {
                type_keys(machine, "RUN\r", &mut setup);
                return has_basic.then_some(setup);
            }
        },
    };
    if has_basic && prg.load_address >= 0x0334 {
        let (mut typed, mut setup) = (machine.clone(), setup.clone());
        type_keys(&mut typed, &command, &mut setup);
        if step_to(&mut typed, entry, 500_000).is_some() {
            *machine = typed;
            return Some(setup);
        }
    }
    let way_back = word(machine, 0xa002).wrapping_sub(1);
    setup.write(machine, 0x01f7, &way_back.to_le_bytes());
    setup.write(machine, CURSOR_HIDDEN, &[1]);
    let registers = Registers {
        a: 0,
        x: 0,
        y: 0,
        sp: 0xf6,
        status: 0x20,
        pc: entry,
    };
    setup.set_registers(machine, registers);
    Some(setup)
}

/// Returns the target of a vector that the program loads over, if it starts itself that way.
fn load(machine: &mut Machine, prg: &Prg, setup: &mut Setup) -> Option<u16> {
    let vectors = |machine: &Machine| [0x0326, 0x0302].map(|vector| word(machine, vector));
    let old_vectors = vectors(machine);
    let end = prg.load_address.wrapping_add(prg.bytes.len() as u16);
    for end_pointer in [0x2d, 0x2f, 0x31, 0xae] {
        setup.write(machine, end_pointer, &end.to_le_bytes());
    }
    let current_device = 0xba;
    setup.write(machine, current_device, &[8]);
    setup.write(machine, prg.load_address, &prg.bytes);
    let mut pairs = vectors(machine).into_iter().zip(old_vectors);
    pairs.find_map(|(new, old)| (new != old && prg.covers(new)).then_some(new))
}

fn word(machine: &Machine, address: u16) -> u16 {
    u16::from_le_bytes([machine.peek(address), machine.peek(address + 1)])
}

fn type_keys(machine: &mut Machine, keys: &str, setup: &mut Setup) {
    let (buffer, count) = (0x0277, 0xc6);
    setup.write(machine, buffer, keys.as_bytes());
    setup.write(machine, count, &[keys.len() as u8]);
}

fn run_to_prompt(machine: &mut Machine) -> Option<()> {
    const PROMPT: [u8; 6] = [18, 5, 1, 4, 25, b'.'];

    while machine.cycles() < BOOT_LIMIT {
        machine.run_until(machine.cycles() + machine.model().cycles_per_frame());
        let mut words = machine.ram()[0x0400..0x07e8].windows(PROMPT.len());
        if machine.peek(CURSOR_HIDDEN) == 0 && words.any(|word| word == PROMPT) {
            return Some(());
        }
        (machine.step() != Step::Jammed).then_some(())?;
    }
    None
}

fn step_to(machine: &mut Machine, address: u16, cycles: u64) -> Option<()> {
    let limit = machine.cycles() + cycles;
    while machine.registers().pc != address {
        (machine.cycles() < limit && machine.step() != Step::Jammed).then_some(())?;
    }
    Some(())
}
