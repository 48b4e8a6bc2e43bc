//! What the profiler knows of each address: where routines begin, which loops only wait, and how
//! often each instruction ran.

use crate::Instruction;
use crate::measure::stopwatch::ran_in_rom;
use crate::run::boot::{is_builtin, kernal_name};
use crate::run::call_stack::Interest;
use c64::{Executed, Machine, Mnemonic, Mode};
use formats::{Label, LabelKind, Labels};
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
    /// It is in the built-in ROM.
    Builtin,
    /// It is in a loop that only polls.
    Polling,
    /// No instruction's kind.
    Nothing,
}

/// Where an instruction was when it first ran.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bank {
    #[default]
    Ram,
    Rom,
    /// Its cycles are not those of Commodore's.
    BuiltinRom,
}

/// The two counts lie apart, or they would be added as one vector, which a tight loop waits for.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Site {
    pub count: u64,
    pub page_crossings: u64,
    pub cycles: u64,
    /// The opcode that it first ran with, which needs only counting if it takes fewer cycles than
    /// `plain_below`.
    pub opcode: u8,
    pub plain_below: u8,
    pub role: Role,
    pub kind: Kind,
    pub bank: Bank,
}

pub(super) struct CodeMap<'a> {
    pub labels: &'a Labels,
    /// For the KERNAL's code that has run and that `labels` does not name.
    pub kernal_labels: Vec<Label>,
    pub sites: Box<[Site; 0x1_0000]>,
    /// Each instruction as it was when it first ran.
    pub executed: BTreeMap<u16, Instruction>,
    pub routines: BTreeSet<u16>,
    has_builtin_rom: bool,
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
            has_builtin_rom: false,
        };

        for &address in labels.outside_scopes() {
            map.mark(address, Role::JumpTarget);
        }
        for address in program.clone().into_iter().flatten() {
            let instruction = Instruction::in_ram(machine.ram(), address);
            if let Some(target) = instruction
                .target()
                .filter(|_| instruction.opcode().mnemonic == Mnemonic::Jsr)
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

    pub fn site_of(&self, address: u16) -> &Site {
        &self.sites[usize::from(address)]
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

    /// Learns from an instruction that has just run for the first time.
    #[cold]
    pub fn meet(&mut self, executed: &Executed, machine: &Machine, tick: Option<u16>) {
        let (address, instruction) = (executed.before.pc, Instruction::from(executed));
        if ran_in_rom(executed, machine) {
            self.has_builtin_rom |= is_builtin(machine);
            let bank = if self.has_builtin_rom {
                Bank::BuiltinRom
            } else {
                Bank::Rom
            };
            self.site(address).bank = bank;
        }
        if tick != Some(address) && self.site(address).kind == Kind::Special {
            let is_builtin = self.site(address).bank == Bank::BuiltinRom;
            self.site(address).kind = if is_builtin {
                Kind::Builtin
            } else {
                Kind::Plain
            };
        }
        self.site(address).opcode = executed.opcode;
        if !Interest::USUAL.has(executed.opcode) {
            let across_a_page = instruction.opcode().cycles_across_a_page();
            self.site(address).plain_below = across_a_page.unwrap_or(u8::MAX);
        }
        self.executed.insert(address, instruction);
        if let (Some(name), None) = (kernal_name(machine, address), self.labels.at(address)) {
            self.kernal_labels.push(Label {
                name: name.to_owned(),
                value: address,
                kind: LabelKind::Address,
            });
        }
        let mnemonic = instruction.opcode().mnemonic;
        let target = instruction.target().filter(|_| mnemonic != Mnemonic::Jsr);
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
        if mnemonic == Mnemonic::Jmp && leaves_routine && self.has_outer_label(target) {
            self.mark(target, Role::JumpTarget);
        }
    }
}

/// Whether the code from `start` up to `end` only tests or copies fixed addresses. A loop of
/// that kind can be ended only from outside, by a chip or an interrupt.
fn only_polls(machine: &Machine, start: u16, end: u16) -> bool {
    use Mnemonic::*;
    let mut address = start;
    let (mut a_is_fresh, mut computes, mut stores) = (false, false, false);
    while address < end {
        let instruction = Instruction::at(machine, address);
        let c64::Opcode { mnemonic, mode, .. } = instruction.opcode();
        let is_harmless = match mnemonic {
            Lda | Ldx | Ldy | Sta | Stx | Sty => matches!(mode, Mode::Zp | Mode::Abs),
            Cmp | Cpx | Cpy | Bit | Nop | And | Ora | Cli | Sei => true,
            Eor => a_is_fresh,
            Asl | Lsr => a_is_fresh && mode == Mode::Acc,
            _ => mode == Mode::Rel,
        };
        if !is_harmless {
            return false;
        }
        a_is_fresh |= mnemonic == Lda;
        computes |= matches!(mnemonic, Eor | Asl | Lsr);
        stores |= instruction.opcode().writes();
        address = address.saturating_add(instruction.size());
    }
    address == end && !(computes && stores)
}
