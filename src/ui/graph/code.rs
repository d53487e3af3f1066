//! Code: a student's own search, played on the graph beside a right one.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::course::searching::Searched;
use crate::formats::Scenario;
use crate::graph::Graph;
use crate::search::{Algorithm, Strategy};
use crate::state::graph::GraphState;
use crate::state::search::SearchAction;
use crate::state::{Action, Input};
use crate::text::graph as words;
use crate::text::questions::promise;
use crate::text::search::algorithms::name;
use crate::ui::code::{self, CodeProps, TraceList, use_lab};
use crate::ui::controls::{Playback, Select, choices};
use crate::ui::hooks::{use_cue, use_task};
use crate::ui::modes::Layout;
use crate::ui::search::chart::{Chart, Marks, badge};

const SECONDS_A_STEP: f64 = 0.7;
const MOST_LISTED: usize = 40;

/// The nodes that a search expands, and the path that it returns.
#[derive(Clone, Default, PartialEq)]
struct Course {
    expanded: Vec<usize>,
    path: Vec<usize>,
}

impl Course {
    fn of(searched: &Searched) -> Self {
        Self { expanded: searched.expanded.clone(), path: searched.path.clone() }
    }

    /// Giving the path is its last step.
    fn steps(&self) -> usize {
        self.expanded.len() + 1
    }

    fn marks(&self, graph: &Graph, step: usize) -> Marks {
        let mut marks = Marks::none(graph);
        let done = &self.expanded[..step.min(self.expanded.len())];
        let mut turns = vec![Vec::new(); marks.nodes.len()];
        (1..).zip(done).for_each(|(turn, &node)| turns[node].push(turn));
        for (mark, turns) in marks.nodes.iter_mut().zip(turns) {
            mark.class
                .extend(turns.last().map(|&turn| if turn == step { "current" } else { "taken" }));
            mark.badge = badge(&turns);
        }
        if step >= self.steps() {
            marks.trace(graph, &self.path, "on-path");
        }
        marks
    }

    fn told(&self, graph: &Graph) -> String {
        let listed = graph.names(&self.expanded[..self.expanded.len().min(MOST_LISTED)]).join(", ");
        let more = if self.expanded.len() > MOST_LISTED { " and more" } else { "" };
        let listed = if listed.is_empty() { "nothing" } else { &listed };
        format!("expands {listed}{more}, and gives {}.", self.result(graph))
    }

    fn result(&self, graph: &Graph) -> String {
        if self.path.is_empty() { "no path".into() } else { words::path(graph, &self.path) }
    }
}

#[component]
pub(super) fn Code(CodeProps { mode: props, program }: &CodeProps<GraphState>) -> Html {
    let scenario = Scenario::Graph((*props.setup()).clone());
    let lab = use_lab(&props.code, program, &scenario, Action::Graph(Input::Reveal));
    let searched = lab.execution.as_ref().and_then(|execution| execution.searched());
    let graph = searched.map_or((*props.setup()).clone(), |searched| searched.graph.clone());
    let is_wrong = lab
        .execution
        .as_ref()
        .is_some_and(|it| !it.is_right() && !it.ending.cause.is_before_the_run());
    let held = searched.filter(|_| is_wrong).map(|it| (it.graph.clone(), it.algorithm));
    let modelling = use_task(held.clone(), async |held, work| {
        let (graph, algorithm) = held.clone()?;
        let mut outcome = graph.search(Strategy::usual(algorithm), work).await.ok()?;
        outcome.order.retain(|&node| !graph.space().is_goal[node]);
        let path = outcome.found.map(|(_, path)| path).unwrap_or_default();
        Some((held, Course { expanded: outcome.order, path }))
    });
    let right = modelling.done().cloned().flatten().filter(|(of, _)| *of == held).map(|(_, it)| it);
    let own = searched.map(Course::of);
    let steps = own.iter().chain(&right).map(Course::steps).max().unwrap_or(0);
    let cue = use_cue();
    let step = if lab.trace().is_some() { steps } else { cue.step_in(steps) };
    let track = use_memo(steps, |&steps| Rc::<[f64]>::from(vec![SECONDS_A_STEP; steps]));
    let words =
        own.as_ref().map(|own| match step.checked_sub(1).and_then(|it| own.expanded.get(it)) {
            Some(&node) => format!("Yours expands {}.", graph.name(node)),
            None => format!("Yours gives {}.", own.result(&graph)),
        });
    let controls = code::trace_playback(&lab).unwrap_or_else(|| {
        html! { <Playback track={(*track).clone()} words={words.unwrap_or_default()} /> }
    });
    let pictured = |title: Option<&'static str>, course: &Course| {
        html! {
            <figure>
                if let Some(title) = title { <figcaption>{ title }</figcaption> }
                <Chart graph={graph.clone()} marks={course.marks(&graph, step)} />
            </figure>
        }
    };
    let stage = html! {
        <div class="runs">
            { pictured(right.as_ref().map(|_| "Yours"), &own.clone().unwrap_or_default()) }
            if let Some(right) = &right { { pictured(Some("A right run"), right) } }
        </div>
    };
    let workbench = code::workbench(&lab, props.access);
    html! {
        <Layout answer={code::headline(&lab)} {workbench} {stage} {controls}>
            { code::test_report(&lab, props.access) }
            if let Some(execution) = lab.execution.clone().filter(|_| lab.trace().is_some()) {
                <TraceList {execution} />
            } else if let Some(own) = &own {
                <p><b>{ "Yours " }</b>{ own.told(&graph) }</p>
                if let Some(right) = &right {
                    <p><b>{ "A right run " }</b>{ right.told(&graph) }</p>
                }
            }
            if !props.access.is_task { { holding(props.state().strategy) } }
            { code::statement(&lab) }
        </Layout>
    }
}

fn holding(strategy: Strategy) -> Html {
    let choices = choices(Algorithm::VARIANTS, strategy.algorithm, name, |algorithm| {
        SearchAction::Use(Strategy { algorithm, ..strategy })
    });
    html! {
        <section>
            <Select label="Your program is" {choices} />
            <p class="small">{ promise(strategy.algorithm) }</p>
        </section>
    }
}
