//! The cave's knowledge base, and its verdict.

use std::rc::Rc;

use yew::prelude::*;

use super::position::Standpoint;
use crate::formats::logic::Source;
use crate::inference::Basis;
use crate::logic::PastBudget;
use crate::shared::Shared;
use crate::state::cave::CaveState;
use crate::state::logic::MAX_TOLD;
use crate::text::logic::{base as words, verdict as verdicts};
use crate::text::words::{counted, sentence};
use crate::ui::controls::{Headline, Progress, Tone};
use crate::ui::hooks::{Task, use_task};
use crate::ui::logic::subject::{Subject, answered, headline};
use crate::work::Work;
use crate::wumpus::Square;
use crate::wumpus::working::conclusions::clash;
use crate::wumpus::working::verdict::{self, Answer};
use crate::wumpus::working::{Base, Inquiry, Vocabulary};

const INVITATION: &str = "Ask it something: type a sentence, or press a square.";

pub(super) struct Study {
    pub base: Rc<Base>,
    pub standing: Standing,
    pub subject: Shared<Subject>,
}

pub(super) enum Standing {
    /// No cave fits the percepts: why, and on which squares.
    Impossible(String, Vec<Square>),
    /// These premises contradict each other.
    Contradictory(Vec<usize>),
    PastBudget,
    Unasked,
    Answered(Answer),
}

impl Study {
    fn new(base: Rc<Base>, standing: Standing) -> Self {
        let subject = Shared::new(Subject {
            basis: Basis::Cave(base.clone()),
            has_working: matches!(standing, Standing::Unasked | Standing::Answered(_)),
            answer: if let Standing::Answered(answer) = standing { Some(answer) } else { None },
            clash: if let Standing::Contradictory(clash) = &standing {
                clash.clone()
            } else {
                vec![]
            },
        });
        Self { base, standing, subject }
    }

    pub(super) fn has_model(&self) -> bool {
        self.subject.has_working
    }
}

pub(super) fn inquiry(
    state: &CaveState,
    Standpoint { moment, position, .. }: &Standpoint,
) -> Inquiry {
    let setting = moment.cave.setting();
    let view = &state.logic.view;
    let notebook = &state.document.notebook;
    let read = |text: &str| Vocabulary(setting).read(text).ok();
    let told = notebook.told.iter().take(MAX_TOLD).enumerate();
    let has_met_wumpus =
        position.shot.is_some() || position.visits.iter().any(|visit| visit.stench);
    Inquiry {
        setting,
        position: position.clone(),
        told: told.filter_map(|(index, text)| Some((index, read(text)?))).collect(),
        off: notebook.off.clone(),
        wants_wumpus: view.wumpus.unwrap_or(has_met_wumpus),
        question: read(&view.question),
    }
}

/// Nothing is studied before the `arrival` at the position: it would be true of the start alone.
#[hook]
pub(super) fn use_study(
    inquiry: &Inquiry,
    source: Source,
    arrival: &Task<()>,
) -> Task<Shared<Study>> {
    let inputs = arrival.done().map(|()| (inquiry.clone(), source));
    let studying = use_task(inputs, async |inputs, work| {
        let (inquiry, source) = inputs?;
        let base = Base::new(inquiry, work).await;
        let standing = standing(&base, source, work).await.unwrap_or(Standing::PastBudget);
        Some(Shared::new(Study::new(base.into(), standing)))
    });
    match (arrival, studying) {
        (&Task::Running { percent }, _) | (_, Task::Running { percent }) => {
            Task::Running { percent }
        }
        (_, Task::Done(study)) => study.map_or(Task::Running { percent: 0 }, Task::Done),
    }
}

async fn standing(base: &Base, source: Source, work: &Work) -> Result<Standing, PastBudget> {
    if source == Source::Entered {
        let (told, off, question) = Default::default();
        let sensed = Base::new(
            Inquiry { told, off, question, wants_wumpus: true, ..base.inquiry.clone() },
            work,
        )
        .await;
        if let Some(clash) = clash(&sensed, work).await? {
            let labels = clash.iter().map(|&index| sensed.premises[index].label);
            let squares = labels
                .filter(|label| !label.is_rule(base.inquiry.setting))
                .filter_map(|label| label.square());
            return Ok(Standing::Impossible(
                words::clashing_percepts(&sensed, &clash),
                squares.collect(),
            ));
        }
    }
    if !base.inquiry.told.is_empty()
        && let Some(clash) = clash(base, work).await?
    {
        return Ok(Standing::Contradictory(clash));
    }
    match base.inquiry.question {
        Some(_) => verdict::answer(base, work).await.map(Standing::Answered),
        None => Ok(Standing::Unasked),
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct VerdictProps {
    pub studying: Task<Shared<Study>>,
    /// What is typed now cannot be read, so this is for an earlier question.
    pub is_outdated: bool,
}

#[component]
pub(super) fn Verdict(VerdictProps { studying, is_outdated }: &VerdictProps) -> Html {
    let weighing = use_task(studying.done().cloned(), async |study, work| {
        let study = study?;
        let Standing::Answered(answer) = study.standing else { return None };
        Some((verdict::chance(&study.base, answer, work).await, study))
    });
    let study = match studying {
        Task::Done(study) => study,
        &Task::Running { percent } => {
            return html! { <Headline><Progress doing="Reasoning" {percent} /></Headline> };
        }
    };
    let Study { base, standing, subject } = &**study;
    let (tone, title, detail) = match standing {
        Standing::Impossible(why, _) => {
            (Tone::Bad, "No cave fits these percepts.".into(), why.clone())
        }
        Standing::Contradictory(clash) => (
            Tone::Bad,
            "The knowledge base contradicts itself.".into(),
            words::clashing_sentences(clash),
        ),
        Standing::PastBudget => {
            (Tone::Warning, "No verdict.".into(), sentence(verdicts::PAST_BUDGET))
        }
        Standing::Unasked => {
            let count = base.premises.iter().filter(|premise| premise.is_on).count();
            (
                Tone::Plain,
                format!("The robot knows {}.", counted(count, "sentence")),
                INVITATION.into(),
            )
        }
        &Standing::Answered(answer) => {
            let weighed = weighing.done().and_then(Option::as_ref).filter(|(_, of)| of == study);
            let chance =
                weighed.map(|(chance, _)| verdicts::chance(base, *chance)).unwrap_or_default();
            let (tone, title) = answered(answer);
            let gloss = verdicts::gloss(base).unwrap_or_default();
            (tone, title, format!("{gloss}{} {chance}", verdicts::meaning(answer)))
        }
    };
    headline(&subject.basis, *is_outdated, (tone, title), detail)
}
