//! A worksheet's `expansions` task: the tree grows wherever the student says, right or wrong.

use std::rc::Rc;

use yew::prelude::*;

use super::boxes::{Figures, Grid};
use super::canvas::Canvas;
use super::chart::{Chart, Marks};
use super::state::in_line;
use super::tree;
use crate::course::tasks::expansions::Expansions;
use crate::formats::json::Raw;
use crate::search::Role;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::search::algorithms;
use crate::ui::controls::{Button, Clock, Narration};
use crate::ui::hooks::{use_cue, use_dispatch};
use crate::ui::modes::Layout;

const SECONDS_A_STATE: f64 = 0.1;

/// `more` goes in the side panel.
pub(crate) fn dictating(
    task: &Rc<Expansions>,
    attempt: &Attempt,
    figures: Figures,
    more: Html,
) -> Html {
    html! {
        <Dictating
            task={Shared::from(task.clone())}
            answer={attempt.entry().answer}
            figures={if attempt.worksheet.is_lesson() { Figures::All } else { figures }}
            is_final={attempt.is_final() || attempt.is_presented()}
            is_stepped={attempt.is_presented()}
        >
            { more }
        </Dictating>
    }
}

#[derive(Properties, PartialEq)]
struct DictatingProps {
    pub task: Shared<Expansions>,
    pub answer: Option<Raw>,
    pub figures: Figures,
    pub is_final: bool,
    /// A clicker goes through the answer a state at a time.
    pub is_stepped: bool,
    pub children: Html,
}

#[component]
fn Dictating(props: &DictatingProps) -> Html {
    let DictatingProps { task, answer, figures, .. } = props;
    let dispatch = use_dispatch();
    let cue = use_cue();
    let mut states =
        answer.as_ref().and_then(|answer| task.read(answer.json()).ok()).unwrap_or_default();
    let track = props.is_stepped.then(|| Rc::from(vec![SECONDS_A_STATE; states.len()]));
    let shown = if props.is_stepped { cue.step_in(states.len()) } else { states.len() };
    let is_whole = states.split_off(shown).is_empty();
    let instance = &task.instance;
    let trace = task.follow(&states).trace;
    let moment = trace.after(trace.steps());
    let give = |states: &[usize]| {
        Action::from(AttemptAction::Answer((!states.is_empty()).then(|| task.written(states))))
    };
    let is_open = states.len() < task.count && !props.is_final;
    let expand = |node: usize| {
        let is_offered = is_open && moment.role(node) == Role::Frontier;
        is_offered.then(|| give(&[&states[..], &[trace.nodes[node].state]].concat()))
    };
    let press = |node| expand(node).map(|action| dispatch.always(action));
    let grid = Grid { figures: *figures, ..Grid::of(instance) };
    let picture = tree::draw_on(grid, instance, &moment, &press);
    let beside = instance.graph().map(|graph| {
        html! { <Chart graph={graph.clone()} marks={Marks::of_search(graph, &moment, &expand)} /> }
    });
    let caption = algorithms::title(task.strategy);
    let words = match states.len() {
        shown if !is_whole => format!("{shown} of {} shown. Which is next?", task.count),
        _ if !is_open => "That is the whole list.".into(),
        0 => "Press the start to expand it.".into(),
        given => format!("{given} of {} given. Press the state that is expanded next.", task.count),
    };
    let chip = |node: usize| {
        Some(html! {
            <Button key={node} action={expand(node)?}>
                { in_line(instance, trace.nodes[node].state) }
                <span class="small">{ figures.of(instance, &moment, node, ", ") }</span>
            </Button>
        })
    };
    let controls = html! {
        <div class="pad">
            <Narration {words} />
            <div class="chips" role="group" aria-label="Frontier">
                { for moment.frontier().into_iter().filter_map(chip) }
            </div>
            if track.is_some() { <Clock {track} /> }
        </div>
    };
    let shorter = states.split_last().filter(|_| !props.is_final).map(|(_, earlier)| give(earlier));
    let stage = html! {
        <div class="stack searching">
            <Canvas {picture} {caption} {beside}>
                <Button class="quiet" action={shorter}>{ "Take back" }</Button>
            </Canvas>
        </div>
    };
    html! {
        <Layout answer={html! {}} {stage} {controls}>
            <ol class="dictated" aria-label="The list">
                for &state in &states { <li>{ instance.named(state) }</li> }
            </ol>
            <p class="small">{ instance.legend() }</p>
            { props.children.clone() }
        </Layout>
    }
}
