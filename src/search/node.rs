//! One way of reaching a state, and what became of it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub state: usize,
    pub parent: Option<usize>,
    pub g: u64,
    pub depth: u32,
    /// The step that generated it.
    pub born: usize,
    pub fate: Fate,
}

/// Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Waiting,
    Taken(usize),
    /// A better node for its state took its place in the frontier.
    Replaced(usize),
    /// It never joined the frontier.
    Dropped(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    PastLimit,
    /// By this node.
    Reached(usize),
    PastBound,
}
