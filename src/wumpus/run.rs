//! A run as data, and the verdict on a cave.

use super::agent::{self, Agent, Reason};
use super::cave::{Cave, Rules, Setting};
use super::game::{Action, Game, Outcome, Robot, Step};
use super::knowledge::Knowledge;
use super::squares::Squares;
use crate::words::names;
use crate::work::Work;

/// Everything that happened in one game.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) setting: Setting,
    opening: Robot,
    pub(crate) steps: Vec<Step>,
    /// One for each step, when an agent played.
    pub(crate) reasons: Vec<Reason>,
}

impl Run {
    pub(super) fn new(opening: &Knowledge) -> Self {
        Self {
            setting: opening.setting,
            opening: opening.robot,
            steps: Vec::new(),
            reasons: Vec::new(),
        }
    }

    /// Plays `actions` for as long as they are allowed.
    pub(crate) fn replay(cave: &Cave, actions: &[Action]) -> Self {
        let (mut game, knowledge) = Game::begin(cave);
        Self {
            steps: actions.iter().map_while(|&action| game.act(action).ok()).collect(),
            ..Self::new(&knowledge)
        }
    }

    /// What the robot did. Giving up is an outcome, and is not listed.
    pub fn actions(&self) -> Vec<Action> {
        self.steps
            .iter()
            .map(|step| step.action)
            .filter(|&action| action != Action::GiveUp)
            .collect()
    }

    /// How it ended. An agent's run always has an end.
    pub fn outcome(&self) -> Option<Outcome> {
        self.robot(self.steps.len()).outcome
    }

    /// The score, under rules that keep one.
    pub fn score(&self) -> Option<i32> {
        (self.setting.rules == Rules::Textbook).then(|| self.robot(self.steps.len()).score)
    }

    /// The robot after `steps` steps.
    pub(crate) fn robot(&self, steps: usize) -> Robot {
        self.steps[..steps.min(self.steps.len())].last().map_or(self.opening, |step| step.robot)
    }

    /// Which step spent the arrow.
    pub(crate) fn shot(&self) -> Option<usize> {
        self.steps.iter().position(|step| step.action.is_shot())
    }

    /// What was known after `steps` steps of this run in `cave`.
    pub(crate) fn knowledge(&self, cave: &Cave, steps: usize) -> Knowledge {
        let (_, mut knowledge) = Game::begin(cave);
        self.steps.iter().take(steps).for_each(|step| knowledge.learn(step));
        knowledge
    }
}

/// What it takes to get the gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

names!(Verdict { Safe => "safe", Arrow => "arrow", Guess => "guess", Impossible => "impossible" });

impl Verdict {
    pub(crate) async fn of(cave: &Cave, work: &Work) -> Self {
        match agent::play(cave, Agent::Logic, work).await {
            Ok(run) if run.outcome() == Some(Outcome::Gold) => {
                run.shot().map_or(Self::Safe, |_| Self::Arrow)
            }
            _ if attainable(cave).has(cave.gold) => Self::Guess,
            _ => Self::Impossible,
        }
    }
}

/// The squares that someone who knew the cave could stand on. The wumpus can always be shot first.
pub(super) fn attainable(cave: &Cave) -> Squares {
    let floor = Squares::all(cave.setting.size) - cave.pits;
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
