//! `cargo xtask functional`: runs Klaus Dormann's 6502 functional test on our 6510.
//!
//! The test is under the GPL and ships inside the `mos6502` package, so it is read from there.

use anyhow::{Context, Result, ensure};
use c64::{Machine, Model, Registers, Stop};

use crate::package::Package;

/// An image of all 64 KB.
const IMAGE: &str = "tests/assets/6502_functional_test.bin";
const START: u16 = 0x0400;
/// The test loops here when it has passed, and where it stands when it fails.
const SUCCESS: u16 = 0x331c;
const JMP: u8 = 0x4c;
const CYCLE_LIMIT: u64 = 100_000_000;

/// Run Klaus Dormann's functional test of the 6502's instructions
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut packages = Package::all()?.into_iter();
        let cpu = packages.find(|package| package.name == "mos6502");
        let folder = cpu.context("Cargo knows no package mos6502")?.folder();
        let image = formats::read_bytes(folder.join(IMAGE), 0x1_0000)?;
        let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
        *machine.ram_mut() = image
            .as_slice()
            .try_into()
            .context("the image is not 64 KB")?;
        // Making the port's pins outputs pulls them low, which leaves nothing but RAM.
        machine.poke(0, 0x07);
        machine.set_registers(Registers {
            pc: START,
            ..machine.registers()
        });
        let [low, high] = SUCCESS.to_le_bytes();
        ensure!(
            image[SUCCESS.into()..].starts_with(&[JMP, low, high]),
            "this build of the test does not end at ${SUCCESS:04x}"
        );
        machine.set_breakpoint(SUCCESS, true);
        let stop = machine.run_until(CYCLE_LIMIT);
        ensure!(
            stop == Stop::Breakpoint,
            "the test failed at ${:04x}",
            machine.registers().pc
        );
        println!("The functional test passed in {} cycles", machine.cycles());
        Ok(())
    }
}
