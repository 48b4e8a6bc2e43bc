//! Finding the code that a run left out.
//!
//! A program does not say which bytes are code. Here, code is what the instructions that ran could
//! have gone on to, what a debug file gives as an instruction, and what stands at a label and reads
//! as a whole routine of documented instructions. It is looked for in the RAM as the run left it,
//! so code that was copied, unpacked or loaded is found where it would have run.

use super::code_map::{Bank, CodeMap};
use super::tree::Tree;
use crate::Instruction;
use c64::{Machine, Mnemonic};
use formats::LabelKind;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// A routine ends a block within this many instructions, or is taken for data.
const LONGEST_BLOCK: usize = 512;
/// Outside the program's file, a label is code only this near to other code. Elsewhere it is more
/// likely to be a variable, or a ROM's routine that the program has a name for.
const NEAR_CODE: u16 = 0x1000;
/// A routine that reads the same for this many bytes as one that ran elsewhere is where that one
/// was copied from.
const SHORTEST_COPY: usize = 12;

pub(super) fn find(
    map: &CodeMap,
    tree: &Tree,
    machine: &Machine,
    program: &RangeInclusive<u16>,
) -> BTreeMap<u16, Instruction> {
    let ram = machine.ram();
    let mut search = Search {
        ram,
        unclaimed: (0..=u16::MAX)
            .map(|address| map.site_of(address).bank == Bank::Ram)
            .collect(),
        data: BTreeSet::new(),
        has_inline_data: (tree.nodes.iter().filter(|node| node.has_inline_data))
            .map(|node| node.routine)
            .collect(),
        ahead: Vec::new(),
        found: BTreeMap::new(),
    };
    for address in map.labels.source().data().flatten() {
        search.unclaimed[usize::from(address)] = false;
    }
    let in_ram = map.executed.values();
    let in_ram: Vec<_> = in_ram
        .filter(|ran| map.site_of(ran.address()).bank == Bank::Ram)
        .collect();
    in_ram.iter().for_each(|ran| search.claim(ran));
    search.follow();

    for bytes in map.labels.source().instructions() {
        let instruction = search.plausible(*bytes.start());
        if let Some(instruction) = instruction.filter(|it| usize::from(it.size()) == bytes.len()) {
            search.add(instruction);
        }
    }
    search.follow();

    let bytes_at = |address: u16| ram[address.into()..].first_chunk::<SHORTEST_COPY>();
    let copies = in_ram.iter().map(|ran| ran.address());
    let copies = copies.filter(|address| !program.contains(address));
    let copies: BTreeSet<_> = copies.filter_map(bytes_at).collect();
    let is_near_code = |start: u16| {
        let near = start.saturating_sub(NEAR_CODE)..=start.saturating_add(NEAR_CODE);
        let mut ran = map.executed.range(near).map(|(&address, _)| address);
        ran.any(|address| !program.contains(&address) && map.site_of(address).bank == Bank::Ram)
    };
    let labels = map.labels.iter();
    let labels = labels.filter(|label| label.kind == LabelKind::Address && !label.is_local());
    for start in labels.map(|label| label.value).collect::<BTreeSet<_>>() {
        if !search.data.contains(&start)
            && search.reads_as_routine(start)
            && (program.contains(&start) || is_near_code(start))
            && bytes_at(start).is_none_or(|bytes| !copies.contains(bytes))
        {
            search.ahead.push(start);
            search.follow();
        }
    }
    search.found
}

struct Search<'a> {
    ram: &'a [u8; 0x1_0000],
    /// By address: not known to be data, ROM or part of an instruction.
    unclaimed: Vec<bool>,
    /// Addresses that instructions read or write.
    data: BTreeSet<u16>,
    /// The routines whose JSRs have data after them.
    has_inline_data: BTreeSet<u16>,
    ahead: Vec<u16>,
    found: BTreeMap<u16, Instruction>,
}

impl Search<'_> {
    fn claim(&mut self, instruction: &Instruction) {
        instruction
            .addresses()
            .for_each(|address| self.unclaimed[usize::from(address)] = false);
        let target = instruction.target();
        self.ahead.extend(target);
        self.data
            .extend(instruction.operand().filter(|_| target.is_none()));
        let opcode = instruction.opcode();
        let data_follows = opcode.mnemonic == Mnemonic::Jsr
            && target.is_some_and(|routine| self.has_inline_data.contains(&routine));
        if !opcode.ends_block() && !data_follows {
            self.ahead.push(instruction.end());
        }
    }

    fn add(&mut self, instruction: Instruction) {
        self.claim(&instruction);
        self.found.insert(instruction.address(), instruction);
    }

    fn follow(&mut self) {
        while let Some(address) = self.ahead.pop() {
            if let Some(instruction) = self.plausible(address)
                && !self.data.contains(&address)
            {
                self.add(instruction);
            }
        }
    }

    fn plausible(&self, address: u16) -> Option<Instruction> {
        let instruction = Instruction::in_ram(self.ram, address);
        let is_free = instruction
            .addresses()
            .all(|address| self.unclaimed[usize::from(address)]);
        let opcode = instruction.opcode();
        (is_free && opcode.is_documented && opcode.mnemonic != Mnemonic::Brk).then_some(instruction)
    }

    fn reads_as_routine(&self, start: u16) -> bool {
        let block = std::iter::successors(self.plausible(start), |last| self.plausible(last.end()));
        block
            .take(LONGEST_BLOCK)
            .any(|instruction| instruction.opcode().ends_block())
    }
}
