//! Racing one entrant, and what comes of it.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering};

use harness::Trace;
use roms::Overlap;
use serde::Serialize;

use super::entrant::Entrant;
use super::feel::Feel;
use super::rig::{Answer, Cost, Failure, Rig};
use super::workload::{Event, Workload};
use crate::Side;

/// The threads would slow each other if they counted every answer.
const ANSWERS_TOLD_AT_ONCE: u64 = 100;

/// The cycles of a set of queries. All are 0 if there were none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spread {
    /// How many there were.
    pub queries: u64,
    /// The fastest.
    pub min: u64,
    /// The average.
    pub mean: f64,
    /// The slowest.
    pub max: u64,
    #[serde(skip)]
    total: u64,
}

impl Spread {
    fn add(&mut self, cycles: u64) {
        self.min = if self.queries == 0 {
            cycles
        } else {
            self.min.min(cycles)
        };
        self.max = self.max.max(cycles);
        self.queries += 1;
        self.total += cycles;
        self.mean = self.total as f64 / self.queries as f64;
    }
}

/// One entrant's results. Cycles are the CPU's own, from the JSR through the RTS.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Standing {
    /// The entrant's.
    pub name: String,
    /// Every query.
    #[serde(flatten)]
    pub all: Spread,
    /// Those that overlap.
    pub hits: Spread,
    /// Those that are free.
    pub misses: Spread,
    /// What the entrant spent on its own data at locks, clears and changes of shape, shared among
    /// the queries.
    pub upkeep_per_query: f64,
    /// Whole moves.
    #[serde(flatten)]
    pub feel: Feel,
    /// The most that the entrant spent on its own data when given a set of shapes.
    pub set_up: u64,
    /// The cycles that the VIC-II took on top, with the screen on.
    pub stolen: Spread,
    /// Code and tables.
    pub bytes: usize,
    /// The RAM that only this entrant needs, if it says.
    pub ram: Option<u16>,
    /// Wrong answers. Once an entrant crashes, all the rest count as wrong.
    pub wrong: u64,
    /// The first of them, with its board and piece.
    pub first_wrong: Option<String>,
    /// The number, from 1, of the first query that took the longest.
    pub slowest_query: u64,
}

impl Standing {
    /// Runs an entrant through a workload.
    pub fn race(entrant: &Entrant, workload: &Workload) -> Self {
        Self::race_counting(entrant, workload, &AtomicU64::default())
    }

    fn race_counting(entrant: &Entrant, workload: &Workload, answers: &AtomicU64) -> Self {
        let mut standing = Self {
            name: entrant.name.clone(),
            bytes: entrant.bytes,
            ram: entrant.ram,
            ..Self::default()
        };
        if let Err(failure) = standing.run(entrant, workload, answers) {
            standing.note_wrong(|| failure);
            standing.wrong += (workload.queries() as u64 - standing.all.queries).saturating_sub(1);
        }
        standing
    }

    /// Runs several, each on its own thread, and adds to `answers` as they go.
    pub fn race_all(entrants: &[Entrant], workload: &Workload, answers: &AtomicU64) -> Vec<Self> {
        std::thread::scope(|scope| {
            let start =
                |entrant| scope.spawn(move || Self::race_counting(entrant, workload, answers));
            let races: Vec<_> = entrants.iter().map(start).collect();
            races
                .into_iter()
                .map(|race| race.join().expect("a race does not panic"))
                .collect()
        })
    }

    /// The mean cost of a query with its share of the upkeep.
    pub fn with_upkeep(&self) -> f64 {
        self.all.mean + self.upkeep_per_query
    }

    fn run(
        &mut self,
        entrant: &Entrant,
        workload: &Workload,
        answers: &AtomicU64,
    ) -> Result<(), Failure> {
        let mut rig = Rig::new(entrant)?;
        let mut spent = Cost::default();
        for event in &workload.events {
            match event {
                Event::Shapes(set) => self.set_up = self.set_up.max(rig.set_shapes(set)?),
                _ => spent = spent + rig.follow(event)?,
            }
            let Event::Query(query) = *event else {
                continue;
            };
            let Answer {
                hit,
                cycles,
                upkeep,
            } = rig.ask(Side::Left, query.placement, &mut ())?;
            spent.upkeep += upkeep;
            if hit != query.hit {
                self.note_wrong(|| rig.wrong_answer(Side::Left, query));
            }
            if cycles.cpu > self.all.max {
                self.slowest_query = self.all.queries + 1;
            }
            self.all.add(cycles.cpu);
            self.stolen.add(cycles.stolen);
            if self.all.queries.is_multiple_of(ANSWERS_TOLD_AT_ONCE) {
                answers.fetch_add(ANSWERS_TOLD_AT_ONCE, Ordering::Relaxed);
            }
            if query.hit {
                &mut self.hits
            } else {
                &mut self.misses
            }
            .add(cycles.cpu);
        }
        if entrant.plays_large_bricks() {
            let mark = cost_of_word_rows(workload).unwrap_or(spent.rows);
            spent.upkeep += spent.rows.saturating_sub(mark);
        }
        self.upkeep_per_query = spent.upkeep as f64 / self.all.queries.max(1) as f64;
        self.feel = Feel::measure(&mut rig)?;
        Ok(())
    }

    fn note_wrong(&mut self, failure: impl FnOnce() -> Failure) {
        self.wrong += 1;
        let number = self.all.queries + 1;
        self.first_wrong
            .get_or_insert_with(|| format!("query {number}: {}", failure()));
    }
}

/// What a workload's locks and clears cost on rows of 16 bits, or `None` if its shapes are too large
/// for those. Whatever the game's own rows cost beyond this is upkeep.
fn cost_of_word_rows(workload: &Workload) -> Option<u64> {
    let entrant = Entrant::built_in(Overlap::Windows);
    let mut rig = Rig::new(&entrant).ok()?;
    let costs = workload.events.iter().map(|event| rig.follow(event).ok());
    costs.map(|cost| Some(cost?.rows)).sum()
}

/// Draws the query with this number, from 1, and lists its instructions with the cycles of each.
pub fn explain(entrant: &Entrant, workload: &Workload, number: u64) -> Result<String, Failure> {
    let mut rig = Rig::new(entrant)?;
    let mut asked = 0;
    for event in &workload.events {
        rig.follow(event)?;
        let Event::Query(query) = *event else {
            continue;
        };
        asked += 1;
        let mut trace = (asked == number).then(Trace::default);
        let answer = rig.ask(Side::Left, query.placement, &mut trace)?;
        let Some(trace) = trace else { continue };

        let mut text = format!(
            "{}, query {number}\n{}\ncycles  total\n",
            entrant.name,
            rig.show(Side::Left, query.placement)
        );
        let mut total = 0;
        for line in &trace.lines {
            total += line.cycles;
            let _ = writeln!(
                text,
                "{:6} {total:6}  {:04x}  {}",
                line.cycles,
                line.address,
                line.disassembly(&entrant.labels)
            );
        }
        let verdict = if answer.hit {
            "Z clear: a hit"
        } else {
            "Z set: free"
        };
        let _ = writeln!(text, "{verdict}, in {} cycles", answer.cycles.cpu);
        return Ok(text);
    }
    Err(Failure(format!(
        "there is no query {number}: the last is {asked}"
    )))
}
