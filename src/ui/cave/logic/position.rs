//! Where the percepts come from: the agent's run, the student's game, or an empty board.

use std::rc::Rc;

use yew::prelude::*;

use crate::formats::logic::{LogicView, Source};
use crate::formats::view::MAX_STEP;
use crate::state::Action;
use crate::state::cave::CaveState;
use crate::state::logic::LogicAction;
use crate::ui::cave::exploration::{Exploration, Moment, finished, use_agent_run};
use crate::ui::controls::{Button, Fold, IconButton, Segments, choices};
use crate::ui::hooks::Task;
use crate::ui::logic::looking::look;
use crate::ui::modes::ModeProps;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::working::Position;
use crate::wumpus::{Cave, Run};

const ENTERING: &str = "Press a square to visit it, and again for a breeze, a stench or both.";

pub(super) struct Standpoint {
    pub moment: Moment,
    pub position: Position,
    /// The steps of the run after which more is known, with 0 for its start.
    stops: Vec<usize>,
}

/// The standpoint, and the wait for it. Until that is over, it is only a picture of the start.
#[hook]
pub(super) fn use_standpoint(props: &ModeProps<CaveState>) -> (Rc<Standpoint>, Task<()>) {
    let state = props.state();
    let view = &props.state().logic.view;
    let playing = use_agent_run(props.setup(), state.agent());
    let arrival = match (view.source, &playing) {
        (Source::Watch, &Task::Running { percent }) => Task::Running { percent },
        _ => Task::Done(()),
    };
    let inputs = (finished(&playing).cloned(), state.document.clone(), view.source, view.moves);
    let standpoint = use_memo(inputs, |(watched, document, source, moves)| {
        let exploration = match (source, watched) {
            (Source::Entered, _) => {
                return entered(
                    &document.cave,
                    Position::entered(&document.notebook.entered, document.cave.setting()),
                );
            }
            (Source::Play, _) => Exploration::new(&document.cave, document.run()),
            (Source::Watch, Some(watched)) => watched.clone(),
            (Source::Watch, None) => Exploration::unstarted(&document.cave),
        };
        let position = Position::after(&exploration.run, *moves);
        let stops = Position::stops(&exploration.run);
        Standpoint { moment: exploration.at(*moves), position, stops }
    });
    (standpoint, arrival)
}

/// The cave gives only its size and start.
fn entered(cave: &Rc<Cave>, position: Position) -> Standpoint {
    let run = Rc::new(Run::new(cave));
    let knowledge = Knowledge::sensing(
        &run,
        position.visits.iter().map(|visit| (visit.square, visit.percepts())),
    );
    Standpoint {
        moment: Moment { cave: cave.clone(), run, step: 0, knowledge: knowledge.into() },
        position,
        stops: Vec::new(),
    }
}

/// Goes through a run a percept at a time.
pub(super) fn stepper(view: &LogicView, standpoint: &Standpoint, has_arrived: bool) -> Html {
    let Standpoint { stops, moment, .. } = standpoint;
    let Some(here) = stops.iter().rposition(|&stop| stop <= moment.step) else { return html! {} };
    let go = |stop: Option<&usize>| stop.map(|&moves| look(LogicView { moves, ..view.clone() }));
    let earlier = &stops[..here];
    let later = &stops[here + 1..];
    html! {
        <div class="stepper" role="group" aria-label="Percepts">
            <IconButton icon="i-first" label="First percept" action={go(earlier.first())} />
            <IconButton icon="i-left" label="Earlier percept" action={go(earlier.last())} />
            if has_arrived {
                <span>{ format!("Percept {} of {}", here + 1, stops.len()) }</span>
            } else {
                <span>{ "Exploring…" }</span>
            }
            <IconButton icon="i-right" label="Next percept" action={go(later.first())} />
            <IconButton icon="i-last" label="Last percept" action={go(later.last())} />
        </div>
    }
}

pub(super) fn source_controls(
    state: &CaveState,
    standpoint: &Standpoint,
    has_arrived: bool,
) -> Html {
    let view = &state.logic.view;
    let label = |source| match source {
        Source::Watch => "The agent's",
        Source::Play => "Your game's",
        Source::Entered => "Enter them",
    };
    let pick = |source| {
        let moves = if source == Source::Play { MAX_STEP } else { view.moves };
        look(LogicView { source, moves, ..(**view).clone() })
    };
    let sources =
        choices(&[Source::Watch, Source::Play, Source::Entered], view.source, label, pick);
    let enter = |visits| Action::from(LogicAction::Enter(visits));
    html! {
        <Fold title="Whose percepts" starts_open={view.source == Source::Entered}>
            <Segments label="Whose percepts" choices={sources} />
            if view.source == Source::Entered {
                <p class="tip">{ ENTERING }</p>
                <p>
                    <Button class="link" action={enter(Vec::new())}>{ "Empty the board" }</Button>
                </p>
            } else if has_arrived && standpoint.position.shot.is_none() {
                <p>
                    <Button class="link" action={enter(standpoint.position.visits.clone())}>
                        { "Change these" }
                    </Button>
                </p>
            }
        </Fold>
    }
}
