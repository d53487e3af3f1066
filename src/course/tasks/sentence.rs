//! `entails` and `chance`: a sentence about a position.

use crate::course::mark::{Key, Mark};
use crate::error::{Error, Result, invalid, refuse};
use crate::formats::json::{Json, Raw};
use crate::formats::logic::read_sentence;
use crate::formats::worksheet::SentenceTask;
use crate::logic::Sentence;
use crate::named::Named;
use crate::text::logic::{models, verdict as verdicts};
use crate::text::sheet::Sheet;
use crate::text::words::{choice, quoted};
use crate::text::{marks, questions};
use crate::work::Work;
use crate::wumpus::Cave;
use crate::wumpus::reasoning::survey;
use crate::wumpus::working::gallery::Gallery;
use crate::wumpus::working::verdict::{self, Answer};
use crate::wumpus::working::{Base, Inquiry, Position, Vocabulary};

/// 0.315 - 0.31 is a little over 0.005 in floating point.
const HAIR: f64 = 1e-9;
pub(crate) const TOLERANCE: f64 = 0.005 + HAIR;
/// A key lists the models only if they are this few.
const MOST_MODELS: usize = 16;

pub(crate) struct Asked {
    pub base: Base,
    pub sentence: Sentence,
    pub answer: Answer,
}

impl Asked {
    pub(super) async fn of(cave: &Cave, task: &SentenceTask, work: &Work) -> Result<Self> {
        let position = Position::known_to(&survey(cave, &task.visited)?);
        if task.sentence.trim().is_empty() {
            refuse!("it needs a sentence to ask about");
        }
        let sentence = read_sentence(Vocabulary(cave.setting()), &task.sentence)?;
        let base =
            Base::new(Inquiry::about(sentence.clone(), cave.setting(), position), work).await;
        let answer = verdict::answer(&base, work).await.map_err(|_| past_budget())?;
        Ok(Self { base, sentence, answer })
    }

    pub(super) async fn chance(&self, work: &Work) -> Result<f64> {
        verdict::chance(&self.base, self.answer, work).await.ok_or_else(past_budget)
    }

    pub(super) fn written(&self) -> String {
        self.base.vocabulary.write(&self.sentence)
    }

    pub(super) fn mark_verdict(&self, answer: Json) -> Result<Mark> {
        Ok(match choice(answer.text()?.trim())? {
            given if given != self.answer => Mark::wrong(marks::wrong_verdict(given)),
            Answer::Yes => Mark::right(marks::ENTAILED),
            Answer::No => Mark::right(marks::REFUTED),
            Answer::Unknown => Mark::right(marks::UNKNOWN),
        })
    }

    pub(super) fn mark_chance(&self, chance: f64, answer: Json) -> Result<Mark> {
        let given = read_chance(&answer.number().map(String::from).or_else(|_| answer.text())?)?;
        let is_near = |other: f64, within: f64| (given - other).abs() <= within;
        let prior = self.base.inquiry.setting.pit_chance().value();
        Ok(match () {
            () if is_near(chance, TOLERANCE) => Mark::right(marks::right_chance(chance)),
            () if is_near(chance, close_to(chance)) => {
                Mark::partial(0.5, marks::wrong_chance(given > chance, true))
            }
            () if is_near(prior, TOLERANCE) => Mark::wrong(marks::prior_chance()),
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
        let Ok(Some(gallery)) = Gallery::of(&self.base, work).await else {
            return Sheet::default();
        };
        models::fitting_sheet(&self.base, &gallery, is_weighted, MOST_MODELS)
    }
}

/// An answer this near has the method right, and earns half. Beside 0 or 1, 0.02 is a long way.
fn close_to(chance: f64) -> f64 {
    (chance.min(1.0 - chance) / 4.0).min(0.02) + HAIR
}

pub(super) fn past_budget() -> Error {
    Error::OverBudget(verdicts::PAST_BUDGET.into())
}

/// `0.31`, `0,31`, `31%` or `9/29`.
pub(crate) fn read_chance(text: &str) -> Result<f64> {
    let number = |part: &str| {
        let read =
            part.trim().replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
        read.ok_or_else(|| {
            invalid!("{} is not a number, a percentage or a fraction", quoted(text.trim()))
        })
    };
    let chance = match (text.trim().strip_suffix('%'), text.split_once('/')) {
        (Some(percent), _) => number(percent)? / 100.0,
        (None, Some((above, below))) => number(above)? / number(below)?,
        (None, None) => number(text)?,
    };
    if !(0.0..=1.0).contains(&chance) {
        refuse!("a chance is from 0 to 1; for a percentage, add the % sign");
    }
    Ok(chance)
}
