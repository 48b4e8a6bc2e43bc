//! One label, and the limits on a file of them.

use crate::{Error, Result, printable};

pub(super) const FILE_LIMIT: usize = 64 << 20;
const MOST_LABELS: usize = 1_000_000;
/// Deeper than any real program nests, so that a scope that is its own parent is caught.
pub(super) const DEEPEST_SCOPE: usize = 64;
pub(super) const SCOPE_MARKS: [char; 2] = [':', '.'];

/// One name and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The name with its scopes, such as `draw::loop`.
    pub name: String,
    /// The address or constant.
    pub value: u16,
    /// What the file says of it.
    pub kind: LabelKind,
}

/// What a [`Label`] stands for, in order of preference when several share a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelKind {
    /// A place in memory, as far as the file tells.
    Address,
    /// A number, which may only happen to equal an address.
    Constant,
}

impl Label {
    /// The same with any control characters spelled out, so that its name is safe to print.
    pub(super) fn printable(mut self) -> Self {
        if self.name.contains(char::is_control) {
            self.name = printable(&self.name);
        }
        self
    }

    /// Whether it is inside a scope.
    pub fn is_scoped(&self) -> bool {
        self.name.contains(SCOPE_MARKS)
    }

    /// Whether it is inside a scope, or marked as local by its spelling.
    pub fn is_local(&self) -> bool {
        self.is_scoped() || self.name.starts_with('@')
    }

    /// Linkers define many `__NAMES__` of their own.
    pub(super) fn is_from_linker(&self) -> bool {
        self.name.starts_with("__") && self.name.ends_with("__")
    }

    /// Lower is a better name for the address. The end of one thing is the start of the next.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (
            self.kind,
            self.name.starts_with("__"),
            self.name.ends_with("_end"),
            self.is_local(),
            self.name.contains('@'),
        )
    }
}

/// The labels read so far. Each repeats its scopes' names, so together they could outgrow their
/// file many times over.
#[derive(Default)]
pub(super) struct Collected {
    pub labels: Vec<Label>,
    name_bytes: usize,
}

impl Collected {
    pub fn push(&mut self, label: Label) -> Result<()> {
        self.name_bytes += label.name.len();
        if self.labels.len() == MOST_LABELS || self.name_bytes > FILE_LIMIT {
            return Err(Error::new(format!(
                "too many labels: the limit is {MOST_LABELS}, with {FILE_LIMIT} bytes of names"
            )));
        }
        self.labels.push(label);
        Ok(())
    }
}
