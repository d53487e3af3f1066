//! Watch: any schedule, animated.

use yew::prelude::*;

use super::chooser::{Census, Chooser};
use super::crossing::{Crossing, use_fastest};
use super::moves::Moves;
use super::scene::Scene;
use super::setup::Setup;
use super::stage::{CrossingPlayback, finding_fastest, stage};
use crate::state::bridge::BridgeState;
use crate::text::bridge::schedule;
use crate::ui::controls::{Headline, Progress, Tone};
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Layout, ModeProps, door_buttons, door_headline};

#[component]
pub(super) fn Watch(props: &ModeProps<BridgeState>) -> Html {
    let fastest = use_fastest(props.setup());
    let counting = use_task(props.setup(), async |bridge, work| Census::take(bridge, work).await);
    let census = counting.done().cloned().flatten();
    let rank = props.state().view.schedule;
    let chosen = use_memo((census, rank), |(census, rank)| census.as_ref()?.choose(*rank));
    let shown = (*chosen).as_ref().map(|chosen| &chosen.crossing).or(fastest.done());
    let on_stage = shown.cloned().unwrap_or_else(|| Crossing::unstarted(&props.setup()));
    let is_at_door = props.access.is_at_door;
    let (answer, stage, controls) = if is_at_door {
        let scene = html! {
            <div class="stack"><Scene crossing={Crossing::unstarted(&props.setup())} /></div>
        };
        (door_headline(), scene, door_buttons(props.access.may_edit))
    } else {
        (
            headline(&fastest, &counting),
            stage(&on_stage, None),
            html! { <CrossingPlayback crossing={shown.cloned()} /> },
        )
    };
    html! {
        <Layout {answer} {stage} {controls}>
            <Setup ..props.clone() />
            { props.way_to_check() }
            if !is_at_door {
                if let Some(chosen) = &*chosen {
                    <Chooser chosen={chosen.clone()} workspace={props.workspace.clone()} />
                }
                <Moves
                    title="Steps"
                    crossing={on_stage}
                />
            }
        </Layout>
    }
}

fn headline(fastest: &Task<Crossing>, counting: &Task<Option<Census>>) -> Html {
    let Crossing { bridge, schedule: best, .. } = match fastest {
        Task::Done(fastest) => fastest,
        &Task::Running { percent } => return finding_fastest(percent),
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
