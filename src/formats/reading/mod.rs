//! Recognising what a text is, and reading it.
//!
//! Every reader has a try, and says how much of the text looks like its form. Of those that
//! account for much of it, the one with the most evidence is believed even when it fails, so that a
//! refusal names the real fault.

pub(super) mod ledger;
pub(super) mod source;
#[cfg(test)]
mod tests;

use super::graph::list::Wanted;
use super::scenario::{self, PuzzleKind, Scenario};
use super::{bridge, cave, graph, input};
use crate::bridge::Bridge;
use crate::error::{Result, invalid, refuse};
use crate::named::Named;
use crate::text::words::listed;
use crate::work::{Work, finish};
use ledger::Ledger;
pub(crate) use ledger::{Doubt, Picks};
use source::Source;

const KNOWN_FORMS: &str = "It knows its own JSON; toys as lines such as \"Buzz 5\", bare times, a \
    contest's input or Prolog facts; a cave as rows such as \"A..G\", a list such as \
    \"pit 3 1\", Prolog facts or a UC Irvine world; a graph as edges such as \"S-A 2\"; \
    and sentences such as \"Rain => Wet\"";

/// A scenario that was read, and in words each assumption made and each thing dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// What the text describes.
    pub scenario: Scenario,
    /// What was assumed or dropped.
    pub notes: Vec<String>,
}

/// Reads any form of the same puzzle as `current`, which also supplies a missing capacity or limit.
///
/// # Errors
/// The message names the line or field, and the cause.
pub fn parse(text: &str, current: &Scenario) -> Result<Parsed> {
    let defaults = match current {
        Scenario::Bridge(bridge) => bridge,
        _ => &Bridge::default(),
    };
    let reader =
        Reader { defaults, puzzle: current.puzzle(), only: true, picks: &Picks::default() };
    finish(async |work| reader.read(text, work).await).parsed
}

/// A sentence that lists the lines of an answer that were not `used`, if there are any. Comments
/// and Prolog's own prompts are not worth a mention.
pub(super) async fn skipped_lines(text: &str, used: &[usize], work: &Work) -> String {
    let mut skipped = Vec::new();
    for line in input::lines(text) {
        work.spend(2 * line.cost()).await;
        let is_idle = line.is_comment()
            || !line.text.contains(char::is_alphanumeric)
            || line.text.contains("?-")
            || line.text.starts_with("```");
        if !is_idle && used.binary_search(&line.number).is_err() {
            skipped.push(line.number);
        }
    }
    match skipped[..] {
        [] => String::new(),
        _ if used.is_empty() => " No move was found in the text.".into(),
        [line] => format!(" Line {line} was skipped."),
        _ => format!(" Lines {} were skipped.", listed(skipped, "and")),
    }
}

/// What a text is read with.
pub(crate) struct Reader<'a> {
    /// Supplies a missing capacity or limit.
    pub defaults: &'a Bridge,
    /// The puzzle that is expected. It settles only what the text leaves open.
    pub puzzle: PuzzleKind,
    /// The other puzzle is refused.
    pub only: bool,
    pub picks: &'a Picks,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Reading {
    pub parsed: Result<Parsed>,
    /// Where the text could have been read another way.
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Copy)]
enum Form {
    Json,
    BridgeFacts,
    Table,
    Pairs,
    Contest,
    Grid,
    CaveFacts,
    CaveList,
    Uci,
    EdgeList,
    GraphFacts,
    Sentences,
}

impl Form {
    /// Of two that are equally likely, the earlier is taken.
    const ALL: [Self; 12] = [
        Self::Json,
        Self::EdgeList,
        Self::GraphFacts,
        Self::Table,
        Self::BridgeFacts,
        Self::Pairs,
        Self::Contest,
        Self::Grid,
        Self::CaveFacts,
        Self::CaveList,
        Self::Uci,
        Self::Sentences,
    ];

    fn puzzle(self) -> Option<PuzzleKind> {
        match self {
            Self::Json => None,
            Self::BridgeFacts | Self::Table | Self::Pairs | Self::Contest => {
                Some(PuzzleKind::Bridge)
            }
            Self::Grid | Self::CaveFacts | Self::CaveList | Self::Uci => Some(PuzzleKind::Wumpus),
            Self::EdgeList | Self::GraphFacts => Some(PuzzleKind::Graph),
            Self::Sentences => Some(PuzzleKind::Sentences),
        }
    }
}

struct Candidate<'a> {
    puzzle: PuzzleKind,
    scenario: Result<Scenario>,
    ledger: Ledger<'a>,
}

impl<'a> Reader<'a> {
    pub(crate) async fn read(&self, text: &str, work: &Work) -> Reading {
        self.weigh(text, work)
            .await
            .unwrap_or_else(|error| Reading { parsed: Err(error), doubts: Vec::new() })
    }

    /// The bridge in a program's facts, if it has one.
    pub(crate) async fn read_facts(&self, text: &str, work: &Work) -> Option<Bridge> {
        match self.candidate(Form::BridgeFacts, &Source::new(text, work).await).await.scenario {
            Ok(Scenario::Bridge(bridge)) => Some(bridge),
            _ => None,
        }
    }

    async fn weigh(&self, text: &str, work: &Work) -> Result<Reading> {
        let text = input::admit(text)?;
        if text.trim().is_empty() {
            refuse!("there is nothing to read: the text is empty");
        }
        let unwrapped = source::unwrapped(text, work).await;
        let source = Source::new(&unwrapped, work).await;
        let mut candidates = Vec::new();
        for form in Form::ALL {
            let candidate = self.candidate(form, &source).await;
            let has_a_say = candidate.ledger.has_a_say(&source, candidate.scenario.is_ok());
            candidates.extend(has_a_say.then_some(candidate));
        }
        let Candidate { puzzle, scenario, ledger } = self.believe(candidates)?;
        let (notes, doubts) = ledger.close(text, work).await;
        let found = puzzle.name();
        let wanted = self.puzzle.name();
        let parsed = match scenario {
            _ if self.only && found != wanted => {
                let fault = scenario.err().map(|error| format!(", and it has a fault: {error}"));
                Err(invalid!(
                    "puzzle: this is a \"{found}\" scenario, not a \"{wanted}\" one{}",
                    fault.unwrap_or_default()
                ))
            }
            scenario => scenario.map(|scenario| Parsed { scenario, notes }),
        };
        Ok(Reading { parsed, doubts })
    }

    async fn candidate(&self, form: Form, source: &Source<'_>) -> Candidate<'a> {
        let mut kept = Ledger::new(self.picks);
        let ledger = &mut kept;
        let toys = |found: Result<bridge::Found>, ledger: &mut Ledger| {
            found?.into_bridge(self.defaults, ledger).map(Scenario::Bridge)
        };
        let scenario = match form {
            Form::Json => scenario::read_file(source, ledger).await,
            Form::BridgeFacts => toys(bridge::facts::read(source, ledger).await, ledger),
            Form::Table => toys(bridge::table::read(source, ledger).await, ledger),
            Form::Pairs => toys(bridge::pairs::read(source, ledger).await, ledger),
            Form::Contest => toys(bridge::contest::read(source, ledger).await, ledger),
            Form::Grid => cave::grid::read(source, ledger).await.map(Scenario::Cave),
            Form::CaveFacts => cave::facts::read(source, ledger).await.map(Scenario::Cave),
            Form::CaveList => cave::list::read(source, ledger).await.map(Scenario::Cave),
            Form::Uci => cave::uci::read(source, ledger).await.map(Scenario::Cave),
            Form::EdgeList => {
                graph::list::read(source, ledger, Wanted::Perhaps).await.map(Scenario::Graph)
            }
            Form::GraphFacts => graph::facts::read(source, ledger).await.map(Scenario::Graph),
            Form::Sentences => {
                super::sentences::read(source, ledger).await.map(Scenario::Sentences)
            }
        };
        let puzzle = scenario.as_ref().ok().map(Scenario::puzzle).or(form.puzzle());
        Candidate { puzzle: puzzle.unwrap_or(self.puzzle), scenario, ledger: kept }
    }

    fn believe(&self, mut candidates: Vec<Candidate<'a>>) -> Result<Candidate<'a>> {
        let Some(most) = candidates.iter().map(|it| it.ledger.evidence()).max() else {
            refuse!("line 1: this page does not know this form. {KNOWN_FORMS}");
        };
        candidates.retain(|candidate| candidate.ledger.evidence() == most);
        candidates.sort_by_key(|candidate| {
            let is_unexpected = candidate.puzzle != self.puzzle;
            (self.only && is_unexpected, candidate.scenario.is_err(), is_unexpected)
        });
        let mut likeliest = candidates.remove(0);
        let rival = candidates
            .into_iter()
            .find(|other| !self.only && other.scenario.is_ok() && other.puzzle != likeliest.puzzle);
        let Some(mut rival) = rival else { return Ok(likeliest) };
        let options = [&likeliest, &rival].map(|candidate| match candidate.puzzle {
            PuzzleKind::Bridge => "crossing times".to_owned(),
            PuzzleKind::Wumpus => "a cave".to_owned(),
            PuzzleKind::Graph => "a graph".to_owned(),
            PuzzleKind::Sentences => "sentences".to_owned(),
        });
        rival.ledger.choose("the text", &options);
        Ok(if likeliest.ledger.choose("the text", &options) == 0 { likeliest } else { rival })
    }
}
