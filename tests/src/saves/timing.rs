//! A recording counts frames, and those that pass during a save have no tick. So a save must take
//! the same cycles in every release, or the keys recorded after one may come a tick off.

use c64::Input;

use super::*;

/// Presses Return, and returns the cycles from the start of that tick to the end of its save.
fn cycles_to_save(console: &mut Console) -> u64 {
    let before = console.disk();
    let [start, end] = ["scan_input", "frame_done"].map(|label| console.game.symbol(label));
    let machine = &mut console.machine;
    machine.set_input(Input::Key(Key::Return), true);
    let [start, end] = [start, end].map(|address| {
        machine.set_breakpoint(address, true);
        machine.run_until(machine.cycles() + 1_000_000);
        machine.set_breakpoint(address, false);
        machine.cycles()
    });
    assert_ne!(console.disk(), before);
    end - start
}

#[test]
fn a_record_takes_as_long_to_save_as_it_always_has() {
    let once = with_entry(&blank(), Mode::Marathon, 100, "ada");
    let twice = with_entry(&once, Mode::Sprint, 5900, "bo");
    let cycles = [blank(), once, twice].map(|disk| {
        let mut console = Console::with_disk(&ranked(Mode::Marathon), &disk);
        console.finish_with(700);
        console.wait_for(ASKS_FOR_NAME);
        cycles_to_save(&mut console)
    });
    assert_eq!(cycles, [178_185, 300_702, 421_202]);
}
