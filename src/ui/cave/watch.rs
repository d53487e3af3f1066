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
use crate::state::cave::{CaveAction, CaveState};
use crate::text::cave::{agents, run as narration};
use crate::text::words::sentence;
use crate::ui::controls::{Headline, Progress, Segments, Tone, choices};
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Layout, ModeProps};
use crate::wumpus::{Agent, Cave, Verdict};

#[component]
pub(super) fn Watch(props: &ModeProps<CaveState>) -> Html {
    let (state, view, agent) = (props.state(), props.state().view, props.state().agent());
    let playing = use_agent_run(props.setup(), agent);
    let exploration =
        finished(&playing).cloned().unwrap_or_else(|| Exploration::unstarted(&props.setup()));
    let (moment, odds) = use_moment(&exploration, view.odds || view.square.is_some());
    let question = view.square.and_then(|square| Question::about(square, &moment));
    let picture = Picture {
        is_revealed: !view.fog,
        odds: beliefs(&odds).filter(|_| view.odds),
        ..Picture::plain(&moment.cave, &moment.knowledge).with_conclusions(agent.inference())
    };
    let result = match &playing {
        Task::Done(Ok(Exploration { cave, run, .. })) => {
            format!("{}: {}", agents::name(agent), narration::ending(cave, run).unwrap_or_default())
                .into()
        }
        Task::Done(Err(error)) => sentence(error).into(),
        &Task::Running { percent } => html! { <Progress doing="Exploring" {percent} /> },
    };
    let tip = match state.tools(props.access).len() {
        1 => "Press a square to ask why it is safe.",
        _ => "Press a square to ask why it is safe. Drag a piece to move it.",
    };
    html! {
        <Layout
            answer={html! { <CaveVerdict cave={props.setup()}>{ result }</CaveVerdict> }}
            stage={stage(props, &moment, light(picture, question.as_ref()))}
            controls={html! { <RunPlayback exploration={finished(&playing).cloned()} /> }}
        >
            { odds_trouble(&odds) }
            if let Some(question) = question.clone() {
                <Why {question} formulas={state.formulas} odds={beliefs(&odds)} can_close=true />
            } else {
                <p class="tip">{ tip }</p>
            }
            <section>
                <Segments
                    label="Agent"
                    choices={choices(Agent::VARIANTS, agent, agents::name, CaveAction::UseAgent)}
                />
                <p class="small">{ agents::idea(agent) }</p>
            </section>
            <Setup ..props.clone() />
            <AgentMoves exploration={exploration.clone()} />
        </Layout>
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
