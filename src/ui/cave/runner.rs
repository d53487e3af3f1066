//! Runs the tournament above every view, so that leaving its own does not throw it away.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::error::Result;
use crate::formats::cave::results;
use crate::ui::hooks::{Shared, Task, use_task};
use crate::wumpus::Agent;
use crate::wumpus::agents::tournament::{Draw, Lead, Tournament};

/// A tournament, with the parts of its report that are slow to work out.
pub(crate) struct Report {
    pub(super) played: Tournament,
    pub(super) lead: Lead,
    pub(super) csv: Rc<str>,
}

/// There is none until one has been asked for.
pub(super) type Proceedings = Option<Task<Result<Shared<Report>>>>;

#[derive(Properties, PartialEq)]
pub(crate) struct TournamentRunnerProps {
    pub draw: Option<Draw>,
    pub children: Html,
}

#[component]
pub(crate) fn TournamentRunner(
    TournamentRunnerProps { draw, children }: &TournamentRunnerProps,
) -> Html {
    let playing = use_task(*draw, async |draw, work| {
        let played = match Tournament::play(draw?, Agent::VARIANTS, work).await {
            Ok(played) => played,
            Err(error) => return Some(Err(error)),
        };
        let csv = results::csv(&played, work).await.into();
        Some(Ok(Rc::new(Report { lead: played.lead(), csv, played }).into()))
    });
    let context = match playing {
        Task::Running { percent } => draw.map(|_| Task::Running { percent }),
        Task::Done(report) => report.map(Task::Done),
    };
    html! {
        <ContextProvider<Proceedings> {context}>{ children.clone() }</ContextProvider<Proceedings>>
    }
}
