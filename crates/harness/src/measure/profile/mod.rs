//! Where a program's cycles go: by routine, by frame and by instruction.

mod code_map;
mod frames;
mod html;
mod never_run;
mod report;
mod run;
mod stack;
mod summarise;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use frames::FrameUse;
pub use report::{
    Budget, Call, Line, Parts, Profile, Routine, Stretch, Unrun, WorstCall, WorstFrame,
    WorstRoutine,
};

use crate::{Executed, Observer};
use c64::Machine;
use formats::Labels;
use run::Run;
use std::ops::RangeInclusive;

/// What the profiler cannot see for itself. All of it is optional.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where the program was loaded: the place to look for code that never ran.
    pub program: Option<RangeInclusive<u16>>,
    /// An instruction that runs once at the end of each frame's work.
    pub tick: Option<u16>,
    /// Subroutines whose time is spare. Loops that only poll are recognised without this.
    pub idle: Vec<u16>,
    /// How many frames count as start-up even if the program waits in them.
    pub skip_frames: u64,
}

/// An [`Observer`] that makes a [`Profile`].
///
/// ```
/// use harness::c64::{Machine, Model};
/// use harness::formats::Labels;
/// use harness::profile::{Options, Profiler};
///
/// let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
/// // outer: jsr inner; jsr inner; rts    inner: nop; rts
/// let code = [0x20, 0x07, 0xc0, 0x20, 0x07, 0xc0, 0x60, 0xea, 0x60];
/// machine.ram_mut()[0xc000..][..code.len()].copy_from_slice(&code);
/// let labels: Labels = [("outer", 0xc000), ("inner", 0xc007)].into_iter().collect();
///
/// let mut profiler = Profiler::new(&labels, Options::default());
/// harness::call_with(&mut machine, 0xc000, 1000, &mut profiler)?;
/// let profile = profiler.finish(&machine);
///
/// let outer = profile.routine("outer").unwrap();
/// assert_eq!((outer.inclusive, outer.exclusive), (40, 12));
/// assert_eq!(profile.routine("inner").unwrap().calls, 2);
/// # Ok::<(), harness::CallError>(())
/// ```
pub struct Profiler<'a> {
    labels: &'a Labels,
    options: Options,
    /// Made at the first step, from the machine as it then is.
    run: Option<Run<'a>>,
}

impl<'a> Profiler<'a> {
    /// A profiler that starts with the first instruction that it sees.
    pub fn new(labels: &'a Labels, options: Options) -> Self {
        Self {
            labels,
            options,
            run: None,
        }
    }

    #[inline]
    fn run(&mut self, machine: &Machine) -> &mut Run<'a> {
        self.run
            .get_or_insert_with(|| Run::new(self.labels, &self.options, machine))
    }

    /// The profile of everything seen, given the machine as the run left it.
    pub fn finish(mut self, machine: &Machine) -> Profile {
        let program = self.options.program.clone();
        let run = self.run(machine);
        run.settle();
        let unrun = program.map(|program| never_run::find(&run.map, machine, &program));
        summarise::summarise(run, machine.model(), &unrun.unwrap_or_default())
    }
}

impl Observer for Profiler<'_> {
    #[inline]
    fn before(&mut self, machine: &Machine) {
        self.run(machine);
    }

    #[inline(always)]
    fn after(&mut self, executed: &Executed, machine: &Machine) {
        self.run(machine).step(executed, machine);
    }
}
