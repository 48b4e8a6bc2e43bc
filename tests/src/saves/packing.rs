//! The program on an exported disk, which unpacks itself.

use c64::{Model, Stop};
use formats::Prg;
use tetris::packing::packed;

use super::*;
use crate::console::powered_on;

const THREE_PAL_SECONDS: u64 = 3 * 985_248;

/// Checks that `packed` turns into `program` in under three seconds, and starts it.
fn assert_unpacks(packed: &Prg, program: &Prg) {
    let mut machine = powered_on(Model::Pal, 1);
    harness::start(&mut machine, packed, None).unwrap();
    machine.run_until(machine.cycles() + 100);
    let start = machine.cycles();
    machine.set_breakpoint(2061, true);
    assert_eq!(
        machine.run_until(start + THREE_PAL_SECONDS),
        Stop::Breakpoint
    );
    println!("{} cycles", machine.cycles() - start);
    assert!(machine.ram()[program.load_address.into()..].starts_with(&program.bytes));
}

#[test]
fn an_export_unpacks_and_keeps_what_is_saved() {
    let game = Options::default().build().unwrap();
    let mut disk = with_entry(&blank(), Mode::Marathon, 300, "ada");
    disk.write_first_program(b"NIBBLE64", &[1; 9000]).unwrap();
    let disk = game.put_on(Some(disk)).unwrap();
    assert_eq!(disk.entries().unwrap().len(), 2, "the game and its saves");
    assert_eq!(saved(&disk, Mode::Marathon), ["ADA 300"]);
    let program = disk.read(&disk.first_program().unwrap().unwrap()).unwrap();
    assert_unpacks(&Prg::parse(&program).unwrap(), game.prg());
}

#[test]
fn a_program_that_fills_the_memory_unpacks_in_time() {
    let mut program = Options::default().build().unwrap().prg().clone();
    // Code with other values is as hard to pack, and matches nothing before it.
    let code: Vec<u8> = program.bytes.iter().map(|byte| !byte).collect();
    program.bytes.extend(code);
    program.bytes.truncate(36_000);
    // Runs of every length around the unpacker's half pages, unlike and then alike.
    for length in [127, 128, 129, 255, 256, 257, 258, 384, 385] {
        let noise = powered_on(Model::Pal, length as u64).ram()[2..][..length].to_vec();
        program.bytes.extend(noise.repeat(2));
    }
    program.bytes.resize(0xd000 - 0x0801, 7);
    let packed = packed(&program);
    assert!(packed.bytes.len() > 108 * 254);
    assert_unpacks(&packed, &program);
}
