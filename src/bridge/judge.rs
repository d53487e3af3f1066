//! The one judge of a student's crossings, whether they were played or written down.

use super::outlook::Outlook;
use super::position::Position;
use super::puzzle::Bridge;
use super::rules::{Illegal, Schedule, Side, State};
use super::time::Time;
use crate::error::{Error, Result};
use crate::work::Work;

/// A move as a student wrote it.
#[derive(Clone)]
pub(crate) struct Claim {
    /// The bank it says it leaves, if it says.
    pub from: Option<Side>,
    pub group: Vec<usize>,
    /// What is wrong with a time that it gives.
    pub slip: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It is a move, but of no toy that there is.
    Unreadable(Error),
    /// A time that it gives is false.
    Misstated(Error),
    Illegal(Illegal),
    WrongDirection {
        torch: Side,
    },
    OverTheLimit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Right,
    /// `step` counts from 1.
    Wrong {
        step: usize,
        fault: Fault,
    },
    /// What follows the moves so far cannot be read, so nothing is held against it.
    Unread(Error),
    /// The answer is that there is none, which is right if `fastest` is over the limit.
    NoSchedule {
        fastest: Time,
    },
    /// Whether the limit can still be met is known only where there is an [`Outlook`].
    Unfinished {
        review: Option<Review>,
    },
}

pub(crate) struct Judgement {
    /// The moves that could be made.
    pub schedule: Schedule,
    pub finding: Finding,
}

/// How a legal schedule stands, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// The least total of any schedule.
    pub fastest: Time,
    /// What to aim for: the limit, or the fastest total if that is over it or there is none.
    pub target: Time,
    /// The least total that can still be reached.
    pub best: Time,
    /// The move, from 1, after which the target was out of reach.
    pub lost: Option<usize>,
}

pub(crate) fn review(outlook: &Outlook, schedule: &Schedule) -> Review {
    let bridge = outlook.bridge();
    let best_from = |state: &State| {
        let (time, _) = outlook.to_go(Position::of(state));
        state.time() + time
    };
    let mut state = State::start(bridge);
    let fastest = best_from(&state);
    let target = fastest.max(bridge.limit().unwrap_or_default());
    let mut lost = None;
    for (step, group) in (1..).zip(schedule.groups()) {
        state.cross(bridge, group);
        if lost.is_none() && best_from(&state) > target {
            lost = Some(step);
        }
    }
    Review { fastest, target, best: best_from(&state), lost }
}

/// Replays `claims` up to the first fault.
pub(crate) async fn judge(
    bridge: &Bridge,
    claims: impl Iterator<Item = Result<Claim>>,
    work: &Work,
) -> Judgement {
    let mut moves = Vec::new();
    let fault = replay(bridge, claims, &mut moves).err();
    let schedule = Schedule::new(bridge, &moves);
    let finding = match fault {
        Some((step, fault)) => Finding::Wrong { step, fault },
        None if schedule.last_state(bridge).is_done() => Finding::Right,
        None if bridge.limit().is_none() || moves.is_empty() => {
            Finding::Unfinished { review: None }
        }
        None => {
            let outlook = Outlook::of(bridge, work).await;
            Finding::Unfinished { review: outlook.map(|outlook| review(&outlook, &schedule)) }
        }
    };
    Judgement { schedule, finding }
}

fn replay(
    bridge: &Bridge,
    claims: impl Iterator<Item = Result<Claim>>,
    moves: &mut Vec<Vec<usize>>,
) -> std::result::Result<(), (usize, Fault)> {
    let mut state = State::start(bridge);
    for (step, claim) in (1..).zip(claims) {
        let Claim { from, group, slip } =
            claim.map_err(|error| (step, Fault::Unreadable(error)))?;
        if from == Some(state.torch().other()) && !state.is_done() {
            return Err((step, Fault::WrongDirection { torch: state.torch() }));
        }
        state.allows(bridge, &group).map_err(|illegal| (step, Fault::Illegal(illegal)))?;
        state.cross(bridge, &group);
        moves.push(group);
        if !bridge.fits(state.time()) {
            return Err((step, Fault::OverTheLimit));
        }
        if let Some(slip) = slip {
            return Err((step, Fault::Misstated(slip)));
        }
    }
    Ok(())
}
