//! The answer to a question, in a line.

use crate::logic::Sentence;
use crate::text::words::percent;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::working::{Base, Letter};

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

/// A question that is one symbol or its negation, in words.
pub(crate) fn gloss(base: &Base) -> Option<String> {
    let (symbol, is_denied) = match base.inquiry.question.as_ref()? {
        Sentence::Not(denied) => (&**denied, true),
        asked => (asked, false),
    };
    let &Sentence::Symbol(symbol) = symbol else { return None };
    let (letter, square) = base.vocabulary.meaning(symbol);
    let claim = match letter {
        Letter::Pit => ["has a pit", "has no pit"],
        Letter::Wumpus => ["holds the wumpus", "does not hold the wumpus"],
        Letter::Breeze => ["has a breeze", "has no breeze"],
        Letter::Stench => ["has a stench", "has no stench"],
        Letter::Safe => ["is safe", "is not safe"],
    };
    let place = base.inquiry.setting.label(square);
    Some(format!("The sentence says that {place} {}. ", claim[usize::from(is_denied)]))
}

pub(crate) fn chance(base: &Base, chance: Option<f64>) -> String {
    match chance {
        Some(chance) => format!("Its chance is {}.", percent(chance)),
        None if base.has_every_rule() => "Its exact chance is past the work budget.".into(),
        None => "A chance can be worked out only with every rule on.".into(),
    }
}
