//! Whether the sentences can all hold, and what they say of the question.

use std::rc::Rc;

use yew::prelude::*;

use crate::formats::logic::LogicView;
use crate::inference::{Basis, FreeBase, Validity};
use crate::logic::PastBudget;
use crate::logic::clash::{self, Clash};
use crate::logic::models::Model;
use crate::shared::Shared;
use crate::state::sentences::SentencesDocument;
use crate::text::logic::{free, verdict};
use crate::text::words::sentence;
use crate::ui::controls::{Headline, Progress, Tone};
use crate::ui::hooks::{Task, use_task};
use crate::ui::logic::subject::{Subject, answered, headline};
use crate::work::Work;
use crate::wumpus::working::verdict::Answer;

const INVITATION: &str = "Ask what follows from them: type any sentence.";
const NO_SENTENCES: &str = "Type some, a line each. Or ask whether a sentence is valid.";
const NO_MODEL: &str =
    "With no model, they entail every sentence. Looking for the fewest that clash.";

pub(super) struct Study {
    pub base: Rc<FreeBase>,
    /// A model in which the question holds, and one in which it fails.
    examples: Result<[Option<Model>; 2], PastBudget>,
    validity: Option<Validity>,
}

impl Study {
    async fn of(base: FreeBase, work: &Work) -> Self {
        let examples = base.examples(work).await;
        let validity = match &base.question {
            Some(question) => Validity::of(question, work).await.ok(),
            None => None,
        };
        Self { base: base.into(), examples, validity }
    }

    pub(super) fn has_model(&self) -> bool {
        self.examples.iter().flatten().any(Option::is_some)
    }

    fn is_contradictory(&self) -> bool {
        self.examples.is_ok() && !self.has_model()
    }

    fn answer(&self) -> Option<Answer> {
        let examples = self.examples.as_ref().ok().filter(|_| self.base.question.is_some())?;
        Some(Answer::given(examples.each_ref().map(Option::is_some)))
    }
}

pub(super) struct Studying {
    /// There is none once it has been stopped.
    pub task: Option<Task<Shared<Study>>>,
    pub subject: Option<Shared<Subject>>,
    clash: Option<Clash>,
    toggle: Callback<MouseEvent>,
}

/// The verdict comes first, and a smallest clash after it.
#[hook]
pub(super) fn use_study(document: &SentencesDocument, view: &LogicView) -> Studying {
    let inputs = (document.sentences.clone(), document.notebook.off.clone(), view.question.clone());
    let stopped = use_state(|| None);
    let is_stopped = stopped.as_ref() == Some(&inputs);
    let task = use_task((!is_stopped).then(|| inputs.clone()), async |inputs, work| {
        let (sentences, off, question) = inputs?;
        Some(Shared::new(Study::of(FreeBase::new(sentences, &off, &question), work).await))
    });
    let study = task.done().cloned().flatten();
    let clashing = use_task(study.clone(), async |study, work| {
        let base = &study.filter(|study| study.is_contradictory())?.base;
        let numbers = Vec::from_iter(base.in_force().map(|(index, _)| index));
        let mut clash = clash::smallest(&base.known(), work).await.ok()?;
        clash.sentences.iter_mut().for_each(|place| *place = numbers[*place]);
        Some(clash)
    });
    let clash = clashing.done().cloned().flatten();
    let subject = use_memo((study.clone(), clash.clone()), |(study, clash)| {
        let study = study.as_ref()?;
        Some(Shared::new(Subject {
            basis: Basis::Free(study.base.clone()),
            has_working: true,
            answer: study.answer(),
            clash: clash.iter().flat_map(|clash| clash.sentences.clone()).collect(),
        }))
    });
    let task = match task {
        Task::Running { percent } => Some(Task::Running { percent }),
        Task::Done(study) => study.map(Task::Done),
    };
    let toggle = Callback::from(move |_| stopped.set((!is_stopped).then(|| inputs.clone())));
    Studying { task: task.filter(|_| !is_stopped), subject: (*subject).clone(), clash, toggle }
}

pub(super) fn verdict(studying: &Studying, is_outdated: bool) -> Html {
    let button = |label: &'static str| {
        html! { <button type="button" class="link" onclick={&studying.toggle}>{ label }</button> }
    };
    let study = match &studying.task {
        None => return html! { <Headline title="Stopped.">{ button("Try again") }</Headline> },
        &Some(Task::Running { percent }) => {
            return html! {
                <Headline><Progress doing="Reasoning" {percent} />{ button("Stop") }</Headline>
            };
        }
        Some(Task::Done(study)) => study,
    };
    let base = &study.base;
    let (title, mut detail) = match (&study.examples, study.answer()) {
        (Err(_), _) => ((Tone::Warning, "No verdict.".into()), sentence(verdict::PAST_BUDGET)),
        _ if study.is_contradictory() => (
            (Tone::Bad, "These sentences cannot all hold.".into()),
            studying.clash.as_ref().map_or(NO_MODEL.into(), free::clash),
        ),
        (Ok([_, Some(counter)]), Some(answer)) => {
            let model = free::model(&base.names, &Vec::from_iter(base.names.symbols()), counter);
            (answered(answer), format!("{} A counter-model: {model}.", verdict::meaning(answer)))
        }
        (_, Some(answer)) => (answered(answer), verdict::meaning(answer).into()),
        _ if base.premises.is_empty() => {
            ((Tone::Plain, "No sentences yet.".into()), NO_SENTENCES.into())
        }
        _ => ((Tone::Good, "These sentences can all hold.".into()), INVITATION.into()),
    };
    if let Some(validity) = study.validity {
        detail += &format!(" By itself, the question is {}.", free::validity(validity));
    }
    let told = base.sentences.names().count();
    if let Some(doubt) = free::strangers(&base.names, told, "").filter(|_| told > 0) {
        detail += &format!(" {doubt}");
    }
    headline(&Basis::Free(base.clone()), is_outdated, title, detail)
}
