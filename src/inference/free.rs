//! A person's own sentences as a knowledge base, and what can be said of a question about it.

use std::rc::Rc;

use num_bigint::BigUint;
use strum::{IntoStaticStr, VariantArray};

use crate::logic::models::{self, Model};
use crate::logic::{Names, PastBudget, Sentence, count};
use crate::sentences::Sentences;
use crate::work::Work;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::working::{Label, Premise};

/// What a sentence is by itself, whatever is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Validity {
    Valid,
    /// And not valid.
    Satisfiable,
    Unsatisfiable,
}

impl Validity {
    pub(crate) async fn of(sentence: &Sentence, work: &Work) -> Result<Self, PastBudget> {
        examples(&[], sentence, work).await.map(Self::given)
    }

    pub(crate) fn given(examples: [Option<Model>; 2]) -> Self {
        match examples {
            [_, None] => Self::Valid,
            [None, _] => Self::Unsatisfiable,
            _ => Self::Satisfiable,
        }
    }
}

/// A model of `known` in which `question` holds, and one in which it fails.
async fn examples(
    known: &[&Sentence],
    question: &Sentence,
    work: &Work,
) -> Result<[Option<Model>; 2], PastBudget> {
    let holding = models::find(&[known, &[question]].concat(), work).await?;
    Ok([holding, models::find(&[known, &[&question.opposite()]].concat(), work).await?])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub models: BigUint,
    /// Those in which the question is true.
    pub holding: BigUint,
}

pub(crate) struct FreeBase {
    pub sentences: Rc<Sentences>,
    /// Those that are told, and then any that only the question has.
    pub names: Names,
    pub premises: Vec<Premise>,
    pub question: Option<Sentence>,
}

impl FreeBase {
    /// A `question` that cannot be read is left out.
    pub(crate) fn new(sentences: Rc<Sentences>, off: &[Label], question: &str) -> Self {
        let mut names = sentences.names().clone();
        let question = names.learn(question).ok();
        let names = if question.is_some() { names } else { sentences.names().clone() };
        let premise = |(index, sentence): (usize, &Sentence)| {
            let label = Label::Told(index);
            Premise { label, sentence: Some(sentence.clone()), is_on: !off.contains(&label) }
        };
        let premises = sentences.told().iter().enumerate().map(premise).collect();
        Self { sentences, names, premises, question }
    }

    /// The sentences that are switched on, each with its index.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = (usize, &Sentence)> {
        self.sentences.told().iter().enumerate().filter(|&(index, _)| self.premises[index].is_on)
    }

    pub(crate) fn known(&self) -> Vec<&Sentence> {
        self.in_force().map(|(_, sentence)| sentence).collect()
    }

    /// A model in which the question holds, and one in which it fails. No question always holds.
    pub(crate) async fn examples(&self, work: &Work) -> Result<[Option<Model>; 2], PastBudget> {
        match &self.question {
            Some(question) => examples(&self.known(), question, work).await,
            None => Ok([models::find(&self.known(), work).await?, None]),
        }
    }

    /// With no model, everything is entailed.
    pub(crate) async fn answer(&self, work: &Work) -> Result<Answer, PastBudget> {
        Ok(Answer::given(self.examples(work).await?.map(|example| example.is_some())))
    }

    pub(crate) async fn tally(&self, work: &Work) -> Result<Tally, PastBudget> {
        let mut known = self.known();
        let models = count::models(&known, self.names.count(), work).await?;
        let Some(question) = &self.question else {
            return Ok(Tally { holding: models.clone(), models });
        };
        known.push(question);
        Ok(Tally { models, holding: count::models(&known, self.names.count(), work).await? })
    }
}
