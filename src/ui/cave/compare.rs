//! Compare: the agents side by side on one cave.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::board::Board;
use super::exploration::{AgentRun, Exploration, finished, use_agent_run};
use super::picture::Picture;

use super::setup::Setup;
use super::watch::CaveVerdict;
use crate::course::dialogue::Request;
use crate::course::execution;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::program::Program;
use crate::formats::view::Mode;
use crate::host::runner::Runner;
use crate::state::Action;
use crate::state::cave::{CaveAction, CaveState};
use crate::state::code::CodeAction;
use crate::state::playhead::{Command, Track};
use crate::text::cave::{agents, run as narration};
use crate::text::words::sentence;
use crate::ui::controls::{Button, Checkbox, Playback, Progress, Segments, choices};
use crate::ui::hooks::{Task, use_cue, use_request};
use crate::ui::modes::{Layout, ModeProps};
use crate::work::Work;
use crate::wumpus::agents::comparison::{Difference, difference, needless_shot};
use crate::wumpus::agents::tournament::Player;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{Agent, Cave, Rules};

const SECONDS_A_STEP: f64 = 0.8;

/// Switches between the two views of Compare.
pub(super) fn switch(tournament: bool) -> Html {
    let label = |tournament| if tournament { "Tournament" } else { "This cave" };
    let choices = choices(&[false, true], tournament, label, CaveAction::ShowTournament);
    html! { <Segments label="What to compare" {choices} /> }
}

/// Lets the student's textbook agent play too. It never does unasked, since it may be a link's.
pub(super) fn entry(props: &ModeProps<CaveState>) -> Html {
    let code = &props.code;
    let has_agent = props.setup().rules() == Rules::Textbook
        && props.program.as_ref().is_some_and(|open| open.program.source != open.starter);
    html! {
        if has_agent && props.terms.offers(Mode::Code) {
            <Checkbox
                label="Add your agent from Code"
                checked={code.entrant.is_some()}
                toggle={Action::from(CodeAction::Enter(code.entrant.is_none()))}
            />
        }
    }
}

async fn play_yours((cave, program): (Rc<Cave>, Program), work: &Work) -> Result<Exploration> {
    let engine = &mut Runner::new(program.language);
    let scenario = Scenario::Cave((*cave).clone());
    let execution = execution::run(engine, &program, &scenario, Request::default(), work).await?;
    match execution.run().filter(|run| !run.steps().is_empty()) {
        Some(run) => Ok(Exploration::new(&cave, run.clone())),
        None => refuse!("it took no action; run it in Code to see why"),
    }
}

#[component]
pub(super) fn Compare(props: &ModeProps<CaveState>) -> Html {
    let cave = props.setup();
    let runs = [
        use_agent_run(cave.clone(), Agent::Local),
        use_agent_run(cave.clone(), Agent::Logic),
        use_agent_run(cave.clone(), Agent::Gambler),
    ];
    let entrant = props.code.entrant.clone().filter(|_| cave.rules() == Rules::Textbook);
    let yours = use_request(entrant.map(|program| (cave.clone(), program)), play_yours);
    let ours = || Agent::VARIANTS.iter().copied().zip(&runs);
    let rivals = || {
        let yours = yours.iter().map(|run| (Player::Yours, run));
        ours().map(|(agent, run)| (Player::Ours(agent), run)).chain(yours)
    };
    let parted: Vec<(Agent, &Exploration)> =
        ours().filter_map(|(agent, run)| Some((agent, finished(run)?))).collect();
    let done: Vec<(Player, &Exploration)> =
        rivals().filter_map(|(agent, run)| Some((agent, finished(run)?))).collect();
    let steps = done.iter().map(|(_, exploration)| exploration.steps()).max().unwrap_or(0);
    let track = use_memo(steps, |&steps| Track::from(vec![SECONDS_A_STEP; steps]));
    let track = runs.iter().all(|run| run.done().is_some()).then(|| (*track).clone());
    let step = use_cue().step_in(steps);
    let words = done.iter().map(|(agent, shown)| {
        format!("{}: {}.", agents::player(*agent), narration::latest(&shown.run, step))
    });
    let stage = html! {
        <div class={classes!("rivals", yours.is_some().then_some("four"))}>
            for (player, run) in rivals() {
                <Rival
                    {player}
                    cave={cave.clone()}
                    run={run.clone()}
                    {step}
                    fog={props.state().view.fog}
                />
            }
        </div>
    };
    html! {
        <Layout
            answer={html! { <CaveVerdict cave={cave.clone()} /> }}
            {stage}
            controls={html! { <Playback {track} words={words.collect::<Vec<_>>().join(" ")} /> }}
        >
            { switch(false) }
            { entry(props) }
            <section>
                <h2>{ "Where they part" }</h2>
                for pair in parted.windows(2) {
                    <Parting
                        agents={[pair[0].0, pair[1].0]}
                        runs={[pair[0].1.clone(), pair[1].1.clone()]}
                    />
                }
            </section>
            <Setup ..props.clone() />
        </Layout>
    }
}

#[derive(Properties, PartialEq)]
struct RivalProps {
    player: Player,
    cave: Rc<Cave>,
    run: AgentRun,
    step: usize,
    fog: bool,
}

#[component]
fn Rival(&RivalProps { player, ref cave, ref run, step, fog }: &RivalProps) -> Html {
    let moment =
        finished(run).map_or_else(|| Exploration::unstarted(cave).at(0), |shown| shown.at(step));
    let caption = match run {
        Task::Done(Ok(shown)) if step >= shown.steps() => {
            narration::ending(&shown.cave, &shown.run)
                .unwrap_or_else(|| "It never came out.".into())
                .into()
        }
        Task::Done(Ok(shown)) => narration::latest(&shown.run, step).into(),
        Task::Done(Err(error)) => sentence(error).into(),
        &Task::Running { percent } => html! { <Progress doing="Exploring" {percent} /> },
    };
    let picture = Picture::plain(&moment.cave, &moment.knowledge);
    let picture = match player {
        Player::Ours(agent) => picture.with_conclusions(agent.inference()),
        Player::Yours => picture,
    };
    html! {
        <figure>
            <Board picture={Rc::new(Picture { is_revealed: !fog, ..picture })} {moment} />
            <figcaption><b>{ agents::player(player) }</b><span>{ caption }</span></figcaption>
        </figure>
    }
}

#[derive(Properties, PartialEq)]
struct PartingProps {
    agents: [Agent; 2],
    runs: [Exploration; 2],
}

/// Where two agents first differ.
#[component]
fn Parting(&PartingProps { agents: pair, ref runs }: &PartingProps) -> Html {
    let line = |side: usize, index: usize| {
        let Exploration { run, reasons, .. } = &runs[side];
        let reason = agents::reason(
            &Knowledge::after(run, index),
            run.steps()[index].action,
            reasons[index],
        );
        html! {
            <p>
                <Button class="link" action={Action::from(Command::Seek((index + 1) as f64))}>
                    { format!("{}, step {}", agents::name(pair[side]), index + 1) }
                </Button>
                { format!(" {}. ", narration::step(run, index)) }
                <span class="small">{ reason }</span>
            </p>
        }
    };
    let lines = match difference(&runs[0].run, &runs[1].run) {
        Difference::None => vec![html! { <p>{ agents::same_moves(pair) }</p> }],
        Difference::QueriesStart(index) => {
            vec![line(0, index), html! { <p>{ agents::queries_start(pair) }</p> }]
        }
        Difference::Parting([first, second]) => vec![line(0, first), line(1, second)],
    };
    let shot = needless_shot(&runs[0].run).filter(|_| pair[0] == Agent::Local);
    html! {
        <div class="parting">
            { lines }
            if let Some(shot) = shot { <p class="hint">{ agents::needless_shot(&shot) }</p> }
        </div>
    }
}
