//! One search, stepped or predicted. Every part reads the same [`Moment`], so they cannot disagree.

use std::rc::Rc;

use yew::prelude::*;

use super::canvas::Canvas;
use super::chart::{Chart, Marks};
use super::lists::{Lists, next_up};
use super::predicting::{SteppingProps, guessing, is_asking};
use super::state::small_bridge;
use super::study::{MOST_STEPS, Parts, Traced};
use super::{stages, tree};
use crate::formats::search::Pane;
use crate::search::Event;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::search::{Guess, SearchAction, SearchState};
use crate::text::search::{algorithms, steps};
use crate::text::words::grouped;
use crate::ui::controls::{Checkbox, Headline, Playback, Tone};
use crate::ui::hooks::{use_cue, use_dispatch};

const SECONDS_A_STEP: f64 = 1.1;

pub(crate) fn parts(traced: &Shared<Traced>, search: &SearchState) -> Parts {
    let props = SteppingProps { traced: traced.clone(), search: search.clone() };
    Parts {
        answer: html! { <Standing ..props.clone() /> },
        stage: html! { <Drawing ..props.clone() /> },
        controls: html! { <Controls ..props.clone() /> },
        panel: html! { <Lists ..props /> },
    }
}

#[component]
fn Standing(SteppingProps { traced, search }: &SteppingProps) -> Html {
    let instance = &traced.study.instance;
    let moment = traced.trace.after(use_cue().step_in(MOST_STEPS));
    let told = steps::narration(instance, &moment);
    let is_asking = is_asking(search, &moment);
    let (tone, title, detail) = match search.guess {
        Some(Guess { step, node, is_right: false }) if is_asking && step == moment.step + 1 => {
            (Tone::Bad, "Not that one.".into(), steps::wrong_guess(instance, &moment, node))
        }
        Some(Guess { step, is_right: true, .. }) if step == moment.step && search.view.predicts => {
            (
                Tone::Good,
                if is_asking { "Right. Which is next?" } else { "Right." }.into(),
                steps::tie(&moment) + &told,
            )
        }
        _ if is_asking => (
            Tone::Plain,
            "Which node is taken next?".into(),
            "Press it, in the drawing or in the frontier.".into(),
        ),
        _ if moment.is_last() => {
            let found = if let Event::Goal(goal) = moment.event {
                Some(traced.trace.nodes[goal].g)
            } else {
                None
            };
            let is_right = found == instance.best() && !matches!(moment.event, Event::Endless(_));
            (
                if is_right { Tone::Good } else { Tone::Warning },
                algorithms::effort(moment.figures),
                told.clone(),
            )
        }
        _ if moment.step == MOST_STEPS => {
            let title = format!("Only the first {} steps are drawn.", grouped(MOST_STEPS));
            (Tone::Warning, title, "The outcome is in the table, under All seven.".into())
        }
        _ if moment.step == 0 => {
            let algorithm = traced.trace.strategy.algorithm;
            (
                Tone::Plain,
                format!("{}: step forward to begin.", algorithms::name(algorithm)),
                algorithms::idea(algorithm),
            )
        }
        _ => (Tone::Plain, algorithms::effort(moment.figures), told.clone()),
    };
    // The playback's narration says it in words.
    let is_said_aloud = instance.banks().is_some() && detail == told;
    html! {
        <Headline {tone} {title}>
            <span aria-hidden={is_said_aloud.then_some("true")}>{ detail }</span>
        </Headline>
    }
}

#[component]
fn Drawing(SteppingProps { traced, search }: &SteppingProps) -> Html {
    let instance = &traced.study.instance;
    let moment = traced.trace.after(use_cue().step_in(MOST_STEPS));
    let dispatch = use_dispatch();
    let guess = guessing(search, &moment);
    let press = |node| guess(node).map(|action| dispatch.always(action));
    let picture = match instance.banks().filter(|_| search.view.pane == Pane::Graph) {
        Some(banks) => stages::draw(instance, &banks.problem, &moment, &press),
        None => tree::draw(instance, &moment, &press),
    };
    let beside = instance.graph().map(|graph| {
        html! { <Chart graph={graph.clone()} marks={Marks::of_search(graph, &moment, &guess)} /> }
    });
    let beside =
        beside.or_else(|| small_bridge(instance, traced.trace.nodes[moment.subject()].state));
    let strategy = traced.trace.strategy;
    let formula = traced.study.formula().filter(|_| strategy.algorithm.is_informed());
    let caption = format!(
        "{}, step {}. {}",
        algorithms::title(strategy),
        moment.step,
        formula.unwrap_or_default()
    );
    let predicts = search.view.predicts;
    let under = html! { if !predicts { { next_up(instance, &moment) } } };
    html! {
        <Canvas {picture} {caption} {beside} {under}>
            <Checkbox
                label="Predict"
                checked={predicts}
                toggle={Action::from(SearchAction::Predict(!predicts))}
            />
        </Canvas>
    }
}

#[component]
fn Controls(SteppingProps { traced, .. }: &SteppingProps) -> Html {
    let track =
        use_memo(traced.trace.steps(), |&steps| Rc::<[f64]>::from(vec![SECONDS_A_STEP; steps]));
    let instance = &traced.study.instance;
    let moment = traced.trace.after(use_cue().step_in(MOST_STEPS));
    let words =
        steps::aloud(instance, &moment).unwrap_or_else(|| steps::narration(instance, &moment));
    html! { <Playback track={(*track).clone()} {words} /> }
}
