//! The sanitizer stops at bugs and at nothing else, and watches see every access.

use std::sync::atomic::AtomicU64;

use harness::sweep::{Axis, Sweep, SweepError};
use harness::{
    BugKind, Caller, Data, Explainer, Inspector, Place, Stopped, Trace, UnwrittenRead, Usage,
    Watch, WatchKind,
};

use super::{Loaded, program};

impl Loaded {
    fn sanitizer(&self) -> Inspector {
        Inspector::sanitizing(&self.labels, self.prg.addresses())
    }

    fn watcher(&self, place: &str, kind: WatchKind) -> Inspector {
        let mut inspector = Inspector::default();
        inspector.watch(&Watch::parse(place, kind, &self.labels).unwrap());
        inspector
    }

    fn call(&self, routine: &str, x: u16, mut inspector: Inspector) -> Inspector {
        let mut machine = self.machine.clone();
        Place::X.set(&mut machine, x);
        let result = harness::call_with(&mut machine, self.at(routine), 100_000, &mut inspector);
        assert_eq!(result.is_err(), inspector.bug().is_some(), "{routine}");
        inspector
    }
}

#[test]
fn each_bug_is_found_at_its_instruction() {
    let program = program!("bugs");
    let unwritten = |address, by, usage| BugKind::Unwritten {
        read: UnwrittenRead {
            address: program.at(address),
            by: program.at(by),
        },
        usage,
    };
    let read_first = |routine, at, usage| (routine, at, unwritten("UNWRITTEN", routine, usage));
    let eighth_bit = unwritten("SPARE", "shifts_too_little+3", Usage::Branch);
    for (routine, at, kind) in [
        ("recurse", "again", BugKind::StackOverflow),
        ("pulls_too_much", "underflows", BugKind::StackUnderflow),
        read_first("returns_unwritten", "returns_it", Usage::Result('X')),
        read_first("branches_on_a_copy", "branches", Usage::Branch),
        read_first("indexes_by_unwritten", "indexes", Usage::Address),
        read_first("points_by_unwritten", "points", Usage::Address),
        read_first("shows_unwritten", "shows", Usage::Chip),
        ("shifts_too_little", "tests_the_eighth_bit", eighth_bit),
        (
            "forgets_to_pull",
            "returns_astray",
            BugKind::StrayReturn { to: 0x3601 },
        ),
        (
            "overruns_into_the_stack",
            "returns_by_the_overrun",
            BugKind::StrayReturn { to: 0x0302 },
        ),
        (
            "jumps_into_nothing",
            "UNWRITTEN",
            BugKind::RanIntoData(Data::Unwritten),
        ),
        ("falls_into_zeros", "zeros", BugKind::RanIntoData(Data::Brk)),
    ] {
        let inspector = program.call(routine, 127, program.sanitizer());
        let bug = inspector.bug().expect(routine);
        let pc = bug.moment.executed.before.pc;
        assert_eq!((bug.kind, pc), (kind, program.at(at)), "{routine}");
    }
}

#[test]
fn a_bug_comes_with_its_calls() {
    let program = program!("bugs");
    let inspector = program.call("recurse", 127, program.sanitizer());
    let text = Explainer::new(&program.labels).bug(inspector.bug().unwrap());
    assert!(
        text.contains("the stack wraps") && text.contains("called 122 times from"),
        "{text}"
    );
}

#[test]
fn sound_tricks_pass() {
    let bugs = program!("bugs");
    for routine in [
        "recurse",
        "copies_a_page",
        "shifts_all_out",
        "sets_one_bit",
        "jumps_by_rts",
        "skips_a_byte",
        "writes_code",
    ] {
        let inspector = bugs.call(routine, 123, bugs.sanitizer());
        assert!(
            inspector.bug().is_none(),
            "{routine}: {:x?}",
            inspector.bug()
        );
    }
    for program in [
        program!("inline_data"),
        program!("copied_code"),
        program!("coroutine"),
        program!("multiplexer"),
    ] {
        let mut inspector = program.sanitizer();
        assert_eq!(
            program.run(5, &mut inspector).1,
            Stopped::Frames,
            "{:x?}",
            inspector.bug()
        );
    }
}

#[test]
fn each_call_of_a_sweep_starts_with_only_its_inputs_written() {
    let program = program!("bugs");
    let sweep = |inputs: &[&str]| {
        let axes = inputs
            .iter()
            .flat_map(|text| Axis::parse(text, &program.labels).unwrap());
        let sweep = Sweep {
            axes: axes.collect(),
            ..Sweep::new(program.at("needs_an_earlier_call"))
        };
        sweep.run_with(
            &program.machine,
            &AtomicU64::default(),
            &mut program.sanitizer(),
        )
    };
    assert!(sweep(&["x=0..3", "SPARE=0"]).is_ok());
    let Err(SweepError::Call { inputs, .. }) = sweep(&["x=0..3"]) else {
        panic!("the first call's write was kept");
    };
    assert_eq!(inputs.to_string(), "x=1");
}

#[test]
fn a_watch_sees_pointers_and_the_stack() {
    let program = program!("inline_data");
    let hits = |place, kind| {
        Vec::from_iter(
            program
                .call("outer", 0, program.watcher(place, kind))
                .take_hits(),
        )
    };
    let counted = hits("2", WatchKind::Writes);
    let values: Vec<_> = counted
        .iter()
        .map(|hit| (hit.old.unwrap(), hit.new.unwrap()))
        .collect();
    assert_eq!(values, [(0, 1), (1, 2), (2, 3), (3, 4)]);
    let callers = ["next+10", "outer"].map(|site| Caller::Jsr(program.at(site)));
    assert_eq!(counted[0].moment.calls.0, callers);
    assert_eq!(
        counted[3].moment.calls.0,
        [Caller::Jsr(program.at("outer+7"))]
    );
    // Four times as a pointer, and once to be pushed.
    assert_eq!(hits("pointer+1", WatchKind::Reads).len(), 5);
    // Six JSRs and two PHAs.
    assert_eq!(hits("$100..$1ff", WatchKind::Writes).len(), 14);
}

#[test]
fn a_hit_in_a_coroutine_has_that_stack_s_calls() {
    let program = program!("coroutine");
    let mut inspector = program.watcher("thoughts", WatchKind::Writes);
    program.run(5, &mut inspector);
    let hits: Vec<_> = inspector.take_hits().collect();
    assert!(hits.len() > 80);
    for hit in hits {
        assert_eq!(hit.moment.calls.0, [Caller::Jsr(program.at("think"))]);
    }
}

#[test]
fn a_trace_of_batches_has_the_beam_where_the_machine_had_it() {
    let mut program = program!("coroutine");
    let mut trace = Trace::default();
    program.run(2, &mut trace);
    for line in trace.lines {
        assert_eq!(
            (line.raster, line.registers),
            (program.machine.raster(), program.machine.registers())
        );
        program.machine.step();
    }
}
