//! A graph's Search: the search itself, the drawing board, its estimates and the table of seven.

use yew::prelude::*;

use super::editor::Editor;
use super::finder::Finder;
use super::inspector::{Inspector, edge_list};
use crate::formats::search::Pane;
use crate::graph::Graph;
use crate::graph::model::{MOST_LINKS_DRAWN, MOST_NODES_DRAWN};
use crate::search::judge::{falls_too_far, is_too_high};
use crate::search::{Edge, NO_WAY};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::graph::GraphState;
use crate::state::search::SearchAction;
use crate::text::graph as words;
use crate::text::search::Instance;
use crate::text::words::grouped;
use crate::ui::controls::Button;
use crate::ui::hooks::use_task;
use crate::ui::modes::{Layout, ModeProps};
use crate::ui::search::chart::{Chart, Marks};
use crate::ui::search::findings::{Verdict, findings};
use crate::ui::search::panes::{self, waiting, warning};
use crate::ui::search::{Parts, Plot, Study, comparison, stepping, use_trace};

#[component]
pub(super) fn Searches(props: &ModeProps<GraphState>) -> Html {
    let GraphState { graph, strategy, search, .. } = props.state();
    let studying = use_task(graph.clone(), async |graph, work| {
        let instance = Instance::on_graph(&graph, work).await;
        Shared::new(Study { instance, heuristic: None, fault: None })
    });
    let study = studying.done();
    let pane = search.view.pane;
    let is_stepped = pane == Pane::Tree && graph.is_drawn();
    let is_drawn = |study: &Shared<Study>| study.instance.graph().is_some_and(Graph::is_drawn);
    let traced = use_trace(
        study.cloned().filter(is_drawn).filter(|_| pane != Pane::Graph),
        *strategy,
        search,
    );
    let Parts { answer, stage, controls, panel } = match (study, pane, &traced) {
        (None, ..) => waiting(),
        (Some(study), Pane::Heuristic, _) => estimates(study),
        (Some(study), Pane::Table, _) => comparison::parts(study, *strategy, search, traced),
        (Some(study), ..) if !graph.is_drawn() => {
            let most = grouped(MOST_LINKS_DRAWN);
            let title =
                format!("A graph is drawn up to {MOST_NODES_DRAWN} nodes and {most} edges.");
            let answer = warning(title, "Here are the figures.");
            Parts { answer, ..comparison::parts(study, *strategy, search, None) }
        }
        (Some(study), Pane::Graph, _) => drawing_board(study, props),
        (.., Some(traced)) => stepping::parts(traced, search),
        _ => waiting(),
    };
    let stage = html! {
        <div class="stack searching">
            { panes::tabs(pane, pane_name) }
            if is_stepped {
                <div class="options">
                    { panes::algorithms(*strategy) }
                    <p class="formula-line">{ words::question(graph) }</p>
                </div>
            }
            { stage }
        </div>
    };
    html! {
        <Layout {answer} {stage} {controls}>
            <div class="parts">{ panel }</div>
            if let Some(study) = study.filter(|_| matches!(pane, Pane::Tree | Pane::Table)) {
                { panes::conventions(&study.instance, *strategy) }
                { panes::statement(&study.instance) }
            }
            if props.access.may_edit && !props.terms.only && pane != Pane::Tree {
                <Finder like={*strategy} />
            }
            if props.access.may_edit && is_stepped {
                <p>
                    <Button class="link" action={Action::from(SearchAction::Show(Pane::Graph))}>
                        { "Change this graph, or paste your own" }
                    </Button>
                </p>
            }
        </Layout>
    }
}

fn pane_name(pane: Pane) -> &'static str {
    match pane {
        Pane::Tree => "Tree",
        Pane::Graph => "Draw",
        Pane::Heuristic => "Estimates",
        Pane::Table => "All seven",
    }
}

fn estimates(study: &Shared<Study>) -> Parts {
    let stage = html! {
        <div class="pane" tabindex="0">
            <div class="columns">
                <Plot study={study.clone()} />
                <div class="findings">{ findings(study) }</div>
            </div>
        </div>
    };
    let panel = study.instance.graph().map(|graph| {
        html! { <Chart graph={graph.clone()} marks={faults(&study.instance, graph)} /> }
    });
    let answer = html! { <Verdict study={study.clone()} /> };
    Parts { answer, stage, controls: html! {}, panel: panel.unwrap_or_default() }
}

fn drawing_board(study: &Shared<Study>, props: &ModeProps<GraphState>) -> Parts {
    let state = props.state();
    // The study may be of the graph as it was a moment ago.
    let marks = match study.instance.graph().filter(|&studied| studied == &*state.graph) {
        Some(graph) => faults(&study.instance, graph),
        None => Marks::none(&state.graph),
    };
    let panel = html! {
        <>
            { edge_list(props) }
            <div class="parts">{ findings(study) }</div>
        </>
    };
    let (stage, controls) = match props.access.may_edit {
        true => (
            html! { <Editor state={state.clone()} {marks} /> },
            html! { <Inspector ..props.clone() /> },
        ),
        false => (html! { <Chart graph={(*state.graph).clone()} {marks} /> }, html! {}),
    };
    let answer = match study.instance.best() {
        Some(_) => html! { <Verdict study={study.clone()} /> },
        None => warning(
            "No goal can be reached.".into(),
            "Every search will say that there is no path.",
        ),
    };
    Parts { answer, stage, controls, panel }
}

/// The estimates that are too high, and the edges along which they fall too far.
fn faults(instance: &Instance, graph: &Graph) -> Marks {
    let mut marks = Marks::none(graph);
    let (h, sketch, so_far) = (instance.estimates(), graph.sketch(), graph.space().costs_so_far());
    for (node, mark) in marks.nodes.iter_mut().enumerate() {
        if so_far[node] != NO_WAY && is_too_high(h[node], instance.costs_to_go()[node]) {
            mark.class.push("too-high");
            mark.badge = Some("!".into());
        }
    }
    for (link, mark) in sketch.links.iter().zip(&mut marks.links) {
        let falls = |from: usize, to| {
            so_far[from] != NO_WAY
                && falls_too_far(h, from, Edge { to, cost: link.cost.thousandths() })
        };
        if falls(link.from, link.to) || (!sketch.is_directed && falls(link.to, link.from)) {
            mark.class.push("too-steep");
        }
    }
    marks
}
