//! What the page says while a student explores.

use super::remarks;
use crate::text::words::{counted, listed, sentence};
use crate::wumpus::judge::{Advice, Remark, Review};
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::world::{Outcome, Rules, Run, Square, Squares};

/// The remark on the step at `index`, if there is one.
pub(crate) fn remark(run: &Run, review: &Review, index: usize) -> Option<String> {
    let remark = (*review.remarks.get(index)?)?;
    Some(sentence(remarks::remark(&run.setting(), remark, &run.steps()[index])))
}

/// What the coach makes of the latest step.
pub(crate) fn latest(run: &Run, review: &Review) -> Option<String> {
    let Some(last) = run.steps().len().checked_sub(1) else {
        return Some("I judge your reasoning, not your luck.".into());
    };
    remark(run, review, last).or(run.outcome().is_none().then(|| "That move was sound.".into()))
}

/// What closes a game.
pub(crate) fn summary(review: &Review) -> String {
    let risks = review.count(Remark::is_guess);
    let wasted = review.count(|remark| matches!(remark, Remark::Wasted(_)));
    match review.lapses() {
        0 if risks > 0 => format!(
            "Your reasoning was sound. You took {} only when nothing was safe.",
            counted(risks, "risk")
        ),
        0 if wasted > 0 => {
            format!("Your reasoning was sound, though you wasted {}.", counted(wasted, "action"))
        }
        0 if review.count(|_| true) > 0 => "Your reasoning was sound, by local's rule.".into(),
        0 => "Your reasoning was flawless: every move was justified.".into(),
        lapses => {
            format!("Your reasoning had {}, marked among your moves.", counted(lapses, "lapse"))
        }
    }
}

pub(crate) fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Gold => "You have the gold!",
        Outcome::GaveUp => "You are alive, at least.",
        Outcome::Dead => "You died.",
    }
}

/// `On (0,2) you sense a stench.`
pub(crate) fn senses(knowledge: &Knowledge) -> String {
    let at = knowledge.robot().pose.at;
    let is_on_wumpus = knowledge.has_seen_dead() && knowledge.lairs() == Squares::only(at);
    let percepts = [
        (is_on_wumpus && !knowledge.smelly().has(at), "the dead wumpus"),
        (knowledge.smelly().has(at), "a stench"),
        (knowledge.breezy().has(at), "a breeze"),
        (knowledge.glitter() == Some(at) && !knowledge.robot().has_gold, "the glitter of gold"),
    ];
    let felt = percepts.into_iter().filter(|&(is_felt, _)| is_felt).map(|(_, name)| name);
    let felt = listed(felt, "and");
    let felt = if felt.is_empty() { "nothing" } else { &felt };
    format!("On {} you sense {felt}.", knowledge.setting().label(at))
}

/// Each stage says more than the one before.
pub(crate) fn hints(knowledge: &Knowledge, advice: Advice) -> Vec<String> {
    let setting = knowledge.setting();
    let is_exercise = setting.rules() == Rules::Exercise;
    let none_safe = "No unvisited square is provably safe.".to_owned();
    match advice {
        Advice::Visit(square) => {
            let neighbours = setting.size().neighbours(square);
            let beside: Vec<Square> =
                neighbours.filter(|&next| knowledge.visited().has(next)).collect();
            vec![
                "There is a square that you can prove safe.".into(),
                format!("Look around {}.", setting.labels(&beside, "and")),
                format!("{} is safe, as the proof below shows.", setting.label(square)),
            ]
        }
        Advice::Shoot(target) => {
            let place = setting.label(target);
            let how = if is_exercise { "it" } else { "towards it" };
            vec![
                none_safe,
                format!("{place} has no pit, so only the wumpus could be there. Shoot {how}."),
            ]
        }
        Advice::TakeGold(gold) => {
            vec![format!("The gold is on {}. Grab it there.", setting.label(gold))]
        }
        Advice::CarryGoldHome => {
            vec!["You have the gold. Walk back the way you know, and climb.".into()]
        }
        Advice::Stop if is_exercise => {
            vec![none_safe, "The exercise's method never guesses, so now it gives up.".into()]
        }
        Advice::Stop => vec![
            none_safe,
            "Climb out, or take a risk: both are fair now. The odds show the least risk.".into(),
        ],
    }
}
