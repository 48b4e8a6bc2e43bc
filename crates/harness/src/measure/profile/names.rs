//! What the report calls routines and places.

use super::code_map::CodeMap;
use super::tree::Node;
use crate::Instruction;
use crate::run::call_stack::Entered;
use formats::Labels;
use std::borrow::Cow;

pub(super) struct Names<'a> {
    map: &'a CodeMap<'a>,
    ram: &'a [u8; 0x1_0000],
    /// The program's labels, and those of the KERNAL's code that has run.
    pub labels: Cow<'a, Labels>,
}

impl<'a> Names<'a> {
    pub fn new(map: &'a CodeMap<'a>, ram: &'a [u8; 0x1_0000]) -> Self {
        let mut labels = Cow::Borrowed(map.labels);
        if !map.kernal_labels.is_empty() {
            let kernal = map.kernal_labels.iter().cloned().collect();
            labels = Cow::Owned(labels.into_owned().joined(kernal));
        }
        Self { map, ram, labels }
    }

    /// `draw` or `draw+3`, but only an address if another routine starts between the two.
    pub fn place(&self, address: u16) -> String {
        let before = self.labels.before(address);
        // Where labels have scopes, a routine without one is local to the one before.
        let is_unrelated = self.labels.at(address).is_none()
            && self.labels.outside_scopes().is_empty()
            && before.is_some_and(|label| {
                let mut between = self.map.routines.range(label.value + 1..=address);
                between.any(|&routine| !self.runs_into(label.value, routine))
            });
        if is_unrelated {
            format!("${address:04x}")
        } else {
            self.labels.describe(address)
        }
    }

    /// Whether the code at `start` goes straight on to `end`, which is then a second way into it.
    fn runs_into(&self, start: u16, end: u16) -> bool {
        let mut address = start;
        while (start..end).contains(&address) {
            let ran = self.map.executed.get(&address).copied();
            let instruction = ran.unwrap_or_else(|| Instruction::in_ram(self.ram, address));
            if instruction.opcode().ends_block() {
                return false;
            }
            address = instruction.end();
        }
        address == end
    }

    /// The label, with the address where an option would not take the label alone.
    pub fn routine(&self, address: u16) -> String {
        match self.labels.name_at(address) {
            Some(name) if self.map.labels.resolve(name) == Ok(address) => name.to_owned(),
            Some(name) => format!("{name} (${address:04x})"),
            None => self.place(address),
        }
    }
}

/// What goes before a routine's name in the call tree.
pub(super) fn prefix(node: &Node) -> &'static str {
    match node.context {
        _ if node.is_folded => "[folded] ",
        _ if node.parent.is_some() => "",
        Entered::Irq => "[irq] ",
        Entered::Nmi => "[nmi] ",
        Entered::Brk => "[brk] ",
        Entered::Stack => "[stack] ",
        Entered::Start | Entered::Call | Entered::Jump => "",
    }
}
