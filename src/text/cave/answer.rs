//! The judgement on a written run.

use super::remarks::remark;
use crate::check::Check;
use crate::error::Error;
use crate::text::words::counted;
use crate::wumpus::judge::{Advice, Doubt, Fault, Finding, Judgement};
use crate::wumpus::reasoning::Inference;
use crate::wumpus::world::{Hazard, Outcome, Rules, Run, Setting};

pub(crate) fn check(judgement: &Judgement) -> Check {
    let run = &judgement.run;
    let facts = textbook_facts(judgement);
    match &judgement.finding {
        Finding::Right(rules) => Check::right(format!("Right: {}.{facts}", right(run, rules))),
        Finding::Wrong { step, fault } => {
            let fault = wrong(&run.setting(), fault);
            let aside = by_local(judgement);
            Check::wrong(*step, format!("Step {step}: {fault}.{aside}{facts}"))
        }
        Finding::Unfinished(advice) => {
            let standing = if judgement.lapses.is_empty() { "Right" } else { "Alive" };
            let left = what_is_left(&run.setting(), *advice);
            Check::unfinished(format!("{standing} so far, but unfinished: {left}.{facts}"))
        }
    }
}

fn textbook_facts(Judgement { finding, run, first_guess, lapses, .. }: &Judgement) -> String {
    let Some(score) = run.score() else { return String::new() };
    let guess = first_guess.map_or("No move was a guess.".into(), |Doubt { square, after }| {
        format!("The first guess was step {}, onto {}.", after + 1, run.setting().label(square))
    });
    let is_the_fault =
        |step: usize| matches!(finding, Finding::Wrong { step: wrong, .. } if *wrong == step);
    let lapses = match lapses.first() {
        Some(&(step, lapse)) if !is_the_fault(step) => format!(
            " The reasoning had {}. At step {step}, {}.",
            counted(lapses.len(), "lapse"),
            remark(&run.setting(), lapse, &run.steps()[step - 1])
        ),
        _ => String::new(),
    };
    format!(" Score: {score}. {guess}{lapses}")
}

/// Someone who follows the simpler rule would otherwise be sent to mend what is not broken.
fn by_local(Judgement { run, target_by_local, .. }: &Judgement) -> String {
    target_by_local.map_or(String::new(), |target| {
        format!(
            " That takes complete logic to see. By local's rule, which looks only at neighbours, \
             no safe square was left, and the method shoots {}.",
            run.setting().label(target)
        )
    })
}

fn right(run: &Run, rules: &[Inference]) -> String {
    match run.setting().rules() {
        Rules::Exercise => {
            let rule = match rules {
                [Inference::Local] => "local's rule",
                [Inference::Complete] => "logic's rule",
                _ => "both local's rule and logic's",
            };
            format!("every percept is true, and the run follows the method by {rule}")
        }
        Rules::Textbook if run.outcome() == Some(Outcome::Gold) => "out with the gold".into(),
        Rules::Textbook => "out alive, without the gold".into(),
    }
}

fn wrong(setting: &Setting, fault: &Fault) -> String {
    let label = |square: &_| setting.label(*square);
    match fault {
        Fault::Unreadable(error) => error.to_string(),
        Fault::Illegal(illegal) => Error::from(*illegal).to_string(),
        Fault::Lapse(lapse, step) => remark(setting, *lapse, step),
        Fault::Died(Hazard::Pit, square) => format!("you fell into the pit on {}", label(square)),
        Fault::Died(Hazard::Wumpus, square) => format!("the wumpus ate you on {}", label(square)),
        Fault::FalsePercepts { square, felt, claimed } => {
            let place = label(square);
            let felt = felt.names().join(", ");
            match claimed.map(|claimed| claimed.names().join(", ")) {
                Some(claimed) => format!("the percepts on {place} are [{felt}], not [{claimed}]"),
                None => format!("the percepts on {place}, [{felt}], are missing"),
            }
        }
        Fault::FalsePlace { claimed, gold: Some(gold) } => {
            format!("the gold is on {}, not {}", label(gold), label(claimed))
        }
        Fault::FalsePlace { claimed, gold: None } => {
            format!("no glitter has been found on {}", label(claimed))
        }
        Fault::WentOnAfterGold => "the gold is found, so the run must end with its place".into(),
    }
}

fn what_is_left(setting: &Setting, advice: Advice) -> String {
    match (setting.rules(), advice) {
        (_, Advice::CarryGoldHome) => "carry the gold to the start and climb out".into(),
        (Rules::Textbook, _) => "get the gold, or go to the start and climb out".into(),
        (_, Advice::TakeGold(gold)) => {
            format!(
                "the gold is found, and its place, {}, is still to be given",
                setting.label(gold)
            )
        }
        (_, Advice::Visit(safe)) => {
            format!("{} is safe and still to be queried", setting.label(safe))
        }
        (_, Advice::Shoot(target)) => {
            format!("no safe square is left, so {} is still to be shot", setting.label(target))
        }
        (_, Advice::Stop) => "nothing more can be done, so the run should end in false".into(),
    }
}
