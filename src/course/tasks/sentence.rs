//! `entails` and `chance`: a sentence about a position, or about other sentences.

use crate::course::mark::{Key, Mark};
use crate::error::{Result, refuse};
use crate::formats::json::{Json, Raw};
use crate::formats::logic::{free_base, past_budget, read_sentence, unless_blank};
use crate::formats::worksheet::SentenceTask;
use crate::formats::worksheet::own::{numeral, read_number};
use crate::inference::{Basis, Notation};
use crate::logic::{PastBudget, Sentence};
use crate::named::Named;
use crate::sentences::Sentences;
use crate::text::logic::{Naming, free, models, tasks, verdict as verdicts};
use crate::text::sheet::Sheet;
use crate::text::words::choice;
use crate::text::{marks, questions};
use crate::work::Work;
use crate::wumpus::reasoning::survey;
use crate::wumpus::working::gallery::Gallery;
use crate::wumpus::working::verdict::{self, Answer};
use crate::wumpus::working::{Base, Inquiry, Position, Vocabulary};
use crate::wumpus::{Cave, Square};

/// 0.315 - 0.31 is a little over 0.005 in floating point.
const HAIR: f64 = 1e-9;
const TOLERANCE: f64 = 0.005 + HAIR;
/// A key lists the models only if they are this few.
const MOST_MODELS: usize = 16;

pub(crate) struct Asked {
    pub basis: Basis,
    pub sentence: Sentence,
    pub answer: Answer,
    /// With no cave: a model in which the sentence holds, and one in which it fails.
    examples: [Option<String>; 2],
}

impl Asked {
    pub(super) async fn of(cave: &Cave, task: &SentenceTask, work: &Work) -> Result<Self> {
        let position = Position::known_to(&survey(cave, &task.visited)?);
        let notation = Notation::Cave(Vocabulary(cave.setting()));
        let sentence = read_sentence(&notation, unless_blank(&task.sentence)?)?;
        let base =
            Base::new(Inquiry::about(sentence.clone(), cave.setting(), position), work).await;
        let answer = verdict::answer(&base, work).await.map_err(past_budget)?;
        Ok(Self { basis: Basis::Cave(base.into()), sentence, answer, examples: [None, None] })
    }

    pub(super) async fn among(told: &Sentences, task: &SentenceTask, work: &Work) -> Result<Self> {
        let base = free_base(told, unless_blank(&task.sentence)?)?;
        let sentence = Sentence::all(base.question.clone());
        let examples = base.examples(work).await.map_err(past_budget)?;
        let answer = Answer::given(examples.each_ref().map(Option::is_some));
        let symbols = Vec::from_iter(base.names.symbols());
        let examples = examples.map(|model| Some(free::model(&base.names, &symbols, &model?)));
        Ok(Self { basis: Basis::Free(base.into()), sentence, answer, examples })
    }

    /// The squares that its sentence speaks of.
    pub(crate) fn squares(&self) -> Vec<Square> {
        let Some(base) = self.basis.cave() else { return Vec::new() };
        self.sentence.symbols().into_iter().map(|it| base.vocabulary.meaning(it).1).collect()
    }

    pub(super) fn prompt(&self) -> String {
        match self.basis {
            Basis::Cave(_) => questions::entails(&self.written()),
            Basis::Free(_) => tasks::entails(&self.written()),
        }
    }

    /// Whether `chance` is that of a pit before any percept.
    pub(in crate::course) fn is_prior(&self, chance: f64) -> bool {
        let prior = self.basis.cave().map(|base| base.inquiry.setting.pit_chance().value());
        prior.is_some_and(|prior| (chance - prior).abs() <= TOLERANCE)
    }

    pub(super) async fn chance(&self, work: &Work) -> Result<f64> {
        let base = self.basis.cave().ok_or(PastBudget).map_err(past_budget)?;
        verdict::chance(base, self.answer, work).await.ok_or(PastBudget).map_err(past_budget)
    }

    pub(super) fn written(&self) -> String {
        self.basis.notation().write(&self.sentence)
    }

    pub(super) fn mark_verdict(&self, answer: Json) -> Result<Mark> {
        Ok(match choice(answer.text()?.trim())? {
            given if self.basis.cave().is_none() => match given == self.answer {
                true => Mark::right(verdicts::meaning(given)),
                false => Mark::wrong(tasks::wrong_verdict(given, &self.examples)),
            },
            given if given != self.answer => Mark::wrong(marks::wrong_verdict(given)),
            Answer::Yes => Mark::right(marks::ENTAILED),
            Answer::No => Mark::right(marks::REFUTED),
            Answer::Unknown => Mark::right(marks::UNKNOWN),
        })
    }

    pub(super) fn mark_chance(&self, chance: f64, answer: Json) -> Result<Mark> {
        let given = read_chance(&numeral(answer)?)?;
        let is_near = |other: f64, within: f64| (given - other).abs() <= within;
        Ok(match () {
            () if is_near(chance, TOLERANCE) => Mark::right(marks::right_chance(chance)),
            () if is_near(chance, close_to(chance)) => {
                Mark::partial(0.5, marks::wrong_chance(given > chance, true))
            }
            () if self.is_prior(given) => Mark::wrong(marks::prior_chance()),
            () if is_near(1.0 - chance, TOLERANCE) => Mark::wrong(marks::opposite_chance()),
            () => Mark::wrong(marks::wrong_chance(given > chance, false)),
        })
    }

    pub(super) async fn verdict_key(&self, work: &Work) -> Key {
        let title =
            format!("{}. {}", questions::verdict(self.answer), verdicts::meaning(self.answer));
        let working = Sheet { title, ..self.models(false, work).await };
        Key { answer: Some(Raw::of(&self.answer.name())), working }
    }

    pub(super) async fn chance_key(&self, chance: f64, work: &Work) -> Key {
        let working =
            Sheet { title: format!("The chance is {chance:.3}."), ..self.models(true, work).await };
        Key { answer: Some(Raw::of(&format!("{chance:.3}"))), working }
    }

    /// The models that fit the percepts.
    async fn models(&self, is_weighted: bool, work: &Work) -> Sheet {
        let base = match &self.basis {
            Basis::Cave(base) => base,
            Basis::Free(base) => return super::models::rows(base, work).await,
        };
        let Ok(Some(gallery)) = Gallery::of(base, work).await else {
            return Sheet::default();
        };
        models::fitting_sheet(base, &gallery, is_weighted, MOST_MODELS)
    }
}

/// An answer this near has the method right, and earns half. Beside 0 or 1, 0.02 is a long way.
fn close_to(chance: f64) -> f64 {
    (chance.min(1.0 - chance) / 4.0).min(0.02) + HAIR
}

pub(crate) fn read_chance(text: &str) -> Result<f64> {
    let chance = read_number(&text.replace(',', "."))?;
    if !(0.0..=1.0).contains(&chance) {
        refuse!("a chance is from 0 to 1; for a percentage, add the % sign");
    }
    Ok(chance)
}
