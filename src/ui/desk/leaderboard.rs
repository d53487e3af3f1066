//! The leaderboard, which names nobody until it is asked to, and any agent's games.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::leaderboard::{Entrant, Leaderboard, Played};
use crate::course::register::Register;
use crate::host::runner::Runner;
use crate::shared::Shared;
use crate::text::cave::agents;
use crate::text::words::counted;
use crate::ui::cave::Rerun;
use crate::ui::controls::{Pager, Progress, Refusal};
use crate::ui::hooks::{Task, use_request};
use crate::wumpus::Outcome;
use crate::wumpus::agents::tournament::Estimate;

const GAMES_A_PAGE: usize = 40;
const INTERVALS: &str = "A bar is the 95% interval of the mean: where two overlap much, other \
    caves might turn their order round. Press an agent to replay its games.";

#[derive(Properties, PartialEq)]
pub(super) struct StandingsProps {
    pub register: Shared<Register>,
    pub index: usize,
}

#[component]
pub(super) fn Standings(&StandingsProps { ref register, index }: &StandingsProps) -> Html {
    let shows_names = use_state_eq(|| false);
    let chosen = use_state_eq(|| 0);
    let playing = use_request(Some((register.clone(), index)), async |(register, index), work| {
        Leaderboard::of(&register, index, Runner::new, work).await.map(Shared::new)
    });
    let board = match playing {
        Some(Task::Done(Ok(board))) => board,
        Some(Task::Done(Err(error))) => return html! { <Refusal {error} /> },
        Some(Task::Running { percent }) => return html! { <Progress doing="Playing" {percent} /> },
        None => return html! {},
    };
    // A number by place, since one by the order of the register would give away the names.
    let name = |at: usize| match &board.rows[at].0 {
        &Entrant::Ours(agent) => format!("Our {}", agents::name(agent)),
        &Entrant::Student(script, _) if *shows_names => {
            register.scripts[script].submission.student.id().into()
        }
        Entrant::Student(..) => {
            let is_student = |row: &&(Entrant, _)| matches!(row.0, Entrant::Student(..));
            format!("Agent {}", board.rows[..=at].iter().filter(is_student).count())
        }
    };
    let ends = board.rows.iter().flat_map(|(_, it)| [it.mean - it.margin, it.mean + it.margin]);
    let range = (ends.clone().fold(0.0, f64::min), ends.fold(1.0, f64::max));
    let row = |(at, (entrant, score)): (usize, &(Entrant, Estimate))| {
        let is_ours = matches!(entrant, Entrant::Ours(_));
        let is_chosen = at == *chosen;
        let pressed = is_chosen.to_string();
        let onclick = chosen.setter().to_callback().reform(move |_| at);
        html! {
            <tr class={classes!(is_ours.then_some("ours"), is_chosen.then_some("chosen"))}>
                <td>if !is_ours { { board.rank(score.mean) } }</td>
                <th scope="row">
                    <button type="button" class="link" aria-pressed={pressed} {onclick}>
                        { name(at) }
                    </button>
                </th>
                <td>{ format!("{:.0} ± {:.0}", score.mean, score.margin) }</td>
                <td>{ interval(*score, range) }</td>
            </tr>
        }
    };
    let toggle = {
        let shows_names = shows_names.clone();
        move |_| shows_names.set(!*shows_names)
    };
    html! {
        <>
            <div class="heading">
                <h2>{ format!("Leaderboard: the same {}", counted(board.caves(), "cave")) }</h2>
                <label class="check">
                    <input type="checkbox" checked={*shows_names} onchange={toggle} />
                    { "Show names" }
                </label>
            </div>
            <div class="leaderboard">
                <div>
                    <table>
                        <thead>
                            <tr>
                                for heading in ["Place", "Agent", "Mean score", "Interval"] {
                                    <th scope="col">{ heading }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>{ for board.rows.iter().enumerate().map(row) }</tbody>
                    </table>
                    <p class="small">{ INTERVALS }</p>
                    if board.absent > 0 {
                        <p class="small">
                            { "Left out, with no agent that plays: " }
                            { counted(board.absent, "student") + "." }
                        </p>
                    }
                </div>
                if let Some((entrant, _)) = board.rows.get(*chosen) {
                    <Games board={board.clone()} entrant={entrant.clone()} name={name(*chosen)} />
                }
            </div>
        </>
    }
}

fn interval(Estimate { mean, margin }: Estimate, (least, most): (f64, f64)) -> Html {
    let at = |score: f64| format!("{:.1}%", 3.0 + 94.0 * (score - least) / (most - least));
    html! {
        <svg class="interval" aria-hidden="true">
            <line class="zero" x1={at(0.0)} x2={at(0.0)} y1="0" y2="100%" />
            <line x1={at(mean - margin)} x2={at(mean + margin)} y1="50%" y2="50%" />
            <circle cx={at(mean)} cy="50%" r="4" />
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct GamesProps {
    board: Shared<Leaderboard>,
    entrant: Entrant,
    name: String,
}

/// The cave that is chosen stays so from one agent to the next, so that they can be compared.
#[component]
fn Games(GamesProps { board, entrant, name }: &GamesProps) -> Html {
    let chosen = use_state_eq(|| 0);
    let shows_secrets = use_state_eq(|| false);
    let playing =
        use_request(Some((board.clone(), entrant.clone())), async |(board, entrant), work| {
            board.games(&entrant, Runner::new, work).await.map(Rc::<[Played]>::from)
        });
    let games = match playing {
        Some(Task::Done(Ok(games))) => games,
        Some(Task::Done(Err(error))) => return html! { <Refusal {error} /> },
        Some(Task::Running { percent }) => {
            return html! { <Progress doing="Playing its games" {percent} /> };
        }
        None => return html! {},
    };
    let shown = (*chosen).min(games.len().saturating_sub(1));
    let Some(Played { cave, run, score }) = games.get(shown) else { return html! {} };
    let page = shown / GAMES_A_PAGE;
    let button = |(at, Played { run, score, .. }): (usize, &Played)| {
        let class = match run.outcome() {
            Some(Outcome::Gold) => "right",
            Some(Outcome::GaveUp) => "",
            _ => "wrong",
        };
        let chosen = chosen.setter();
        html! {
            <button
                type="button"
                {class}
                aria-label={format!("Cave {}: {score}", at + 1)}
                aria-pressed={(at == shown).to_string()}
                onclick={move |_| chosen.set(at)}
            >
                { score }
            </button>
        }
    };
    let on_turn = chosen.setter().to_callback().reform(|page| page * GAMES_A_PAGE);
    let listed = games.iter().enumerate().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE);
    html! {
        <section aria-label="Games">
            <div class="heading">
                <h3>{ format!("{name} in cave {}: {score}", shown + 1) }</h3>
                <Pager items="caves" count={games.len()} per_page={GAMES_A_PAGE} {page} {on_turn} />
            </div>
            if board.is_secret(shown) && !*shows_secrets {
                <div class="rerun message">
                    <p>{ "This cave is secret." }</p>
                    <button type="button" onclick={move |_| shows_secrets.set(true)}>
                        { "Show the secret caves" }
                    </button>
                </div>
            } else {
                <Rerun cave={cave.clone()} run={Rc::new(run.clone())} />
            }
            <div class="games" role="group" aria-label="Its score in each cave">
                { for listed.map(button) }
            </div>
        </section>
    }
}
