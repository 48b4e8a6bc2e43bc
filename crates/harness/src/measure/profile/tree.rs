//! The call tree: one node for each path of calls that has run.

use std::ops::AddAssign;

/// Past this many nodes, new paths hang from the top, so that deep recursion cannot exhaust memory.
const MOST_NODES: usize = 50_000;

/// What one node did itself, without its callees.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub calls: u64,
    /// CPU cycles, including `waiting`.
    pub cycles: u64,
    pub waiting: u64,
    /// Stolen cycles, including `stolen_waiting`.
    pub stolen: u64,
    pub stolen_waiting: u64,
    pub page_crossings: u64,
}

impl Tally {
    /// CPU cycles not spent waiting.
    pub fn work(&self) -> u64 {
        self.cycles - self.waiting
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.calls += other.calls;
        self.cycles += other.cycles;
        self.waiting += other.waiting;
        self.stolen += other.stolen;
        self.stolen_waiting += other.stolen_waiting;
        self.page_crossings += other.page_crossings;
    }
}

/// What started a tree of calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    Main,
    Irq,
    Nmi,
    Brk,
}

pub(super) type NodeId = usize;

pub(super) struct Node {
    pub routine: u16,
    pub context: Context,
    /// Always an earlier node.
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// Whether it is, or was called by, a routine named as idle.
    pub is_idle: bool,
    pub total: Tally,
    /// The inclusive cycles of the quickest and slowest call that has ended.
    pub extremes: Option<(u64, u64)>,
}

pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub roots: Vec<NodeId>,
    idle_routines: Vec<u16>,
}

impl Tree {
    pub fn new(idle_routines: Vec<u16>) -> Self {
        Self {
            nodes: Vec::new(),
            roots: Vec::new(),
            idle_routines,
        }
    }

    pub fn root(&mut self, context: Context, routine: u16) -> NodeId {
        let is_it = |node: &Node| node.routine == routine && node.context == context;
        let known = self
            .roots
            .iter()
            .copied()
            .find(|&id| is_it(&self.nodes[id]));
        known.unwrap_or_else(|| self.add(None, context, routine))
    }

    /// The node for a call from `parent`. A routine that calls itself stays one node.
    #[inline]
    pub fn child(&mut self, parent: NodeId, routine: u16) -> NodeId {
        let node = &self.nodes[parent];
        let mut known = node.children.iter().copied().chain([parent]);
        match known.find(|&id| self.nodes[id].routine == routine) {
            Some(id) => id,
            None if self.nodes.len() >= MOST_NODES => self.root(node.context, routine),
            None => self.add(Some(parent), node.context, routine),
        }
    }

    #[cold]
    fn add(&mut self, parent: Option<NodeId>, context: Context, routine: u16) -> NodeId {
        let id = self.nodes.len();
        let is_idle = self.idle_routines.contains(&routine)
            || parent.is_some_and(|parent| self.nodes[parent].is_idle);
        parent
            .map_or(&mut self.roots, |parent| &mut self.nodes[parent].children)
            .push(id);
        let (children, total) = Default::default();
        self.nodes.push(Node {
            routine,
            context,
            parent,
            children,
            is_idle,
            total,
            extremes: None,
        });
        id
    }

    /// Each node's `own` figure plus those of everything that it called.
    pub fn inclusive(&self, own: impl Fn(NodeId) -> u64) -> Vec<u64> {
        let mut sums: Vec<u64> = (0..self.nodes.len()).map(own).collect();
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                sums[parent] += sums[id];
            }
        }
        sums
    }

    /// The node's callers, nearest first.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        let parent = |node: &Node| node.parent.map(|parent| &self.nodes[parent]);
        std::iter::successors(parent(&self.nodes[id]), move |node| parent(node))
    }
}
