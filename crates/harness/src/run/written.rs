//! Which addresses have been written before anything could inspect them.

use crate::{Executed, Observer};
use c64::Machine;
use std::collections::BTreeSet;

/// The addresses that a run writes to.
#[derive(Clone, Default)]
pub(crate) struct Written(pub BTreeSet<u16>);

impl Observer for Written {
    fn needs_machine(&self) -> bool {
        false
    }

    fn after(&mut self, executed: &Executed, _: &Machine) {
        let writes = executed
            .accesses()
            .filter(|access| access.written.is_some());
        self.0.extend(writes.map(|access| access.address));
    }
}
