//! Following a run step by step. The coach, its hints and Check all ask the same referee.

use super::remark::Remark;
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::world::{Action, Rules, Run, Square, Transition};

/// A next move that earns no lapse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Visit(Square),
    /// No safe square is left, and a shot at or through this one would clear it.
    Shoot(Square),
    /// The gold glittered here, and has not been grabbed or named.
    TakeGold(Square),
    CarryGoldHome,
    /// Nothing safe is left to do.
    Stop,
}

pub(crate) struct Referee {
    knowledge: Knowledge,
    /// The exercise allows `logic`'s rule or `local`'s. These are the ones that the run has kept
    /// to, `logic`'s first. There is always one.
    rules_kept: Vec<Inference>,
    /// The exercise's method queries a square straight after shooting it.
    just_shot: Option<Square>,
}

impl Referee {
    /// At the start of `run`.
    pub(crate) fn new(run: &Run) -> Self {
        let rules_kept = match run.setting().rules() {
            Rules::Exercise => vec![Inference::Complete, Inference::Local],
            Rules::Textbook => vec![Inference::Complete],
        };
        Self { knowledge: Knowledge::after(run, 0), rules_kept, just_shot: None }
    }

    pub(crate) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub(super) fn rules_kept(&self) -> &[Inference] {
        &self.rules_kept
    }

    /// The rule that the run is held to.
    pub(crate) fn inference(&self) -> Inference {
        self.rules_kept[0]
    }

    /// The square that `local` would shoot now, if the run has kept to its rule so far.
    pub(super) fn target_by_local(&self) -> Option<Square> {
        let is_due = self.rules_kept.contains(&Inference::Local)
            && self.knowledge.next_safe(Inference::Local).is_none();
        self.knowledge.next_target(Inference::Local).filter(|_| is_due)
    }

    /// Judges the next step, and then learns from it.
    pub(crate) fn follow(&mut self, step: &Transition) -> Option<Remark> {
        let remark = match self.just_shot {
            Some(shot) if step.action == Action::Query(shot) => None,
            Some(shot) => Some(Remark::ShotNotQueried { shot }),
            None => self.judge(step),
        };
        let is_lapse = remark.is_some_and(Remark::is_lapse);
        if is_lapse {
            self.rules_kept = vec![Inference::Complete];
        }
        self.just_shot = step.action.square().filter(|_| step.action.is_shot() && !is_lapse);
        self.knowledge.learn(step);
        remark
    }

    pub(crate) fn advice(&self) -> Advice {
        let knowledge = &self.knowledge;
        if let Some(gold) = knowledge.glitter() {
            let carries =
                knowledge.setting().rules() == Rules::Textbook && knowledge.robot().has_gold;
            return if carries { Advice::CarryGoldHome } else { Advice::TakeGold(gold) };
        }
        if let Some(safe) = self.just_shot.or(knowledge.next_safe(self.inference())) {
            return Advice::Visit(safe);
        }
        knowledge.next_target(self.inference()).map_or(Advice::Stop, Advice::Shoot)
    }

    fn judge(&mut self, step: &Transition) -> Option<Remark> {
        let remark_by = |inference| Remark::on(&self.knowledge, step, inference);
        let remark = remark_by(self.inference());
        let mut still_kept = self.rules_kept.clone();
        still_kept.retain(|&inference| !remark_by(inference).is_some_and(Remark::is_lapse));
        if still_kept.is_empty() {
            return remark;
        }
        self.rules_kept = still_kept;
        if remark.is_some_and(Remark::is_lapse) {
            let missed = self.knowledge.next_safe(Inference::Complete);
            return missed.map(|safe| Remark::LocalOnly { safe });
        }
        remark
    }
}
