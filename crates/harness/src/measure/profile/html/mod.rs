//! The profile as one HTML page that needs no other file. Its markup is in `templates`.

mod charts;

use super::table::BUILTIN_ROM_NOTE;
use super::{Line, Profile, Routine, SourceLine, WorstFrame};
use crate::text::{change, grouped, percent, unless_zero};
use askama::Template;
use charts::{FlameGraph, FrameChart, RasterPicture};
use std::cmp::Reverse;
use std::collections::HashMap;

/// As many as fit beside the raster picture.
const WORST_CALLS_SHOWN: usize = 28;
const CAUSES_SHOWN: usize = 6;

impl Profile {
    /// A page with a flame graph, a raster-time picture, source lines and annotated disassembly.
    pub fn html(&self, title: &str) -> String {
        let files = self.source.chunk_by(|one, next| one.file == next.file);
        let mut files: Vec<_> = files
            .map(|lines| Listing::new(lines, |line| line.count, |line| line.with_library))
            .collect();
        files.sort_by_key(|file| Reverse(file.cycles));
        let blocks = self.lines.chunk_by(|_, next| !next.starts_block);
        let instructions_run = self.lines.iter().filter(|line| line.count > 0).count() as u64;
        let page = Page {
            profile: self,
            title: formats::printable(title),
            ranks: self
                .routines
                .iter()
                .map(|routine| routine.address)
                .zip(0..)
                .collect(),
            most_work: self.routines.first().map_or(0, |routine| routine.work()),
            worst: self.worst_frame.as_ref().map(|frame| Worst {
                frame,
                chart: FrameChart::new(&self.budget, frame),
                raster: RasterPicture::new(&self.budget, frame),
                most_own_work: frame
                    .calls
                    .iter()
                    .map(|call| call.own_work)
                    .max()
                    .unwrap_or(0),
            }),
            flames: FlameGraph::new(self),
            files,
            blocks: blocks
                .map(|lines| Listing::new(lines, |line| line.count, |line| line.cycles))
                .collect(),
            instructions_run,
            instructions_unrun: self.lines.len() as u64 - instructions_run,
        };
        page.to_string()
    }
}

#[derive(Template)]
#[template(path = "profile.html")]
struct Page<'a> {
    profile: &'a Profile,
    title: String,
    /// Each routine's place in the table, which picks its colour.
    ranks: HashMap<u16, u32>,
    most_work: u64,
    worst: Option<Worst<'a>>,
    flames: FlameGraph<'a>,
    files: Vec<Listing<'a, SourceLine>>,
    blocks: Vec<Listing<'a, Line>>,
    instructions_run: u64,
    instructions_unrun: u64,
}

struct Worst<'a> {
    frame: &'a WorstFrame,
    chart: FrameChart,
    raster: RasterPicture,
    most_own_work: u64,
}

/// A source file's lines, or a routine's instructions.
struct Listing<'a, Row> {
    lines: &'a [Row],
    /// How many of them ran.
    run: usize,
    cycles: u64,
    hottest: u64,
}

impl<'a, Row> Listing<'a, Row> {
    fn new(lines: &'a [Row], count: fn(&Row) -> u64, cycles: fn(&Row) -> u64) -> Self {
        Self {
            lines,
            run: lines.iter().filter(|line| count(line) > 0).count(),
            cycles: lines.iter().map(cycles).sum(),
            hottest: lines.iter().map(cycles).max().unwrap_or(0),
        }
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

    fn is_heaviest(&self, routine: u16) -> bool {
        self.ranks.get(&routine) == Some(&0)
    }
}

/// The columns of the table of routines, from Calls on.
fn figures(routine: &Routine) -> [u64; 8] {
    [
        routine.calls,
        routine.inclusive,
        routine.exclusive,
        routine.min.unwrap_or(0),
        routine.max.unwrap_or(0),
        routine.waiting,
        routine.stolen,
        routine.page_crossings,
    ]
}
