//! The bridge's Search, with any heuristic.

mod heuristic;

use std::rc::Rc;

use yew::prelude::*;

use super::setup::Setup;
use crate::bridge::Bridge;
use crate::bridge::problem::expression::Expression;
use crate::bridge::problem::heuristic::Heuristic;
use crate::bridge::problem::{MAX_TOYS, Problem};
use crate::formats::scenario::PuzzleKind;
use crate::formats::search::Pane;
use crate::shared::Shared;
use crate::state::bridge::BridgeState;
use crate::state::search::SearchState;
use crate::text::search::Instance;
use crate::ui::controls::Fold;
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Layout, ModeProps};
use crate::ui::search::panes::{self, notice, waiting, warning};
use crate::ui::search::{Parts, Study, comparison, stepping, use_trace};

const MOST_TOYS_DRAWN: usize = 6;

#[hook]
fn use_study(bridge: Rc<Bridge>, heuristic: Rc<str>) -> Task<Option<Shared<Study>>> {
    let posing = use_task(bridge, async |bridge, work| {
        Some(Shared::from(Rc::new(Problem::of(&bridge, work).await.ok()?)))
    });
    let studying =
        use_task((posing.done().cloned().flatten(), heuristic), async |(problem, text), work| {
            let problem = problem?;
            let evaluated = match Expression::read(&text) {
                Ok(expression) => Heuristic::of(&expression, &problem, work).await,
                Err(fault) => Err(fault),
            };
            let fault = evaluated.as_ref().err().cloned();
            Some(
                Rc::new(Study {
                    instance: Instance::on_bridge(problem.into_inner(), evaluated.ok()),
                    heuristic: Some(text),
                    fault,
                })
                .into(),
            )
        });
    match (posing, studying) {
        (Task::Running { percent }, _) => Task::Running { percent },
        (Task::Done(Some(_)), Task::Done(None)) => Task::Running { percent: 0 },
        (_, studying) => studying,
    }
}

#[component]
pub(super) fn Searches(props: &ModeProps<BridgeState>) -> Html {
    let state = props.state();
    let toys = props.setup().toys().len();
    let search = &state.search;
    let strategy = state.view.search;
    let studying = use_study(props.setup(), search.view.heuristic.clone());
    let study = studying.done().cloned().flatten();
    let is_small = |study: &Shared<Study>| {
        study.instance.banks().is_some_and(|banks| banks.marks.len() <= MOST_TOYS_DRAWN)
    };
    let traced = use_trace(study.clone().filter(is_small), strategy, search);
    let Parts { answer, stage, controls, panel } = match (&study, search.view.pane, &traced) {
        _ if toys > MAX_TOYS => notice(
            format!("Search takes up to {MAX_TOYS} toys."),
            "Each toy doubles the states. Remove some.",
        ),
        (None, ..) => waiting(),
        (Some(study), Pane::Heuristic, _) => heuristic::parts(study, search, props.access),
        (Some(study), Pane::Table, _) => comparison::parts(study, strategy, search, traced),
        (Some(study), ..) if toys > MOST_TOYS_DRAWN => Parts {
            answer: warning(
                format!("A search is drawn for up to {MOST_TOYS_DRAWN} toys."),
                "Here are the figures.",
            ),
            ..comparison::parts(study, strategy, search, None)
        },
        (_, _, Some(traced)) => stepping::parts(traced, search),
        (Some(study), ..) if study.fault.is_some() => notice(
            "The heuristic has a fault.".into(),
            "Mend it under Heuristic, or choose a search that needs none.",
        ),
        _ => waiting(),
    };
    let uses_heuristic = match search.view.pane {
        Pane::Heuristic => false,
        Pane::Table => true,
        Pane::Tree | Pane::Graph => strategy.algorithm.is_informed() || toys > MOST_TOYS_DRAWN,
    };
    let is_stepped =
        matches!(search.view.pane, Pane::Tree | Pane::Graph) && toys <= MOST_TOYS_DRAWN;
    let stage = html! {
        <div class="stack searching">
            { panes::tabs(search.view.pane, pane_name) }
            if is_stepped || uses_heuristic {
                <div class="options">
                    if is_stepped { { panes::algorithms(strategy) } }
                    if uses_heuristic { { formula_line(search) } }
                </div>
            }
            { stage }
        </div>
    };
    html! {
        <Layout {answer} {stage} {controls}>
            <div class="parts">{ panel }</div>
            if let Some(study) = study {
                if search.view.pane != Pane::Heuristic {
                    { panes::conventions(&study.instance, strategy) }
                }
                { panes::statement(&study.instance) }
            }
            <Fold title="Toys and times" starts_open={toys > MOST_TOYS_DRAWN}>
                <Setup ..props.clone() />
            </Fold>
            { props.way_to(PuzzleKind::Graph, "Search a graph of your own") }
        </Layout>
    }
}

fn pane_name(pane: Pane) -> &'static str {
    match pane {
        Pane::Tree => "Tree",
        Pane::Graph => "State graph",
        Pane::Heuristic => "Heuristic",
        Pane::Table => "All seven",
    }
}

fn formula_line(search: &SearchState) -> Html {
    html! {
        <p class="formula-line">
            if *search.typed() != search.view.heuristic {
                <b class="flag">{ "Yours has a mistake, so this uses " }</b>
            }
            <code>{ format!("h = {}", search.view.heuristic) }</code>
        </p>
    }
}
