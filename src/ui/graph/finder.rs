//! An exam question in one press.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::formats::Scenario;
use crate::formats::search::Pane;
use crate::graph::exam;
use crate::host::seed::fresh_seed;
use crate::search::{Algorithm, Strategy};
use crate::state::Action;
use crate::state::search::SearchAction;
use crate::text::search::algorithms::name;
use crate::ui::controls::Progress;
use crate::ui::hooks::{Task, use_dispatch, use_request};

const FOUND: &str = "Found one. Its answers are under All seven.";
const NONE_FOUND: &str = "None was found. Choose fewer searches, or a graph search.";

const USUAL: [Algorithm; 5] = {
    use Algorithm::*;
    [DepthFirst, BreadthFirst, UniformCost, Greedy, AStar]
};

#[derive(Properties, PartialEq)]
pub(super) struct FinderProps {
    /// Whose conventions the searches follow.
    pub like: Strategy,
}

#[component]
pub(super) fn Finder(&FinderProps { like }: &FinderProps) -> Html {
    let dispatch = use_dispatch();
    let chosen = use_state(|| Vec::from(USUAL));
    let order = use_state(|| None);
    let finding =
        use_request((*order).clone(), async move |(algorithms, seed): (Vec<_>, u64), work| {
            let graph = exam::find(&algorithms, like, seed, work).await?;
            dispatch.send(Action::Open(Rc::new(Scenario::Graph(graph))));
            dispatch.send(SearchAction::Show(Pane::Graph));
            Some(())
        });
    let switch = |&algorithm: &Algorithm| {
        let (chosen, is_on) = (chosen.clone(), chosen.contains(&algorithm));
        let onchange = move |_| {
            let is_kept = |other: &Algorithm| (*other == algorithm) != chosen.contains(other);
            chosen.set(Algorithm::VARIANTS.iter().copied().filter(is_kept).collect());
        };
        html! {
            <label class="check">
                <input type="checkbox" checked={is_on} {onchange} />{ name(algorithm) }
            </label>
        }
    };
    let onclick = {
        let chosen = chosen.clone();
        move |_| order.set(Some(((*chosen).clone(), fresh_seed())))
    };
    html! {
        <section>
            <div class="heading">
                <h2>{ "An exam question" }</h2>
                <button type="button" {onclick}>{ "Find me one" }</button>
            </div>
            <p class="small">
                { "A small graph on which these searches all differ, with no ties." }
            </p>
            <div class="row">{ for Algorithm::VARIANTS.iter().map(switch) }</div>
            <p class="small" role="status">
                { match finding {
                    Some(Task::Running { percent }) => html! {
                        <Progress doing="Looking" {percent} />
                    },
                    Some(Task::Done(None)) => NONE_FOUND.into(),
                    Some(Task::Done(Some(()))) => FOUND.into(),
                    None => html! {},
                } }
            </p>
        </section>
    }
}
