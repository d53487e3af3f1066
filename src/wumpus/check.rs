//! Replays a student's run up to its first fault.

use super::agent::method_shot;
use super::cave::{Cave, Rules};
use super::coach;
use super::game::{Action, Game, Outcome, Percepts};
use super::grid::Square;
use super::knowledge::{Inference, Knowledge, Shot, Status};
use super::run::Run;
use crate::error::{invalid, refuse};
use crate::{Check, Result};

/// One entry of an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entry {
    /// An action, with the percepts that the student says it gave.
    Act(Action, Option<Percepts>),
    /// `Place = (0, 3).`
    Place(Square),
}

pub(crate) struct Checked {
    pub check: Check,
    /// The steps that could be played, the faulty one included.
    pub run: Run,
    /// The square that the fault is about, and after how many steps to ask why.
    pub doubt: Option<(Square, usize)>,
}

pub(crate) fn check(cave: &Cave, entries: &[Result<Entry>]) -> Checked {
    if cave.rules() == Rules::Textbook {
        return walk(cave, entries);
    }
    // Either rule will do. Otherwise report the one that the answer follows for longer.
    let [logic, local] = [Inference::Complete, Inference::Local]
        .map(|inference| transcript(cave, entries, inference));
    let merit = |checked: &Checked| (checked.check.ok, checked.check.step.unwrap_or(usize::MAX));
    if merit(&local) > merit(&logic) { local } else { logic }
}

fn transcript(cave: &Cave, entries: &[Result<Entry>], inference: Inference) -> Checked {
    let (mut game, mut knowledge) = Game::begin(cave);
    let mut run = Run::new(&knowledge);
    let mut ended = false;
    for (index, entry) in entries.iter().enumerate() {
        let before = run.steps.len();
        let fault = match *entry {
            Err(ref error) => Err(error.clone()),
            Ok(_) if ended => Err(invalid!("the run is already over")),
            Ok(Entry::Place(square)) => claims_gold(&knowledge, square).map(|()| ended = true),
            Ok(Entry::Act(action, _))
                if knowledge.glitter.is_some() && !is_start_query(&knowledge, action) =>
            {
                Err(invalid!("the gold is found, so the run must end with its place"))
            }
            Ok(Entry::Act(action, claimed)) if knowledge.glitter.is_some() => {
                knowledge.start_queried = true;
                true_percepts(
                    cave,
                    action,
                    claimed,
                    Percepts {
                        stench: cave.has_stench(cave.gold),
                        breeze: cave.has_breeze(cave.gold),
                        glitter: true,
                        ..Percepts::default()
                    },
                )
            }
            Ok(Entry::Act(action, claimed)) => game.act(action).and_then(|step| {
                run.steps.push(step);
                follows_method(&knowledge, action, inference)?;
                knowledge.learn(&step);
                ended = action == Action::GiveUp;
                true_percepts(cave, action, claimed, step.percepts)
            }),
        };
        if let Err(error) = fault {
            let queried = run
                .steps
                .get(before)
                .and_then(|step| step.action.square().filter(|_| !step.action.is_shot()));
            let doubt = queried
                .filter(|&square| knowledge.status(square) != Status::Safe)
                .map(|square| (square, before));
            return Checked {
                check: Check::wrong(index + 1, format!("Step {}: {error}.", index + 1)),
                run,
                doubt,
            };
        }
    }
    let rule = if inference == Inference::Local { "local" } else { "logic" };
    let check = if ended {
        Check::right(format!(
            "Right: every percept is true, and the run follows the method by {rule}'s rule."
        ))
    } else {
        Check::unfinished(format!(
            "Right so far, but unfinished: {}.",
            what_is_left(&knowledge, inference)
        ))
    };
    Checked { check, run, doubt: None }
}

/// With the gold on the start, the one query allowed is of the start itself.
fn is_start_query(knowledge: &Knowledge, action: Action) -> bool {
    let start = knowledge.setting.start;
    action == Action::Query(start) && knowledge.glitter == Some(start) && !knowledge.start_queried
}

fn claims_gold(knowledge: &Knowledge, square: Square) -> Result<()> {
    match knowledge.glitter {
        Some(gold) if gold == square => Ok(()),
        Some(gold) => refuse!(
            "the gold is on {}, not {}",
            knowledge.setting.label(gold),
            knowledge.setting.label(square)
        ),
        None => refuse!("no glitter has been found on {}", knowledge.setting.label(square)),
    }
}

fn true_percepts(
    cave: &Cave,
    action: Action,
    claimed: Option<Percepts>,
    felt: Percepts,
) -> Result<()> {
    let Action::Query(square) = action else { return Ok(()) };
    let (place, truth) = (cave.setting.label(square), felt.names().join(", "));
    match claimed {
        Some(claimed) if claimed == felt => Ok(()),
        Some(claimed) => {
            refuse!("the percepts on {place} are [{truth}], not [{}]", claimed.names().join(", "))
        }
        None => refuse!("the percepts on {place}, [{truth}], are missing"),
    }
}

/// The square that was shot, until it has been queried.
fn shot_square(knowledge: &Knowledge) -> Option<Square> {
    match knowledge.shot {
        Some(Shot::At(square)) if !knowledge.visited.has(square) => Some(square),
        _ => None,
    }
}

fn follows_method(knowledge: &Knowledge, action: Action, inference: Inference) -> Result<()> {
    let label = |square| knowledge.setting.label(square);
    if let Some(shot) = shot_square(knowledge) {
        return if action == Action::Query(shot) {
            Ok(())
        } else {
            Err(invalid!("after shooting {}, the method queries it", label(shot)))
        };
    }
    let unexplored = knowledge.unexplored(inference);
    match (action, unexplored.first(), method_shot(knowledge, inference)) {
        (Action::Query(square), ..)
            if unexplored.has(square)
                || (square == knowledge.setting.start && !knowledge.start_queried) =>
        {
            Ok(())
        }
        (Action::Query(square), ..) if knowledge.visited.has(square) => {
            refuse!("{} was already queried", label(square))
        }
        (Action::Query(square), ..) => match knowledge.status(square) {
            Status::Safe => refuse!(
                "{} is safe by logic's rule but not by local's, which the run has followed so far",
                label(square)
            ),
            Status::Deadly => {
                refuse!("{} was not known to be safe: it was provably deadly", label(square))
            }
            Status::Unknown => refuse!(
                "{} was not known to be safe: there is a cave with the same percepts where it kills you",
                label(square)
            ),
        },
        (Action::ShootAt(_), Some(safe), _) => {
            refuse!("you shot while {} was still safe", label(safe))
        }
        (Action::ShootAt(square), _, Some(target)) if square == target => Ok(()),
        (Action::ShootAt(square), _, Some(target)) => refuse!(
            "you shot {}, but the first square that is no pit and could hold the wumpus is {}",
            label(square),
            label(target)
        ),
        (Action::ShootAt(_), ..) => refuse!(
            "no square is certainly no pit yet could hold the wumpus, so the method gives up without a shot"
        ),
        (_, Some(safe), _) => refuse!("you gave up while {} was still safe", label(safe)),
        (_, _, Some(target)) => {
            refuse!("you gave up with the arrow unspent; the method shoots {}", label(target))
        }
        _ => Ok(()),
    }
}

fn what_is_left(knowledge: &Knowledge, inference: Inference) -> String {
    let label = |square| knowledge.setting.label(square);
    match (
        knowledge.glitter,
        shot_square(knowledge).or(knowledge.unexplored(inference).first()),
        method_shot(knowledge, inference),
    ) {
        (Some(gold), ..) => {
            format!("the gold is found, and its place, {}, is still to be given", label(gold))
        }
        (_, Some(safe), _) => format!("{} is safe and still to be queried", label(safe)),
        (.., Some(target)) => {
            format!("no safe square is left, so {} is still to be shot", label(target))
        }
        _ => "nothing more can be done, so the run should end in false".into(),
    }
}

/// Textbook rules. A guess is reported, and is a fault only if it kills.
fn walk(cave: &Cave, entries: &[Result<Entry>]) -> Checked {
    let (mut game, mut knowledge) = Game::begin(cave);
    let mut run = Run::new(&knowledge);
    let (mut doubt, mut fault) = (None, None);
    for (index, entry) in entries.iter().enumerate() {
        let acted = entry.clone().and_then(|entry| match entry {
            Entry::Act(action, _) => game.act(action),
            Entry::Place(_) => refuse!("these rules have no such action"),
        });
        let survived = acted.and_then(|step| {
            if doubt.is_none()
                && coach::judge(&knowledge, &step).is_some_and(coach::Remark::is_guess)
            {
                doubt = Some((step.robot.pose.at, index));
            }
            knowledge.learn(&step);
            run.steps.push(step);
            ends_well(cave, &knowledge)
        });
        if let Err(error) = survived {
            fault = Some((index + 1, error));
            break;
        }
    }
    let guess = doubt.map_or("No move was a guess.".into(), |(square, index)| {
        format!("The first guess was step {}, onto {}.", index + 1, cave.setting.label(square))
    });
    let facts = format!("Score: {}. {guess}", knowledge.robot.score);
    let check = match (fault, knowledge.robot.outcome) {
        (Some((step, error)), _) => Check::wrong(step, format!("Step {step}: {error}. {facts}")),
        (_, Some(Outcome::Gold)) => Check::right(format!("Right: out with the gold. {facts}")),
        (_, Some(_)) => Check::right(format!("Right: out alive, without the gold. {facts}")),
        _ => {
            let left = if knowledge.robot.has_gold {
                "carry the gold to the start and climb out"
            } else {
                "get the gold, or go to the start and climb out"
            };
            Check::unfinished(format!("Right so far, but unfinished: {left}. {facts}"))
        }
    };
    Checked { check, run, doubt }
}

/// Dying is wrong, and so is leaving what even `local` would not leave.
fn ends_well(cave: &Cave, knowledge: &Knowledge) -> Result<()> {
    let label = |square| cave.setting.label(square);
    let at = knowledge.robot.pose.at;
    match (
        knowledge.robot.outcome,
        knowledge.glitter,
        knowledge.unexplored(Inference::Local).first(),
    ) {
        (Some(Outcome::Dead), ..) if cave.pits.has(at) => {
            refuse!("you fell into the pit on {}", label(at))
        }
        (Some(Outcome::Dead), ..) => refuse!("the wumpus ate you on {}", label(at)),
        (Some(Outcome::GaveUp), Some(gold), _) => {
            refuse!("you left without grabbing the gold that glittered on {}", label(gold))
        }
        (Some(Outcome::GaveUp), _, Some(safe)) => {
            refuse!("you left without the gold while {} was still safe", label(safe))
        }
        _ => Ok(()),
    }
}
