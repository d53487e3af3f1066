//! Judging a game that is being played.

use super::referee::{Advice, Referee};
use super::remark::Remark;
use crate::wumpus::world::Run;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// One for each step.
    pub remarks: Vec<Option<Remark>>,
    /// There is none once the game is over.
    pub advice: Option<Advice>,
}

impl Review {
    pub(crate) fn of(run: &Run) -> Self {
        let mut referee = Referee::new(run);
        let remarks = run.steps().iter().map(|step| referee.follow(step)).collect();
        Self { remarks, advice: run.outcome().is_none().then(|| referee.advice()) }
    }

    pub(crate) fn lapses(&self) -> usize {
        self.count(Remark::is_lapse)
    }

    pub(crate) fn count(&self, is_counted: impl Fn(Remark) -> bool) -> usize {
        self.remarks.iter().flatten().filter(|&&remark| is_counted(remark)).count()
    }
}
