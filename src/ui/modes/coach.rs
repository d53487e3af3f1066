//! The coach's box, which is the same in both puzzles.

use web_sys::Element;
use yew::prelude::*;

use crate::host::dom;
use crate::state::Action;
use crate::ui::controls::{Button, Checkbox};

#[derive(Properties, PartialEq)]
pub(crate) struct CoachProps {
    pub is_on: bool,
    /// The stages of the hint that are on offer, and how many have been asked for.
    pub hints: Vec<String>,
    pub asked: usize,
    pub ask: Action,
    /// What the last stage of the hint shows, once it has been asked for.
    #[prop_or_default]
    pub proof: Option<Html>,
    /// There is nothing to restart before the first move.
    pub restart: Option<Action>,
    pub is_over: bool,
    /// What the coach makes of the game.
    pub children: Html,
}

#[component]
pub(crate) fn Coach(props: &CoachProps) -> Html {
    let &CoachProps { is_on, ref hints, asked, is_over, .. } = props;
    let section = use_node_ref();
    // The controls that had the focus go when a game ends. It moves to the result, and not to a
    // button, where one more Enter would clear the game.
    let was_over = use_mut_ref(|| is_over);
    use_effect_with((section.clone(), is_over), move |(section, is_over)| {
        if was_over.replace(*is_over) != *is_over
            && !dom::is_focus_within("header, input, [role=grid]")
            && let Some(section) = section.cast::<Element>()
        {
            dom::focus(&section);
        }
    });
    html! {
        <section class="coach" ref={section} tabindex="-1">
            <div class="heading">
                <h2>{ "Coach" }</h2>
                <Checkbox label="Coach on" checked={is_on} toggle={Action::SetCoach(!is_on)} />
            </div>
            <div aria-live="polite">
                if is_on {
                    { props.children.clone() }
                    for hint in hints.iter().take(asked) { <p class="hint">{ hint }</p> }
                    { props.proof.clone() }
                }
            </div>
            <div class="row">
                if is_on && !hints.is_empty() {
                    <Button action={(asked < hints.len()).then(|| props.ask.clone())}>
                        { if asked == 0 { "Hint" } else { "Tell me more" } }
                    </Button>
                }
                if let Some(restart) = &props.restart {
                    <Button action={restart.clone()}>{ "Start again" }</Button>
                }
            </div>
        </section>
    }
}

/// On a phone the coach is below the stage, so its latest hint is offered beside the answer too.
pub(crate) fn with_hint(answer: Html, hints: &[String], asked: usize, ask: Action) -> Html {
    let latest = hints.iter().take(asked).next_back();
    let label = (asked > 0).then_some("More of the hint");
    html! {
        <>
            { answer }
            if !hints.is_empty() {
                <div class="quick-hint">
                    <Button {label} action={(asked < hints.len()).then_some(ask)}>
                        { if asked == 0 { "Hint" } else { "More" } }
                    </Button>
                    if let Some(hint) = latest { <p class="hint" aria-hidden="true">{ hint }</p> }
                </div>
            }
        </>
    }
}
