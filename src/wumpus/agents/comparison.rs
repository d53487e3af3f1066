//! Where two agents' runs in one cave part ways.

use crate::wumpus::reasoning::{Inference, Knowledge, Status};
use crate::wumpus::world::{Action, Run, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    None,
    /// The first run also queries the start, at this index. That teaches it nothing.
    QueriesStart(usize),
    /// The index in each run of the first step that differs in any other way.
    Parting([usize; 2]),
}

pub(crate) fn difference(first: &Run, second: &Run) -> Difference {
    let start_query = Action::Query(first.setting().start());
    let others = |run: &Run| -> Vec<(usize, Action)> {
        let actions = run.steps().iter().map(|step| step.action).enumerate();
        actions.filter(|&(_, action)| action != start_query).collect()
    };
    let mut pairs = others(first).into_iter().zip(others(second));
    if let Some(((a, _), (b, _))) = pairs.find(|((_, a), (_, b))| a != b) {
        return Difference::Parting([a, b]);
    }
    let extra = first.steps().iter().position(|step| step.action == start_query);
    extra.map_or(Difference::None, Difference::QueriesStart)
}

/// A shot that was taken while complete logic had a safe square to go to.
pub(crate) struct NeedlessShot {
    pub index: usize,
    pub safe: Square,
    pub before: Knowledge,
}

pub(crate) fn needless_shot(run: &Run) -> Option<NeedlessShot> {
    let index = run.shot()?;
    let before = Knowledge::after(run, index);
    let aimed_at = run.steps()[index].action.square();
    let safe = aimed_at
        .filter(|&square| before.status(square) == Status::Safe)
        .or(before.unexplored(Inference::Complete).first())?;
    Some(NeedlessShot { index, safe, before })
}
