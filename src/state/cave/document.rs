//! A cave, and the student's game in it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::formats::notebook::Notebook;
use crate::wumpus::world::{Action, Cave, Heading, Rules, Run, Square};

/// A player's own note on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mark {
    Safe,
    Pit,
    Wumpus,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CaveDocument {
    pub cave: Rc<Cave>,
    pub actions: Rc<Vec<Action>>,
    pub marks: Rc<Vec<(Square, Mark)>>,
    pub notebook: Rc<Notebook>,
    /// The last switch of rules left the cave as it was, so the switch back must too.
    pub(in crate::state) stays_upright: bool,
}

impl CaveDocument {
    /// With no game, and the same notebook.
    pub(super) fn afresh(&self, cave: Rc<Cave>) -> Self {
        let notebook = self.notebook.carried(self.cave.setting(), cave.setting()).into();
        Self { cave, notebook, ..Self::default() }
    }

    /// The student's exploration so far.
    pub(crate) fn run(&self) -> Run {
        Run::replay(&self.cave, &self.actions)
    }

    /// The game stays only if no more than the pit chance has changed.
    pub(super) fn with_cave(&self, cave: Cave) -> Self {
        let setting = cave.setting().with_exact_pit_chance(self.cave.setting().pit_chance());
        let is_same_game = cave.with_setting(setting).is_ok_and(|cave| cave == *self.cave);
        let cave = Rc::new(cave);
        let kept = if is_same_game { self.clone() } else { self.afresh(cave.clone()) };
        Self { cave, stays_upright: self.stays_upright, ..kept }
    }

    /// A start in the usual corner moves to the other rules' corner, and the cave is mirrored with
    /// it.
    pub(super) fn with_rules(&self, rules: Rules) -> Result<Self> {
        if rules == self.cave.rules() {
            return Ok(self.clone());
        }
        let mirrors = !self.stays_upright && self.cave.start() == self.cave.setting().usual_start();
        let mut cave = self.cave.with_setting(self.cave.setting().with_rules(rules))?;
        if mirrors {
            cave = cave.mirrored()?;
        }
        Ok(Self { stays_upright: !mirrors && !self.stays_upright, ..self.with_cave(cave) })
    }

    /// The actions that turn the robot to `heading` and take it one square that way.
    pub(super) fn towards(&self, heading: Heading) -> Vec<Action> {
        let facing = self.run().robot().pose.heading;
        let mut actions = match heading {
            _ if heading == facing => vec![],
            _ if heading == facing.right() => vec![Action::Right],
            _ if heading == facing.left() => vec![Action::Left],
            _ => vec![Action::Left, Action::Left],
        };
        actions.push(Action::Forward);
        actions
    }

    pub(super) fn cycle_mark(&mut self, square: Square) {
        let marks = Rc::make_mut(&mut self.marks);
        let next = match marks.iter().find(|&&(at, _)| at == square) {
            None => Some(Mark::Safe),
            Some((_, Mark::Safe)) => Some(Mark::Pit),
            Some((_, Mark::Pit)) => Some(Mark::Wumpus),
            Some((_, Mark::Wumpus)) => None,
        };
        marks.retain(|&(at, _)| at != square);
        marks.extend(next.map(|mark| (square, mark)));
    }
}
