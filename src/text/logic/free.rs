//! What is said of a person's own sentences.

use num_bigint::BigUint;

use super::Naming;
use super::base::number;
use crate::error::{Error, Result, invalid};
use crate::inference::{Notation, Tally, Validity};
use crate::logic::clash::Clash;
use crate::logic::models::Model;
use crate::logic::{Names, Symbol};
use crate::sentences::{BadLine, Flaw, MAX_SENTENCES, MAX_SYMBOLS, Sentences};
use crate::text::sheet::Sheet;
use crate::text::words::{counted, grouped, listed, quoted};

pub(crate) const QUESTION: &str = "What follows from these sentences?";
pub(crate) const RULES: &str = "A symbol is any word, such as Rain, x1 or Knight(A), and is true \
    or false. A model gives each symbol a value. The sentences entail another if it is true in \
    every model of theirs.";
pub(crate) const KEY: &str = "Type ~ & | => <=> for ¬ ∧ ∨ ⇒ ⇔, and # before a comment.";
pub(crate) const UNCOUNTED: &str = "Counting the models is past the work budget.";
/// Of the symbols that a model is told by.
const MOST_TOLD: usize = 12;

impl Sentences {
    /// Reads a sentence a line.
    ///
    /// # Errors
    /// The message names the line, the character and the cause.
    pub fn from_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        Self::new(lines).map_err(|bad| bad.error(&format!("line {}", bad.index + 1)))
    }
}

impl BadLine {
    /// `line` is what the line is called.
    pub(crate) fn error(&self, line: &str) -> Error {
        let notation = Notation::Free(Names::default()).with(&self.text);
        match (&self.flaw, notation.read(&self.text)) {
            (Flaw::TooManySentences, _) => {
                invalid!("{line}: there may be at most {MAX_SENTENCES} sentences")
            }
            (_, Ok(_)) => invalid!("{line}: there may be at most {MAX_SYMBOLS} symbols"),
            (_, Err(typo)) => {
                let character = self.text[..typo.place.start].chars().count() + 1;
                invalid!("{line}, character {character}: {}", notation.typo(&self.text, &typo))
            }
        }
    }
}

pub(crate) fn size(sentences: &Sentences) -> String {
    let symbols = counted(sentences.names().count(), "symbol");
    format!("{} over {symbols}", counted(sentences.told().len(), "sentence"))
}

pub(crate) fn sheet(sentences: &Sentences) -> Sheet {
    let row = |(index, told)| {
        vec![number(index), sentences.names().write(told), sentences.comment(index).into()]
    };
    Sheet { rows: sentences.told().iter().enumerate().map(row).collect(), ..Sheet::default() }
}

pub(crate) fn validity(validity: Validity) -> &'static str {
    match validity {
        Validity::Valid => "valid: true in every model",
        Validity::Satisfiable => "satisfiable, but not valid",
        Validity::Unsatisfiable => "unsatisfiable: true in no model",
    }
}

/// Such as "Rain is true and Wet is false".
pub(crate) fn model(naming: &impl Naming, symbols: &[Symbol], model: &Model) -> String {
    let side = |value: bool| {
        let names = symbols.iter().filter(|&&symbol| model.value(symbol) == value);
        match Vec::from_iter(names.map(|&symbol| naming.name(symbol))) {
            names if names.is_empty() => None,
            names if names.len() > MOST_TOLD && !value => Some("the rest are false".into()),
            names if names.len() == 1 => Some(format!("{} is {value}", names[0])),
            names => Some(format!("{} are {value}", listed(names, "and"))),
        }
    };
    match [true, false].map(side) {
        [None, Some(_)] if symbols.len() > MOST_TOLD => "every symbol is false".into(),
        [None, None] => "there are no symbols".into(),
        sides => Vec::from_iter(sides.into_iter().flatten()).join(", and "),
    }
}

pub(crate) fn models(count: &BigUint) -> String {
    format!("{} model{}", grouped(count), if *count == 1_u8.into() { "" } else { "s" })
}

pub(crate) fn tally(tally: &Tally, is_asked: bool) -> String {
    let all = models(&tally.models);
    match is_asked {
        true => format!("{all}. Your sentence is true in {}.", grouped(&tally.holding)),
        false => format!("{all}."),
    }
}

/// Of the `names` from the one numbered `first`, those that are not `mentioned`: likely slips.
pub(crate) fn strangers(names: &Names, first: usize, mentioned: &str) -> Option<String> {
    let is_mentioned = |name: &str| {
        let touches = |c: char| c.is_alphanumeric();
        mentioned.match_indices(name).any(|(at, _)| {
            !mentioned[..at].ends_with(touches)
                && !mentioned[at + name.len()..].starts_with(touches)
        })
    };
    let new = names.symbols().skip(first).map(|symbol| names.get(symbol));
    let new = Vec::from_iter(new.filter(|name| !is_mentioned(name)).map(quoted));
    (!new.is_empty())
        .then(|| format!("Nothing else here mentions {}. Letter case matters.", listed(new, "or")))
}

pub(crate) fn clash(clash: &Clash) -> String {
    let doubt = match clash.is_smallest {
        true => "",
        false => " None of these can be spared, though a smaller set may clash too.",
    };
    super::base::clashing_sentences(&clash.sentences) + doubt
}
