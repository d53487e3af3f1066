//! Compare: four searches, stepped on the state graph.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::compare::switch;
use super::graph::Graph;
use super::setup::Setup;
use crate::bridge::Bridge;
use crate::bridge::search::{Algorithm, MAX_TOYS, Search};
use crate::state::bridge::{BridgeAction, BridgeState};
use crate::state::playhead::Track;
use crate::text::bridge::search as words;
use crate::text::words::grouped;
use crate::ui::controls::{Clock, Headline, Playback, Progress, Select, Table, Tone, choices};
use crate::ui::hooks::{Shared, Task, use_cue, use_task};
use crate::ui::modes::{Layout, ModeProps};
use crate::work::Work;

/// Each step on show is found by searching again from the start, so only this many can be stepped.
const MAX_STEPS: usize = 3000;
const SECONDS_A_STEP: f64 = 0.9;
const FRONTIER_SHOWN: usize = 6;

/// A search after some steps, or at its end. There is none for a bridge too large to draw.
type Searched = Task<Option<Shared<Search>>>;

#[hook]
fn use_search(bridge: Rc<Bridge>, algorithm: Algorithm, steps: usize) -> Searched {
    use_task((bridge, algorithm, steps), async |(bridge, algorithm, steps), work: &Work| {
        if bridge.toys().len() > MAX_TOYS {
            return None;
        }
        Some(Rc::new(Search::after(&bridge, algorithm, steps, work).await).into())
    })
}

fn found(searched: &Searched) -> Option<&Shared<Search>> {
    searched.done()?.as_ref()
}

#[component]
pub(super) fn Searches(props: &ModeProps<BridgeState>) -> Html {
    let (bridge, algorithm) = (props.setup(), props.state().view.algorithm);
    let results = [
        use_search(bridge.clone(), Algorithm::DepthFirst, usize::MAX),
        use_search(bridge.clone(), Algorithm::BreadthFirst, usize::MAX),
        use_search(bridge.clone(), Algorithm::UniformCost, usize::MAX),
        use_search(bridge.clone(), Algorithm::AStar, usize::MAX),
    ];
    let finished = results.iter().filter_map(found).find(|search| search.algorithm == algorithm);
    let steps = finished.map_or(MAX_STEPS, |search| search.steps().min(MAX_STEPS));
    let track = use_memo(steps, |&steps| Track::from(vec![SECONDS_A_STEP; steps]));
    let step = use_cue().step_in(steps);
    let stepped = use_search(bridge.clone(), algorithm, step);
    // While a late step is being found, the drawing of the one before stays.
    let last_found = use_state_eq(|| None);
    use_effect_with(found(&stepped).cloned(), {
        let last_found = last_found.setter();
        move |found| {
            if found.is_some() {
                last_found.set(found.clone());
            }
        }
    });
    let now = finished.filter(|_| step == steps).or(found(&stepped)).or(last_found.as_ref());
    let now = now.filter(|_| bridge.toys().len() <= MAX_TOYS);

    let told = now.map(|now| words::step(now)).unwrap_or_default();
    let (answer, stage, controls) = match now {
        None if bridge.toys().len() > MAX_TOYS => too_large(&bridge),
        _ => (
            headline(finished, &told),
            html! { if let Some(now) = now { <Graph search={now.clone()} /> } },
            html! { <Playback track={(*track).clone()} words={told} /> },
        ),
    };
    let algorithms =
        choices(Algorithm::VARIANTS, algorithm, words::name, BridgeAction::UseAlgorithm);
    html! {
        <Layout {answer} {stage} {controls}>
            { switch(true) }
            if let Some(now) = now {
                <section>
                    <Select label="Search" choices={algorithms} />
                    { comparison(&results, algorithm) }
                    <p class="small">{ words::idea(algorithm) }</p>
                    if finished.is_some_and(|search| search.steps() > MAX_STEPS) {
                        <p class="small">{ words::only_first(MAX_STEPS - 1) }</p>
                    }
                </section>
                { frontier(now) }
            }
            <Setup
                ..props.clone()
            />
        </Layout>
    }
}

fn headline(finished: Option<&Shared<Search>>, told: &str) -> Html {
    match finished {
        Some(search) => html! { <Headline title={words::effort(search)}>{ told }</Headline> },
        None => html! { <Headline><Progress doing="Searching" percent=50 /></Headline> },
    }
}

/// The answer, the stage and the controls.
fn too_large(bridge: &Bridge) -> (Html, Html, Html) {
    let states = match bridge.toys().len() {
        toys @ ..40 => grouped(2_u64 << toys),
        _ => "Trillions of".into(),
    };
    let title = format!("The search is drawn for up to {MAX_TOYS} toys.");
    (
        html! { <Headline tone={Tone::Warning} {title}>{ "Remove some to watch it." }</Headline> },
        html! {
            <div class="message"><h2>{ format!("{states} states are too many to draw") }</h2></div>
        },
        html! { <Clock track={Track::default()} /> },
    )
}

fn comparison(results: &[Searched], chosen: Algorithm) -> Html {
    let row = |(&algorithm, result): (&Algorithm, &Searched)| {
        let figures = match found(result).map(|search| (search, search.goal())) {
            None => ["…", "…", "…"].map(String::from),
            Some((search, None)) => [grouped(search.expanded), "–".into(), "none".into()],
            Some((search, Some(goal))) => {
                let lateness = if search.bridge.fits(goal.g) { "" } else { "\u{a0}late" };
                [grouped(search.expanded), goal.depth.to_string(), format!("{}{lateness}", goal.g)]
            }
        };
        [words::name(algorithm).into()].into_iter().chain(figures).collect()
    };
    html! {
        <Table
            caption="The four searches on this puzzle"
            headings={vec!["Search", "Nodes", "Moves", "Cost"]}
            rows={Algorithm::VARIANTS.iter().zip(results).map(row).collect::<Vec<Vec<String>>>()}
            current={Algorithm::VARIANTS.iter().position(|&algorithm| algorithm == chosen)}
        />
    }
}

/// The nodes waiting, in the order that they would be expanded. Only A* has an h and an f.
fn frontier(search: &Search) -> Html {
    let columns = if search.algorithm == Algorithm::AStar { 4 } else { 2 };
    let queue = search.queue();
    let rows = queue.iter().take(FRONTIER_SHOWN).map(|node| {
        let costs = [node.g, node.h, node.f()].map(|cost| cost.to_string());
        [words::state(&search.bridge, node.position)]
            .into_iter()
            .chain(costs)
            .take(columns)
            .collect()
    });
    let headings = ["Left | right", "g", "h", "f"][..columns].to_vec();
    html! {
        <section>
            <h2>{ "Frontier, next first" }</h2>
            <Table caption="The frontier" {headings} rows={rows.collect::<Vec<Vec<String>>>()} />
            if queue.len() > FRONTIER_SHOWN {
                <p class="small">{ format!("and {} more", queue.len() - FRONTIER_SHOWN) }</p>
            }
        </section>
    }
}
