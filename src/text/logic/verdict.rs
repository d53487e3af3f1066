//! The answer to a question, in a line.

use crate::text::words::percent;
use crate::wumpus::working::Base;
use crate::wumpus::working::verdict::Answer;

pub(crate) const PAST_BUDGET: &str =
    "this sentence is too tangled to settle within the work budget";

pub(crate) fn title(answer: Answer) -> &'static str {
    match answer {
        Answer::Yes => "Entailed.",
        Answer::No => "Refuted.",
        Answer::Unknown => "Unknown.",
    }
}

pub(crate) fn meaning(answer: Answer) -> &'static str {
    match answer {
        Answer::Yes => "It is true in every model of the knowledge base.",
        Answer::No => "It is false in every model of the knowledge base.",
        Answer::Unknown => "It is true in some models of the knowledge base, and false in others.",
    }
}

pub(crate) fn chance(base: &Base, chance: Option<f64>) -> String {
    match chance {
        Some(chance) => format!("Its chance is {}.", percent(chance)),
        None if base.has_every_rule() => "Its exact chance is past the work budget.".into(),
        None => "A chance can be worked out only with every rule on.".into(),
    }
}
