//! What goes round a pane of Search: the tabs, the choice of algorithm and its conventions.

use strum::VariantArray;
use yew::prelude::*;

use super::study::Parts;
use crate::formats::search::Pane;
use crate::search::{Algorithm, GoalTest, Strategy, TieRule, Ties};
use crate::state::Action;
use crate::state::search::SearchAction;
use crate::text::search::{Instance, algorithms, conventions};
use crate::ui::controls::{
    Checkbox, Clock, Fold, Headline, Progress, Segments, Select, Tone, choices,
};

pub(crate) fn tabs(shown: Pane, label: fn(Pane) -> &'static str) -> Html {
    let panes = [Pane::Tree, Pane::Graph, Pane::Heuristic, Pane::Table];
    let choices = choices(&panes, shown, label, SearchAction::Show);
    html! { <Segments label="Working" class="tabs" {choices} /> }
}

pub(crate) fn algorithms(strategy: Strategy) -> Html {
    let choices = choices(Algorithm::VARIANTS, strategy.algorithm, algorithms::name, |algorithm| {
        SearchAction::Use(Strategy { algorithm, ..strategy })
    });
    html! { <Select label="Algorithm" {choices} is_bare=true /> }
}

/// `set` is the action that makes a change. The desk has its own choice of ties.
pub(crate) fn switches(strategy: Strategy, set: fn(Strategy) -> Action) -> Html {
    let Strategy { is_graph, reopens, .. } = strategy;
    let tests = choices(GoalTest::VARIANTS, strategy.goal, conventions::goal_name, |goal| {
        set(Strategy { goal, ..strategy })
    });
    html! {
        <>
            <Select label="A goal counts" choices={tests} />
            <Checkbox
                label="Graph search"
                checked={is_graph}
                toggle={set(Strategy { is_graph: !is_graph, ..strategy })}
            />
            if is_graph {
                <Checkbox
                    label="Reopen states"
                    checked={reopens}
                    toggle={set(Strategy { reopens: !reopens, ..strategy })}
                />
            }
        </>
    }
}

/// In words, and then as switches.
pub(crate) fn conventions(instance: &Instance, strategy: Strategy) -> Html {
    let set = |strategy| Action::from(SearchAction::Use(strategy));
    let ties = choices(Ties::VARIANTS, strategy.ties, conventions::ties_name, |ties| {
        set(Strategy { ties, ..strategy })
    });
    html! {
        <Fold title="Conventions">
            <p class="small">{ conventions::in_words(strategy, TieRule::Strict) }</p>
            <div class="row conventions">
                <Select label="Ties go to" choices={ties} />
                { switches(strategy, set) }
                if instance.banks().is_some() {
                    <Checkbox
                        label="Prune at the limit"
                        checked={strategy.prunes}
                        toggle={set(Strategy { prunes: !strategy.prunes, ..strategy })}
                    />
                }
            </div>
        </Fold>
    }
}

pub(crate) fn statement(instance: &Instance) -> Html {
    const BADGES: &str = "A black badge gives a node's turn to be expanded, and +9 stands for nine \
                          nodes that are folded away.";
    html! {
        <Fold title="The problem, stated">
            <dl class="terms">
                for (term, meaning) in instance.statement() {
                    <dt>{ term }</dt><dd>{ meaning }</dd>
                }
                <dt>{ "Marks" }</dt><dd>{ BADGES }</dd>
            </dl>
        </Fold>
    }
}

pub(crate) fn warning(title: String, advice: &'static str) -> Html {
    html! { <Headline tone={Tone::Warning} {title}>{ advice }</Headline> }
}

pub(crate) fn notice(title: String, advice: &'static str) -> Parts {
    let stage =
        html! { <div class="pane"><p class="remark">{ format!("{title} {advice}") }</p></div> };
    Parts { answer: warning(title, advice), stage, ..waiting() }
}

pub(crate) fn waiting() -> Parts {
    let answer = html! { <Headline><Progress doing="Searching" percent=0 /></Headline> };
    Parts { answer, stage: html! {}, controls: html! { <Clock track={None} /> }, panel: html! {} }
}
