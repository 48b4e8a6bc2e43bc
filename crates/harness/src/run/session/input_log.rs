//! The input of a session so far.

use formats::InputEvent;
use std::sync::Arc;

/// A list that shares its past with its clones, so that a snapshot for rewinding copies nothing.
#[derive(Clone, Default)]
pub(super) struct InputLog {
    latest: Option<Arc<Link>>,
}

struct Link {
    event: InputEvent,
    earlier: Option<Arc<Link>>,
}

impl InputLog {
    pub fn push(&mut self, event: InputEvent) {
        self.latest = Some(Arc::new(Link {
            event,
            earlier: self.latest.take(),
        }));
    }

    pub fn is_empty(&self) -> bool {
        self.latest.is_none()
    }

    pub fn events(&self) -> Vec<InputEvent> {
        let links = std::iter::successors(self.latest.as_deref(), |link| link.earlier.as_deref());
        let mut events: Vec<_> = links.map(|link| link.event).collect();
        events.reverse();
        events
    }
}

impl Drop for InputLog {
    /// Dropping link by link keeps a long recording from overflowing the stack.
    fn drop(&mut self) {
        while let Some(link) = self.latest.take().and_then(Arc::into_inner) {
            self.latest = link.earlier;
        }
    }
}
