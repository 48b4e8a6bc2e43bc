//! What the entrants are asked, and what happens to the well in between.

use super::board::{Board, Placement};
use super::shape::ShapeSet;

/// A question and its right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// Where the shape would go.
    pub placement: Placement,
    /// Whether it overlaps there.
    pub hit: bool,
}

/// One step of a [`Workload`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The table of shapes is filled with these.
    Shapes(ShapeSet),
    /// A game starts on this board.
    Board(Box<Board>),
    /// `overlaps` is called.
    Query(Query),
    /// A piece locks at a free position, and the rows that it completes clear.
    Lock(Placement),
}

/// Games as an overlap routine sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workload {
    /// Where it came from, for a heading.
    pub name: String,
    /// In order.
    pub events: Vec<Event>,
}

impl Workload {
    /// The number of queries.
    pub fn queries(&self) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, Event::Query(_)))
            .count()
    }

    /// The number of locks.
    pub fn locks(&self) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, Event::Lock(_)))
            .count()
    }

    /// The name and the size, in a line.
    pub fn summary(&self) -> String {
        let count = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let queries = count(self.queries(), "query", "queries");
        let locks = count(self.locks(), "lock", "locks");
        format!("{queries} and {locks} from {}", self.name)
    }
}
