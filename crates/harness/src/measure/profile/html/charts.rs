//! The page's three pictures.

use super::Page;
use crate::markup::escape;
use crate::profile::WorstFrame;
use crate::text::{grouped, percent};
use std::fmt::{self, Formatter};

/// A longer run has several frames to a bar, and shows the worst of them.
const MOST_BARS: usize = 500;
const CHART_WIDTH: f64 = 1000.0;
const CHART_HEIGHT: f64 = 140.0;

const PIXELS_PER_CYCLE: u64 = 6;
const PIXELS_PER_LINE: u64 = 2;
const FIRST_TEXT_LINE: u64 = 51;
const TEXT_LINES: u64 = 200;

/// Calls narrower than this percentage of the flame graph are left out.
const NARROWEST_FLAME: f64 = 0.02;
const FLAME_HEIGHT: usize = 24;

impl Page<'_> {
    pub(super) fn frame_chart(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let budget = &self.profile.budget;
        let Some(worst) = &self.profile.worst_frame else {
            return Ok(());
        };
        let scale = CHART_HEIGHT / budget.cycles_per_frame.max(worst.used.busy()) as f64;
        let groups = budget
            .frames
            .chunks(budget.frames.len().div_ceil(MOST_BARS));
        let width = CHART_WIDTH / groups.len() as f64;

        writeln!(
            f,
            "<svg class=frames viewBox='0 -16 {CHART_WIDTH} {}'>",
            CHART_HEIGHT + 16.0
        )?;
        let bars = groups.filter_map(|group| group.iter().rev().max_by_key(|frame| frame.busy()));
        for (index, frame) in bars.enumerate() {
            let height = frame.busy() as f64 * scale;
            let stands_out = *frame == worst.used || frame.busy() > budget.cycles_per_frame;
            writeln!(
                f,
                "<rect class={} x='{:.2}' y='{:.2}' width='{:.2}' height='{height:.2}'><title>Frame {}: {} cycles</title></rect>",
                if stands_out { "slow" } else { "program" },
                index as f64 * width,
                CHART_HEIGHT - height,
                width * 0.85,
                frame.frame,
                grouped(frame.busy()),
            )?;
        }
        let y = CHART_HEIGHT - budget.cycles_per_frame as f64 * scale;
        writeln!(
            f,
            "<path d='M0 {y:.2}H{CHART_WIDTH}'/><text y='{:.2}'>one frame</text></svg>",
            y - 4.0
        )
    }

    /// Paints each cycle of the worst frame where the beam was, like colouring the border.
    pub(super) fn raster_picture(&self, f: &mut Formatter<'_>, worst: &WorstFrame) -> fmt::Result {
        let budget = &self.profile.budget;
        let per_line = budget.cycles_per_line;
        let lines = budget.cycles_per_frame / per_line;
        let (width, height) = (per_line * PIXELS_PER_CYCLE, lines * PIXELS_PER_LINE);
        writeln!(
            f,
            "<figure><svg class=raster width={0} viewBox='-32 -6 {0} {1}'><rect class=border width={width} height={height} />\
             <rect class=screen y={2} width={width} height={3} />",
            width + 32,
            height + 12,
            FIRST_TEXT_LINE * PIXELS_PER_LINE,
            TEXT_LINES * PIXELS_PER_LINE,
        )?;
        for line in (0..lines).step_by(50) {
            write!(
                f,
                "<text x=-6 y={} text-anchor=end>{line}</text>",
                line * PIXELS_PER_LINE + 4
            )?;
        }
        // One path for each call, and a last one for the stolen cycles.
        let mut paths = vec![String::new(); worst.calls.len() + 1];
        // More than a frame's worth would paint over itself.
        let mut room = budget.cycles_per_frame;
        for stretch in &worst.raster {
            let (mut at, end) = (stretch.start, stretch.start + stretch.cycles.min(room));
            room -= end - at;
            while at < end {
                let length = (end - at).min(per_line - at % per_line);
                let (x, y) = (
                    at % per_line * PIXELS_PER_CYCLE,
                    at / per_line % lines * PIXELS_PER_LINE,
                );
                let w = length * PIXELS_PER_CYCLE;
                paths[stretch.call.unwrap_or(worst.calls.len())] +=
                    &format!("M{x} {y}h{w}v{PIXELS_PER_LINE}h-{w}z");
                at += length;
            }
        }
        for (call, path) in worst.calls.iter().zip(&paths) {
            let (colour, name) = (self.colour(call.address), escape(&call.name));
            writeln!(
                f,
                "<path data-r={} fill='{colour}' d='{path}'><title>{name}</title></path>",
                call.address
            )?;
        }
        writeln!(
            f,
            "<path class=stolen d='{}'><title>stolen</title></path></svg><figcaption>Raster lines down, cycles across. \
             <i class=stolen></i>stolen<br>Point at a routine to pick it out.{}</figcaption></figure>",
            paths[worst.calls.len()],
            if worst.used.busy() > budget.cycles_per_frame {
                "<br>The work that ran over is left out."
            } else {
                ""
            }
        )
    }

    pub(super) fn flame_graph(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let total = self.profile.parts.program + self.profile.parts.interrupts;
        let mut boxes = String::new();
        let mut deepest = 0;
        // Where the next box at each depth starts.
        let mut edges = vec![0];
        for call in &self.profile.calls {
            edges.truncate(call.depth + 1);
            let left = edges[call.depth];
            edges[call.depth] += call.work;
            edges.push(left);
            let (x, width) = (percent(left, total), percent(call.work, total));
            if width >= NARROWEST_FLAME {
                deepest = deepest.max(call.depth);
                boxes += &format!(
                    "<div style='--x:{x:.4};--w:{width:.4};top:{}px;background:{}' \
                     title='{name}: {} cycles ({width:.1}%), {} calls'>{name}</div>\n",
                    call.depth * FLAME_HEIGHT,
                    self.colour(call.address),
                    grouped(call.work),
                    grouped(call.calls),
                    name = escape(&call.name),
                );
            }
        }
        writeln!(
            f,
            "<h2 id=flame>Flame graph</h2><p>The whole run's work, callers above callees. \
             Click a box to zoom in, and again to zoom out.</p>\
             <div class=flame style='height:{}px'>\n{boxes}</div>",
            (deepest + 1) * FLAME_HEIGHT
        )
    }
}
