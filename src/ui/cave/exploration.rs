//! A run on show, and what is derived from it: one moment of it, and the odds at that moment.

use std::rc::Rc;

use yew::prelude::*;

use crate::error::Result;
use crate::state::playhead::Track;
use crate::ui::hooks::{Task, use_cue, use_task};
use crate::wumpus::agents::{self, Playthrough, Reason};
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{Action, Agent, Beliefs, Cave, Run};

/// A run, complete or not, with the cave that it is in.
#[derive(Clone, PartialEq)]
pub(super) struct Exploration {
    pub cave: Rc<Cave>,
    pub run: Rc<Run>,
    /// One for each step, when an agent played.
    pub reasons: Rc<[Reason]>,
    pub track: Track,
}

impl Exploration {
    pub(super) fn new(cave: &Rc<Cave>, run: Run) -> Self {
        let track = run.steps().iter().map(|step| seconds(step.action)).collect();
        Self { cave: cave.clone(), run: Rc::new(run), reasons: Rc::default(), track }
    }

    pub(super) fn unstarted(cave: &Rc<Cave>) -> Self {
        Self::new(cave, Run::new(cave))
    }

    pub(super) fn steps(&self) -> usize {
        self.run.steps().len()
    }

    pub(super) fn at(&self, step: usize) -> Moment {
        let step = step.min(self.steps());
        let knowledge = Rc::new(Knowledge::after(&self.run, step));
        Moment { cave: self.cave.clone(), run: self.run.clone(), step, knowledge }
    }
}

fn seconds(action: Action) -> f64 {
    match action {
        Action::Left | Action::Right => 0.4,
        Action::Forward | Action::Grab | Action::Climb => 0.6,
        Action::Query(_) | Action::GiveUp => 0.9,
        Action::Shoot | Action::ShootAt(_) => 1.3,
    }
}

/// A run just after one of its steps.
#[derive(Clone, PartialEq)]
pub(super) struct Moment {
    pub cave: Rc<Cave>,
    pub run: Rc<Run>,
    pub step: usize,
    pub knowledge: Rc<Knowledge>,
}

pub(super) type AgentRun = Task<Result<Exploration>>;

pub(super) fn finished(run: &AgentRun) -> Option<&Exploration> {
    run.done()?.as_ref().ok()
}

#[hook]
pub(super) fn use_agent_run(cave: Rc<Cave>, agent: Agent) -> AgentRun {
    use_task((cave, agent), async |(cave, agent), work| {
        let Playthrough { run, reasons } = agents::play(&cave, agent, work).await?;
        Ok(Exploration { reasons: reasons.into(), ..Exploration::new(&cave, run) })
    })
}

/// The exact chances, where they are wanted.
pub(super) type Odds = Option<Task<Result<Rc<Beliefs>>>>;

pub(super) fn beliefs(odds: &Odds) -> Option<Rc<Beliefs>> {
    odds.as_ref()?.done()?.clone().ok()
}

/// The moment that the playhead is on, and if `wants_odds`, the odds at that same moment.
#[hook]
pub(super) fn use_moment(exploration: &Exploration, wants_odds: bool) -> (Moment, Odds) {
    let step = use_cue().step_in(exploration.steps());
    let moment = use_memo((exploration.clone(), step), |(exploration, step)| exploration.at(*step));
    let weighing = use_task(wants_odds.then(|| (*moment).clone()), async |moment, work| {
        let moment = moment?;
        let beliefs = Beliefs::of(&moment.knowledge, work).await.map(Rc::new);
        Some((moment, beliefs))
    });
    match weighing {
        Task::Done(Some((moment, beliefs))) if wants_odds => (moment, Some(Task::Done(beliefs))),
        Task::Running { percent } if wants_odds => {
            ((*moment).clone(), Some(Task::Running { percent }))
        }
        _ => ((*moment).clone(), None),
    }
}
