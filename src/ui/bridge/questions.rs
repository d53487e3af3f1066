//! A worksheet's questions about searching the bridge.

use yew::prelude::*;

use super::cast::cast;
use super::setup::Setup;
use crate::bridge::problem::expression::Expression;
use crate::course::secrecy::hides_formulas;
use crate::course::tasks::Question;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::state::bridge::BridgeState;
use crate::text::search::heuristic::{NOTATION, fault};
use crate::text::words::sentence;
use crate::ui::controls::{LineInput, Underline};
use crate::ui::modes::{Layout, ModeProps};
use crate::ui::search::{Figures, dictating};

/// There is no view here for a task that is answered in Play or Code. A step with no question is
/// here because it may show its puzzle alone.
pub(super) fn view(attempt: &Attempt, props: &ModeProps<BridgeState>) -> Option<Html> {
    let setup = html! { <Setup ..props.clone() /> };
    let Some(question) = attempt.question() else {
        let stage = html! { <div class="pane">{ cast(&props.setup()) }</div> };
        return Some(html! { <Layout answer={html! {}} {stage}>{ html! {} }</Layout> });
    };
    let hides_formula = hides_formulas(&attempt.worksheet);
    match &**question {
        Question::Expansions(task) => {
            let figures = if hides_formula { Figures::Estimate } else { Figures::None };
            let more = html! {
                <>
                    { setup }
                    if task.strategy.algorithm.is_informed() && !hides_formula {
                        <details><summary>{ "The notation of h" }</summary>{ notation() }</details>
                    }
                </>
            };
            Some(dictating(task, attempt, figures, more))
        }
        Question::Heuristic(_) => {
            Some(html! { <Layout answer={html! {}} stage={heuristic(attempt)}>{ setup }</Layout> })
        }
        _ => None,
    }
}

fn heuristic(attempt: &Attempt) -> Html {
    let text = attempt.entry().text();
    let typo = Expression::read(&text).err().filter(|_| !text.trim().is_empty());
    let mistake = typo
        .map(|typo| Underline { message: sentence(fault(&text, &typo, None)), place: typo.place });
    html! {
        <div class="stack searching">
            <div class="ask">
                <LineInput
                    label="h ="
                    {text}
                    example="such as 2 * count(right)"
                    {mistake}
                    write={|text| AttemptAction::typed(text).into()}
                    submit={attempt.check_by_key().map(Action::from)}
                    is_in_history=true
                    is_locked={attempt.is_final()}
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
