//! A student's schedule: whatever names the toys in order.
//!
//! No notation is assumed. The text becomes [`tokens`], and under each [`naming`] a list of
//! [`mentions`] of toys. Each fair grouping of those is one of the [`readings`], and is [`played`].
//! A whole schedule settles the matter. Failing that, the reading that gets furthest is
//! [`written`] out for the judge as far as it is sure, and the rest is said to be unread.

mod figures;
mod mentions;
mod naming;
mod played;
mod readings;
mod tokens;
mod vocabulary;
mod words;
mod written;

use self::mentions::Answer;
use self::naming::Naming;
use self::written::Written;
use crate::bridge::judge::{self, Fault, Finding, Judgement};
use crate::bridge::{Bridge, Schedule, fastest};
use crate::check::Check;
use crate::error::Result;
use crate::formats::input;
use crate::formats::reading::{skipped_lines, source};
use crate::text::bridge::answer::{FASTER, check, read_as};
use crate::work::Work;

pub(crate) struct Marked {
    pub judgement: Judgement,
    pub check: Check,
    /// The move that could not be made, as it was written.
    pub refused: Option<String>,
}

pub(crate) async fn judge(bridge: &Bridge, answer: &str, work: &Work) -> Result<Marked> {
    let Some(written) = read(bridge, answer, work).await? else {
        return Ok(judge_none(bridge, work).await);
    };
    let judgement = judge_written(bridge, &written, work).await;
    let mut check = check(bridge, &judgement);
    let Judgement { schedule, finding } = &judgement;
    if check.ok
        && bridge.limit().is_none()
        && fastest::find(bridge, work).await.total() < schedule.total()
    {
        check.message += FASTER;
    }
    check.message += &match finding {
        Finding::Unread(_) | Finding::Wrong { fault: Fault::Unreadable(_), .. } => {
            read_as(bridge, &written.others)
        }
        Finding::Wrong { .. } => String::new(),
        _ => skipped_lines(answer, &written.lines, work).await,
    };
    let refused = written.refused.filter(|_| check.step > Some(schedule.groups().len()));
    Ok(Marked { judgement, check, refused })
}

/// Judges the claim that no schedule is within the limit.
pub(crate) async fn judge_none(bridge: &Bridge, work: &Work) -> Marked {
    let finding = Finding::NoSchedule { fastest: fastest::find(bridge, work).await.total() };
    let judgement = Judgement { schedule: Schedule::new(bridge, &[]), finding };
    Marked { check: check(bridge, &judgement), judgement, refused: None }
}

/// Plays the moves in `answer` with no regard to the limit.
pub(crate) async fn replay(bridge: &Bridge, answer: &str, work: &Work) -> Result<Judgement> {
    let unlimited = Bridge::new(bridge.toys().to_vec(), bridge.capacity(), None)?;
    Ok(match read(bridge, answer, work).await? {
        Some(written) => judge_written(&unlimited, &written, work).await,
        None => judge_none(&unlimited, work).await.judgement,
    })
}

/// Nothing, if the answer is that there is no schedule.
async fn read(bridge: &Bridge, answer: &str, work: &Work) -> Result<Option<Written>> {
    let unwrapped = source::unwrapped(input::admit(answer)?, work).await;
    let tokens = tokens::read(bridge, &unwrapped, work).await?;
    if words::says_none(&tokens) {
        return Ok(None);
    }
    let mut best = None;
    for naming in Naming::ALL {
        let Some(named) = naming.apply(bridge, &tokens, work).await else { continue };
        let answer = Answer::new(bridge, &named, naming == Naming::Times, work).await;
        let played = played::best(&answer, work).await;
        let is_convincing = naming == Naming::Names || played.is_convincing();
        if is_convincing && best.as_ref().is_none_or(|(merit, _)| played.merit() > *merit) {
            best = Some((played.merit(), written::of(&answer, &played, work).await));
        }
        if played.is_complete {
            break;
        }
    }
    Ok(best.map(|(_, written)| written))
}

async fn judge_written(bridge: &Bridge, written: &Written, work: &Work) -> Judgement {
    let Written { claims, doubt, .. } = written;
    let unread = doubt.iter().map(|doubt| Err(doubt.why.clone()));
    let mut judgement =
        judge::judge(bridge, claims.iter().cloned().map(Ok).chain(unread), work).await;
    if let (Finding::Wrong { fault: Fault::Unreadable(why), .. }, Some(false)) =
        (&judgement.finding, doubt.as_ref().map(|doubt| doubt.is_move))
    {
        judgement.finding = Finding::Unread(why.clone());
    }
    judgement
}
