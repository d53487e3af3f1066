//! A worksheet's questions about searching the bridge.

use yew::prelude::*;

use super::search::Dictating;
use super::setup::Setup;
use crate::bridge::problem::expression::Expression;
use crate::course::tasks::Question;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::bridge::BridgeState;
use crate::state::sitting::{Sitting, SittingAction};
use crate::text::search::heuristic::{NOTATION, fault};
use crate::text::words::sentence;
use crate::ui::controls::{LineInput, Mistake};
use crate::ui::modes::{Layout, ModeProps};

/// There is no view here for a task that is answered in Play or Code.
pub(super) fn view(sitting: &Sitting, props: &ModeProps<BridgeState>) -> Option<Html> {
    let setup = html! { <Setup ..props.clone() /> };
    match &**sitting.question()? {
        Question::Expansions(task) => Some(html! {
            <Dictating
                task={Shared::from(task.clone())}
                answer={sitting.entry().answer}
                shows_figures={sitting.worksheet.is_lesson()}
                is_final={sitting.is_final()}
            >
                { setup }
                if task.strategy.algorithm.is_informed() {
                    <details><summary>{ "The notation of h" }</summary>{ notation() }</details>
                }
            </Dictating>
        }),
        Question::Heuristic(_) => {
            Some(html! { <Layout answer={html! {}} stage={heuristic(sitting)}>{ setup }</Layout> })
        }
        _ => None,
    }
}

fn heuristic(sitting: &Sitting) -> Html {
    let text = sitting.entry().text();
    let typo = Expression::read(&text).err().filter(|_| !text.trim().is_empty());
    let mistake = typo
        .map(|typo| Mistake { message: sentence(fault(&text, &typo, None)), place: typo.place });
    html! {
        <div class="stack searching">
            <div class="ask">
                <LineInput
                    label="h ="
                    {text}
                    example="such as count(left)"
                    {mistake}
                    write={|text| SittingAction::typed(text).into()}
                    submit={sitting.check_by_key().map(Action::from)}
                    is_in_history=true
                />
            </div>
            <div class="pane" tabindex="0" role="group" aria-label="Notation">
                <h2>{ "Notation" }</h2>
                { notation() }
            </div>
        </div>
    }
}

pub(crate) fn notation() -> Html {
    html! {
        <dl class="glossary">
            for (words, meaning) in NOTATION {
                <dt><code>{ words }</code></dt>
                <dd>{ meaning }</dd>
            }
        </dl>
    }
}
