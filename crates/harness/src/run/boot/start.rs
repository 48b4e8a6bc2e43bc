//! Boots the machine, loads a program and starts it as its user would.

use super::builtin::{is_builtin, symbol};
use super::sys_line::{BASIC_TEXT, sys_address};
use crate::{Place, Setup};
use c64::{Machine, Registers, Step};
use formats::Prg;

/// VARTAB, ARYTAB, STREND and EAL, which LOAD leaves on the byte after the program.
const END_POINTERS: [u16; 4] = [0x2d, 0x2f, 0x31, 0xae];
const CURRENT_DEVICE: u16 = 0xba;
const KEYS_WAITING: u16 = 0xc6;
const CURSOR_HIDDEN: usize = 0xcc;
const KEY_BUFFER: u16 = 0x0277;
/// CHROUT's hook and BASIC's main loop. A program that loads over one starts as soon as LOAD ends.
const AUTOSTART_VECTORS: [u16; 2] = [0x0326, 0x0302];
/// Below this, a program may load over what BASIC needs in order to start it.
const SYSTEM_AREA_END: u16 = 0x0334;
const SCREEN: std::ops::Range<usize> = 0x0400..0x07e8;
const READY_IN_SCREEN_CODES: [u8; 6] = [18, 5, 1, 4, 25, b'.'];
/// BASIC's way back to its prompt, in every ROM.
const BASIC_WARM_START_VECTOR: u16 = 0xa002;
/// The stack pointer and flags that a program finds after RUN and SYS.
const STACK_AFTER_SYS: u8 = 0xf6;
const FLAGS_AFTER_SYS: u8 = 0x20;
/// The stock ROMs boot in 2.2 million cycles.
const BOOT_LIMIT: u64 = 10_000_000;
/// Time enough for BASIC to read a typed command and reach the SYS.
const COMMAND_LIMIT: u64 = 500_000;

/// Why a program could not be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// The program is in BASIC, and the built-in ROM has no interpreter.
    #[error(
        "the program at $0801 does not begin with a SYS line, and the built-in ROM has no BASIC: \
         give a folder of C64 ROMs with --roms, or the code's address with --start"
    )]
    NeedsBasic,
    /// The ROMs never showed their prompt.
    #[error("the ROMs did not boot to a READY prompt")]
    NoPrompt,
}

/// Boots a new machine, loads `prg`, and leaves the PC on the program's first instruction.
///
/// That is `address` if given. Otherwise it is the target of a vector that the program loads
/// over, or of its SYS line, or else its load address. A program in BASIC needs real ROMs, and is
/// left with RUN typed.
pub fn start(machine: &mut Machine, prg: &Prg, address: Option<u16>) -> Result<(), StartError> {
    start_noted(machine, prg, address, &mut Setup::default())
}

/// [`start`], with all that it does to the machine noted in `setup`, for a recording.
pub fn start_noted(
    machine: &mut Machine,
    prg: &Prg,
    address: Option<u16>,
    setup: &mut Setup,
) -> Result<(), StartError> {
    let has_basic = !is_builtin(machine);
    let booted = if has_basic {
        run_to_prompt(machine)
    } else {
        step_to(machine, symbol("ready"), BOOT_LIMIT)
    };
    if !booted {
        return Err(StartError::NoPrompt);
    }
    let old_vectors = AUTOSTART_VECTORS.map(|vector| Place::Word(vector).get(machine));
    load(machine, prg, setup);
    let autostart = (AUTOSTART_VECTORS.iter().zip(old_vectors))
        .map(|(&vector, old)| (Place::Word(vector).get(machine), old))
        .find_map(|(new, old)| (new != old && prg.covers(new)).then_some(new));

    let (entry, command) = match address.or(autostart) {
        Some(entry) => (entry, format!("SYS{entry}\r")),
        None if !prg.covers(BASIC_TEXT) => (prg.load_address, format!("SYS{}\r", prg.load_address)),
        None => match sys_address(&machine.ram()[..]) {
            Some(entry) => (entry, "RUN\r".to_owned()),
            // Code that merely runs through $0801 on its way up from a lower address.
            None if prg.load_address < BASIC_TEXT - 1 => {
                (prg.load_address, format!("SYS{}\r", prg.load_address))
            }
            None if has_basic => {
                type_keys(machine, "RUN\r", setup);
                return Ok(());
            }
            None => return Err(StartError::NeedsBasic),
        },
    };
    if has_basic && prg.load_address >= SYSTEM_AREA_END {
        let (mut typed, mut noted) = (machine.clone(), setup.clone());
        type_keys(&mut typed, &command, &mut noted);
        // Open ROMs' BASIC understands only the plainest SYS lines.
        if step_to(&mut typed, entry, COMMAND_LIMIT) {
            (*machine, *setup) = (typed, noted);
            return Ok(());
        }
    }
    call_as_sys_does(machine, entry, setup);
    Ok(())
}

fn run_to_prompt(machine: &mut Machine) -> bool {
    let limit = machine.cycles() + BOOT_LIMIT;
    while machine.cycles() < limit {
        machine.run_until(machine.cycles() + machine.model().cycles_per_frame());
        let ram = machine.ram();
        let mut words = ram[SCREEN].windows(READY_IN_SCREEN_CODES.len());
        if ram[CURSOR_HIDDEN] == 0 && words.any(|word| word == READY_IN_SCREEN_CODES) {
            return true;
        }
        if machine.step() == Step::Jammed {
            break;
        }
    }
    false
}

/// Steps rather than sets a breakpoint, since the caller may have one of its own there.
fn step_to(machine: &mut Machine, address: u16, cycles: u64) -> bool {
    let limit = machine.cycles() + cycles;
    while machine.registers().pc != address {
        if machine.cycles() >= limit || machine.step() == Step::Jammed {
            return false;
        }
    }
    true
}

fn load(machine: &mut Machine, prg: &Prg, setup: &mut Setup) {
    let end = prg.load_address.wrapping_add(prg.bytes.len() as u16);
    for pointer in END_POINTERS {
        setup.write(machine, pointer, &end.to_le_bytes());
    }
    setup.write(machine, CURRENT_DEVICE, &[8]);
    setup.write(machine, prg.load_address, &prg.bytes);
}

fn type_keys(machine: &mut Machine, keys: &str, setup: &mut Setup) {
    setup.write(machine, KEY_BUFFER, keys.as_bytes());
    setup.write(machine, KEYS_WAITING, &[keys.len() as u8]);
}

fn call_as_sys_does(machine: &mut Machine, entry: u16, setup: &mut Setup) {
    let way_back = Place::Word(BASIC_WARM_START_VECTOR)
        .get(machine)
        .wrapping_sub(1);
    setup.write(
        machine,
        0x101 + u16::from(STACK_AFTER_SYS),
        &way_back.to_le_bytes(),
    );
    setup.write(machine, CURSOR_HIDDEN as u16, &[1]);
    setup.set_registers(
        machine,
        Registers {
            a: 0,
            x: 0,
            y: 0,
            sp: STACK_AFTER_SYS,
            status: FLAGS_AFTER_SYS,
            pc: entry,
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{RomExit, builtin_roms, rom_exit};
    use c64::Model;

    const RTS: u8 = 0x60;
    const JMP: u8 = 0x4c;

    fn started(load_address: u16, bytes: &[u8], at: Option<u16>) -> Result<Machine, StartError> {
        let mut machine = Machine::new(Model::Pal, builtin_roms());
        start(
            &mut machine,
            &Prg {
                load_address,
                bytes: bytes.to_vec(),
            },
            at,
        )?;
        Ok(machine)
    }

    fn exit_of(code: &[u8]) -> Option<RomExit> {
        let mut machine = started(0xc000, code, None).unwrap();
        let stop = machine.run_until(machine.cycles() + 100_000);
        assert_eq!(stop, c64::Stop::Jam);
        rom_exit(&machine)
    }

    #[test]
    fn a_sys_line_starts_with_basics_pointers_set() {
        let machine = started(0x0801, b"\x0b\x08\x0a\x00\x9e2061\0\0\0\x60", None).unwrap();
        assert_eq!(machine.registers().pc, 2061);
        assert_eq!(
            [0x2b, 0x2d].map(|pointer| Place::Word(pointer).get(&machine)),
            [0x0801, 2062]
        );
        assert!(machine.cycles() < 2 * Model::Pal.cycles_per_frame());
    }

    #[test]
    fn other_programs_start_at_the_given_address_a_vector_or_their_first_byte() {
        let pc = |machine: Result<Machine, _>| machine.unwrap().registers().pc;
        assert_eq!(pc(started(0x0801, &[RTS; 9], Some(0x0805))), 0x0805);
        assert_eq!(
            pc(started(0x0326, &[0x2a, 0x03, 0xed, 0xf6, RTS], None)),
            0x032a
        );
        assert_eq!(pc(started(0x1000, &[RTS], None)), 0x1000);
    }

    #[test]
    fn a_basic_program_is_refused() {
        let print = b"\x07\x08\x0a\x00\x99\0\0\0";
        assert_eq!(
            started(0x0801, print, None).err(),
            Some(StartError::NeedsBasic)
        );
    }

    #[test]
    fn each_way_of_ending_is_told_apart() {
        assert_eq!(exit_of(&[RTS]), Some(RomExit::Returned));
        assert_eq!(exit_of(&[JMP, 0xe2, 0xfc]), Some(RomExit::Returned));
        assert_eq!(exit_of(&[JMP, 0x66, 0xfe]), Some(RomExit::Returned));
        assert_eq!(
            exit_of(&[0xea, 0x00]),
            Some(RomExit::Brk { address: 0xc001 })
        );
        assert_eq!(
            exit_of(&[JMP, 0xa2, 0xbb]),
            Some(RomExit::NeedsBasic { address: 0xbba2 })
        );
        assert_eq!(
            exit_of(&[JMP, 0x2c, 0xf7]),
            Some(RomExit::Missing { address: 0xf72c })
        );
        assert_eq!(exit_of(&[0x02]), None);
    }

    #[test]
    fn a_handler_left_behind_keeps_running() {
        // lda #$c0, sta $0315, rts; and at $c031: inc $02, jmp $ea31.
        let mut code = vec![0xa9, 0xc0, 0x8d, 0x15, 0x03, RTS];
        code.resize(0x31, 0);
        code.extend([0xe6, 0x02, JMP, 0x31, 0xea]);
        let mut machine = started(0xc000, &code, None).unwrap();
        let a_second_on = machine.cycles() + u64::from(Model::Pal.clock_hz()) + 1000;
        assert_eq!(machine.run_until(a_second_on), c64::Stop::Reached);
        assert_eq!(machine.peek(2), 60);
    }
}
