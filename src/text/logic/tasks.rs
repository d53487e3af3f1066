//! The questions that are set on a sentence, and the reasons for their marks.

use super::Naming;
use super::free;
use crate::inference::{Notation, Validity};
use crate::logic::Symbol;
use crate::logic::models::Model;
use crate::mistake::Mistake;
use crate::text::marks::Reason;
use crate::text::words::listed;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::working::{Letter, Vocabulary};

pub(crate) const FORMALISE: &str = "Write this as one sentence of logic.";
pub(crate) const EQUIVALENT: &str = "It is true in just the same models.";

pub(crate) fn entails(sentence: &str) -> String {
    format!("From these sentences, must {sentence} be true, must it be false, or neither?")
}

pub(crate) fn validity(sentence: &str) -> String {
    format!("Taken by itself, is {sentence} valid, unsatisfiable, or neither?")
}

pub(crate) fn validity_name(validity: Validity) -> &'static str {
    match validity {
        Validity::Valid => "Valid",
        Validity::Satisfiable => "Satisfiable, but not valid",
        Validity::Unsatisfiable => "Unsatisfiable",
    }
}

pub(crate) fn models(symbols: impl IntoIterator<Item = String>) -> String {
    format!("How many models do these sentences have, over {}?", listed(symbols, "and"))
}

pub(crate) fn cnf(sentence: &str) -> String {
    format!("Write {sentence} in conjunctive normal form, with no new symbols.")
}

/// For a student whose symbols are not those of the text. Each is a new name and its meaning.
pub(crate) fn legend(meanings: impl IntoIterator<Item = (String, String)>) -> String {
    let each = meanings.into_iter().map(|(name, meaning)| format!("`{name}` for `{meaning}`"));
    format!("In your answer, write {}.", listed(each, "and"))
}

pub(crate) fn wrong_verdict(given: Answer, [holding, failing]: &[Option<String>; 2]) -> Reason {
    const SETTLED: &str = "The sentences do settle it. Look for a model where it is true, and one \
        where it is false.";
    let witness = |value: bool, model: &Option<String>| match model {
        Some(model) => format!("The sentences all hold, and it is {value}, where {model}."),
        None => "The sentences have no model, so they entail anything.".into(),
    };
    match given {
        Answer::Yes => (Mistake::SaysEntailed, witness(false, failing)),
        Answer::No => (Mistake::SaysRefuted, witness(true, holding)),
        Answer::Unknown => (Mistake::SaysUnknown, SETTLED.into()),
    }
}

pub(crate) fn wrong_validity(given: Validity) -> Reason {
    let (mistake, words) = match given {
        Validity::Valid => (Mistake::SaysValid, "There is a model in which it is false."),
        Validity::Unsatisfiable => {
            (Mistake::SaysUnsatisfiable, "There is a model in which it is true.")
        }
        Validity::Satisfiable => (
            Mistake::SaysSatisfiable,
            "It has the same value in every model. Look for one where it is true, and one where \
             it is false.",
        ),
    };
    (mistake, words.into())
}

pub(crate) fn not_cnf() -> Reason {
    let words = "That is not in CNF: clauses joined by ∧, each of literals joined by ∨.";
    (Mistake::NotCnf, words.into())
}

/// `witness` is where the answer has the value `is_true`, and the right one has not.
pub(crate) fn differs(mistake: Mistake, witness: &str, is_true: bool) -> Reason {
    let lead = match mistake {
        Mistake::OneDirection => "That is only one direction of it.",
        Mistake::Converse => "That is the wrong way round.",
        Mistake::TooStrong => "That says too much.",
        Mistake::AllowsTooMuch => "That says too little.",
        _ => "That means something else.",
    };
    (mistake, format!("{lead} {witness}, yours is {is_true}, and it should be {}.", !is_true))
}

/// A model, as the beginning of a sentence.
pub(crate) fn witness(notation: &Notation, symbols: &[Symbol], model: &Model) -> String {
    match notation {
        Notation::Cave(vocabulary) => cave(*vocabulary, symbols, model),
        Notation::Free(_) => format!("Where {}", free::model(notation, symbols, model)),
    }
}

/// Of what is absent, only a percept is worth a word.
fn cave(vocabulary: Vocabulary, symbols: &[Symbol], model: &Model) -> String {
    let fact = |&symbol: &Symbol| {
        let (letter, square) = vocabulary.meaning(symbol);
        let place = vocabulary.0.label(square);
        let article = if model.value(symbol) { "a" } else { "no" };
        Some(match letter {
            Letter::Pit | Letter::Wumpus if !model.value(symbol) => return None,
            Letter::Pit => format!("a pit on {place}"),
            Letter::Wumpus => format!("a wumpus on {place}"),
            Letter::Breeze => format!("{article} breeze on {place}"),
            Letter::Stench => format!("{article} stench on {place}"),
            Letter::Safe => format!("{} {}", vocabulary.name(symbol), model.value(symbol)),
        })
    };
    let is_hazard =
        |&symbol: &Symbol| matches!(vocabulary.meaning(symbol).0, Letter::Pit | Letter::Wumpus);
    let rest = if model.0.iter().any(is_hazard) { "no other hazard" } else { "no hazard" };
    format!(
        "In a cave with {}",
        listed(symbols.iter().filter_map(fact).chain([rest.into()]), "and")
    )
}
