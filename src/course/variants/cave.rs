//! Another cave to explore: the same setting and number of pits, and as hard to win.

use super::Variant;
use crate::course::tasks::explore::reach;
use crate::formats::Scenario;
use crate::formats::worksheet::{Dealing, Step};
use crate::work::Work;
use crate::wumpus::agents::play;
use crate::wumpus::world::{Dice, Promise, Squares};
use crate::wumpus::{Agent, Cave, Outcome, Rules, Setting, Square, Verdict};

/// How many caves are tried. A large one costs more.
pub(super) fn draws(cave: &Cave) -> usize {
    (60_000 / cave.setting().size().area()).clamp(60, 3_000)
}

pub(super) async fn draw(
    like: &Step,
    original: &Cave,
    dealing: Dealing,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let verdict = Verdict::of(original, work).await;
    let length = Length::of(original, work).await?;
    let is_plain = is_plain(original, work).await;
    let draws = draws(original);
    for attempt in 0..draws {
        work.spend(100 * original.setting().size().area()).await;
        // In a large cave a wholly new one seldom fits, so later draws keep more and more of it.
        let kept = (2.0 * attempt as f64 / draws as f64 - 1.0).max(0.0).sqrt();
        let Some(cave) = redrawn(original, original.setting(), kept, Squares::NONE, dice) else {
            continue;
        };
        if Length::of(&cave, work).await.is_some_and(|other| other.is_like(&length, dealing))
            && Verdict::of(&cave, work).await == verdict
            && self::is_plain(&cave, work).await == is_plain
            && let Some(variant) = Variant::moved(like, Scenario::Cave(cave), work).await
        {
            return Some(variant);
        }
    }
    None
}

/// Of `logic`'s run.
struct Length {
    squares: usize,
    actions: usize,
}

impl Length {
    async fn of(cave: &Cave, work: &Work) -> Option<Self> {
        let run = play(cave, Agent::Logic, work).await.ok()?.run;
        let actions = run.steps().len();
        Some(Self { squares: reach(&run, actions), actions })
    }

    fn is_like(&self, original: &Self, dealing: Dealing) -> bool {
        let is_near = self.actions.abs_diff(original.actions) <= (original.actions / 8).max(1);
        2 * self.squares >= original.squares
            && self.squares <= 2 * original.squares
            && (dealing == Dealing::Version1 || is_near)
    }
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
pub(super) fn redrawn(
    original: &Cave,
    setting: Setting,
    kept: f64,
    bare: Squares,
    dice: &mut Dice,
) -> Option<Cave> {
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
        let may_break = |promise| broken.contains(&promise) || promise == Promise::StartInTheCorner;
        cave.broken_promises().into_iter().all(may_break)
    };
    (setting.rules() == Rules::Textbook || is_fair()).then_some(cave)
}
