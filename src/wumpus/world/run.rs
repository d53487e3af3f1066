//! A run as data.

use super::cave::Cave;
use super::game::Game;
use super::setting::{Rules, Setting};
use super::step::{Action, Outcome, Percepts, Robot, Transition};

/// Everything that happened in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    setting: Setting,
    opening: Robot,
    opening_percepts: Percepts,
    steps: Vec<Transition>,
}

impl Run {
    /// Before any step is taken.
    pub(crate) fn new(cave: &Cave) -> Self {
        let game = Game::new(cave);
        Self {
            setting: cave.setting(),
            opening: game.robot(),
            opening_percepts: game.percepts(cave.start()),
            steps: Vec::new(),
        }
    }

    /// Plays `actions` for as long as they are allowed.
    pub(crate) fn replay(cave: &Cave, actions: &[Action]) -> Self {
        let mut game = Game::new(cave);
        let steps = actions.iter().map_while(|&action| game.act(action).ok()).collect();
        Self { steps, ..Self::new(cave) }
    }

    /// What the robot did. Giving up is an outcome, and is not listed.
    pub fn actions(&self) -> Vec<Action> {
        let actions = self.steps.iter().map(|step| step.action);
        actions.filter(|&action| action != Action::GiveUp).collect()
    }

    /// How it ended. An agent's run always has an end.
    pub fn outcome(&self) -> Option<Outcome> {
        self.robot().outcome
    }

    /// The score, under rules that keep one.
    pub fn score(&self) -> Option<i32> {
        (self.setting.rules() == Rules::Textbook).then(|| self.robot().score)
    }

    pub(crate) fn push(&mut self, step: Transition) {
        self.steps.push(step);
    }

    pub(crate) fn setting(&self) -> Setting {
        self.setting
    }

    pub(crate) fn opening_percepts(&self) -> Percepts {
        self.opening_percepts
    }

    pub(crate) fn steps(&self) -> &[Transition] {
        &self.steps
    }

    /// The robot after the last step.
    pub(crate) fn robot(&self) -> Robot {
        self.robot_after(self.steps.len())
    }

    pub(crate) fn robot_after(&self, steps: usize) -> Robot {
        self.steps[..steps.min(self.steps.len())].last().map_or(self.opening, |step| step.robot)
    }

    pub(crate) fn queries(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.action, Action::Query(_))).count()
    }

    /// Which step spent the arrow.
    pub(crate) fn shot(&self) -> Option<usize> {
        self.steps.iter().position(|step| step.action.is_shot())
    }
}
