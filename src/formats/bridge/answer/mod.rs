//! A student's schedule: whatever names the toys in order.
//!
//! The text becomes [`tokens`], which are cut into [`items`], each a move, a state or a remark.
//! The [`moves`] are read from those, and any [`figures`] beside them are checked.

mod cast;
mod figures;
mod items;
mod moves;
mod states;
mod tokens;
mod words;
mod written;

use crate::bridge::judge::{self, Finding, Judgement};
use crate::bridge::{Bridge, Schedule, fastest};
use crate::check::Check;
use crate::error::Result;
use crate::formats::input;
use crate::formats::reading::{skipped_lines, source};
use crate::text;
use crate::work::Work;

pub(crate) struct Marked {
    pub judgement: Judgement,
    pub check: Check,
    /// The move that could not be made, as it was written.
    pub refused: Option<String>,
}

pub(crate) async fn judge(bridge: &Bridge, answer: &str, work: &Work) -> Result<Marked> {
    let answer = input::admit(answer)?;
    let unwrapped = source::unwrapped(answer, work).await;
    let tokens = tokens::read(bridge, &unwrapped, work).await?;
    if words::says_none(&tokens) {
        return Ok(judge_none(bridge, work).await);
    }
    let items = items::cut(&tokens, bridge, work).await;
    let mut written = moves::read(bridge, &items, work).await;
    figures::check(bridge, &mut written, work).await;

    let claims = written.moves.iter().map(|written| written.claim.clone());
    let judgement = judge::judge(bridge, claims, work).await;
    let mut check = text::bridge::answer::check(bridge, &judgement);
    let refused = match judgement.finding {
        Finding::Wrong { step, .. } => {
            let is_unplayed = step > judgement.schedule.groups().len();
            written.moves.get(step - 1).filter(|_| is_unplayed).map(|wrong| wrong.item.text())
        }
        _ => {
            check.message += &skipped_lines(answer, &written.lines, work).await;
            None
        }
    };
    Ok(Marked { judgement, check, refused })
}

/// Judges the claim that no schedule is within the limit.
pub(crate) async fn judge_none(bridge: &Bridge, work: &Work) -> Marked {
    let finding = Finding::NoSchedule { fastest: fastest::find(bridge, work).await.total() };
    let judgement = Judgement { schedule: Schedule::new(bridge, &[]), finding };
    Marked { check: text::bridge::answer::check(bridge, &judgement), judgement, refused: None }
}

/// Plays the moves in `answer`, and spends nothing on what an unfinished schedule could become.
pub(crate) async fn replay(bridge: &Bridge, answer: &str, work: &Work) -> Result<Judgement> {
    let unlimited = Bridge::new(bridge.toys().to_vec(), bridge.capacity(), None)?;
    Ok(judge(&unlimited, answer, work).await?.judgement)
}
