//! What the profiler knows of each address: where routines begin, which loops only wait, and how
//! often each instruction ran.

use crate::Instruction;
use crate::run::boot::kernal_name;
use crate::run::opcode::{JMP, JSR, is_branch};
use c64::Machine;
use formats::{Label, LabelKind, Labels};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

const LONGEST_WAIT_LOOP: u16 = 24;
/// How far before an address the routine that holds it may begin.
const LONGEST_ROUTINE: u16 = 1024;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    #[default]
    Inside,
    /// A routine for a JMP, but not for a branch or for code that runs into it.
    JumpTarget,
    /// A routine however it is reached, because something calls it.
    Entry,
}

/// How much attention an instruction needs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// It has not run yet, or it ends each frame.
    #[default]
    Special,
    Plain,
    /// It is in a loop that only polls.
    Polling,
    /// No instruction's kind.
    Nothing,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    pub count: u64,
    pub cycles: u64,
    pub page_crossings: u64,
    pub role: Role,
    pub kind: Kind,
}

pub(super) struct CodeMap<'a> {
    pub labels: &'a Labels,
    /// For the KERNAL's code that has run and that `labels` does not name.
    kernal_labels: Vec<Label>,
    pub sites: Box<[Site; 0x1_0000]>,
    /// Each instruction as it was when it first ran.
    pub executed: BTreeMap<u16, Instruction>,
    routines: BTreeSet<u16>,
}

impl<'a> CodeMap<'a> {
    /// Finds the routines that the labels and the JSRs in `program` give away before it runs.
    pub fn new(
        labels: &'a Labels,
        machine: &Machine,
        program: Option<RangeInclusive<u16>>,
    ) -> Self {
        let sites = vec![Site::default(); 0x1_0000]
            .into_boxed_slice()
            .try_into();
        let Ok(sites) = sites else {
            unreachable!("there is a site for each address")
        };
        let mut map = Self {
            labels,
            kernal_labels: Vec::new(),
            sites,
            executed: BTreeMap::new(),
            routines: BTreeSet::new(),
        };

        // Where loops' labels are scoped, the rest are routines.
        if labels.iter().any(|label| label.is_scoped()) {
            let outer = labels
                .iter()
                .filter(|label| label.kind == LabelKind::Address && !label.is_local());
            outer.for_each(|label| map.mark(label.value, Role::JumpTarget));
        }
        for address in program.clone().into_iter().flatten() {
            let instruction = Instruction::in_ram(machine, address);
            if let Some(target) = instruction
                .address_operand()
                .filter(|_| instruction.opcode() == JSR)
                && program
                    .as_ref()
                    .is_some_and(|program| program.contains(&target))
                && map.has_outer_label(target)
            {
                map.mark(target, Role::Entry);
            }
        }
        map
    }

    #[inline]
    pub fn site(&mut self, address: u16) -> &mut Site {
        &mut self.sites[usize::from(address)]
    }

    #[inline]
    pub fn mark(&mut self, address: u16, role: Role) {
        if self.site(address).role < role {
            self.site(address).role = role;
            self.routines.insert(address);
        }
    }

    pub fn is_routine(&self, address: u16) -> bool {
        self.routines.contains(&address)
    }

    pub fn has_outer_label(&self, address: u16) -> bool {
        self.labels
            .at(address)
            .is_some_and(|label| !label.is_local())
    }

    /// The start of the routine that seems to hold `address`.
    pub fn routine_around(&self, address: u16) -> u16 {
        if self.has_outer_label(address) {
            return address;
        }
        let mut before = self
            .routines
            .range(address.saturating_sub(LONGEST_ROUTINE)..=address);
        before.next_back().copied().unwrap_or(address)
    }

    /// The labels for the report: the program's, and those of the KERNAL's code that has run.
    pub fn names(&self) -> Cow<'a, Labels> {
        if self.kernal_labels.is_empty() {
            return Cow::Borrowed(self.labels);
        }
        let all = self.labels.iter().chain(&self.kernal_labels);
        Cow::Owned(all.cloned().collect())
    }

    /// Learns from an instruction that has just run for the first time.
    #[cold]
    pub fn meet(&mut self, machine: &Machine, address: u16, opcode: u8, tick: Option<u16>) {
        // It may have banked a ROM in over itself.
        let mut instruction = Instruction::at(machine, address);
        if instruction.opcode() != opcode {
            instruction = Instruction::in_ram(machine, address);
        }
        if tick != Some(address) && self.site(address).kind == Kind::Special {
            self.site(address).kind = Kind::Plain;
        }
        self.executed.insert(address, instruction);
        if let (Some(name), None) = (kernal_name(machine, address), self.labels.at(address)) {
            self.kernal_labels.push(Label {
                name: name.to_owned(),
                value: address,
                kind: LabelKind::Address,
            });
        }
        let target = instruction
            .address_operand()
            .filter(|_| opcode == JMP || is_branch(opcode));
        let Some(target) = target else { return };

        if target <= address
            && address - target <= LONGEST_WAIT_LOOP
            && only_polls(machine, target, address)
        {
            for inside in (target..=address).filter(|&inside| tick != Some(inside)) {
                self.site(inside).kind = Kind::Polling;
            }
        }
        // A jump over the start of a routine cannot be within one.
        let mut passed = self
            .routines
            .range(address.min(target)..=address.max(target));
        let leaves_routine = passed.any(|&routine| routine > address.min(target));
        if opcode == JMP && leaves_routine && self.has_outer_label(target) {
            self.mark(target, Role::JumpTarget);
        }
    }
}

/// Whether the code from `start` up to `end` only tests or copies fixed addresses. A loop of
/// that kind can be ended only from outside, by a chip or an interrupt.
fn only_polls(machine: &Machine, start: u16, end: u16) -> bool {
    let mut address = start;
    let (mut a_is_fresh, mut computes, mut stores) = (false, false, false);
    while address < end {
        let instruction = Instruction::at(machine, address);
        let mnemonic = instruction.mnemonic();
        let is_harmless = match mnemonic.as_str() {
            "lda" | "ldx" | "ldy" | "sta" | "stx" | "sty" => instruction.is_direct(),
            "cmp" | "cpx" | "cpy" | "bit" | "nop" | "and" | "ora" | "cli" | "sei" => true,
            "eor" => a_is_fresh,
            "asl" | "lsr" => a_is_fresh && instruction.length() == 1,
            _ => is_branch(instruction.opcode()),
        };
        if !is_harmless {
            return false;
        }
        a_is_fresh |= mnemonic == "lda";
        computes |= matches!(mnemonic.as_str(), "eor" | "asl" | "lsr");
        stores |= mnemonic.starts_with("st");
        address = address.saturating_add(instruction.length());
    }
    address == end && !(computes && stores)
}
