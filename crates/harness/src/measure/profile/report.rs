//! The finished profile, as plain data.

use super::FrameUse;
use serde::Serialize;
use std::cmp::Reverse;
use std::fmt::Write;
use std::path::PathBuf;

/// Where the cycles of a run went. It serialises as the JSON of `nibble64 profile --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Profile {
    /// The cycles run.
    pub cycles: u64,
    /// Those cycles by kind.
    pub parts: Parts,
    /// Most work first. Their `exclusive` and `stolen` cycles add up to `cycles`.
    pub routines: Vec<Routine>,
    /// The call tree, depth first.
    pub calls: Vec<Call>,
    /// How much of each frame was needed.
    pub budget: Budget,
    /// The frame that needed most, if any frame ended.
    pub worst_frame: Option<WorstFrame>,
    /// The instructions that ran and those that could have, by address.
    pub lines: Vec<Line>,
    /// The stretches of code that never ran.
    pub never_run: Vec<Unrun>,
    /// The source lines that have any of those instructions, by file and line.
    pub source: Vec<SourceLine>,
    /// Whether routines were called one by one, so that there were no frames to speak of.
    #[serde(skip)]
    pub is_of_calls: bool,
}

/// Four kinds of cycle, which add up to all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Parts {
    /// Work outside interrupts.
    pub program: u64,
    /// Work in interrupts, with their entry.
    pub interrupts: u64,
    /// Polling loops and idle routines.
    pub waiting: u64,
    /// Taken by the VIC-II.
    pub stolen: u64,
}

/// One routine, however it was reached. Cycles are the CPU's, from the JSR through the RTS, without
/// the interrupts that came in between.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Routine {
    /// Its label or address.
    pub name: String,
    /// Where it starts.
    pub address: u16,
    /// The source line there, as `main.c:12`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Whether its cycles include the built-in ROM's, which are not those of Commodore's.
    pub builtin_rom: bool,
    /// Calls, tail calls and interrupts that entered it.
    pub calls: u64,
    /// Cycles in it and in what it called.
    pub inclusive: u64,
    /// Cycles in it alone.
    pub exclusive: u64,
    /// The part of `exclusive` spent waiting.
    pub waiting: u64,
    /// The inclusive cycles of its quickest call, if any call ended.
    pub min: Option<u64>,
    /// The inclusive cycles of its slowest call.
    pub max: Option<u64>,
    /// Cycles stolen from it alone.
    pub stolen: u64,
    /// The part of `exclusive` paid for crossing pages.
    pub page_crossings: u64,
}

/// One node of the call tree.
#[derive(Clone, Debug, Serialize)]
pub struct Call {
    /// The routine. An interrupt's handler is a root, named as in `[irq] handler`.
    pub name: String,
    /// Where the routine starts.
    pub address: u16,
    /// How many callers it has.
    pub depth: usize,
    /// How often it was entered this way.
    pub calls: u64,
    /// CPU cycles in it and below it, waiting aside.
    pub work: u64,
    /// The part of `work` in it alone.
    pub own_work: u64,
    /// CPU cycles that it spent waiting.
    pub waiting: u64,
    /// Cycles stolen from it.
    pub stolen: u64,
    /// Whether it stands for all the ways from its parent to this routine that the tree has no room
    /// for. It is then named as in `[folded] walk`, and its callees stand beside it.
    pub folded: bool,
}

/// The time that frames offer, and what was needed.
#[derive(Clone, Debug, Serialize)]
pub struct Budget {
    /// The cycles in a frame.
    pub cycles_per_frame: u64,
    /// The cycles in a raster line.
    pub cycles_per_line: u64,
    /// The cycles before the first wait or tick, which belong to no frame. `None` if there was none.
    pub start_up: Option<u64>,
    /// The frames that needed more than there is. None can in a program that never waits.
    pub overruns: usize,
    /// The work done on stacks that an idle routine switched to, which no frame needed.
    pub background: u64,
    /// Every frame that ended.
    pub frames: Vec<FrameUse>,
}

/// The story of the frame that needed most.
#[derive(Clone, Debug, Serialize)]
pub struct WorstFrame {
    /// Which it was, and what it needed.
    #[serde(flatten)]
    pub used: FrameUse,
    /// The routines that took longer than in the mean frame, by how much.
    pub causes: Vec<WorstRoutine>,
    /// Its call tree, depth first and slowest first.
    pub calls: Vec<WorstCall>,
    /// Its work in order of time.
    pub raster: Vec<Stretch>,
}

/// One routine in the worst frame, however it was reached.
#[derive(Clone, Debug, Serialize)]
pub struct WorstRoutine {
    /// Its label or address.
    pub name: String,
    /// Where it starts.
    pub address: u16,
    /// How often it was entered in this frame.
    pub calls: u64,
    /// CPU cycles in it alone, waiting aside.
    pub own_work: u64,
    /// How many more those are than in the mean frame.
    pub extra: u64,
}

/// One node of the call tree in the worst frame. Cycles are the CPU's, waiting aside.
#[derive(Clone, Debug, Serialize)]
pub struct WorstCall {
    /// As in [`Call::name`].
    pub name: String,
    /// Where the routine starts.
    pub address: u16,
    /// How many callers it has.
    pub depth: usize,
    /// How often it was entered in this frame.
    pub calls: u64,
    /// Cycles in it and below it.
    pub work: u64,
    /// Cycles in it alone.
    pub own_work: u64,
    /// `work` in the mean frame.
    pub usual_work: u64,
    /// `own_work` in the mean frame.
    pub usual_own_work: u64,
}

/// A stretch of time in the worst frame.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stretch {
    /// Cycles from the start of raster line 0.
    pub start: u64,
    /// Its length in cycles.
    pub cycles: u64,
    /// The index in [`WorstFrame::calls`] of what ran, or `None` for stolen cycles.
    pub call: Option<usize>,
}

/// One instruction of the annotated disassembly.
#[derive(Clone, Debug, Serialize)]
pub struct Line {
    /// Where it is.
    pub address: u16,
    /// Where it is, in terms of a label.
    pub place: String,
    /// The label here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Whether a routine starts here, or code does after a gap.
    #[serde(skip)]
    pub starts_block: bool,
    /// Its disassembly when it first ran.
    pub text: String,
    /// Its source line, as `main.c:12`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// How often it ran.
    pub count: u64,
    /// Its CPU cycles in all.
    pub cycles: u64,
    /// The part of those paid for crossing pages.
    pub page_crossings: u64,
}

/// A stretch of code that never ran.
#[derive(Clone, Debug, Serialize)]
pub struct Unrun {
    /// Where it starts, in terms of a label.
    pub name: String,
    /// Where it starts.
    pub address: u16,
    /// The source line there, as `main.c:12`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Its length.
    pub bytes: u16,
}

/// One line of assembly or C.
#[derive(Clone, Debug, Serialize)]
pub struct SourceLine {
    /// Its file, as the label file names it.
    pub file: String,
    /// Where that file is, if it was found.
    #[serde(skip)]
    pub path: Option<PathBuf>,
    /// Counted from 1.
    pub line: u32,
    /// What it says, if the file was found.
    pub text: Option<String>,
    /// Its first instruction.
    pub address: u16,
    /// How often the busiest of its instructions ran.
    pub count: u64,
    /// The CPU cycles of its instructions, without those of the routines that they call.
    pub cycles: u64,
    /// The same with the routines that have no source lines, such as the C library's and the KERNAL's.
    pub with_library: u64,
}

impl Profile {
    /// The routine with this name.
    pub fn routine(&self, name: &str) -> Option<&Routine> {
        self.routines.iter().find(|routine| routine.name == name)
    }

    /// Whether any routine's cycles include the built-in ROM's.
    pub fn includes_builtin_rom(&self) -> bool {
        self.routines.iter().any(|routine| routine.builtin_rom)
    }

    /// Folded stacks, the input of flame-graph tools. The counts add up to [`cycles`](Self::cycles).
    pub fn folded(&self) -> String {
        let mut text = String::new();
        let mut path = Vec::new();
        for call in &self.calls {
            path.truncate(call.depth);
            path.push(call.name.replace(';', "_"));
            for (leaf, cycles) in [
                ("", call.own_work),
                (";[waiting]", call.waiting),
                (";[stolen]", call.stolen),
            ] {
                if cycles > 0 {
                    let _ = writeln!(text, "{}{leaf} {cycles}", path.join(";"));
                }
            }
        }
        text
    }
}

impl Routine {
    /// Its exclusive cycles, waiting aside.
    pub fn work(&self) -> u64 {
        self.exclusive - self.waiting
    }
}

impl Parts {
    /// Each part with its name.
    pub fn named(&self) -> [(&'static str, u64); 4] {
        [
            ("program", self.program),
            ("interrupts", self.interrupts),
            ("stolen", self.stolen),
            ("waiting", self.waiting),
        ]
    }
}

impl WorstFrame {
    /// The part of the call tree that has its `count` slowest calls.
    pub fn slowest_calls(&self, count: usize) -> Vec<&WorstCall> {
        // The sort is stable, so a caller comes before a callee that took all of its time.
        let mut indices: Vec<_> = (0..self.calls.len()).collect();
        indices.sort_by_key(|&index| Reverse(self.calls[index].work));
        indices.truncate(count);
        indices.sort_unstable();
        indices
            .into_iter()
            .map(|index| &self.calls[index])
            .collect()
    }
}

impl Budget {
    /// The time that the mean frame needed.
    pub fn mean(&self) -> u64 {
        self.frames
            .iter()
            .map(FrameUse::busy)
            .sum::<u64>()
            .checked_div(self.frames.len() as u64)
            .unwrap_or(0)
    }
}
