//! The profile as text for a terminal.

use super::{Profile, WorstFrame};
use crate::report::source_text::brief;
use crate::text::{bar, change, grouped, percent, unless_zero, write_columns};
use std::fmt::{self, Formatter};

pub(super) const BUILTIN_ROM_NOTE: &str =
    "Includes the built-in ROM's code, which does not take the time that a C64's does.";

/// A [`Profile`] as tables.
pub struct Table<'a> {
    profile: &'a Profile,
    rows: usize,
}

impl Profile {
    /// Tables of `rows` routines, twice as many calls of the worst frame, and half as many of the rest.
    pub fn table(&self, rows: usize) -> Table<'_> {
        Table {
            profile: self,
            rows,
        }
    }

    /// One sentence on the frame budget.
    pub(super) fn budget_summary(&self) -> String {
        let budget = &self.budget;
        let Some(start_up) = budget.start_up else {
            return "No wait was seen after start-up, so nothing shows how much of a frame is spare. \
                    If the program has an idle routine, name it with --idle."
                .to_owned();
        };
        let Some(worst) = &self.worst_frame else {
            return "No frame ended after start-up.".to_owned();
        };
        let share = |cycles| {
            format!(
                "{} ({:.1}%)",
                grouped(cycles),
                percent(cycles, budget.cycles_per_frame)
            )
        };
        let background = match budget.background {
            0 => String::new(),
            cycles => format!(
                " Another stack used {} of the spare cycles.",
                grouped(cycles)
            ),
        };
        format!(
            "{} frames of {} cycles: mean {}, worst {}, {} over budget. Start-up: {} cycles.{background}",
            grouped(budget.frames.len() as u64),
            grouped(budget.cycles_per_frame),
            share(budget.mean()),
            share(worst.used.busy()),
            grouped(budget.overruns as u64),
            grouped(start_up),
        )
    }
}

impl WorstFrame {
    /// One sentence on the frame.
    pub(super) fn summary(&self) -> String {
        let used = self.used;
        format!(
            "Frame {} was the worst: {} CPU cycles and {} stolen.",
            used.frame,
            grouped(used.cpu),
            grouped(used.stolen)
        )
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let profile = self.profile;
        let share = |(name, cycles)| {
            format!(
                "{name} {} ({:.1}%)",
                grouped(cycles),
                percent(cycles, profile.cycles)
            )
        };
        writeln!(
            f,
            "{} cycles: {}\n",
            grouped(profile.cycles),
            profile.parts.named().map(share).join(", ")
        )?;
        self.routines(f)?;
        self.source(f)?;
        self.page_crossings(f)?;
        self.never_run(f)?;
        if profile.is_of_calls {
            return Ok(());
        }
        writeln!(f, "\n{}", profile.budget_summary())?;
        let Some(worst) = &profile.worst_frame else {
            return Ok(());
        };
        writeln!(f, "{}", worst.summary())?;
        causes(f, worst, self.rows.div_ceil(2))?;
        call_tree(f, worst, self.rows.saturating_mul(2))
    }
}

impl Table<'_> {
    fn routines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Profile {
            routines, parts, ..
        } = self.profile;
        let heads = [
            "routine",
            "calls",
            "inclusive",
            "exclusive",
            "work",
            "min",
            "max",
            "waiting",
            "stolen",
            "page",
        ];
        let mut rows = vec![heads.map(str::to_owned)];
        rows.extend(routines.iter().take(self.rows).map(|routine| {
            let work = percent(routine.work(), parts.program + parts.interrupts);
            [
                format!(
                    "{}{}",
                    routine.name,
                    if routine.builtin_rom { " *" } else { "" }
                ),
                grouped(routine.calls),
                grouped(routine.inclusive),
                grouped(routine.exclusive),
                format!("{work:.1}%"),
                routine.min.map(grouped).unwrap_or_default(),
                routine.max.map(grouped).unwrap_or_default(),
                unless_zero(routine.waiting),
                unless_zero(routine.stolen),
                unless_zero(routine.page_crossings),
            ]
        }));
        write_columns(f, &rows, &[0])?;
        rest(f, routines.len(), self.rows)?;
        if routines
            .iter()
            .take(self.rows)
            .any(|routine| routine.builtin_rom)
        {
            writeln!(f, "  * {BUILTIN_ROM_NOTE}")?;
        }
        Ok(())
    }

    fn source(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let source = self.profile.source.iter();
        let mut lines: Vec<_> = source.filter(|line| line.cycles > 0).collect();
        if lines.is_empty() {
            return Ok(());
        }
        lines.sort_by_key(|line| std::cmp::Reverse(line.with_library));
        let mut rows =
            vec![["source line", "runs", "cycles", "with library", ""].map(str::to_owned)];
        rows.extend(lines.iter().take(self.rows.div_ceil(2)).map(|line| {
            [
                format!("{}:{}", line.file, line.line),
                grouped(line.count),
                grouped(line.cycles),
                grouped(line.with_library),
                line.text.as_deref().map(brief).unwrap_or_default(),
            ]
        }));
        writeln!(f)?;
        write_columns(f, &rows, &[0, 4])?;
        rest(f, lines.len(), self.rows.div_ceil(2))
    }

    fn page_crossings(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self
            .profile
            .lines
            .iter()
            .filter(|line| line.page_crossings > 0)
            .collect();
        if lines.is_empty() {
            return Ok(());
        }
        lines.sort_by_key(|line| std::cmp::Reverse(line.page_crossings));
        writeln!(f, "\nCycles paid for crossing pages:")?;
        let rows = lines.iter().take(self.rows.div_ceil(2)).map(|line| {
            [
                format!("${:04x}", line.address),
                line.place.clone(),
                line.text.clone(),
                grouped(line.page_crossings),
            ]
        });
        write_columns(f, &rows.collect::<Vec<_>>(), &[1, 2])?;
        rest(f, lines.len(), self.rows.div_ceil(2))
    }

    fn never_run(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut stretches: Vec<_> = self.profile.never_run.iter().collect();
        if stretches.is_empty() {
            return Ok(());
        }
        stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.bytes));
        writeln!(f, "\nCode never run:")?;
        let rows = stretches.iter().take(self.rows.div_ceil(2)).map(|stretch| {
            [
                format!("${:04x}", stretch.address),
                stretch.name.clone(),
                format!("{} bytes", stretch.bytes),
                stretch.source.clone().unwrap_or_default(),
            ]
        });
        write_columns(f, &rows.collect::<Vec<_>>(), &[1, 3])?;
        rest(f, stretches.len(), self.rows.div_ceil(2))
    }
}

fn rest(f: &mut Formatter<'_>, all: usize, shown: usize) -> fmt::Result {
    match all.saturating_sub(shown) {
        0 => Ok(()),
        rest => writeln!(f, "  and {rest} more"),
    }
}

fn causes(f: &mut Formatter<'_>, worst: &WorstFrame, count: usize) -> fmt::Result {
    let Some(first) = worst.causes.first() else {
        return Ok(());
    };
    let mut rows =
        vec![["slower than usual", "calls", "exclusive", "vs mean", ""].map(str::to_owned)];
    rows.extend(worst.causes.iter().take(count).map(|cause| {
        [
            cause.name.clone(),
            unless_zero(cause.calls),
            grouped(cause.own_work),
            change(0, cause.extra),
            bar(cause.extra, first.extra, 30),
        ]
    }));
    writeln!(f)?;
    write_columns(f, &rows, &[0, 4])
}

fn call_tree(f: &mut Formatter<'_>, worst: &WorstFrame, count: usize) -> fmt::Result {
    let mut rows = vec![
        [
            "call tree",
            "calls",
            "inclusive",
            "vs mean",
            "exclusive",
            "vs mean",
        ]
        .map(str::to_owned),
    ];
    rows.extend(worst.slowest_calls(count).into_iter().map(|call| {
        [
            format!("{}{}", "  ".repeat(call.depth), call.name),
            unless_zero(call.calls),
            grouped(call.work),
            change(call.usual_work, call.work),
            grouped(call.own_work),
            change(call.usual_own_work, call.own_work),
        ]
    }));
    writeln!(f)?;
    write_columns(f, &rows, &[0])
}
