//! Finding the code that a run left out.
//!
//! Nothing says which bytes are code. Here, code is what the instructions that ran could have
//! gone on to, and what stands at a label and reads as a whole routine of documented instructions.

use super::code_map::CodeMap;
use crate::Instruction;
use crate::run::opcode::{BRK, JMP, JSR, ends_block, is_branch};
use c64::Machine;
use formats::LabelKind;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// A routine ends a block within this many instructions, or is taken for data.
const LONGEST_BLOCK: usize = 512;

pub(super) fn find(
    map: &CodeMap,
    machine: &Machine,
    program: &RangeInclusive<u16>,
) -> BTreeMap<u16, Instruction> {
    let mut search = Search {
        machine,
        unclaimed: (0..=u16::MAX)
            .map(|address| program.contains(&address))
            .collect(),
        data: BTreeSet::new(),
        ahead: Vec::new(),
        found: BTreeMap::new(),
    };
    map.executed
        .range(program.clone())
        .for_each(|(_, instruction)| search.claim(instruction));
    search.follow();

    let labels = map
        .labels
        .iter()
        .filter(|label| label.kind == LabelKind::Address && !label.is_local());
    for start in labels.map(|label| label.value).collect::<BTreeSet<_>>() {
        if !search.data.contains(&start) && search.reads_as_routine(start) {
            search.ahead.push(start);
            search.follow();
        }
    }
    search.found
}

struct Search<'a> {
    machine: &'a Machine,
    /// By address: part of the program, and of no known instruction.
    unclaimed: Vec<bool>,
    /// Addresses that instructions read or write.
    data: BTreeSet<u16>,
    ahead: Vec<u16>,
    found: BTreeMap<u16, Instruction>,
}

impl Search<'_> {
    fn claim(&mut self, instruction: &Instruction) {
        instruction
            .addresses()
            .for_each(|address| self.unclaimed[usize::from(address)] = false);
        let opcode = instruction.opcode();
        if matches!(opcode, JMP | JSR) || is_branch(opcode) {
            self.ahead.extend(instruction.address_operand());
        } else {
            self.data.extend(instruction.address_operand());
        }
        if !ends_block(opcode) {
            self.ahead.push(instruction.next());
        }
    }

    fn follow(&mut self) {
        while let Some(address) = self.ahead.pop() {
            if let Some(instruction) = self
                .plausible(address)
                .filter(|_| !self.data.contains(&address))
            {
                self.claim(&instruction);
                self.found.insert(address, instruction);
            }
        }
    }

    fn plausible(&self, address: u16) -> Option<Instruction> {
        let instruction = Instruction::in_ram(self.machine, address);
        let is_free = instruction
            .addresses()
            .all(|address| self.unclaimed[usize::from(address)]);
        (is_free && instruction.is_documented() && instruction.opcode() != BRK)
            .then_some(instruction)
    }

    fn reads_as_routine(&self, start: u16) -> bool {
        let block =
            std::iter::successors(self.plausible(start), |last| self.plausible(last.next()));
        block
            .take(LONGEST_BLOCK)
            .any(|instruction| ends_block(instruction.opcode()))
    }
}
