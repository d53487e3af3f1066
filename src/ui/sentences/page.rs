//! The sentences beside their working, or a worksheet's question about them.

use std::rc::Rc;

use yew::prelude::*;

use super::editor::Editor;
use super::listing::listing;
use super::picture::{Certainties, Picture};
use super::study::{use_study, verdict};
use crate::course::tasks::Question;
use crate::formats::logic::Pane;
use crate::inference::Notation;
use crate::sentences::Sentences;
use crate::state::attempt::Attempt;
use crate::state::sentences::SentencesState;
use crate::state::{Action, Input};
use crate::text::logic::free;
use crate::ui::hooks::Task;
use crate::ui::lazy::lazy;
use crate::ui::logic::ask::{ask_bar, fixed_question};
use crate::ui::logic::chrome::{PaneProps, remark, tabs};
use crate::ui::logic::panes::{alone, pane, waiting};
use crate::ui::logic::questions::answering;
use crate::ui::modes::{Frame, Gate, Layout, ModeProps};

#[component]
pub(crate) fn SentencesPage(props: &ModeProps<SentencesState>) -> Html {
    let sentences = props.setup();
    let mode = match &props.attempt {
        Some(attempt) => {
            let asked = (attempt.clone(), sentences);
            lazy!(worksheet, |asked: (Rc<Attempt>, Rc<Sentences>)| question(&asked.0, &asked.1))
        }
        None if props.is_gated() => html! {
            <Gate terms={props.terms.clone()} reveal={Action::Sentences(Input::Reveal)}>
                { alone(listing(&sentences)) }
            </Gate>
        },
        None => html! { <Logic ..props.clone() /> },
    };
    let title = if props.attempt.is_some() { "The sentences" } else { free::QUESTION };
    let frame = props.frame(title, free::KEY);
    html! { <ContextProvider<Frame> context={frame}>{ mode }</ContextProvider<Frame>> }
}

fn question(attempt: &Attempt, sentences: &Sentences) -> Html {
    let question = attempt.question().map(|question| &**question);
    let answering = question.and_then(|question| answering(attempt, question));
    let (controls, workbench) = answering.unwrap_or_default();
    let is_idle = sentences.told().is_empty() || matches!(question, Some(Question::Validity(_)));
    let contents = if is_idle { remark(free::RULES) } else { listing(sentences) };
    let stage =
        html! { <div class="stack"><div class="pane" tabindex="0">{ contents }</div></div> };
    html! { <Layout answer={html! {}} {stage} {controls} {workbench}>{ html! {} }</Layout> }
}

#[component]
fn Logic(props: &ModeProps<SentencesState>) -> Html {
    let SentencesState { document, logic } = props.state();
    let is_fixed = props.access.is_question_fixed;
    let studying = use_study(document, &logic.view);
    let names = document.sentences.names();
    let notation = Notation::Free(names.clone()).with(&logic.view.question);
    let example = names.symbols().last().map_or("P | ~P", |symbol| names.get(symbol));
    let working = match (&studying.subject, &studying.task) {
        (Some(subject), Some(Task::Done(_))) => {
            let (logic, notebook) = (logic.clone(), document.notebook.clone());
            pane(PaneProps { subject: subject.clone(), logic, notebook, is_fixed }, |_| None)
        }
        (_, &Some(Task::Running { percent })) => waiting(percent),
        _ => alone(listing(&document.sentences)),
    };
    let workbench = html! {
        <div class="stack logic">
            if is_fixed {
                { fixed_question(logic) }
            } else {
                { ask_bar(logic, &notation, format!("such as {example}")) }
            }
            { tabs(&logic.view) }
            { working }
            if props.access.may_edit && logic.view.pane == Pane::Knowledge {
                <Editor ..props.clone() />
            }
        </div>
    };
    let study = studying.task.as_ref().and_then(Task::done).cloned();
    let stage = html! {
        <div class="stack">if let Some(study) = study.clone() { <Picture {study} /> }</div>
    };
    let answer = verdict(&studying, logic.typed != logic.view.question);
    html! {
        <ContextProvider<Notation> context={notation}>
            <Layout {answer} {workbench} {stage}>
                if let Some(study) = study.filter(|study| study.has_model()) {
                    <Certainties {study} {is_fixed} />
                }
            </Layout>
        </ContextProvider<Notation>>
    }
}
