//! Which part of the working is on show.

use yew::prelude::*;

use super::base::{KnowledgeBase, telling};
use super::chrome::{PaneProps, busy, methods, remark};
use super::gallery::Models;
use super::practice::Practice;
use super::proofs::Proof;
use super::study::{Standing, Study};
use super::table::TruthTable;
use crate::formats::logic::Pane;
use crate::shared::Shared;
use crate::state::cave::CaveState;
use crate::ui::cave::exploration::Moment;
use crate::ui::cave::why::{Question, Why};
use crate::ui::hooks::Task;
use crate::wumpus::working::Label;

const NO_MODEL: &str = "There is no working to show while the knowledge base has no model.";
const NO_QUESTION: &str = "Ask something first: type a sentence, or press a square.";
const NONE_SET: &str = "This example has no question to prove.";
const CHANGED: &str = "The proof in words goes by the percepts and the rules alone. Switch them \
    all on, and your own sentences off, to see it.";

pub(super) fn pane(
    state: &CaveState,
    studying: &Task<Shared<Study>>,
    moment: &Moment,
    is_fixed: bool,
) -> Html {
    let alone = |contents| html! { <div class="pane">{ contents }</div> };
    let study = match studying {
        Task::Done(study) => study.clone(),
        &Task::Running { percent } => return alone(busy(percent)),
    };
    let logic = state.logic.clone();
    let notebook = state.document.notebook.clone();
    let props = PaneProps { study: study.clone(), logic, notebook };
    match state.logic.view.pane {
        Pane::Knowledge => html! {
            <><KnowledgeBase ..props.clone() />if !is_fixed { { telling(&props) } }</>
        },
        _ if !study.has_model() => alone(remark(NO_MODEL)),
        Pane::Models => html! { <Models ..props /> },
        Pane::Table => html! { <TruthTable ..props /> },
        _ if matches!(study.standing, Standing::Unasked) => {
            alone(remark(if is_fixed { NONE_SET } else { NO_QUESTION }))
        }
        Pane::Practice => html! { <Practice ..props /> },
        Pane::Words => in_words(state, &study, moment),
        _ => html! { <Proof ..props /> },
    }
}

fn in_words(state: &CaveState, Study { base, .. }: &Study, moment: &Moment) -> Html {
    let symbol =
        base.inquiry.question.as_ref().and_then(|question| question.symbols().first().copied());
    let square = symbol.map(|symbol| base.vocabulary.meaning(symbol).1);
    let is_own = |label| matches!(label, Label::Told(_));
    let is_unchanged = base.premises.iter().all(|premise| premise.is_on != is_own(premise.label));
    let question =
        square.and_then(|square| Question::about(square, moment)).filter(|_| is_unchanged);
    let place = square.map(|square| base.inquiry.setting.label(square)).unwrap_or_default();
    html! {
        <div class="pane" tabindex="0">
            <div class="options">{ methods(&state.logic.view) }</div>
            if let Some(question) = question {
                <p class="aim">
                    { format!("In words, the robot asks one thing of a square: is {place} safe?") }
                </p>
                <Why {question} formulas={state.formulas} />
            } else {
                { remark(CHANGED) }
            }
        </div>
    }
}
