//! The call tree: one node for each path of calls that has run.

use crate::run::call_stack::{Activation, Entered, Ledger};
use std::collections::HashMap;
use std::ops::{AddAssign, Sub};

/// Past this many nodes, all that a new path leads to is folded: listed side by side below the
/// last node that there was room for. Past twice as many, that is the root.
pub(super) const MOST_NODES: usize = 50_000;

/// What one node did itself, without its callees.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub calls: u64,
    /// CPU cycles, including `waiting` and `background`.
    pub cycles: u64,
    pub waiting: u64,
    /// Work on a stack that an idle routine switched to.
    pub background: u64,
    /// Stolen cycles, including `stolen_spare`.
    pub stolen: u64,
    /// Those stolen from waiting or from the background.
    pub stolen_spare: u64,
    pub page_crossings: u64,
}

impl Tally {
    /// CPU cycles not spent waiting.
    pub fn work(&self) -> u64 {
        self.cycles - self.waiting
    }

    /// The work that a frame had to find time for.
    pub fn needed(&self) -> u64 {
        self.work() - self.background
    }

    fn combine(self, other: Self, how: fn(u64, u64) -> u64) -> Self {
        Self {
            calls: how(self.calls, other.calls),
            cycles: how(self.cycles, other.cycles),
            waiting: how(self.waiting, other.waiting),
            background: how(self.background, other.background),
            stolen: how(self.stolen, other.stolen),
            stolen_spare: how(self.stolen_spare, other.stolen_spare),
            page_crossings: how(self.page_crossings, other.page_crossings),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = self.combine(other, |own, other| own + other);
    }
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, other| own - other)
    }
}

pub(super) type NodeId = usize;

pub(super) struct Node {
    pub routine: u16,
    /// How its root was entered.
    pub context: Entered,
    /// Always an earlier node.
    pub parent: Option<NodeId>,
    /// Where its calls have led.
    children: Vec<Child>,
    /// Whether it stands for every path from its parent to its routine that has no node of its own.
    pub is_folded: bool,
    /// Whether it is, or was called by, a routine named as idle.
    pub is_idle: bool,
    /// Whether no caller is the same routine. A folded node cannot tell.
    is_first_of_routine: Option<bool>,
    pub total: Tally,
    /// `total` when the last frame ended, and whether it has changed since.
    pub before_this_frame: Tally,
    pub is_in_this_frame: bool,
    /// The cycles of its calls with their callees', leaving out calls within one of the same routine.
    pub inclusive: u64,
    /// The inclusive cycles of the quickest and slowest call that has ended.
    pub least: u64,
    pub most: u64,
    /// Whether a call has pulled its return address, to read what follows its JSR.
    pub has_inline_data: bool,
    /// Whether the built-in ROM's code has run in it or in a callee.
    pub includes_builtin_rom: bool,
}

#[derive(Clone, Copy)]
struct Child {
    routine: u16,
    node: u32,
}

/// What the tree keeps with each call in progress.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub node: NodeId,
    /// The outermost of recursive calls already includes the others.
    is_first_of_routine: bool,
}

/// What tells folded nodes apart.
#[derive(PartialEq, Eq, Hash)]
struct Fold {
    parent: NodeId,
    routine: u16,
    is_idle: bool,
}

pub(super) struct Tree {
    pub nodes: Vec<Node>,
    roots: Vec<NodeId>,
    folds: HashMap<Fold, NodeId>,
    idle_routines: Vec<u16>,
    /// By the address of a JSR: the inclusive cycles of its calls.
    pub cycles_of_calls: Box<[u64; 0x1_0000]>,
}

impl Ledger for Tree {
    type Note = Visit;

    #[inline(always)]
    fn open(&mut self, routine: u16, entered: Entered, below: &[Activation<Visit>]) -> Visit {
        let (Entered::Call | Entered::Jump, Some(caller)) = (entered, below.last()) else {
            return Visit {
                node: self.root(entered, routine),
                is_first_of_routine: true,
            };
        };
        let mut children = self.nodes[caller.note.node].children.iter();
        let node = match children.find(|child| child.routine == routine) {
            Some(child) => child.node as NodeId,
            None => self.add_child(routine, below),
        };
        Visit {
            node,
            is_first_of_routine: node != caller.note.node
                && self.nodes[node]
                    .is_first_of_routine
                    .unwrap_or_else(|| is_first(routine, below)),
        }
    }

    #[inline(always)]
    fn close(&mut self, call: &Activation<Visit>, cycles: u64, has_ended: bool) {
        let node = &mut self.nodes[call.note.node];
        if call.note.is_first_of_routine {
            node.inclusive += cycles;
            if call.entered == Entered::Call {
                self.cycles_of_calls[usize::from(call.site)] += cycles;
            }
        }
        node.has_inline_data |= call.has_kept_return_address();
        if has_ended {
            (node.least, node.most) = (node.least.min(cycles), node.most.max(cycles));
        }
    }
}

impl Tree {
    pub fn new(idle_routines: Vec<u16>) -> Self {
        Self {
            nodes: Vec::new(),
            roots: Vec::new(),
            folds: HashMap::new(),
            idle_routines,
            cycles_of_calls: vec![0; 0x1_0000].try_into().expect("one for each address"),
        }
    }

    fn root(&mut self, context: Entered, routine: u16) -> NodeId {
        let is_it = |node: &Node| node.routine == routine && node.context == context;
        let mut roots = self.roots.iter().copied();
        roots.find(|&id| is_it(&self.nodes[id])).unwrap_or_else(|| {
            self.roots.push(self.nodes.len());
            self.add(None, context, routine)
        })
    }

    /// Finds the node for a new kind of call. A routine that calls itself stays one node.
    #[cold]
    fn add_child(&mut self, routine: u16, below: &[Activation<Visit>]) -> NodeId {
        let caller = below[below.len() - 1].note.node;
        let node = if self.nodes[caller].routine == routine {
            caller
        } else if self.nodes.len() < MOST_NODES {
            let node = self.add(Some(caller), self.nodes[caller].context, routine);
            self.nodes[node].is_first_of_routine = Some(is_first(routine, below));
            node
        } else {
            let root = below.iter().rposition(|call| call.entered.is_interrupt());
            self.folded(caller, below[root.unwrap_or(0)].note.node, routine)
        };
        self.nodes[caller].children.push(Child {
            routine,
            node: node as u32,
        });
        node
    }

    fn folded(&mut self, caller: NodeId, root: NodeId, routine: u16) -> NodeId {
        let Node {
            is_folded,
            is_idle,
            context,
            parent,
            ..
        } = self.nodes[caller];
        let mut fold = Fold {
            parent: parent.filter(|_| is_folded).unwrap_or(caller),
            routine,
            is_idle,
        };
        if self.nodes.len() >= 2 * MOST_NODES && !self.folds.contains_key(&fold) {
            fold.parent = root;
        }
        self.folds.get(&fold).copied().unwrap_or_else(|| {
            let id = self.add(Some(fold.parent), context, routine);
            self.nodes[id].is_folded = true;
            self.nodes[id].is_idle |= is_idle;
            self.folds.insert(fold, id);
            id
        })
    }

    #[cold]
    fn add(&mut self, parent: Option<NodeId>, context: Entered, routine: u16) -> NodeId {
        self.nodes.push(Node {
            routine,
            context,
            parent,
            children: Vec::new(),
            is_folded: false,
            is_idle: self.idle_routines.contains(&routine)
                || parent.is_some_and(|parent| self.nodes[parent].is_idle),
            is_first_of_routine: None,
            total: Tally::default(),
            before_this_frame: Tally::default(),
            is_in_this_frame: false,
            inclusive: 0,
            least: u64::MAX,
            most: 0,
            has_inline_data: false,
            includes_builtin_rom: false,
        });
        self.nodes.len() - 1
    }

    /// Each node's `own` figure plus those of everything below it.
    pub fn sums(&self, own: impl Fn(NodeId) -> u64) -> Vec<u64> {
        let mut sums: Vec<u64> = (0..self.nodes.len()).map(own).collect();
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                sums[parent] += sums[id];
            }
        }
        sums
    }
}

/// Whether a routine is not yet running, in the interrupt in progress or else on this stack.
fn is_first(routine: u16, below: &[Activation<Visit>]) -> bool {
    let mut callers = below.iter().rev();
    let nearest = callers.find(|call| call.routine == routine || call.entered.is_interrupt());
    nearest.is_none_or(|call| call.routine != routine)
}
