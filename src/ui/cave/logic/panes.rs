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
use crate::wumpus::Square;
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::working::{Base, Label, Letter};

const NO_MODEL: &str = "There is no working to show while the knowledge base has no model.";
const NO_QUESTION: &str = "Ask something first: type a sentence, or press a square.";
const NONE_SET: &str = "This example has no question to prove.";
const BEYOND_WORDS: &str = "The proof in words shows only whether one square is safe, which does \
    not settle this sentence. Resolution and DPLL take any.";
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

/// The square that the question is about, if whether it is safe answers the question.
fn square_that_settles(base: &Base, knowledge: &Knowledge) -> Option<Square> {
    let symbols = base.inquiry.question.as_ref()?.symbols();
    let (_, square) = base.vocabulary.meaning(*symbols.first()?);
    let is_safe = knowledge.safe(Inference::Complete).has(square);
    let is_settled = |letter| match letter {
        Letter::Safe => true,
        Letter::Pit => is_safe || knowledge.certain_pits().has(square),
        Letter::Wumpus if is_safe => !knowledge.lairs().has(square),
        Letter::Wumpus => knowledge.certain_wumpus() == Some(square),
        Letter::Breeze | Letter::Stench => false,
    };
    let mut meanings = symbols.iter().map(|&symbol| base.vocabulary.meaning(symbol));
    meanings.all(|(letter, at)| at == square && is_settled(letter)).then_some(square)
}

fn in_words(state: &CaveState, Study { base, .. }: &Study, moment: &Moment) -> Html {
    let square = square_that_settles(base, &moment.knowledge);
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
                { remark(if square.is_some() { CHANGED } else { BEYOND_WORDS }) }
            }
        </div>
    }
}
