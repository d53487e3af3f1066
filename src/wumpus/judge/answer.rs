//! Judging a run that was written down: it is replayed up to its first fault.

use super::referee::{Advice, Referee};
use super::remark::Remark;
use crate::error::{Error, Result};
use crate::work::Work;
use crate::wumpus::reasoning::Inference;
use crate::wumpus::world::{
    Action, Cave, Game, Hazard, Illegal, Outcome, Percepts, Rules, Run, Square, Transition,
};

/// One entry of an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnswerLine {
    /// An action, with the percepts that the student says it gave.
    Act(Action, Option<Percepts>),
    /// `Place = (0, 3).`
    Place(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unreadable(Error),
    Illegal(Illegal),
    Lapse(Remark, Transition),
    Died(Hazard, Square),
    FalsePercepts { square: Square, felt: Percepts, claimed: Option<Percepts> },
    FalsePlace { claimed: Square, gold: Option<Square> },
    WentOnAfterGold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// With the rules that it kept to.
    Right(Vec<Inference>),
    /// `step` counts from 1.
    Wrong {
        step: usize,
        fault: Fault,
    },
    Unfinished(Advice),
}

/// A step onto a square that was not known to be safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub square: Square,
    /// How many steps came before it.
    pub after: usize,
}

pub(crate) struct Judgement {
    pub finding: Finding,
    /// The steps that could be played, the faulty one included.
    pub run: Run,
    pub first_guess: Option<Doubt>,
    /// Each with its step, from 1.
    pub lapses: Vec<(usize, Remark)>,
    /// The run passed over a square that only `logic` holds safe, where `local` shoots this one.
    pub target_by_local: Option<Square>,
}

impl Judgement {
    /// The square whose proof, or lack of one, shows what was wrong: a safe one that was passed
    /// over, the fatal one, or else the first guess.
    pub(crate) fn witness(&self) -> Option<Doubt> {
        match self.finding {
            Finding::Wrong {
                fault: Fault::Lapse(Remark::EarlyShot { safe } | Remark::EarlyExit { safe }, _),
                ..
            } => Some(Doubt { square: safe, after: self.run.steps().len() - 1 }),
            Finding::Wrong { fault: Fault::Died(_, square), .. } => {
                Some(Doubt { square, after: self.run.steps().len() - 1 })
            }
            _ => self.first_guess,
        }
    }
}

pub(crate) async fn check(
    cave: &Cave,
    entries: impl IntoIterator<Item = Result<AnswerLine>>,
    work: &Work,
) -> Judgement {
    let mut replay = Replay::new(cave);
    for (step, entry) in (1..).zip(entries) {
        work.spend(2_000).await;
        if let Err(fault) = entry.map_err(Fault::Unreadable).and_then(|entry| replay.take(entry)) {
            return replay.conclude(Finding::Wrong { step, fault });
        }
    }
    let finding = if replay.has_ended {
        Finding::Right(replay.referee.rules_kept().to_vec())
    } else {
        Finding::Unfinished(replay.referee.advice())
    };
    replay.conclude(finding)
}

struct Replay<'a> {
    cave: &'a Cave,
    game: Game<'a>,
    referee: Referee,
    run: Run,
    first_guess: Option<Doubt>,
    lapses: Vec<(usize, Remark)>,
    target_by_local: Option<Square>,
    has_ended: bool,
    /// With the gold on the start the game is over at once, but the start may still be queried.
    may_query_start: bool,
}

impl<'a> Replay<'a> {
    fn new(cave: &'a Cave) -> Self {
        let run = Run::new(cave);
        Self {
            cave,
            game: Game::new(cave),
            referee: Referee::new(&run),
            run,
            first_guess: None,
            lapses: Vec::new(),
            target_by_local: None,
            has_ended: false,
            may_query_start: cave.gold() == cave.start(),
        }
    }

    fn conclude(self, finding: Finding) -> Judgement {
        let Self { run, first_guess, lapses, target_by_local, .. } = self;
        Judgement { finding, run, first_guess, lapses, target_by_local }
    }

    fn take(&mut self, entry: AnswerLine) -> std::result::Result<(), Fault> {
        match (self.cave.rules(), entry) {
            _ if self.has_ended => Err(Fault::Illegal(Illegal::GameOver)),
            (Rules::Exercise, AnswerLine::Act(action, claimed)) => {
                self.transcribed(action, claimed)
            }
            (Rules::Exercise, AnswerLine::Place(claimed)) => self.place(claimed),
            (Rules::Textbook, AnswerLine::Act(action, _)) => self.walked(action),
            (Rules::Textbook, AnswerLine::Place(_)) => {
                Err(Fault::Illegal(Illegal::NotInTheseRules))
            }
        }
    }

    fn play(&mut self, action: Action) -> std::result::Result<(Transition, Option<Remark>), Fault> {
        let step = self.game.act(action).map_err(Fault::Illegal)?;
        let target = self.referee.target_by_local();
        let remark = self.referee.follow(&step);
        if let Some(Remark::EarlyShot { .. } | Remark::EarlyExit { .. }) = remark {
            self.target_by_local = target;
        }
        if self.first_guess.is_none() && remark.is_some_and(Remark::is_guess) {
            self.first_guess =
                Some(Doubt { square: step.robot.pose.at, after: self.run.steps().len() });
        }
        self.run.push(step);
        let lapse = remark.filter(|remark| remark.is_lapse());
        self.lapses.extend(lapse.map(|lapse| (self.run.steps().len(), lapse)));
        Ok((step, remark))
    }

    /// A transcript must follow the exercise's method, so any lapse is a fault.
    fn transcribed(
        &mut self,
        action: Action,
        claimed: Option<Percepts>,
    ) -> std::result::Result<(), Fault> {
        if self.run.outcome() == Some(Outcome::Gold) {
            if action != Action::Query(self.cave.start()) || !self.may_query_start {
                return Err(Fault::WentOnAfterGold);
            }
            self.may_query_start = false;
        } else if let (step, Some(remark)) = self.play(action)?
            && remark.is_lapse()
        {
            return Err(Fault::Lapse(remark, step));
        }
        self.has_ended = action == Action::GiveUp;
        let Action::Query(square) = action else { return Ok(()) };
        let felt = self.game.percepts(square);
        if claimed != Some(felt) {
            return Err(Fault::FalsePercepts { square, felt, claimed });
        }
        Ok(())
    }

    fn place(&mut self, claimed: Square) -> std::result::Result<(), Fault> {
        let gold = self.referee.knowledge().glitter();
        if gold != Some(claimed) {
            return Err(Fault::FalsePlace { claimed, gold });
        }
        self.has_ended = true;
        Ok(())
    }

    /// The textbook sets no method, so lapses are only counted. It is a fault to die, or to leave
    /// what even `local` would not leave.
    fn walked(&mut self, action: Action) -> std::result::Result<(), Fault> {
        let (step, remark) = self.play(action)?;
        self.has_ended = step.robot.outcome.is_some();
        let at = step.robot.pose.at;
        if let (Some(Outcome::Dead), Some(hazard)) = (step.robot.outcome, self.cave.hazard_on(at)) {
            return Err(Fault::Died(hazard, at));
        }
        let blunder = match remark {
            Some(Remark::GoldLeft { .. }) => remark,
            Some(Remark::EarlyExit { .. }) => {
                let plainly_safe = self.referee.knowledge().next_safe(Inference::Local);
                plainly_safe.map(|safe| Remark::EarlyExit { safe })
            }
            _ => None,
        };
        blunder.map_or(Ok(()), |remark| Err(Fault::Lapse(remark, step)))
    }
}
