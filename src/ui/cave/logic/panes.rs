//! The panes that only the cave has: its models as caves, and the proof in words.

use yew::prelude::*;

use super::gallery::Models;
use super::study::Study;
use crate::formats::logic::Pane;
use crate::shared::Shared;
use crate::state::cave::CaveState;
use crate::ui::cave::exploration::Moment;
use crate::ui::cave::why::{Question, Why};
use crate::ui::hooks::Task;
use crate::ui::logic::chrome::{PaneProps, methods, remark};
use crate::ui::logic::panes;
use crate::wumpus::Square;
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::working::{Base, Label, Letter};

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
    let study = match studying {
        Task::Done(study) => study,
        &Task::Running { percent } => return panes::waiting(percent),
    };
    let (logic, notebook) = (state.logic.clone(), state.document.notebook.clone());
    let props = PaneProps { subject: study.subject.clone(), logic, notebook, is_fixed };
    panes::pane(props, |PaneProps { logic, .. }| match logic.view.pane {
        Pane::Models => Some(html! { <Models study={study.clone()} view={logic.view} /> }),
        Pane::Words => Some(in_words(state, study, moment)),
        _ => None,
    })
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

fn in_words(state: &CaveState, Study { base, subject, .. }: &Study, moment: &Moment) -> Html {
    let square = square_that_settles(base, &moment.knowledge);
    let is_own = |label| matches!(label, Label::Told(_));
    let is_unchanged = base.premises.iter().all(|premise| premise.is_on != is_own(premise.label));
    let question =
        square.and_then(|square| Question::about(square, moment)).filter(|_| is_unchanged);
    html! {
        <div class="pane" tabindex="0">
            <div class="options">{ methods(&state.logic.view, subject) }</div>
            if let Some(question) = question {
                <Why {question} formulas={state.formulas} />
            } else {
                { remark(if square.is_some() { CHANGED } else { BEYOND_WORDS }) }
            }
        </div>
    }
}
