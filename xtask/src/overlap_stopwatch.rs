//! `cargo xtask overlap-stopwatch`: VICE must count the same cycles as we do for each variant.

use std::fmt::Write;
use std::fs;
use std::ops::Range;

use anyhow::{Result, ensure};
use c64::Registers;
use nibble64_tests::programs::START;
use roms::Overlap;
use tetris::Side;
use tetris::race::{Entrant, Event, Rig, Workload};

use crate::vice_driver::Vice;

/// The tape buffer, which no entrant uses.
const DRIVER: u16 = 0x033c;
/// What is copied to VICE before each query: zero page, and all from the screen up but the I/O area.
const COPIED: [Range<usize>; 3] = [0x0002..0x0100, 0x0400..0xd000, 0xe000..0x1_0000];
/// Leaves the CPU to itself. The VIC-II stops stealing cycles from the next frame on.
#[rustfmt::skip]
const QUIETEN: [u8; 18] = [
    0x78,             // sei
    0xa9, 0x35,       // lda #$35: RAM in place of the ROMs
    0x85, 0x01,       // sta $01
    0xa9, 0x0b,       // lda #$0b
    0x8d, 0x11, 0xd0, // sta $d011
    0xa0, 0x20,       // ldy #32, for two frames
    0xca,             // dex
    0xd0, 0xfd,       // bne the dex
    0x88,             // dey
    0xd0, 0xfa,       // bne the dex
];
/// The driver's loop: a NOP to stop at, three loads, the JSR and a JMP back.
const READY: u16 = DRIVER + QUIETEN.len() as u16;
const LOADS: u16 = READY + 1;
const CALL: u16 = LOADS + 6;
const RETURN: u16 = CALL + 3;
/// A prime, so that the samples fall at every stage of a piece's fall.
const SAMPLE_EVERY: usize = 23;
const SEED: u64 = 6510;

/// Check our cycle counts of the overlap variants against VICE's stopwatch
#[derive(clap::Args)]
pub struct Args {
    /// Queries for each variant
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=5000))]
    queries: u16,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let queries = usize::from(self.queries) * SAMPLE_EVERY;
        let workload = Workload::random(queries, SEED);
        for overlap in Overlap::ALL {
            compare(&Entrant::built_in(overlap), &workload)?;
        }
        // `tuned` has other code for custom bricks, and for large ones.
        [4, 8].into_iter().try_for_each(|size| {
            let workload = Workload::random_bricks(queries, SEED, size);
            compare(&Entrant::built_in(Overlap::Tuned), &workload)
        })
    }
}

/// VICE is given our RAM and registers as they stand before each call, and makes the same JSR.
fn compare(entrant: &Entrant, workload: &Workload) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut monitor = start_driver(entrant.routine());
    let mut rig = Rig::new(entrant)?;
    let (mut ours, mut asked) = (Vec::new(), 0);
    for event in &workload.events {
        rig.follow(event)?;
        let Event::Query(query) = event else { continue };
        asked += 1;
        if asked % SAMPLE_EVERY == 0 {
            rig.aim(Side::Left, query.placement)?;
            for range in COPIED {
                let start = range.start;
                let ram = folder.path().join(format!("{asked}-{start}.bin"));
                fs::write(&ram, &rig.machine().ram()[range])?;
                writeln!(monitor, "bload \"{}\" 0 {start:04x}", ram.display())?;
            }
            let Registers { a, x, y, .. } = rig.machine().registers();
            // Setting the registers from the monitor would add cycles to the stopwatch.
            writeln!(monitor, "> {LOADS:04x} a9 {a:02x} a2 {x:02x} a0 {y:02x}")?;
            writeln!(monitor, "x\nstopwatch\nx\nstopwatch\nx")?;
            ours.push(rig.ask(Side::Left, query.placement, &mut ())?.cycles.cpu);
        }
    }
    monitor += "quit";

    let vice = Vice {
        monitor,
        ..Vice::default()
    };
    let readings = vice.run_prg(&entrant.prg)?.stopwatch()?;
    let theirs: Vec<u64> = readings
        .chunks_exact(2)
        .map(|pair| pair[1] - pair[0])
        .collect();
    let name = &entrant.name;
    ensure!(
        ours == theirs,
        "{name}: we count\n{ours:?}\nand VICE counts\n{theirs:?}"
    );
    let total: u64 = ours.iter().sum();
    println!(
        "{name}: VICE agrees on each of {} queries from {}, {total} cycles in all",
        ours.len(),
        workload.name
    );
    Ok(())
}

/// Monitor commands that take over from the program's first instruction and stop at `READY`.
fn start_driver(routine: u16) -> String {
    let quieten = QUIETEN.map(|byte| format!("{byte:02x}")).join(" ");
    let operand = |address: u16| format!("{:02x} {:02x}", address & 0xff, address >> 8);
    let (routine, ready) = (operand(routine), operand(READY));
    format!(
        "break {START:04x}\nx\ndelete\n\
         > {DRIVER:04x} {quieten} ea\n\
         > {CALL:04x} 20 {routine} 4c {ready}\n\
         break {READY:04x}\nbreak {CALL:04x}\nbreak {RETURN:04x}\n\
         g {DRIVER:04x}\n"
    )
}
