//! `cnf` and `formalise`: write a sentence that is true in just the same models as another.

use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::json::{Json, Raw};
use crate::formats::logic::{past_budget, read_sentence, unless_blank};
use crate::inference::Notation;
use crate::logic::models::{Model, entails, find, sparsest};
use crate::logic::{Clause, Names, Sentence, Symbol, cnf};
use crate::mistake::Mistake;
use crate::text::logic::{Naming, base, tasks as words};
use crate::text::own;
use crate::text::sheet::Sheet;
use crate::work::Work;
use crate::wumpus::working::Vocabulary;

/// The most for an answer that is right as far as it goes.
const PARTLY: f64 = 0.5;

pub(crate) struct Rewriting {
    pub notation: Notation,
    /// A students' copy may not have it.
    meaning: Option<Sentence>,
    /// The meaning's own, if the answer is to be in CNF.
    clauses: Option<Vec<Clause>>,
}

/// A model in which an answer is not as it should be.
#[derive(Clone, PartialEq)]
pub(crate) struct Difference {
    pub symbols: Vec<Symbol>,
    pub model: Model,
}

impl Rewriting {
    pub(super) fn formalise(scenario: &Scenario, key: Option<&str>) -> Result<Self> {
        let notation = match scenario {
            Scenario::Cave(cave) => Notation::Cave(Vocabulary(cave.setting())),
            Scenario::Sentences(sentences) => Notation::Free(sentences.names().clone()),
            _ => Notation::Free(Names::default()),
        };
        let notation = notation.with(key.unwrap_or_default());
        let meaning = key.map(|key| read_sentence(&notation, unless_blank(key)?));
        Ok(Self { meaning: meaning.transpose()?, notation, clauses: None })
    }

    pub(super) fn cnf(scenario: &Scenario, sentence: &str) -> Result<Self> {
        let task = Self::formalise(scenario, Some(sentence))?;
        let Some(Ok(clauses)) = task.meaning.as_ref().map(cnf::clauses) else {
            refuse!("its CNF is too large to write out");
        };
        Ok(Self { clauses: Some(clauses), ..task })
    }

    pub(super) fn prompt(&self) -> String {
        match self.meaning.as_ref().filter(|_| self.clauses.is_some()) {
            Some(sentence) => words::cnf(&self.notation.write(sentence)),
            None => words::FORMALISE.into(),
        }
    }

    /// With the notation that it needs, which may have symbols of its own.
    fn read(&self, answer: Json) -> Result<(Notation, Sentence)> {
        let text = answer.text()?;
        let notation = self.notation.with(&text);
        read_sentence(&notation, &text).map(|sentence| (notation, sentence))
    }

    pub(super) fn is_unfinished(&self, answer: Json) -> bool {
        self.read(answer).is_err()
    }

    /// The one in which the fewest symbols are true, which in a cave is the smallest cave.
    pub(crate) async fn difference(
        &self,
        answer: Json<'_>,
        work: &Work,
    ) -> Result<Option<Difference>> {
        let Some(meaning) = &self.meaning else { return Ok(None) };
        let differing = meaning.opposite().iff(self.read(answer)?.1);
        let mut symbols = differing.symbols();
        symbols.sort_unstable();
        symbols.dedup();
        let model = sparsest(&differing, work).await.map_err(past_budget)?;
        Ok(model.map(|model| Difference { symbols, model }))
    }

    pub(super) async fn mark(&self, answer: Json<'_>, work: &Work) -> Result<Mark> {
        let Some(meaning) = &self.meaning else { return Ok(Mark::wrong(own::waiting())) };
        let (notation, given) = self.read(answer)?;
        let is_clause = |part: &Sentence| Clause::of(part).is_some();
        if self.clauses.is_some() && !given.conjuncts().into_iter().all(is_clause) {
            return Ok(Mark::wrong(words::not_cnf()));
        }
        let Some(Difference { symbols, model }) = self.difference(answer, work).await? else {
            return Ok(Mark::right(words::EQUIVALENT));
        };
        // A misspelt symbol says nothing of what the student knows.
        read_sentence(&self.notation, &answer.text()?)?;
        let (mistake, share) = self.fault(meaning, &given, work).await?;
        let witness = words::witness(&notation, &symbols, &model);
        Ok(Mark::partial(share, words::differs(mistake, &witness, model.satisfies(&given))))
    }

    async fn fault(
        &self,
        meaning: &Sentence,
        given: &Sentence,
        work: &Work,
    ) -> Result<(Mistake, f64)> {
        let follows = async |from: &Sentence, to: &Sentence| {
            entails(from, to, work).await.map_err(past_budget)
        };
        let is_given = async |from: &Sentence, to: &Sentence| {
            let differing = from.clone().implies(to.clone()).iff(given.opposite());
            find(&[&differing], work).await.map(|found| found.is_none()).map_err(past_budget)
        };
        let is_weaker = follows(meaning, given).await?;
        Ok(match (&self.clauses, meaning, meaning.parts()) {
            (Some(clauses), ..) if is_weaker => {
                let mut kept = 0;
                for clause in clauses {
                    kept += usize::from(follows(given, &clause.sentence()).await?);
                }
                (Mistake::AllowsTooMuch, PARTLY * fraction(kept, clauses.len()))
            }
            (None, Sentence::Iff(_), [left, right])
                if is_given(left, right).await? || is_given(right, left).await? =>
            {
                (Mistake::OneDirection, PARTLY)
            }
            (None, Sentence::Implies(_), [left, right]) if is_given(right, left).await? => {
                (Mistake::Converse, 0.0)
            }
            _ if is_weaker => (Mistake::AllowsTooMuch, 0.0),
            _ if follows(given, meaning).await? => (Mistake::TooStrong, 0.0),
            _ => (Mistake::OtherMeaning, 0.0),
        })
    }

    pub(super) fn key(&self) -> Key {
        let Some(meaning) = &self.meaning else {
            let working = Sheet { title: own::BY_HAND.into(), ..Sheet::default() };
            return Key { answer: None, working };
        };
        let (right, steps) = match &self.clauses {
            Some(clauses) => (
                Sentence::all(clauses.iter().map(Clause::sentence)),
                base::conversion(&self.notation, meaning),
            ),
            None => (meaning.clone(), Vec::new()),
        };
        let title = self.notation.write(&right);
        let rows = steps.into_iter().map(Vec::from).collect();
        Key { answer: Some(Raw::of(&title)), working: Sheet { title, rows, ..Sheet::default() } }
    }
}
