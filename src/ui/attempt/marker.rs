//! Marking, whose code is in a part of its own: a worksheet can be read before it has come.

use crate::course::mark::Mark;
use crate::course::marking::{self, Markbook, Marks};
use crate::course::tasks::Question;
use crate::course::variants::Master;
use crate::error::Result;
use crate::formats::json::Raw;
use crate::formats::submission::Submission;
use crate::host::parts::{Later, from_part};
use crate::host::runner::Runner;
use crate::work::Work;

pub(super) async fn mark_one(
    question: &Question,
    answer: Option<&Raw>,
    work: &Work,
) -> Result<Mark> {
    let fetching = from_part!(
        marking,
        |question, answer, work| Box::pin(question.mark(answer, Runner::new, work)),
        for<'a> fn(&'a Question, Option<&'a Raw>, &'a Work) -> Later<'a, Mark>
    );
    fetching.await?(question, answer, work).await
}

pub(super) async fn mark_all(
    master: &Master,
    answers: &Submission,
    known: &mut Markbook,
    work: &Work,
) -> Result<Marks> {
    let fetching = from_part!(
        marking,
        |master, answers, known, work| {
            Box::pin(marking::mark(master, answers, known, Runner::new, work))
        },
        for<'a> fn(&'a Master, &'a Submission, &'a mut Markbook, &'a Work) -> Later<'a, Marks>
    );
    fetching.await?(master, answers, known, work).await
}
