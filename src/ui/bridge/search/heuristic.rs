//! The student's heuristic: whether it holds, where it fails, and what it does for A*.

use std::rc::Rc;

use yew::prelude::*;

use crate::bridge::problem::expression::Expression;
use crate::bridge::problem::hunt::{Failing, failing, hunt};
use crate::formats::Scenario;
use crate::shared::Shared;
use crate::state::search::{SearchAction, SearchState};
use crate::state::{Access, Action};
use crate::text::search::Banks;
use crate::text::search::heuristic::{self as words, LADDER, NOTATION, TRUE_COST};
use crate::text::words::sentence;
use crate::ui::controls::{Button, Fold, LineInput, Progress, Underline};
use crate::ui::hooks::{Task, use_task};
use crate::ui::search::findings::{Verdict, findings};
use crate::ui::search::{Parts, Plot, Study};

pub(super) fn parts(study: &Shared<Study>, search: &SearchState, access: Access) -> Parts {
    let typed = search.typed();
    let fault = Expression::read(typed)
        .err()
        .or(study.fault.clone().filter(|_| study.heuristic.as_ref() == Some(typed)));
    let mistake = fault.map(|fault| Underline {
        message: sentence(words::fault(typed, &fault, Some(&study.instance))),
        place: fault.place,
    });
    let is_outdated = *typed != search.view.heuristic;
    let stage = html! {
        <>
            <div class="ask">
                <LineInput
                    label="h ="
                    text={typed.clone()}
                    example="max(left)"
                    {mistake}
                    write={|text| SearchAction::Type(text).into()}
                />
            </div>
            <div class={classes!("pane", is_outdated.then_some("superseded"))} tabindex="0">
                <div class="columns">
                    <Plot study={study.clone()} />
                    <div class="findings">
                        { findings(study) }
                        <Hunt study={study.clone()} may_open={access.may_edit} />
                    </div>
                </div>
            </div>
        </>
    };
    let answer = html! { <Verdict study={study.clone()} {is_outdated} /> };
    Parts { answer, stage, controls: html! {}, panel: ladder(search) }
}

#[derive(Properties, PartialEq)]
struct HuntProps {
    study: Shared<Study>,
    may_open: bool,
}

#[component]
fn Hunt(HuntProps { study, may_open }: &HuntProps) -> Html {
    let hunting = use_task(study.clone(), async |study, work| {
        let Banks { problem, heuristic, .. } = study.instance.banks()?;
        let expression = Expression::read(study.heuristic.as_ref()?).ok()?;
        let known = failing(problem, heuristic.as_ref()?, work).await;
        // Nothing is worse than what this puzzle shows already.
        if let Some(Failing::Suboptimal(_)) = known {
            return None;
        }
        let found = hunt(&expression, problem.bridge.capacity(), known, work).await;
        Some((
            words::hunted(found.as_ref(), known),
            found.map(|(bridge, _)| Rc::new(Scenario::Bridge(bridge))),
        ))
    });
    match hunting {
        Task::Running { .. } => {
            html! { <p class="small"><Progress doing="Trying small times" percent=0 /></p> }
        }
        Task::Done(None) => html! {},
        Task::Done(Some((told, puzzle))) => html! {
            <div class="hint">
                <p>{ told }</p>
                if let Some(puzzle) = puzzle.filter(|_| *may_open) {
                    <Button class="link" action={Action::Open(puzzle)}>
                        { "Open that puzzle" }
                    </Button>
                }
            </div>
        },
    }
}

fn ladder(search: &SearchState) -> Html {
    let rung = |face: Html, text: &str| {
        let action = Action::from(SearchAction::Pick(text.into()));
        html! { <Button {action} is_pressed={**search.typed() == *text}>{ face }</Button> }
    };
    let own = |text: &str| html! { <span>{ "Your own: " }<code>{ text }</code></span> };
    html! {
        <section>
            <h2>{ "From no idea to the true cost" }</h2>
            <div class="choices ladder">
                for (name, text) in LADDER { { rung(name.into(), text) } }
                for text in &search.own { { rung(own(text), text) } }
            </div>
            <Fold title="How to write one">
                for (form, meaning) in NOTATION.into_iter().chain([TRUE_COST]) {
                    <p><code>{ form }</code>{ " " }{ meaning }</p>
                }
            </Fold>
        </section>
    }
}
