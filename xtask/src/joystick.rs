//! Plays the game by joystick 2, a tick at a time, here or in VICE.

use anyhow::{Result, ensure};
use c64::{Input, Machine, Port, Stop, Switch};
use tetris::Build;

use crate::vice_driver::Vice;

/// Far more than a tick takes, even one that saves a file on slow ROMs.
const TICK_LIMIT: u64 = 100_000_000;
/// Plugs in the device whose lines the monitor's `jpdb` sets.
const JOYSTICK_FOR_THE_MONITOR: [&str; 2] = ["-controlport2device", "37"];

/// The switch that is closed for one tick, if any is.
pub type Move = Option<Switch>;

/// Closes each switch for a tick, and rests for another.
pub fn taps(switches: impl IntoIterator<Item = Switch>) -> Vec<Move> {
    let tap = |switch| [Some(switch), None];
    switches.into_iter().flat_map(tap).collect()
}

/// Leaves the joystick alone.
pub fn rest(ticks: usize) -> Vec<Move> {
    vec![None; ticks]
}

/// Runs to the end of the first tick, on a machine that is about to start `game`.
pub fn run_first_tick(machine: &mut Machine, game: &Build) -> Result<()> {
    // The port that VICE's monitor works reads 0 on both paddle lines, as these buttons make them.
    for switch in [Switch::Fire2, Switch::Fire3] {
        machine.set_input(Input::Joystick(Port::Two, switch), true);
    }
    machine.set_breakpoint(game.symbol("frame_done"), true);
    play_here(machine, &rest(1))
}

/// Runs a tick for each move, after `run_first_tick`.
pub fn play_here(machine: &mut Machine, moves: &[Move]) -> Result<()> {
    for &closed in moves {
        for switch in Switch::WIRED {
            machine.set_input(Input::Joystick(Port::Two, switch), closed == Some(switch));
        }
        let stop = machine.run_until(machine.cycles() + TICK_LIMIT);
        ensure!(stop == Stop::Breakpoint, "a tick did not end");
    }
    Ok(())
}

/// A VICE whose monitor waits for the first tick to end, runs `commands` and quits.
pub fn vice_after_first_tick(game: &Build, commands: &str) -> Vice {
    let tick_end = game.symbol("frame_done");
    Vice {
        monitor: format!("break ${tick_end:04x}\nx\n{commands}quit"),
        options: JOYSTICK_FOR_THE_MONITOR.into(),
        ..Vice::default()
    }
}

/// As `play_here`, in commands for VICE's monitor. They read its stopwatch after each tick.
pub fn play_in_vice(moves: &[Move]) -> String {
    let tick = |closed: &Move| {
        let lines = 0x1f & !closed.map_or(0, |switch| 1 << switch as u8);
        format!("jpdb 1 ${lines:02x}\nx\nstopwatch\n")
    };
    moves.iter().map(tick).collect()
}
