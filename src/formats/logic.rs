//! The cave's Logic, as links and saved state carry it, and `ask` as the script API gives it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::notebook::Notebook;
use crate::error::{Error, Result};
use crate::logic::resolution::{Ground, Line};
use crate::logic::{Literal, PastBudget, Sentence};
use crate::text::logic::{proofs, verdict as words};
use crate::work::Work;
use crate::wumpus::Action;
use crate::wumpus::working::verdict::{self, Answer};
use crate::wumpus::working::{Base, Excerpt, Inquiry, Label, Vocabulary, refutation};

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

pub(crate) fn read_sentence(vocabulary: Vocabulary, text: &str) -> Result<Sentence> {
    vocabulary.read(text).map_err(|typo| {
        let character = text[..typo.place.start].chars().count() + 1;
        Error::Invalid(vocabulary.typo(text, &typo)).at(&format!("sentence, character {character}"))
    })
}

pub(crate) async fn ask(inquiry: Inquiry, method: Option<Method>, work: &Work) -> Result<Value> {
    let base = Base::new(inquiry, work).await;
    let answer = verdict::answer(&base, work)
        .await
        .map_err(|_| Error::OverBudget(words::PAST_BUDGET.into()))?;
    let chance = verdict::chance(&base, answer, work).await;
    let mut result = json!({"answer": <&str>::from(answer), "chance": chance});
    if chance.is_none() {
        result["note"] = words::chance(&base, chance).into();
    }
    if method == Some(Method::Resolution) && answer == Answer::Yes {
        let lines = proof(&base, work).await.ok().flatten();
        if lines.is_none() {
            result["note"] = proofs::PAST_BUDGET.into();
        }
        result["resolution"] = lines
            .map(|lines| lines.iter().map(|line| written(base.vocabulary, line)).collect::<Value>())
            .into();
    }
    Ok(result)
}

async fn proof(base: &Base, work: &Work) -> std::result::Result<Option<Vec<Line>>, PastBudget> {
    let Some(question) = &base.inquiry.question else { return Ok(None) };
    let given = Excerpt::of(base, work).await?.against(question)?;
    refutation(&given, work).await
}

fn written(vocabulary: Vocabulary, line: &Line) -> Value {
    let literal = |&literal: &Literal| vocabulary.literal(literal).replace('¬', "~");
    let from = match line.ground {
        Ground::Given(_) => None,
        Ground::Resolved(from, _) => Some(from),
    };
    json!({"clause": line.clause.literals().iter().map(literal).collect::<Vec<_>>(), "from": from})
}
