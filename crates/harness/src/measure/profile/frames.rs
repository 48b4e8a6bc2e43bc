//! Dividing the run into frames, and keeping the whole story of the worst.

use super::Options;
use super::tree::{NodeId, Tally, Tree};
use serde::Serialize;

/// Work that goes on for this many frames without a pause is cut, and counted as one long frame.
const LONGEST_FRAME: u64 = 4;
/// Bounds the memory of a frame whose tick label never comes.
const MOST_SPANS: usize = 1 << 16;

/// How much of one frame the program needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct FrameUse {
    /// The frame in which the work ended, counted from the start of the profile.
    pub frame: u64,
    /// CPU cycles of work, interrupts included.
    pub cpu: u64,
    /// Cycles stolen during that work.
    pub stolen: u64,
}

impl FrameUse {
    /// The time needed.
    pub fn busy(&self) -> u64 {
        self.cpu + self.stolen
    }
}

/// A stretch of work by one node, in cycles since the profile began.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub start: u64,
    pub length: u64,
    /// `None` while the VIC-II has the bus.
    pub node: Option<NodeId>,
}

#[derive(Default)]
pub(super) struct Worst {
    pub used: FrameUse,
    pub tallies: Vec<(NodeId, Tally)>,
    pub spans: Vec<Span>,
}

#[derive(Default)]
pub(super) struct Frames {
    pub budget: u64,
    /// Whether a label ends each frame. Otherwise the first wait after the frame's time is up does,
    /// so that a burst of work is never split between two frames.
    by_tick: bool,
    /// Start-up lasts at least this many cycles.
    skipped: u64,
    /// When the program first waited or ticked after that.
    pub start_up_end: Option<u64>,
    pub finished: Vec<FrameUse>,
    pub worst: Option<Worst>,
    /// Each node's work in all finished frames.
    pub work: Vec<u64>,
    number: u64,
    /// The nodes that have run in this frame.
    touched: Vec<NodeId>,
    spans: Vec<Span>,
}

impl Frames {
    pub fn new(budget: u64, options: &Options) -> Self {
        Self {
            budget,
            by_tick: options.tick.is_some(),
            skipped: options.skip_frames.saturating_mul(budget),
            ..Self::default()
        }
    }

    #[cold]
    pub fn touch(&mut self, node: NodeId) {
        self.touched.push(node);
    }

    #[inline]
    pub fn add_span(&mut self, span: Span) {
        if span.length > 0 && self.spans.len() < MOST_SPANS {
            self.spans.push(span);
        }
    }

    /// The time from which [`end_if_due`](Self::end_if_due) would end the frame.
    #[inline]
    pub fn due(&self, is_waiting: bool) -> u64 {
        if self.by_tick {
            u64::MAX
        } else if is_waiting || self.start_up_end.is_none() {
            (self.number + 1) * self.budget
        } else {
            (self.number + LONGEST_FRAME) * self.budget
        }
    }

    /// `total` shared among the finished frames, to the nearest cycle.
    pub fn mean(&self, total: u64) -> u64 {
        (total as f64 / self.finished.len() as f64).round() as u64
    }

    /// Notes a wait. What comes before the first is start-up, not a slow frame.
    pub fn wait(&mut self, now: u64, tree: &mut Tree) {
        if self.is_end_of_start_up(now) {
            self.end(now, tree);
            self.start_up_end = Some(now);
            self.finished.clear();
            self.work.fill(0);
            self.worst = None;
        }
    }

    fn is_end_of_start_up(&self, now: u64) -> bool {
        self.start_up_end.is_none() && now >= self.skipped
    }

    pub fn tick(&mut self, now: u64, tree: &mut Tree) {
        if self.is_end_of_start_up(now) {
            self.wait(now, tree)
        } else {
            self.end(now, tree)
        }
    }

    pub fn end_if_due(&mut self, now: u64, is_waiting: bool, tree: &mut Tree) {
        if now >= self.due(is_waiting) {
            self.end(now, tree);
        }
    }

    fn end(&mut self, now: u64, tree: &mut Tree) {
        self.work.resize(tree.nodes.len(), 0);
        let take = |id: NodeId| {
            let node = &mut tree.nodes[id];
            node.is_in_this_frame = false;
            (
                id,
                node.total - std::mem::replace(&mut node.before_this_frame, node.total),
            )
        };
        let tallies: Vec<_> = self.touched.drain(..).map(take).collect();
        let mut used = FrameUse {
            frame: self
                .spans
                .last()
                .map_or(self.number, |span| span.start / self.budget),
            ..FrameUse::default()
        };
        for (node, tally) in &tallies {
            self.work[*node] += tally.needed();
            used.cpu += tally.needed();
            used.stolen += tally.stolen - tally.stolen_spare;
        }
        if self
            .worst
            .as_ref()
            .is_none_or(|worst| used.busy() > worst.used.busy())
        {
            self.worst = Some(Worst {
                used,
                tallies,
                spans: self.spans.clone(),
            });
        }
        self.finished.push(used);
        self.spans.clear();
        self.number = now / self.budget;
    }
}
