//! Search: seven algorithms, stepped on their tree or on the state graph, with any heuristic.

mod boxes;
mod canvas;
mod comparison;
mod dictation;
mod graph;
mod heuristic;
mod lists;
mod plot;
mod predicting;
mod stepping;
mod study;
mod tree;

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

pub(super) use self::boxes::Figures;
pub(super) use self::dictation::Dictating;
use self::study::{MOST_STEPS, Parts, Study, Traced};
use super::setup::Setup;
use crate::bridge::Bridge;
use crate::bridge::problem::expression::Expression;
use crate::bridge::problem::heuristic::Heuristic;
use crate::bridge::problem::{MAX_TOYS, Problem};
use crate::formats::search::Pane;
use crate::search::{Algorithm, Search, Strategy};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::bridge::BridgeState;
use crate::state::search::{SearchAction, SearchState};
use crate::text::search::{Instance, algorithms};
use crate::ui::controls::{Checkbox, Clock, Headline, Progress, Segments, Select, Tone, choices};
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Layout, ModeProps};
use crate::work::Work;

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
                    instance: Instance::new(problem.into_inner(), evaluated.ok()),
                    heuristic: text,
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

type Order = (Option<Shared<Study>>, Strategy, Vec<(usize, usize)>);

async fn trace((study, strategy, choices): Order, work: &Work) -> Option<Shared<Traced>> {
    let study =
        study.filter(|study| study.instance.problem.bridge.toys().len() <= MOST_TOYS_DRAWN)?;
    if strategy.algorithm.is_informed() && study.fault.is_some() {
        return None;
    }
    let search = Search::new(&study.instance.problem.space, study.instance.estimates(), strategy);
    let trace = search.choosing(&choices).trace(MOST_STEPS, work).await;
    Some(Rc::new(Traced { study, trace }).into())
}

#[component]
pub(super) fn Searches(props: &ModeProps<BridgeState>) -> Html {
    let state = props.state();
    let toys = props.setup().toys().len();
    let search = &state.search;
    let strategy = state.view.search;
    let studying = use_study(props.setup(), search.view.heuristic.clone());
    let study = studying.done().cloned().flatten();
    let tracing = use_task((study.clone(), strategy, search.view.choices.clone()), trace);
    let traced = tracing.done().cloned().flatten();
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
    let stage = html! {
        <div class="stack searching">
            { tabs(search.view.pane) }
            if search.view.pane != Pane::Heuristic {
                { options(strategy, search.view.pane != Pane::Table && toys <= MOST_TOYS_DRAWN) }
            }
            if uses_heuristic { { formula_line(search) } }
            { stage }
        </div>
    };
    html! {
        <Layout {answer} {stage} {controls}>
            <div class="parts">{ panel }</div>
            { study.map(|study| lists::statement(&study.instance)) }
            <Setup ..props.clone() />
        </Layout>
    }
}

fn tabs(shown: Pane) -> Html {
    let label = |pane| match pane {
        Pane::Tree => "Tree",
        Pane::Graph => "State graph",
        Pane::Heuristic => "Heuristic",
        Pane::Table => "All seven",
    };
    let choices = choices(
        &[Pane::Tree, Pane::Graph, Pane::Heuristic, Pane::Table],
        shown,
        label,
        SearchAction::Show,
    );
    html! { <Segments label="Working" class="tabs" {choices} /> }
}

fn options(strategy: Strategy, has_algorithm: bool) -> Html {
    let Strategy { algorithm, is_graph, prunes } = strategy;
    let algorithms = choices(Algorithm::VARIANTS, algorithm, algorithms::name, |algorithm| {
        SearchAction::Use(Strategy { algorithm, ..strategy })
    });
    let switch = |changed| Action::from(SearchAction::Use(changed));
    html! {
        <div class="options">
            if has_algorithm { <Select label="Algorithm" choices={algorithms} is_bare=true /> }
            <Checkbox
                label="Graph search"
                checked={is_graph}
                toggle={switch(Strategy { is_graph: !is_graph, ..strategy })}
            />
            <Checkbox
                label="Prune at the limit"
                checked={prunes}
                toggle={switch(Strategy { prunes: !prunes, ..strategy })}
            />
        </div>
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

fn warning(title: String, advice: &'static str) -> Html {
    html! { <Headline tone={Tone::Warning} {title}>{ advice }</Headline> }
}

fn notice(title: String, advice: &'static str) -> Parts {
    let stage =
        html! { <div class="pane"><p class="remark">{ format!("{title} {advice}") }</p></div> };
    Parts { answer: warning(title, advice), stage, ..waiting() }
}

fn waiting() -> Parts {
    let answer = html! { <Headline><Progress doing="Searching" percent=0 /></Headline> };
    Parts { answer, stage: html! {}, controls: html! { <Clock track={None} /> }, panel: html! {} }
}
