//! Watch: any schedule, animated.

use yew::prelude::*;

use super::chooser::{Census, Chooser};
use super::crossing::{Crossing, use_fastest};
use super::moves::Moves;
use super::setup::Setup;
use super::stage::{CrossingPlayback, stage};
use crate::state::bridge::BridgeState;
use crate::text::bridge::schedule;
use crate::ui::controls::{Headline, Progress, Tone};
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Layout, ModeProps};

#[component]
pub(super) fn Watch(props: &ModeProps<BridgeState>) -> Html {
    let fastest = use_fastest(props.setup());
    let counting = use_task(props.setup(), async |bridge, work| Census::take(bridge, work).await);
    let census = counting.done().cloned().flatten();
    let rank = props.state().view.schedule;
    let chosen = use_memo((census, rank), |(census, rank)| census.as_ref()?.choose(*rank));
    let shown = (*chosen).as_ref().map(|chosen| &chosen.crossing).or(fastest.done());
    let on_stage = shown.cloned().unwrap_or_else(|| Crossing::unstarted(&props.setup()));
    html! {
        <Layout
            answer={headline(&fastest, &counting)}
            stage={stage(&on_stage, None)}
            controls={html! { <CrossingPlayback crossing={shown.cloned()} /> }}
        >
            <Setup ..props.clone() />
            if let Some(chosen) = &*chosen {
                <Chooser chosen={chosen.clone()} workspace={props.workspace.clone()} />
            }
            <Moves
                title="Steps"
                crossing={on_stage.clone()}
            />
        </Layout>
    }
}

fn headline(fastest: &Task<Crossing>, counting: &Task<Option<Census>>) -> Html {
    let Crossing { bridge, schedule: best, .. } = match fastest {
        Task::Done(fastest) => fastest,
        &Task::Running { percent } => {
            return html! {
                <Headline><Progress doing="Finding the fastest schedule" {percent} /></Headline>
            };
        }
    };
    let (title, shortfall) = schedule::fastest(bridge, best.total());
    let tone = if shortfall.is_some() { Tone::Bad } else { Tone::Good };
    let detail = match (shortfall, counting) {
        (Some(shortfall), _) => shortfall.into(),
        (None, &Task::Running { percent }) => {
            html! { <Progress doing="Counting schedules" {percent} /> }
        }
        (None, Task::Done(census)) => {
            schedule::count(bridge, census.as_ref().map(Census::in_time)).into()
        }
    };
    html! { <Headline {tone} {title}>{ detail }</Headline> }
}
