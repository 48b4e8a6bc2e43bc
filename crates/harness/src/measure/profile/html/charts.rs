//! The shapes in the page's three pictures.

use crate::profile::{Budget, Call, FrameUse, Profile, WorstFrame};
use crate::text::percent;
use std::fmt::Write;

/// A longer run has several frames to a bar, and shows the worst of them.
const MOST_BARS: usize = 500;
pub const CHART_WIDTH: f64 = 1000.0;
pub const CHART_HEIGHT: f64 = 140.0;

const PIXELS_PER_CYCLE: u64 = 6;
pub const PIXELS_PER_LINE: u64 = 2;
pub const TEXT_TOP: u64 = 51 * PIXELS_PER_LINE;
pub const TEXT_HEIGHT: u64 = 200 * PIXELS_PER_LINE;

/// Calls narrower than this percentage of the flame graph are left out.
const NARROWEST_FLAME: f64 = 0.02;
const FLAME_HEIGHT: usize = 24;

/// The time that each frame needed.
pub struct FrameChart {
    pub bars: Vec<Bar>,
    pub bar_width: f64,
    /// How far down the line for a whole frame is.
    pub one_frame: f64,
}

pub struct Bar {
    pub used: FrameUse,
    pub x: f64,
    pub height: f64,
    pub stands_out: bool,
}

impl FrameChart {
    pub fn new(budget: &Budget, worst: &WorstFrame) -> Self {
        let scale = CHART_HEIGHT / budget.cycles_per_frame.max(worst.used.busy()) as f64;
        let groups = (budget.frames).chunks(budget.frames.len().div_ceil(MOST_BARS));
        let step = CHART_WIDTH / groups.len() as f64;
        let shown = groups.filter_map(|group| group.iter().rev().max_by_key(|frame| frame.busy()));
        let bar = |(index, &used): (usize, &FrameUse)| Bar {
            used,
            x: index as f64 * step,
            height: used.busy() as f64 * scale,
            stands_out: used == worst.used || used.busy() > budget.cycles_per_frame,
        };
        Self {
            bars: shown.enumerate().map(bar).collect(),
            bar_width: step * 0.85,
            one_frame: CHART_HEIGHT - budget.cycles_per_frame as f64 * scale,
        }
    }
}

/// Each cycle of the worst frame, painted where the beam was, like colouring the border.
pub struct RasterPicture {
    pub lines: u64,
    pub width: u64,
    pub height: u64,
    /// An SVG path for each of the frame's calls.
    pub calls: Vec<String>,
    pub stolen: String,
}

impl RasterPicture {
    pub fn new(budget: &Budget, worst: &WorstFrame) -> Self {
        let per_line = budget.cycles_per_line;
        let lines = budget.cycles_per_frame / per_line;
        let (mut calls, mut stolen) = (vec![String::new(); worst.calls.len()], String::new());
        // More than a frame's worth would paint over itself.
        let mut room = budget.cycles_per_frame;
        for stretch in &worst.raster {
            let path = stretch.call.map_or(&mut stolen, |call| &mut calls[call]);
            let (mut at, end) = (stretch.start, stretch.start + stretch.cycles.min(room));
            room -= end - at;
            while at < end {
                let length = (end - at).min(per_line - at % per_line);
                let x = at % per_line * PIXELS_PER_CYCLE;
                let y = at / per_line % lines * PIXELS_PER_LINE;
                let width = length * PIXELS_PER_CYCLE;
                let _ = write!(path, "M{x} {y}h{width}v{PIXELS_PER_LINE}h-{width}z");
                at += length;
            }
        }
        Self {
            lines,
            width: per_line * PIXELS_PER_CYCLE,
            height: lines * PIXELS_PER_LINE,
            calls,
            stolen,
        }
    }
}

pub struct FlameGraph<'a> {
    pub boxes: Vec<Flame<'a>>,
    pub height: usize,
}

pub struct Flame<'a> {
    pub call: &'a Call,
    /// As percentages.
    pub x: f64,
    pub width: f64,
    pub top: usize,
}

impl<'a> FlameGraph<'a> {
    pub fn new(profile: &'a Profile) -> Self {
        let total = profile.parts.program + profile.parts.interrupts;
        // Where the next box at each depth starts.
        let mut edges = vec![0];
        let flames = profile.calls.iter().map(|call| {
            edges.truncate(call.depth + 1);
            let left = edges[call.depth];
            edges[call.depth] += call.work;
            edges.push(left);
            Flame {
                call,
                x: percent(left, total),
                width: percent(call.work, total),
                top: call.depth * FLAME_HEIGHT,
            }
        });
        let boxes: Vec<_> = flames
            .filter(|flame| flame.width >= NARROWEST_FLAME)
            .collect();
        Self {
            height: boxes.iter().map(|flame| flame.top).max().unwrap_or(0) + FLAME_HEIGHT,
            boxes,
        }
    }
}
