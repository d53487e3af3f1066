//! Compare: the three agents on many seeded caves.

use std::rc::Rc;

use yew::prelude::*;

use super::compare::{entry, switch};
use super::runner::{Proceedings, Report};
use super::setup::Setup;
use super::standings::Standings;
use crate::host::dom;
use crate::host::seed::fresh_seed;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::cave::{CaveAction, CaveField, CaveState};
use crate::state::playhead::Track;
use crate::text::cave::agents;
use crate::text::words::sentence;
use crate::ui::controls::{
    Button, Clock, Fault, FieldState, Headline, NumberField, Pager, Progress, SaveButton, Tone,
};
use crate::ui::hooks::{Task, use_dispatch};
use crate::ui::modes::{Layout, ModeProps};
use crate::wumpus::agents::tournament::{Standing, Tournament};

const INVITATION: &str =
    "One cave proves little. Run a tournament to see who does best on average.";
const DISPUTED_PER_PAGE: usize = 6;

#[component]
pub(super) fn TournamentView(props: &ModeProps<CaveState>) -> Html {
    let proceedings = use_context::<Proceedings>().flatten();
    let waiting = |title: &'static str, words: Html| {
        let answer =
            html! { <Headline {title}>{ "Every agent plays the same random caves." }</Headline> };
        (answer, html! { <div class="message">{ words }</div> })
    };
    let (answer, stage) = match &proceedings {
        None => waiting("Who does best?", html! { <h2>{ INVITATION }</h2> }),
        &Some(Task::Running { percent }) => {
            waiting("The tournament is on.", html! { <Progress doing="Playing" {percent} /> })
        }
        Some(Task::Done(Err(error))) => {
            waiting("The tournament was stopped.", sentence(error).into())
        }
        Some(Task::Done(Ok(report))) => {
            (headline(report, props.state()), html! { <Standings report={report.clone()} /> })
        }
    };
    let report = proceedings.as_ref().and_then(|task| task.done()?.clone().ok());
    let is_running = matches!(proceedings, Some(Task::Running { .. }));
    // It must not run on some other number than the one that is typed.
    let is_blocked = !is_running
        && (props.workspace.fault(CaveField::Caves).is_some() || props.workspace.is_outdated());
    let onclick = use_dispatch().reading(move |_| {
        (!is_blocked).then(|| {
            // On a phone the button is below the results.
            dom::scroll_to_top();
            CaveAction::RunTournament((!is_running).then(fresh_seed))
        })
    });
    let caves = FieldState::of(&props.workspace, CaveField::Caves);
    html! {
        <Layout {answer} {stage} controls={html! { <Clock track={Track::default()} /> }}>
            { switch(true) }
            { entry(props) }
            <section>
                <div class="row">
                    <NumberField label="Caves" state={caves.clone()} />
                    <button
                        type="button"
                        class="primary"
                        aria-disabled={is_blocked.then_some("true")}
                        {onclick}
                    >
                        { if is_running { "Cancel" } else { "Run the tournament" } }
                    </button>
                    if let Some(report) = &report {
                        <SaveButton
                            label="Save as CSV"
                            file="tournament.csv"
                            contents={report.csv.clone()}
                        />
                    }
                </div>
                <Fault label="Caves" state={caves} />
            </section>
            <Setup ..props.clone() />
            if let Some(report) = report.clone().filter(|_| props.access.may_edit) {
                <Disputed {report} page={props.state().disputed_page} />
            }
        </Layout>
    }
}

fn headline(Report { played, lead, gains, .. }: &Report, state: &CaveState) -> Html {
    let is_stale =
        (played.draw.setting, played.draw.caves) != (state.document.cave.setting(), state.caves);
    html! {
        <Headline
            tone={if is_stale { Tone::Warning } else { Tone::Plain }}
            title={agents::lead(&played.draw, lead)}
        >
            { agents::gains(&played.draw, gains) }
            { agents::draw(&played.draw) }
            if is_stale { { " Out of date: run it again for the present set-up." } }
        </Headline>
    }
}

#[derive(Properties, PartialEq)]
struct DisputedProps {
    report: Shared<Report>,
    page: usize,
}

#[component]
fn Disputed(DisputedProps { report, page }: &DisputedProps) -> Html {
    let Tournament { draw, standings, disputed } = &report.played;
    let on_turn = use_dispatch().reading(|page| Some(CaveAction::TurnDisputedTo(page)));
    let page = (*page).min(disputed.len().saturating_sub(1) / DISPUTED_PER_PAGE);
    let results = |index: usize| {
        let result = |standing: &Standing| {
            format!(
                "{} {}",
                agents::player(standing.player).to_lowercase(),
                agents::column(standing.records[index].outcome).to_lowercase()
            )
        };
        standings.iter().map(result).collect::<Vec<_>>().join(", ")
    };
    let on_page = disputed.iter().skip(page * DISPUTED_PER_PAGE).take(DISPUTED_PER_PAGE);
    html! {
        <section>
            <h2>{ "Caves where they differ" }</h2>
            <div class="choices">
                for &index in on_page {
                    <Button action={Action::from(CaveAction::Visit(Rc::new(draw.cave(index))))}>
                        <b>{ format!("Cave {}", index + 1) }</b>
                        <span class="small">{ results(index) }</span>
                    </Button>
                }
            </div>
            if disputed.is_empty() {
                <p class="small">{ "Every cave ended the same way for all." }</p>
            }
            <Pager
                items="caves"
                count={disputed.len()}
                per_page={DISPUTED_PER_PAGE}
                {page}
                {on_turn}
            />
        </section>
    }
}
