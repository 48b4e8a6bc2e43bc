//! Dividing the run into frames, and keeping the whole story of the worst.

use super::Options;
use super::tree::{NodeId, Tally};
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
    /// By node; `touched` lists those in use.
    tallies: Vec<Option<Tally>>,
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

    #[inline]
    pub fn add(&mut self, node: NodeId, tally: Tally) {
        if node >= self.tallies.len() {
            self.tallies.resize(node + 1, None);
            self.work.resize(node + 1, 0);
        }
        *self.tallies[node].get_or_insert_with(|| {
            self.touched.push(node);
            Tally::default()
        }) += tally;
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
    pub fn wait(&mut self, now: u64) {
        if self.is_end_of_start_up(now) {
            self.end(now);
            self.start_up_end = Some(now);
            self.finished.clear();
            self.work.fill(0);
            self.worst = None;
        }
    }

    fn is_end_of_start_up(&self, now: u64) -> bool {
        self.start_up_end.is_none() && now >= self.skipped
    }

    pub fn tick(&mut self, now: u64) {
        if self.is_end_of_start_up(now) {
            self.wait(now)
        } else {
            self.end(now)
        }
    }

    pub fn end_if_due(&mut self, now: u64, is_waiting: bool) {
        if now >= self.due(is_waiting) {
            self.end(now);
        }
    }

    fn end(&mut self, now: u64) {
        let take = |node: NodeId| Some((node, self.tallies[node].take()?));
        let tallies: Vec<_> = self.touched.drain(..).filter_map(take).collect();
        let mut used = FrameUse {
            frame: self
                .spans
                .last()
                .map_or(self.number, |span| span.start / self.budget),
            ..FrameUse::default()
        };
        for (node, tally) in &tallies {
            self.work[*node] += tally.work();
            used.cpu += tally.work();
            used.stolen += tally.stolen - tally.stolen_waiting;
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
