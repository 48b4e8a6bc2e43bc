//! Turning the profiler's tallies into a [`Profile`].

use super::frames::Worst;
use super::report::*;
use super::run::Run;
use super::tree::{Context, Node, NodeId, Tally, Tree};
use crate::Instruction;
use c64::Model;
use formats::Labels;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(super) fn summarise(run: &Run, model: Model, unrun: &BTreeMap<u16, Instruction>) -> Profile {
    let names = &run.map.names();
    let frames = &run.frames;
    let overruns = frames
        .finished
        .iter()
        .filter(|frame| frame.busy() > frames.budget)
        .count();
    Profile {
        cycles: run.now,
        parts: parts(&run.stack.tree),
        routines: routines(run, names),
        calls: calls(run, names),
        budget: Budget {
            cycles_per_frame: frames.budget,
            cycles_per_line: model.cycles_per_line(),
            start_up: frames.start_up_end,
            overruns: frames.start_up_end.map_or(0, |_| overruns),
            frames: frames.finished.clone(),
        },
        worst_frame: frames
            .worst
            .as_ref()
            .map(|worst| worst_frame(run, names, worst)),
        lines: lines(run, names, unrun),
        never_run: never_run(run, names, unrun),
    }
}

fn parts(tree: &Tree) -> Parts {
    let mut parts = Parts::default();
    for Node { context, total, .. } in &tree.nodes {
        *if *context == Context::Main {
            &mut parts.program
        } else {
            &mut parts.interrupts
        } += total.work();
        parts.waiting += total.waiting;
        parts.stolen += total.stolen;
    }
    parts
}

/// The label, with the address where an option would not take the label alone.
fn routine_name(run: &Run, names: &Labels, address: u16) -> String {
    match names.name_at(address) {
        Some(name) if run.map.labels.resolve(name) == Ok(address) => name.to_owned(),
        Some(name) => format!("{name} (${address:04x})"),
        None => names.describe(address),
    }
}

fn node_name(run: &Run, names: &Labels, node: &Node) -> String {
    let prefix = match node.context {
        Context::Irq if node.parent.is_none() => "[irq] ",
        Context::Nmi if node.parent.is_none() => "[nmi] ",
        Context::Brk if node.parent.is_none() => "[brk] ",
        _ => "",
    };
    format!("{prefix}{}", routine_name(run, names, node.routine))
}

fn routines(run: &Run, names: &Labels) -> Vec<Routine> {
    let tree = &run.stack.tree;
    let inclusive = tree.inclusive(|id| tree.nodes[id].total.cycles);
    let mut by_address = BTreeMap::new();
    for (id, node) in tree.nodes.iter().enumerate() {
        let address = node.routine;
        let new = || Routine {
            name: routine_name(run, names, address),
            address,
            ..Routine::default()
        };
        let routine = by_address.entry(address).or_insert_with(new);
        routine.calls += node.total.calls;
        routine.exclusive += node.total.cycles;
        routine.waiting += node.total.waiting;
        routine.stolen += node.total.stolen;
        routine.page_crossings += node.total.page_crossings;
        // The outermost of recursive calls already includes the others.
        if tree.ancestors(id).all(|caller| caller.routine != address) {
            routine.inclusive += inclusive[id];
        }
        if let Some((least, most)) = node.extremes {
            routine.min = Some(routine.min.map_or(least, |min| min.min(least)));
            routine.max = routine.max.max(Some(most));
        }
    }
    let mut routines: Vec<_> = by_address.into_values().collect();
    routines.sort_by_key(|routine| Reverse(routine.exclusive - routine.waiting));
    routines
}

/// Each node with its depth, parents before children and the heaviest sibling first.
fn depth_first(tree: &Tree, weights: &[u64]) -> Vec<(NodeId, usize)> {
    let lightest_first = |ids: &[NodeId], depth| {
        let mut level: Vec<_> = ids.iter().rev().map(|&id| (id, depth)).collect();
        level.sort_by_key(|&(id, _)| weights[id]);
        level
    };
    let mut ahead = lightest_first(&tree.roots, 0);
    let mut order = Vec::new();
    while let Some((id, depth)) = ahead.pop() {
        order.push((id, depth));
        ahead.extend(lightest_first(&tree.nodes[id].children, depth + 1));
    }
    order
}

fn calls(run: &Run, names: &Labels) -> Vec<Call> {
    let tree = &run.stack.tree;
    let work = tree.inclusive(|id| tree.nodes[id].total.work());
    let call = |(id, depth): (NodeId, usize)| {
        let node = &tree.nodes[id];
        let Tally {
            calls,
            waiting,
            stolen,
            ..
        } = node.total;
        Call {
            name: node_name(run, names, node),
            address: node.routine,
            depth,
            calls,
            work: work[id],
            own_work: node.total.work(),
            waiting,
            stolen,
        }
    };
    depth_first(tree, &work).into_iter().map(call).collect()
}

fn worst_frame(run: &Run, names: &Labels, worst: &Worst) -> WorstFrame {
    let tree = &run.stack.tree;
    let mut tallies = vec![Tally::default(); tree.nodes.len()];
    worst
        .tallies
        .iter()
        .for_each(|&(id, tally)| tallies[id] = tally);
    let work = tree.inclusive(|id| tallies[id].work());
    let own_in_frames = |id| run.frames.work.get(id).copied().unwrap_or(0);
    let in_frames = tree.inclusive(own_in_frames);

    let mut calls = Vec::new();
    let mut index_of = vec![None; tree.nodes.len()];
    for (id, depth) in depth_first(tree, &work)
        .into_iter()
        .filter(|&(id, _)| work[id] > 0)
    {
        index_of[id] = Some(calls.len());
        calls.push(WorstCall {
            name: node_name(run, names, &tree.nodes[id]),
            address: tree.nodes[id].routine,
            depth,
            calls: tallies[id].calls,
            work: work[id],
            own_work: tallies[id].work(),
            usual_work: run.frames.mean(in_frames[id]),
            usual_own_work: run.frames.mean(own_in_frames(id)),
        });
    }
    let raster = worst.spans.iter().map(|span| Stretch {
        start: (run.beam_at_start + span.start) % run.frames.budget,
        cycles: span.length,
        call: span.node.and_then(|id| index_of[id]),
    });
    WorstFrame {
        used: worst.used,
        causes: causes(run, names, &tallies),
        calls,
        raster: raster.collect(),
    }
}

fn causes(run: &Run, names: &Labels, in_worst: &[Tally]) -> Vec<WorstRoutine> {
    let mut by_address: BTreeMap<u16, (Tally, u64)> = BTreeMap::new();
    for ((node, &tally), work) in run
        .stack
        .tree
        .nodes
        .iter()
        .zip(in_worst)
        .zip(&run.frames.work)
    {
        let (in_worst, in_frames) = by_address.entry(node.routine).or_default();
        *in_worst += tally;
        *in_frames += work;
    }
    let cause = |(address, (tally, in_frames)): (u16, (Tally, u64))| {
        let usual = run.frames.mean(in_frames);
        (tally.work() > usual).then(|| WorstRoutine {
            name: routine_name(run, names, address),
            address,
            calls: tally.calls,
            own_work: tally.work(),
            extra: tally.work() - usual,
        })
    };
    let mut causes: Vec<_> = by_address.into_iter().filter_map(cause).collect();
    causes.sort_by_key(|cause| Reverse(cause.extra));
    causes
}

fn lines(run: &Run, names: &Labels, unrun: &BTreeMap<u16, Instruction>) -> Vec<Line> {
    let map = &run.map;
    let all: BTreeMap<_, _> = unrun.iter().chain(&map.executed).collect();
    let mut expected = None;
    let line = |(&address, instruction): (&u16, &Instruction)| {
        let site = map.sites[usize::from(address)];
        let follows_on = expected.replace(instruction.next()) == Some(address);
        Line {
            address,
            place: names.describe(address),
            label: names.name_at(address).map(str::to_owned),
            starts_block: !follows_on || map.is_routine(address),
            text: instruction.text(names),
            count: site.count,
            cycles: site.cycles,
            page_crossings: site.page_crossings,
        }
    };
    all.into_iter().map(line).collect()
}

fn never_run(run: &Run, names: &Labels, unrun: &BTreeMap<u16, Instruction>) -> Vec<Unrun> {
    let mut stretches: Vec<Unrun> = Vec::new();
    for (&address, instruction) in unrun {
        match stretches.last_mut() {
            Some(last) if last.address + last.bytes == address && !run.map.is_routine(address) => {
                last.bytes += instruction.length();
            }
            _ => stretches.push(Unrun {
                name: names.describe(address),
                address,
                bytes: instruction.length(),
            }),
        }
    }
    stretches
}
