//! Runs the tournament above every view, so that leaving its own does not throw it away.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::course::trial;
use crate::error::Result;
use crate::formats::cave::results;
use crate::formats::program::Program;
use crate::host::parts::{Later, from_part};
use crate::host::runner::Runner;
use crate::shared::Shared;
use crate::ui::hooks::{Task, use_request, use_task};
use crate::work::Work;
use crate::wumpus::Agent;
use crate::wumpus::agents::tournament::{Draw, Gain, Lead, Record, Tournament};

/// A tournament, with the parts of its report that are slow to work out.
pub(crate) struct Report {
    pub(super) played: Tournament,
    pub(super) lead: Lead,
    pub(super) gains: Vec<Gain>,
    pub(super) csv: Rc<str>,
}

/// There is none until one has been asked for.
pub(super) type Proceedings = Option<Task<Result<Shared<Report>>>>;

#[derive(Properties, PartialEq)]
pub(crate) struct TournamentRunnerProps {
    pub draw: Option<Draw>,
    /// The student's agent, if it is to play too.
    pub entrant: Option<Program>,
    pub children: Html,
}

#[component]
pub(crate) fn TournamentRunner(
    TournamentRunnerProps { draw, entrant, children }: &TournamentRunnerProps,
) -> Html {
    let entry = draw.filter(Draw::is_scored).zip(entrant.clone());
    let yours = use_request(entry, async |(draw, program), work| {
        type Play = for<'a> fn(&'a Program, Draw, &'a Work) -> Later<'a, Vec<Record>>;
        let records = from_part!(tools, play_entrant, Play).await?(&program, draw, work).await?;
        Result::Ok(Shared::new(records))
    });
    // Our agents play once the student's has.
    let inputs = match &yours {
        Some(Task::Running { .. }) => None,
        _ => draw.map(|draw| (draw, yours.as_ref().and_then(Task::done).cloned())),
    };
    let playing = use_task(inputs, async |inputs, work| {
        let (draw, yours) = inputs?;
        type Play = for<'a> fn(Draw, Option<Vec<Record>>, &'a Work) -> Later<'a, Report>;
        let report = async {
            let yours = yours.transpose()?.as_deref().cloned();
            from_part!(working, play_agents, Play).await?(draw, yours, work).await
        };
        Some(report.await.map(|report| Rc::new(report).into()))
    });
    let context = match (yours, playing) {
        (Some(Task::Running { percent }), _) | (_, Task::Running { percent }) => {
            draw.map(|_| Task::Running { percent })
        }
        (_, Task::Done(report)) => report.map(Task::Done),
    };
    html! {
        <ContextProvider<Proceedings> {context}>{ children.clone() }</ContextProvider<Proceedings>>
    }
}

fn play_entrant<'a>(program: &'a Program, draw: Draw, work: &'a Work) -> Later<'a, Vec<Record>> {
    let mut engine = Runner::new(program.language);
    Box::pin(async move { trial::records(&mut engine, program, draw, work).await })
}

fn play_agents(draw: Draw, yours: Option<Vec<Record>>, work: &Work) -> Later<'_, Report> {
    Box::pin(async move {
        let played = Tournament::play(draw, Agent::VARIANTS, yours, work).await?;
        let csv = results::csv(&played, work).await.into();
        Ok(Report { lead: played.lead(), gains: played.clear_gains(), csv, played })
    })
}
