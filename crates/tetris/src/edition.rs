//! What the host knows of a game that is running, which may be an earlier release's.

use std::ops::RangeInclusive;

use c64::{Machine, Stop};
use formats::Labels;

use crate::state_map::StateMap;
use crate::{Build, Side, State};

/// Far more than the game takes to load or save its files, even long ones on slow ROMs.
pub(crate) const DISK_CYCLES: u64 = 100_000_000;

/// One build of the game, of any release, as it looks from outside.
#[derive(Clone, Debug)]
pub struct Edition {
    /// Its labels and constants.
    pub labels: Labels,
    /// Where it is loaded.
    pub addresses: RangeInclusive<u16>,
    pub(crate) state: StateMap,
}

impl Edition {
    /// Of this release's game.
    pub fn of(build: &Build) -> Self {
        Self {
            labels: build.labels(),
            addresses: build.prg().addresses(),
            state: StateMap::of(build),
        }
    }

    /// As [`State::read`].
    pub fn state(&self, machine: &Machine, side: Side) -> State {
        State::read_by(&self.state, machine, side)
    }

    /// Has the game save what it has not yet: a score that awaits its name, changed settings, or a
    /// file that it is part of the way through. The machine is then fit only to be switched off.
    pub fn save_before_power_off(&self, machine: &mut Machine) {
        let [tick_end, save] = ["frame_done", "save_changes"].map(|name| self.labels.resolve(name));
        let (Ok(tick_end), Ok(save)) = (tick_end, save) else {
            return;
        };
        machine.set_breakpoint(tick_end, true);
        // A game that ended in the present tick is judged in the next.
        let is_running =
            (0..2).all(|_| machine.run_until(machine.cycles() + DISK_CYCLES) == Stop::Breakpoint);
        machine.set_breakpoint(tick_end, false);
        if is_running {
            // If this fails, so would another try, and the older copy is still on the disk.
            let _ = harness::call(machine, save, DISK_CYCLES);
        }
    }
}
