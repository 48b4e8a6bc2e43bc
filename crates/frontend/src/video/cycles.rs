//! Measures where each frame goes, for the cycle overlay.

use std::collections::VecDeque;

use formats::Labels;
use harness::{LoadMeter, Reading, Session, TimeUse};

/// The routine in which the game has nothing to do.
pub const IDLE_ROUTINE: &str = "wait_for_tick";
/// The routine whose calls are counted.
pub const METERED_ROUTINE: &str = "overlaps";
/// How many frames the overlay's graph spans.
pub const FRAMES_KEPT: usize = 128;

/// One frame's figures.
#[derive(Clone, Copy, Default)]
pub struct Load {
    /// Cycles outside the idle routine, with those that the VIC-II took meanwhile.
    pub busy: u64,
    /// Those on a stack that the idle routine switched to, as when the computer thinks.
    pub background: u64,
    pub metered: Reading,
}

/// The figures of the latest frames.
pub struct Cycles {
    /// It has to watch each frame.
    pub load_meter: LoadMeter,
    pub metered_routine: Option<u16>,
    pub loads: VecDeque<Load>,
}

impl Cycles {
    /// `None` if the labels lack the idle routine.
    pub fn new(labels: &Labels) -> Option<Self> {
        Some(Self {
            load_meter: LoadMeter::new(labels.resolve(IDLE_ROUTINE).ok()?),
            metered_routine: labels.resolve(METERED_ROUTINE).ok(),
            loads: VecDeque::new(),
        })
    }

    /// Files the frame that `session` has just run.
    pub fn end_frame(&mut self, session: &Session) {
        if self.loads.len() == FRAMES_KEPT {
            self.loads.pop_front();
        }
        let TimeUse { busy, background } = self.load_meter.take();
        self.loads.push_back(Load {
            busy,
            background,
            metered: session.meter(),
        });
    }
}
