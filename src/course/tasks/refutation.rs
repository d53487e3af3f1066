//! `resolution`: derive the empty clause. Any sound refutation is right, however long.

use serde::{Deserialize, Serialize};

use super::sentence::Asked;
use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, invalid, refuse};
use crate::formats::json::{Json, Raw};
use crate::formats::logic::{past_budget, read_sentence};
use crate::inference::Notation;
use crate::logic::resolution::{self, Ground};
use crate::logic::{Clause, Literal, PastBudget, Sentence, cnf};
use crate::text::logic::{Naming, practice, proofs};
use crate::text::marks;
use crate::text::words::quoted;
use crate::work::Work;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::working::{Base, Given, Inquiry, Label, Letter, refutation};

const MAX_LINES: usize = 5_000;
/// The most for sound steps that do not reach the empty clause.
const UNFINISHED: f64 = 0.5;

/// A line of a student's proof, which may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub clause: Clause,
    /// Two earlier lines. With none, it claims to be given.
    pub from: Option<[usize; 2]>,
}

#[derive(Serialize, Deserialize)]
struct WrittenClaim {
    clause: Vec<String>,
    from: Option<[usize; 2]>,
}

pub(crate) struct Refutation {
    pub asked: Asked,
    /// The clauses that a student is offered.
    pub given: Vec<Given>,
}

impl Refutation {
    pub(super) async fn of(asked: Asked, work: &Work) -> Result<Self> {
        if asked.answer != Answer::Yes {
            refuse!("{} is not entailed here, so there is no refutation to find", asked.written());
        }
        let excerpt = asked.basis.excerpt(work).await.map_err(past_budget)?;
        Ok(Self { given: excerpt.against(&asked.sentence).map_err(past_budget)?, asked })
    }

    pub(crate) fn notation(&self) -> Notation {
        self.asked.basis.notation()
    }

    fn read(&self, answer: Json) -> Result<Vec<Claim>> {
        let lines: Vec<WrittenClaim> =
            answer.read("a list of clauses, each with where it is from")?;
        if lines.len() > MAX_LINES {
            refuse!("a refutation may have at most 5,000 lines");
        }
        let literal = |text: &String| {
            let literal = Literal::of(&read_sentence(&self.notation(), text)?);
            literal.ok_or_else(|| invalid!("{} is not a literal", quoted(text)))
        };
        let claim = |(index, WrittenClaim { clause, from }): (usize, WrittenClaim)| {
            if from.is_some_and(|from| from.iter().any(|&line| line >= index)) {
                refuse!("line {} must come from two earlier lines", index + 1);
            }
            Ok(Claim {
                clause: Clause::new(clause.iter().map(literal).collect::<Result<_>>()?),
                from,
            })
        };
        lines.into_iter().enumerate().map(claim).collect()
    }

    /// Every clause on offer, and then what `answer` adds to them.
    pub(crate) fn laid_out(&self, answer: Option<&Raw>) -> Vec<Claim> {
        let offered = |(_, clause): &Given| Claim { clause: clause.clone(), from: None };
        let mut lines = Vec::from_iter(self.given.iter().map(offered));
        let mut places = Vec::new();
        for claim in answer.and_then(|answer| self.read(answer.json()).ok()).unwrap_or_default() {
            let claim =
                Claim { from: claim.from.map(|from| from.map(|line| places[line])), ..claim };
            let known = lines.iter().position(|line| claim.from.is_none() && *line == claim);
            places.push(known.unwrap_or(lines.len()));
            lines.extend(known.is_none().then_some(claim));
        }
        lines
    }

    /// Without the given clauses that no step uses.
    pub(crate) fn written(&self, lines: &[Claim]) -> Raw {
        let used: Vec<usize> = lines.iter().filter_map(|line| line.from).flatten().collect();
        let is_kept = |&index: &usize| {
            lines[index].from.is_some() || lines[index].clause.is_empty() || used.contains(&index)
        };
        let kept: Vec<usize> = (0..lines.len()).filter(is_kept).collect();
        let literal = |&literal: &Literal| self.notation().literal(literal).replace('¬', "~");
        let line = |&index: &usize| WrittenClaim {
            clause: lines[index].clause.literals().iter().map(literal).collect(),
            from: lines[index]
                .from
                .map(|from| from.map(|line| kept.partition_point(|&other| other < line))),
        };
        Raw::of(&Vec::from_iter(kept.iter().map(line)))
    }

    pub(super) async fn mark(&self, answer: Json<'_>, work: &Work) -> Result<Mark> {
        let lines = self.read(answer)?;
        let notation = &self.notation();
        let premises = self.premises(&lines, work).await?;
        let mut sound = Vec::new();
        let mut flaw = None;
        for Claim { clause, from } in &lines {
            work.spend(200 + 10 * premises.len()).await;
            let write = |clause| notation.clause(clause);
            let Some([left, right]) = from.map(|from| from.map(|line| &lines[line].clause)) else {
                if self.is_given(clause, &premises) {
                    continue;
                }
                flaw = Some(marks::not_given(&write(clause)));
                break;
            };
            if let Err(slip) = resolution::check(left, right, clause) {
                let why = practice::slip(notation, slip);
                flaw = Some(marks::not_resolvent([left, right].map(write), &write(clause), &why));
                break;
            }
            sound.extend((!sound.contains(&clause)).then_some(clause));
        }
        if flaw.is_none() && lines.iter().any(|line| line.clause.is_empty()) {
            return Ok(Mark::right(marks::refuted(sound.len())));
        }
        let needed = self
            .model(work)
            .await?
            .iter()
            .filter(|line| !matches!(line.ground, Ground::Given(_)))
            .count();
        let reason = flaw.unwrap_or_else(marks::no_empty_clause);
        Ok(Mark::partial(UNFINISHED * fraction(sound.len(), needed), reason))
    }

    /// The clauses on offer, and those of the whole knowledge base, with the rules for any square
    /// that `lines` mention.
    async fn premises(&self, lines: &[Claim], work: &Work) -> Result<Vec<Clause>> {
        let mut premises: Vec<Clause> =
            self.given.iter().map(|(_, clause)| clause.clone()).collect();
        let others =
            lines.iter().filter(|line| line.from.is_none() && !premises.contains(&line.clause));
        let mentioned: Vec<Sentence> = others.map(|line| line.clause.sentence()).collect();
        let Some(base) = self.asked.basis.cave().filter(|_| !mentioned.is_empty()) else {
            return Ok(premises);
        };
        let told = vec![(0, Sentence::any(mentioned))];
        let inquiry = Inquiry { told, wants_wumpus: true, ..base.inquiry.clone() };
        for premise in Base::new(inquiry, work).await.premises {
            work.spend(1500).await;
            if let Some(sentence) = premise.sentence.filter(|_| premise.label != Label::Told(0)) {
                premises.extend(cnf::clauses(&sentence).map_err(past_budget)?);
            }
        }
        Ok(premises)
    }

    /// A knowledge base may also say outright that a visited square has no hazard, and that no two
    /// squares both have the wumpus. A clause with literals to spare is only weaker.
    fn is_given(&self, clause: &Clause, premises: &[Clause]) -> bool {
        let is_within = |premise: &Clause| premise.literals().iter().all(|&one| clause.has(one));
        let is_premise = premises.iter().any(is_within);
        let Some(base) = self.asked.basis.cave() else { return is_premise };
        let denied = clause.literals().iter().filter(|literal| !literal.is_positive);
        let denied: Vec<_> =
            denied.map(|literal| base.vocabulary.meaning(literal.symbol)).collect();
        let visited = base.inquiry.position.visited();
        let is_survived = |&(letter, square): &(Letter, _)| {
            matches!(letter, Letter::Pit | Letter::Wumpus) && visited.has(square)
        };
        denied.iter().any(is_survived)
            || denied.iter().filter(|(letter, _)| *letter == Letter::Wumpus).count() > 1
            || is_premise
    }

    async fn model(&self, work: &Work) -> Result<Vec<resolution::Line>> {
        refutation(&self.given, work)
            .await
            .and_then(|lines| lines.ok_or(PastBudget))
            .map_err(past_budget)
    }

    pub(super) async fn key(&self, work: &Work) -> Result<Key> {
        let lines = self.model(work).await?;
        let claim = |line: &resolution::Line| Claim {
            clause: line.clause.clone(),
            from: if let Ground::Resolved(from, _) = line.ground { Some(from) } else { None },
        };
        let answer = self.written(&Vec::from_iter(lines.iter().map(claim)));
        let mut working =
            proofs::resolution(&self.notation(), &self.asked.sentence, &self.given, &lines);
        // The task lists clauses, and not the numbered rules that they come from.
        for (row, line) in working.rows.iter_mut().zip(&lines) {
            if let (Ground::Given(index), Some(ground)) = (line.ground, row.last_mut()) {
                *ground = format!("given as clause {}", index + 1);
            }
        }
        Ok(Key { answer: Some(answer), working })
    }
}
