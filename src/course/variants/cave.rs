//! Another cave to explore: the same setting and number of pits, and as hard to win.

use super::Variant;
use crate::course::tasks::explore::reach;
use crate::formats::Scenario;
use crate::formats::worksheet::Step;
use crate::work::Work;
use crate::wumpus::agents::play;
use crate::wumpus::world::{Dice, Squares};
use crate::wumpus::{Agent, Cave, Outcome, Rules, Square, Verdict};

/// How many caves are tried. A large one costs more.
pub(super) fn draws(cave: &Cave) -> usize {
    (60_000 / cave.setting().size().area()).clamp(60, 3_000)
}

pub(super) async fn draw(
    like: &Step,
    original: &Cave,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let verdict = Verdict::of(original, work).await;
    let length = length(original, work).await?;
    let is_plain = is_plain(original, work).await;
    let draws = draws(original);
    for attempt in 0..draws {
        work.spend(100 * original.setting().size().area()).await;
        // In a large cave a wholly new one seldom fits, so later draws keep more and more of it.
        let kept = (2.0 * attempt as f64 / draws as f64 - 1.0).max(0.0).sqrt();
        let Some(cave) = redrawn(original, kept, Squares::NONE, dice) else { continue };
        let is_as_long = |other: usize| 2 * other >= length && other <= 2 * length;
        if self::length(&cave, work).await.is_some_and(is_as_long)
            && Verdict::of(&cave, work).await == verdict
            && self::is_plain(&cave, work).await == is_plain
            && let Some(variant) = Variant::moved(like, Scenario::Cave(cave), work).await
        {
            return Some(variant);
        }
    }
    None
}

/// How many squares `logic` visits.
async fn length(cave: &Cave, work: &Work) -> Option<usize> {
    let run = play(cave, Agent::Logic, work).await.ok()?.run;
    Some(reach(&run, run.steps().len()))
}

/// Whether even `local` wins without a shot.
async fn is_plain(cave: &Cave, work: &Work) -> bool {
    let played = play(cave, Agent::Local, work).await;
    played.is_ok_and(|played| {
        played.run.outcome() == Some(Outcome::Gold) && played.run.shot().is_none()
    })
}

/// Each piece stays where it was with the chance `kept`, and none goes on a `bare` square. Under
/// exercise rules, a cave that breaks a promise which the original keeps is thrown away.
pub(super) fn redrawn(original: &Cave, kept: f64, bare: Squares, dice: &mut Dice) -> Option<Cave> {
    let setting = original.setting();
    let open = Squares::all(setting.size()) - Squares::only(setting.start()) - bare;
    let mut place = |old: Square, free: Squares| {
        if dice.chance(kept) && free.has(old) { Some(old) } else { dice.pick(&free) }
    };
    let mut pits = Squares::NONE;
    for old in original.pit_set().iter() {
        pits.insert(place(old, open - pits)?);
    }
    let beside = |old: Square| if original.pit_set().has(old) { open } else { open - pits };
    let wumpus = place(original.wumpus(), beside(original.wumpus()))?;
    let gold = place(original.gold(), beside(original.gold()))?;
    let cave = Cave::new(setting, wumpus, gold, pits.iter()).ok()?;
    let is_fair = || {
        let broken = original.broken_promises();
        cave.broken_promises().iter().all(|promise| broken.contains(promise))
    };
    (setting.rules() == Rules::Textbook || is_fair()).then_some(cave)
}
