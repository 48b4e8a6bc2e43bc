//! The profile as one HTML page that needs no other file.

mod charts;

use super::{Profile, Routine, WorstFrame};
use crate::markup::escape;
use crate::text::{change, grouped, percent, unless_zero};
use std::collections::HashMap;
use std::fmt::{self, Formatter};

/// As many as fit beside the raster picture.
const WORST_CALLS_SHOWN: usize = 28;
const CAUSES_SHOWN: usize = 6;

impl Profile {
    /// A page with a flame graph, a raster-time picture and annotated disassembly.
    pub fn html(&self, title: &str) -> String {
        let ranks = self
            .routines
            .iter()
            .zip(0..)
            .map(|(routine, rank)| (routine.address, rank));
        Page {
            profile: self,
            title,
            ranks: ranks.collect(),
        }
        .to_string()
    }
}

struct Page<'a> {
    profile: &'a Profile,
    title: &'a str,
    /// Each routine's place in the table, which picks its colour.
    ranks: HashMap<u16, u32>,
}

impl fmt::Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = escape(self.title);
        writeln!(
            f,
            "<!doctype html>\n<html lang=en><meta charset=utf-8>\
             <meta name=viewport content='width=device-width'><title>{title}: profile</title>\n\
             <style>{}</style>\n<header><h1>{title}</h1><nav><a href=#frames>Frames</a>\
             <a href=#flame>Flame graph</a><a href=#routines>Routines</a><a href=#code>Code</a></nav></header><main>",
            include_str!("page.css")
        )?;
        self.parts(f)?;
        writeln!(
            f,
            "<h2 id=frames>Frames</h2><p>{}</p>",
            self.profile.budget_summary()
        )?;
        self.frame_chart(f)?;
        if let Some(worst) = &self.profile.worst_frame {
            writeln!(f, "<h3>{}</h3>", worst.summary())?;
            self.causes(f, worst)?;
            writeln!(f, "<div class=worst>")?;
            self.raster_picture(f, worst)?;
            self.worst_calls(f, worst)?;
            writeln!(f, "</div>")?;
        }
        self.flame_graph(f)?;
        self.routines(f)?;
        self.code(f)?;
        writeln!(
            f,
            "</main><script>{}</script></html>",
            include_str!("page.js")
        )
    }
}

impl Page<'_> {
    /// Hues a golden angle apart, so that the heaviest routines differ most.
    fn colour(&self, routine: u16) -> String {
        let rank = self.ranks.get(&routine).copied().unwrap_or(0);
        format!(
            "hsl({} 68% {}%)",
            (20 + rank * 137) % 360,
            [64, 78, 71][rank as usize % 3]
        )
    }

    fn link(&self, routine: u16, name: &str) -> String {
        format!(
            "<i style='background:{}'></i><a href=#a{routine:04x}>{}</a>",
            self.colour(routine),
            escape(name)
        )
    }

    fn parts(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Profile {
            cycles: total,
            parts,
            ..
        } = self.profile;
        write!(
            f,
            "<div class=cards><div><b>{}</b>cycles</div>",
            grouped(*total)
        )?;
        for (name, cycles) in parts.named() {
            let share = percent(cycles, *total);
            write!(
                f,
                "<div><b>{share:.1}%</b><i class={name}></i>{name}: {}</div>",
                grouped(cycles)
            )?;
        }
        write!(f, "</div><div class=parts>")?;
        for (name, cycles) in parts.named() {
            write!(f, "<div class={name} style='flex:{cycles}'></div>")?;
        }
        writeln!(f, "</div>")
    }

    fn causes(&self, f: &mut Formatter<'_>, worst: &WorstFrame) -> fmt::Result {
        write!(f, "<div class='cards causes'>")?;
        for cause in worst.causes.iter().take(CAUSES_SHOWN) {
            let link = self.link(cause.address, &cause.name);
            write!(
                f,
                "<div data-r={}><b>+{}</b>{link}</div>",
                cause.address,
                grouped(cause.extra)
            )?;
        }
        writeln!(
            f,
            "</div><p>The routines whose exclusive cycles are furthest above the mean frame's.</p>"
        )
    }

    fn worst_calls(&self, f: &mut Formatter<'_>, worst: &WorstFrame) -> fmt::Result {
        writeln!(
            f,
            "<table><tr><th>Call tree<th>Calls<th>Inclusive<th>vs mean<th>Exclusive<th>vs mean"
        )?;
        let heaviest = worst
            .calls
            .iter()
            .map(|call| call.own_work)
            .max()
            .unwrap_or(0);
        for call in worst.slowest_calls(WORST_CALLS_SHOWN) {
            writeln!(
                f,
                "<tr data-r={}><td style='padding-left:{}em'>{}<td>{}<td>{}<td class=dim>{}{}<td class=dim>{}",
                call.address,
                call.depth as f64 + 0.6,
                self.link(call.address, &call.name),
                unless_zero(call.calls),
                grouped(call.work),
                change(call.usual_work, call.work),
                bar_cell(call.own_work, heaviest),
                change(call.usual_own_work, call.own_work),
            )?;
        }
        writeln!(f, "</table>")
    }

    fn routines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "<h2 id=routines>Routines</h2><p>CPU cycles from the JSR through the RTS, without \
             interrupts. Work is exclusive time less waiting. Click a heading to sort.</p>\
             <table class=sortable><thead><tr><th>Routine<th>Work<th>Calls<th>Inclusive<th>Exclusive\
             <th>Min<th>Max<th>Waiting<th>Stolen<th>Page crossings<tbody>"
        )?;
        let routines = &self.profile.routines;
        let heaviest = routines
            .first()
            .map_or(0, |routine| routine.exclusive - routine.waiting);
        for routine in routines {
            let work = bar_cell(routine.exclusive - routine.waiting, heaviest);
            write!(
                f,
                "<tr><td>{}{work}",
                self.link(routine.address, &routine.name)
            )?;
            let (min, max) = (routine.min.unwrap_or(0), routine.max.unwrap_or(0));
            let Routine {
                calls,
                inclusive,
                exclusive,
                waiting,
                stolen,
                page_crossings,
                ..
            } = *routine;
            for figure in [
                calls,
                inclusive,
                exclusive,
                min,
                max,
                waiting,
                stolen,
                page_crossings,
            ] {
                write!(f, "<td>{}", unless_zero(figure))?;
            }
            writeln!(f)?;
        }
        writeln!(f, "</table>")
    }

    fn code(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines = &self.profile.lines;
        let unrun = lines.iter().filter(|line| line.count == 0).count();
        writeln!(
            f,
            "<h2 id=code>Code</h2><p>{} instructions ran. {} never did, and are <span class=unrun>marked</span>.</p>",
            grouped((lines.len() - unrun) as u64),
            grouped(unrun as u64),
        )?;
        for block in lines.chunk_by(|_, next| !next.starts_block) {
            let cycles: u64 = block.iter().map(|line| line.cycles).sum();
            let hottest = block.iter().map(|line| line.cycles).max().unwrap_or(0);
            let run = block.iter().filter(|line| line.count > 0).count();
            writeln!(
                f,
                "<details{}><summary><b{}>{}</b><span>{run} of {} instructions run</span><span>{} cycles</span></summary>\
                 <table class=code><tr><th>Address<th>Label<th>Instruction<th>Runs<th>Cycles<th>Page crossings",
                if self.ranks.get(&block[0].address) == Some(&0) {
                    " open"
                } else {
                    ""
                },
                if run == 0 { " class=unrun" } else { "" },
                block[0]
                    .label
                    .as_deref()
                    .map_or(format!("${:04x}", block[0].address), escape),
                block.len(),
                grouped(cycles),
            )?;
            for line in block {
                writeln!(
                    f,
                    "<tr id=a{address:04x}{}><td>${address:04x}<td>{}<td>{}<td>{}{}<td class=penalty>{}",
                    if line.count == 0 { " class=unrun" } else { "" },
                    escape(line.label.as_deref().unwrap_or_default()),
                    escape(&line.text),
                    unless_zero(line.count),
                    bar_cell(line.cycles, hottest),
                    unless_zero(line.page_crossings),
                    address = line.address,
                )?;
            }
            writeln!(f, "</table></details>")?;
        }
        Ok(())
    }
}

fn bar_cell(cycles: u64, most: u64) -> String {
    format!(
        "<td class=bar style='--w:{:.0}%'>{}",
        percent(cycles, most),
        unless_zero(cycles)
    )
}
