//! Following a run an instruction at a time, and charging each to its routine and its frame.

use super::Options;
use super::code_map::{CodeMap, Kind, Role};
use super::frames::{Frames, Span};
use super::stack::Stack;
use super::tree::{Context, NodeId, Tally, Tree};
use crate::Executed;
use crate::run::opcode::{
    BRK, JMP, JMP_INDIRECT, JSR, RTI, RTS, TXS, crossed_page, moves_between_routines,
};
use c64::{Machine, Registers, Step};
use formats::Labels;

/// All that is known of the run so far.
pub(super) struct Run<'a> {
    pub map: CodeMap<'a>,
    pub stack: Stack,
    pub frames: Frames,
    tick: Option<u16>,
    /// The beam's distance from the top of the screen when the profile began, in cycles.
    pub beam_at_start: u64,
    /// Cycles since the profile began.
    pub now: u64,
    /// The kind of instruction that would change nothing but the counts.
    expected: Kind,
    /// The stack pointer of the polling loop that is going round.
    spinning_at: Option<u8>,
    /// What has run since the routine last changed, or waiting began or ended.
    current: Current,
}

struct Current {
    node: NodeId,
    routine: u16,
    in_idle_routine: bool,
    is_waiting: bool,
    frame_due: u64,
    since: u64,
    tally: Tally,
}

impl<'a> Run<'a> {
    #[cold]
    pub fn new(labels: &'a Labels, options: &Options, machine: &Machine) -> Self {
        let (model, raster) = (machine.model(), machine.raster());
        let map = CodeMap::new(labels, machine, options.program.clone());
        let routine = map.routine_around(machine.registers().pc);
        let stack = Stack::new(Tree::new(options.idle.clone()), routine);
        let frames = Frames::new(model.cycles_per_frame(), options);
        let current = Current {
            node: stack.node(),
            routine,
            in_idle_routine: options.idle.contains(&routine),
            is_waiting: false,
            frame_due: frames.due(false),
            since: 0,
            tally: Tally {
                calls: 1,
                ..Tally::default()
            },
        };
        let beam_at_start =
            u64::from(raster.line) * model.cycles_per_line() + u64::from(raster.cycle);
        Self {
            map,
            stack,
            frames,
            tick: options.tick,
            beam_at_start,
            now: 0,
            expected: Kind::Nothing,
            spinning_at: None,
            current,
        }
    }

    /// Nearly every instruction is more of the same, and only needs counting.
    #[inline(always)]
    pub fn step(&mut self, executed: &Executed, machine: &Machine) {
        let site = self.map.site(executed.before.pc);
        let is_more_of_the_same = site.kind == self.expected
            && executed.step == Step::Instruction
            && executed.stolen == 0
            && !moves_between_routines(executed.opcode)
            && self.now < self.current.frame_due;
        if !is_more_of_the_same {
            return self.step_with_care(*executed, machine);
        }
        self.now += u64::from(executed.cycles);
        self.count(executed);
        self.arrive(executed.opcode, machine.registers().pc);
    }

    #[inline(never)]
    fn step_with_care(&mut self, executed: Executed, machine: &Machine) {
        let Executed { before, opcode, .. } = executed;
        let next = machine.registers().pc;
        match executed.step {
            Step::Irq => return self.interrupt(Context::Irq, &executed, next),
            Step::Nmi => return self.interrupt(Context::Nmi, &executed, next),
            Step::Instruction | Step::Jammed => {}
        }
        if self.map.site(before.pc).count == 0 {
            self.map.meet(machine, before.pc, opcode, self.tick);
        }
        if self.tick == Some(before.pc) {
            self.settle();
            self.frames.tick(self.now);
        }
        self.count(&executed);
        let polls = self.map.site(before.pc).kind == Kind::Polling;
        let in_wait_loop = self.is_spinning(polls, before, next);

        match opcode {
            BRK => return self.interrupt(Context::Brk, &executed, next),
            // A JSR is charged to the routine that it calls, as `call` counts it.
            JSR => {
                self.settle();
                self.map.mark(next, Role::Entry);
                self.stack.call(next, before.sp);
                self.follow_stack(true);
                self.charge(&executed, false);
            }
            _ => {
                self.charge(&executed, in_wait_loop);
                if moves_between_routines(opcode) {
                    self.transfer(opcode, machine);
                }
                self.arrive(opcode, next);
            }
        }
        let is_settled = opcode != RTI
            && self.current.is_waiting == (in_wait_loop || self.current.in_idle_routine);
        self.expected = match (polls, in_wait_loop) {
            (false, _) if is_settled => Kind::Plain,
            (true, true) if is_settled => Kind::Polling,
            _ => Kind::Nothing,
        };
    }

    #[inline(always)]
    fn count(&mut self, executed: &Executed) {
        let site = self.map.site(executed.before.pc);
        site.count += 1;
        site.cycles += u64::from(executed.cycles);
        if crossed_page(executed.opcode, executed.cycles) {
            site.page_crossings += 1;
            self.current.tally.page_crossings += 1;
        }
    }

    /// Treats reaching another routine, other than by a call, as a tail call.
    #[inline(always)]
    fn arrive(&mut self, opcode: u8, next: u16) {
        let role = self.map.site(next).role;
        if role != Role::Inside
            && (role == Role::Entry || opcode == JMP)
            && next != self.current.routine
        {
            self.jump(next);
        }
    }

    /// A polling loop waits only once it goes round: reading a port until it is steady is work.
    #[inline]
    fn is_spinning(&mut self, polls: bool, before: Registers, next: u16) -> bool {
        if !polls {
            // An interrupt, which runs lower on the stack, does not end the wait.
            self.spinning_at.take_if(|&mut sp| before.sp >= sp);
        } else if next <= before.pc {
            self.spinning_at = Some(before.sp);
        }
        polls && self.spinning_at == Some(before.sp)
    }

    fn interrupt(&mut self, context: Context, executed: &Executed, handler: u16) {
        self.settle();
        self.expected = Kind::Nothing;
        self.stack.interrupt(context, handler, executed.before.sp);
        self.follow_stack(true);
        self.charge(executed, false);
    }

    /// Follows an instruction that takes its destination from the stack or from memory.
    fn transfer(&mut self, opcode: u8, machine: &Machine) {
        self.settle();
        let now = machine.registers();
        let returned = match opcode {
            RTI => self.stack.end_interrupt(now.sp),
            JMP_INDIRECT => false,
            _ => self.stack.unwind(now.sp),
        };
        if returned {
            return self.follow_stack(false);
        }
        let follows_a_call = opcode == RTS && machine.peek(now.pc.wrapping_sub(3)) == JSR;
        if (follows_a_call || opcode == RTI) && self.stack.is_outermost() {
            // The profile began inside a call, and this is the caller.
            self.stack.restart(self.map.routine_around(now.pc));
            self.follow_stack(true);
        } else if opcode != TXS
            && !follows_a_call
            && self
                .map
                .labels
                .at(now.pc)
                .is_none_or(|label| !label.is_local())
            && now.pc != self.current.routine
        {
            self.jump(now.pc);
        }
    }

    #[inline(never)]
    fn jump(&mut self, routine: u16) {
        self.settle();
        self.expected = Kind::Nothing;
        let is_call = self.stack.jump(routine);
        self.follow_stack(is_call);
    }

    /// Makes the routine on top of the stack the one that is charged.
    #[inline]
    fn follow_stack(&mut self, is_call: bool) {
        self.current.node = self.stack.node();
        self.current.routine = self.stack.routine();
        self.current.in_idle_routine = self.stack.tree.nodes[self.current.node].is_idle;
        self.current.tally.calls = is_call.into();
    }

    #[inline]
    fn charge(&mut self, executed: &Executed, in_wait_loop: bool) {
        let is_waiting = in_wait_loop || self.current.in_idle_routine;
        if is_waiting != self.current.is_waiting || self.now >= self.current.frame_due {
            self.turn(is_waiting);
        }
        self.now += u64::from(executed.cycles);
        if executed.stolen > 0 {
            self.steal(executed.stolen.into());
        }
    }

    /// Starts or stops waiting, or ends a frame.
    #[cold]
    fn turn(&mut self, is_waiting: bool) {
        self.settle();
        if is_waiting {
            self.frames.wait(self.now);
        }
        self.frames.end_if_due(self.now, is_waiting);
        self.current.is_waiting = is_waiting;
        self.current.frame_due = self.frames.due(is_waiting);
    }

    #[cold]
    fn steal(&mut self, length: u64) {
        self.current.tally.stolen += length;
        self.settle();
        if !self.current.is_waiting {
            self.frames.add_span(Span {
                start: self.now,
                length,
                node: None,
            });
        }
        self.now += length;
        self.current.since = self.now;
    }

    /// Books what has run since the last time. The stack may change only just after this.
    #[inline]
    pub fn settle(&mut self) {
        let Current {
            node,
            since,
            is_waiting,
            ..
        } = self.current;
        let mut tally = std::mem::take(&mut self.current.tally);
        tally.cycles = self.now - since;
        self.stack.clock += tally.cycles;
        if is_waiting {
            (tally.waiting, tally.stolen_waiting) = (tally.cycles, tally.stolen);
        } else {
            self.frames.add_span(Span {
                start: since,
                length: self.now - since,
                node: Some(node),
            });
        }
        self.stack.tree.nodes[node].total += tally;
        self.frames.add(node, tally);
        self.current.since = self.now;
    }
}
