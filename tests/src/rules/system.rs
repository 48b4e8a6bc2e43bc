//! Telling PAL from NTSC.

use c64::{Model, Registers, Stop};
use tetris::Options;

use crate::console::{RAM_SEED, powered_on};

/// Free RAM, for a loop that lets the beam move on.
const IDLE_LOOP: u16 = 0xc000;
const JMP: u8 = 0x4c;

#[test]
fn the_system_is_detected_from_every_raster_line() {
    let game = Options::default().build().unwrap();
    let detect = game.symbol("detect_system");
    for (system, ntsc, frame_time) in [(Model::Pal, 0, 6), (Model::Ntsc, 1, 5)] {
        let mut ready = powered_on(system, RAM_SEED);
        harness::start(&mut ready, game.prg(), None).unwrap();
        ready.set_breakpoint(detect, true);
        let frame = system.cycles_per_frame();
        assert_eq!(
            ready.run_until(ready.cycles() + 100 * frame),
            Stop::Breakpoint
        );
        ready.set_breakpoint(detect, false);
        let [low, high] = IDLE_LOOP.to_le_bytes();
        ready.ram_mut()[IDLE_LOOP.into()..][..3].copy_from_slice(&[JMP, low, high]);
        ready.set_registers(Registers {
            pc: IDLE_LOOP,
            ..ready.registers()
        });

        // Steps of less than a line reach each line, at many different cycles of it.
        let mut lines_tried = vec![false; system.lines().into()];
        let end = ready.cycles() + frame;
        while ready.cycles() < end {
            let (mut machine, beam) = (ready.clone(), ready.raster());
            harness::call(&mut machine, detect, 3 * frame).unwrap();
            let found = ["ntsc", "frame_time"].map(|name| machine.peek(game.symbol(name)));
            assert_eq!(found, [ntsc, frame_time], "{system:?} from {beam:?}");
            lines_tried[usize::from(beam.line)] = true;
            ready.run_until(ready.cycles() + 37);
        }
        assert!(!lines_tried.contains(&false));
    }
}
