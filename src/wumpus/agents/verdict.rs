//! What it takes to get a cave's gold.

use strum::{IntoStaticStr, VariantArray};

use super::agent::Agent;
use super::play::{Playthrough, play};
use crate::work::Work;
use crate::wumpus::world::{Cave, Outcome, Rules, Squares};

/// What it takes to get the gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// [`Agent::Logic`] gets it without shooting.
    Safe,
    /// [`Agent::Logic`] gets it, and shoots.
    Arrow,
    /// [`Agent::Logic`] gives up, but someone who knew the cave could get it.
    Guess,
    /// Nobody could.
    Impossible,
}

impl Verdict {
    pub(crate) async fn of(cave: &Cave, work: &Work) -> Self {
        match play(cave, Agent::Logic, work).await {
            Ok(Playthrough { run, .. }) if run.outcome() == Some(Outcome::Gold) => {
                if run.shot().is_some() { Self::Arrow } else { Self::Safe }
            }
            _ if attainable(cave).has(cave.gold()) => Self::Guess,
            _ => Self::Impossible,
        }
    }
}

/// The squares that someone who knew the cave could stand on. The wumpus can always be shot first.
pub(super) fn attainable(cave: &Cave) -> Squares {
    let floor = Squares::all(cave.setting().size()) - *cave.pit_set();
    if cave.rules() == Rules::Exercise {
        return floor;
    }
    let mut reached = Squares::only(cave.start());
    loop {
        let wider = reached | (reached.spread() & floor);
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}
