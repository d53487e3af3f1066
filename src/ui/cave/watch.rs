//! Watch: an agent's run, with its reasons.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::exploration::{Exploration, beliefs, finished, use_agent_run, use_moment};
use super::moves::{AgentMoves, RunPlayback};
use super::picture::Picture;
use super::setup::Setup;
use super::stage::stage;
use super::why::{Question, Why, light, odds_trouble};
use crate::state::cave::{CaveAction, CaveState, Tool};
use crate::text::cave::{agents, run as narration};
use crate::text::words::sentence;
use crate::ui::controls::{Headline, Progress, Segments, Tone, choices};
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Layout, ModeProps, door_buttons, door_headline};
use crate::wumpus::{Agent, Cave, Verdict};

#[component]
pub(super) fn Watch(props: &ModeProps<CaveState>) -> Html {
    let state = props.state();
    let view = props.state().view;
    let agent = props.state().agent();
    let playing = use_agent_run(props.setup(), agent);
    let is_at_door = props.access.is_at_door;
    let shown = finished(&playing).filter(|_| !is_at_door);
    let exploration = shown.cloned().unwrap_or_else(|| Exploration::unstarted(&props.setup()));
    let (moment, odds) = use_moment(&exploration, view.odds || view.square.is_some());
    let question = view.square.and_then(|square| Question::about(square, &moment));
    let picture = Picture {
        is_revealed: !view.fog && !is_at_door,
        odds: beliefs(&odds).filter(|_| view.odds),
        ..Picture::plain(&moment.cave, &moment.knowledge).with_conclusions(agent.inference())
    };
    let result = match &playing {
        Task::Done(Ok(Exploration { cave, run, .. })) => agents::result(agent, cave, run).into(),
        Task::Done(Err(error)) => sentence(error).into(),
        &Task::Running { percent } => html! { <Progress doing="Exploring" {percent} /> },
    };
    let (answer, controls) = match is_at_door {
        true => (door_headline(), door_buttons(props.access.may_edit)),
        false => (
            html! { <CaveVerdict cave={props.setup()}>{ result }</CaveVerdict> },
            html! { <RunPlayback exploration={shown.cloned()} /> },
        ),
    };
    let stage = stage(props, &moment, light(picture, question.as_ref()), false);
    let explanation = question.map(|question| {
        html! { <Why {question} formulas={state.formulas} odds={beliefs(&odds)} can_close=true /> }
    });
    let tip = tip(state.tool(props.access));
    let agents = choices(Agent::VARIANTS, agent, agents::name, CaveAction::UseAgent);
    html! {
        <Layout {answer} {stage} {controls} {explanation}>
            { odds_trouble(&odds) }
            if !is_at_door {
                <section>
                    <Segments label="Agent" choices={agents} />
                    <p class="small">{ agents::idea(agent) }</p>
                    if view.square.is_none() { <p class="tip">{ tip }</p> }
                </section>
            }
            <Setup
                ..props.clone()
            />
            if !is_at_door { <AgentMoves {exploration} /> }
        </Layout>
    }
}

fn tip(tool: Tool) -> &'static str {
    match tool {
        Tool::Why => "Press any square to ask whether it is safe, and why.",
        Tool::Pit => "Press or drag to dig pits, or to fill them in.",
        _ => "Press the square where it should go.",
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct CaveVerdictProps {
    pub cave: Rc<Cave>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn CaveVerdict(CaveVerdictProps { cave, children }: &CaveVerdictProps) -> Html {
    let judging = use_task(cave.clone(), async |cave, work| Verdict::of(&cave, work).await);
    let tone = match judging.done() {
        None => Tone::Plain,
        Some(Verdict::Safe | Verdict::Arrow) => Tone::Good,
        Some(Verdict::Guess) => Tone::Warning,
        Some(Verdict::Impossible) => Tone::Bad,
    };
    let title =
        judging.done().map_or("Judging this cave…", |&verdict| narration::verdict(verdict));
    html! { <Headline {tone} {title}>{ children.clone() }</Headline> }
}
