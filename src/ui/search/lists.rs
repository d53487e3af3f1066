//! Beside the drawing: the whole frontier, the reached states, and the problem as it is stated.

use yew::prelude::*;

use super::predicting::{SteppingProps, guessing, is_asking};
use super::state::in_line;
use super::study::MOST_STEPS;
use crate::search::Moment;
use crate::text::search::{Instance, algorithms, cost, steps};
use crate::text::words::grouped;
use crate::ui::controls::{Button, Exports, Fold, Pager};
use crate::ui::hooks::use_cue;

const PER_PAGE: usize = 40;

#[component]
pub(super) fn Lists(SteppingProps { traced, search }: &SteppingProps) -> Html {
    let instance = &traced.study.instance;
    let trace = &traced.trace;
    let chosen = use_state(|| 0);
    let moment = trace.after(use_cue().step_in(MOST_STEPS));
    let algorithm = trace.strategy.algorithm;
    // The queue's own order would give a prediction away.
    let (order, frontier) = match is_asking(search, &moment) {
        true => ("oldest first", moment.frontier()),
        false => ("next first", moment.queue()),
    };
    let count = frontier.len();
    let guess = guessing(search, &moment);
    let page = (*chosen).min(count.saturating_sub(1) / PER_PAGE);
    let row = |&node: &usize| {
        let state = in_line(instance, trace.nodes[node].state);
        html! {
            <tr key={node}>
                <th scope="row">
                    if let Some(action) = guess(node) {
                        <Button {action}>{ state }</Button>
                    } else {
                        { state }
                    }
                </th>
                for (_, figure) in instance.figures(algorithm, &trace.nodes[node]) {
                    <td>{ figure }</td>
                }
            </tr>
        }
    };
    let reached = moment.reached();
    let sheet = {
        let traced = traced.clone();
        move |()| {
            let mut sheet = steps::sheet(&traced.study.instance, &traced.trace);
            sheet.remarks.extend(traced.study.formula().filter(|_| algorithm.is_informed()));
            sheet
        }
    };
    html! {
        <>
            <section>
                <div class="heading">
                    <h2>{ format!("Frontier: {}, {order}", grouped(count)) }</h2>
                    { steps::bound(instance, &moment).map(|bound| format!("Bound: {bound}")) }
                </div>
                if moment.step > 0 { <p class="small">{ algorithms::idea(algorithm) }</p> }
                <div class="listing" tabindex="0" role="region" aria-label="Frontier">
                    <table>
                        <thead><tr>
                            <th scope="col">
                                { instance.banks().map_or("Node", |_| "Left | right") }
                            </th>
                            for (name, _) in instance.figures(algorithm, &trace.nodes[0]) {
                                <th scope="col">{ name }</th>
                            }
                        </tr></thead>
                        <tbody>
                            { for frontier.iter().skip(page * PER_PAGE).take(PER_PAGE).map(row) }
                        </tbody>
                    </table>
                </div>
                <Pager
                    items="nodes"
                    {count}
                    per_page={PER_PAGE}
                    {page}
                    on_turn={move |page| chosen.set(page)}
                />
                <Exports file="search.svg" {sheet} />
            </section>
            if trace.strategy.is_graph {
                <Fold title={format!("Reached: {}, each with its g", reached.len())}>
                    <ul class="listing reached" tabindex="0" aria-label="Reached">
                        for node in reached.iter().map(|&node| &trace.nodes[node]) {
                            <li>{ in_line(instance, node.state) }<b>{ cost(node.g) }</b></li>
                        }
                    </ul>
                </Fold>
            } else {
                <p class="small">{ "A tree search keeps no set of reached states." }</p>
            }
        </>
    }
}

/// The head of the frontier, for a phone, where the whole list is out of sight.
pub(super) fn next_up(instance: &Instance, moment: &Moment) -> Html {
    const SHOWN: usize = 2;
    let queue = moment.queue();
    let chip = |&node: &usize| {
        let node = &moment.trace.nodes[node];
        let figures = instance.figures(moment.trace.strategy.algorithm, node);
        let rank = figures.last().map(|(name, figure)| format!(" {name} {figure}"));
        html! { <span>{ instance.state(node.state) }<b>{ rank }</b></span> }
    };
    html! {
        <p class="next-up" aria-hidden="true">
            { if queue.is_empty() { "The frontier is empty." } else { "Next" } }
            { for queue.iter().take(SHOWN).map(chip) }
            if queue.len() > SHOWN { { format!("+{}", grouped(queue.len() - SHOWN)) } }
        </p>
    }
}
