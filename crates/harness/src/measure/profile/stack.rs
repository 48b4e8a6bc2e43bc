//! Which routines are running now.
//!
//! Calls are matched with returns by the stack pointer, never by counting them, so dropping a
//! return address, jumping by RTS or resetting the stack cannot lead it astray for long.

use super::tree::{Context, NodeId, Tree};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entered {
    Call,
    /// By a jump or by falling through: it returns together with the routine below it.
    Jump,
    Interrupt,
}

struct Activation {
    node: NodeId,
    entered: Entered,
    /// It has ended once the stack pointer is this high.
    callers_sp: u16,
    clock_at_entry: u64,
}

/// Out of the stack pointer's reach: the outermost routine has no caller that we saw.
const NEVER_RETURNS: u16 = 0x100;

pub(super) struct Stack {
    pub tree: Tree,
    /// CPU cycles, wound back after each interrupt so that no call's length includes one.
    pub clock: u64,
    /// Never empty.
    activations: Vec<Activation>,
}

impl Stack {
    pub fn new(tree: Tree, routine: u16) -> Self {
        let mut stack = Self {
            tree,
            clock: 0,
            activations: Vec::new(),
        };
        stack.restart(routine);
        stack
    }

    /// Makes `routine` the outermost one.
    pub fn restart(&mut self, routine: u16) {
        self.activations.clear();
        let node = self.tree.root(Context::Main, routine);
        self.push(node, Entered::Call, NEVER_RETURNS);
    }

    #[inline]
    fn top(&self) -> &Activation {
        &self.activations[self.activations.len() - 1]
    }

    #[inline]
    pub fn node(&self) -> NodeId {
        self.top().node
    }

    #[inline]
    pub fn routine(&self) -> u16 {
        self.tree.nodes[self.node()].routine
    }

    /// Whether no call or interrupt that we saw is in progress.
    pub fn is_outermost(&self) -> bool {
        self.top().callers_sp == NEVER_RETURNS
    }

    /// A JSR made with the stack pointer at `sp`.
    #[inline]
    pub fn call(&mut self, routine: u16, sp: u8) {
        self.unwind(sp);
        let node = self.tree.child(self.node(), routine);
        self.push(node, Entered::Call, sp.into());
    }

    /// An interrupt taken with the stack pointer at `sp`.
    pub fn interrupt(&mut self, context: Context, handler: u16, sp: u8) {
        // A handler that never returns, and so lets the stack wrap, must not pile up here.
        if self.activations.len() > usize::from(NEVER_RETURNS) {
            self.unwind(sp);
        }
        let node = self.tree.root(context, handler);
        self.push(node, Entered::Interrupt, sp.into());
    }

    /// A tail call. Jumping back to a routine earlier in a chain of them is a loop, which ends the
    /// later ones. Says whether it was a new call.
    pub fn jump(&mut self, routine: u16) -> bool {
        let chain_start = self
            .activations
            .iter()
            .rposition(|call| call.entered != Entered::Jump);
        let chain = &self.activations[chain_start.unwrap_or(0)..];
        let depth = chain
            .iter()
            .rev()
            .position(|call| self.tree.nodes[call.node].routine == routine);
        match depth {
            Some(depth) => (0..depth).for_each(|_| self.pop()),
            None => {
                let node = self.tree.child(self.node(), routine);
                self.push(node, Entered::Jump, self.top().callers_sp);
            }
        }
        depth.is_none()
    }

    /// Ends the calls whose return addresses are off the stack. Says whether there were any.
    #[inline]
    pub fn unwind(&mut self, sp: u8) -> bool {
        let depth = self.activations.len();
        while self.top().callers_sp <= sp.into() {
            self.pop();
        }
        self.activations.len() < depth
    }

    /// Like `unwind`, for an RTI. The interrupted routine may be holding its return address in
    /// registers, so it is left running.
    pub fn end_interrupt(&mut self, sp: u8) -> bool {
        let ended = self
            .activations
            .iter()
            .rev()
            .take_while(|call| call.callers_sp <= sp.into());
        let interrupts = ended
            .enumerate()
            .filter(|(_, call)| call.entered == Entered::Interrupt);
        let Some((outermost, _)) = interrupts.last() else {
            return self.unwind(sp);
        };
        (0..=outermost).for_each(|_| self.pop());
        true
    }

    #[inline]
    fn push(&mut self, node: NodeId, entered: Entered, callers_sp: u16) {
        self.activations.push(Activation {
            node,
            entered,
            callers_sp,
            clock_at_entry: self.clock,
        });
    }

    #[inline]
    fn pop(&mut self) {
        let &Activation {
            node,
            entered,
            clock_at_entry,
            ..
        } = self.top();
        self.activations.pop();
        let cycles = self.clock - clock_at_entry;
        let (least, most) = self.tree.nodes[node]
            .extremes
            .get_or_insert((cycles, cycles));
        (*least, *most) = (cycles.min(*least), cycles.max(*most));
        if entered == Entered::Interrupt {
            self.clock = clock_at_entry;
        }
    }
}
