//! Logic, as links and saved state carry it, and `ask` as the script API gives it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::notebook::Notebook;
use crate::error::{Error, Result, refuse};
use crate::inference::{Basis, FreeBase, Notation};
use crate::logic::resolution::{Ground, Line};
use crate::logic::{Literal, PastBudget, Sentence};
use crate::sentences::Sentences;
use crate::text::logic::{Naming, free, proofs, verdict as words};
use crate::work::Work;
use crate::wumpus::Action;
use crate::wumpus::working::verdict::{self, Answer};
use crate::wumpus::working::{Base, Inquiry, Label, refutation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pane {
    #[default]
    Knowledge,
    Models,
    Table,
    Resolution,
    Tree,
    Dpll,
    Chaining,
    Backward,
    Words,
    Practice,
}

/// Whose percepts are reasoned from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    #[default]
    Watch,
    Play,
    Entered,
}

/// What is being looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LogicView {
    pub question: Rc<str>,
    pub pane: Pane,
    pub source: Source,
    /// How many steps of the run have been taken.
    pub moves: usize,
    /// With none, the wumpus comes in once there is a stench.
    pub wumpus: Option<bool>,
    /// The knowledge base is shown as clauses.
    pub clauses: bool,
    /// The sentence whose conversion to CNF is shown.
    pub opened: Option<Label>,
    pub weights: bool,
    /// The truth table has only the rows where the knowledge base holds.
    pub filtered: bool,
    /// Forward chaining takes ¬X for a symbol of its own.
    pub negatives: bool,
}

/// All that a link needs to open the same working.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Working {
    pub view: LogicView,
    pub notebook: Notebook,
    /// The game in Play, if the percepts are its.
    pub game: Vec<Action>,
}

/// How `ask` is to show its working.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Method {
    Resolution,
}

pub(crate) fn read_sentence(notation: &Notation, text: &str) -> Result<Sentence> {
    notation.read(text).map_err(|typo| {
        let character = text[..typo.place.start].chars().count() + 1;
        Error::Invalid(notation.typo(text, &typo)).at(&format!("sentence, character {character}"))
    })
}

pub(crate) fn unless_blank(sentence: &str) -> Result<&str> {
    if sentence.trim().is_empty() {
        refuse!("it needs a sentence to ask about");
    }
    Ok(sentence)
}

/// Refuses a `question` that cannot be read.
pub(crate) fn free_base(sentences: &Sentences, question: &str) -> Result<FreeBase> {
    read_sentence(&Notation::Free(sentences.names().clone()).with(question), question)?;
    Ok(FreeBase::new(sentences.clone().into(), &[], question))
}

pub(crate) fn past_budget(_: PastBudget) -> Error {
    Error::OverBudget(words::PAST_BUDGET.into())
}

pub(crate) async fn ask(inquiry: Inquiry, method: Option<Method>, work: &Work) -> Result<Value> {
    let base = Base::new(inquiry, work).await;
    let answer = verdict::answer(&base, work).await.map_err(past_budget)?;
    let chance = verdict::chance(&base, answer, work).await;
    let mut result = json!({"answer": <&str>::from(answer), "chance": chance});
    if chance.is_none() {
        result["note"] = words::chance(&base, chance).into();
    }
    if method == Some(Method::Resolution) && answer == Answer::Yes {
        add_proof(&mut result, &Basis::Cave(base.into()), work).await;
    }
    Ok(result)
}

pub(crate) async fn ask_free(base: FreeBase, method: Option<Method>, work: &Work) -> Result<Value> {
    let answer = base.answer(work).await.map_err(past_budget)?;
    let tally = base.tally(work).await.ok();
    let mut result = json!({
        "answer": <&str>::from(answer),
        "models": tally.as_ref().map(|tally| tally.models.to_string()),
        "holding": tally.as_ref().map(|tally| tally.holding.to_string()),
    });
    if tally.is_none() {
        result["note"] = free::UNCOUNTED.into();
    }
    if method == Some(Method::Resolution) && answer == Answer::Yes {
        add_proof(&mut result, &Basis::Free(base.into()), work).await;
    }
    Ok(result)
}

async fn add_proof(result: &mut Value, basis: &Basis, work: &Work) {
    let lines = proof(basis, work).await.ok().flatten();
    if lines.is_none() {
        result["note"] = proofs::PAST_BUDGET.into();
    }
    let notation = basis.notation();
    let all =
        |lines: Vec<Line>| Value::from_iter(lines.iter().map(|line| written(&notation, line)));
    result["resolution"] = lines.map(all).into();
}

async fn proof(basis: &Basis, work: &Work) -> std::result::Result<Option<Vec<Line>>, PastBudget> {
    let Some(question) = basis.question() else { return Ok(None) };
    refutation(&basis.excerpt(work).await?.against(question)?, work).await
}

fn written(notation: &Notation, line: &Line) -> Value {
    let literal = |&literal: &Literal| notation.literal(literal).replace('¬', "~");
    let from = match line.ground {
        Ground::Given(_) => None,
        Ground::Resolved(from, _) => Some(from),
    };
    json!({"clause": line.clause.literals().iter().map(literal).collect::<Vec<_>>(), "from": from})
}
