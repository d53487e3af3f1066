//! `solve` and `check`.

use std::path::Path;

use super::arguments::{Check, Solve};
use super::terminal::{self, Status, headline, inert, with_progress};
use super::{drawing, files};
use crate::bridge::fastest;
use crate::error::Result;
use crate::formats::logic::past_budget;
use crate::formats::{self, Scenario, results};
use crate::logic::models;
use crate::text::bridge::schedule;
use crate::text::cave::run;
use crate::text::graph::path;
use crate::text::logic::free;
use crate::text::search::cost;
use crate::work::Work;
use crate::wumpus::{Agent, Verdict, agents};

pub(super) fn solve(Solve { on, agent }: &Solve) -> Result<Status> {
    let scenario = files::puzzle(&on.puzzle)?;
    if on.json {
        let solve = async |work: &Work| results::solve(&scenario, *agent, work).await;
        terminal::print_json(&with_progress("Solving", solve)?)?;
    } else {
        let solve = async |work: &Work| solution(&scenario, *agent, work).await;
        terminal::print(&with_progress("Solving", solve)?)?;
    }
    Ok(Status::Done)
}

async fn solution(scenario: &Scenario, agent: Option<Agent>, work: &Work) -> Result<String> {
    let (steps, conclusion) = match scenario {
        Scenario::Bridge(bridge) => {
            let best = fastest::find(bridge, work).await;
            let (verdict, excess) = schedule::fastest(bridge, best.total());
            (drawing::crossings(bridge, &best), [Some(verdict), excess])
        }
        Scenario::Cave(cave) => {
            let agent = agent.unwrap_or(Agent::usual(cave.rules()));
            let played = agents::play(cave, agent, work).await?.run;
            let verdict = run::verdict(Verdict::of(cave, work).await);
            (drawing::actions(&played), [run::ending(cave, &played), Some(verdict.into())])
        }
        Scenario::Sentences(sentences) => {
            let found = models::find(&Vec::from_iter(sentences.told()), work).await;
            let (names, symbols) = (sentences.names(), Vec::from_iter(sentences.names().symbols()));
            let told = match found.map_err(past_budget)? {
                Some(model) => {
                    format!("They all hold where {}.", free::model(names, &symbols, &model))
                }
                None => "They cannot all be true.".into(),
            };
            (Vec::new(), [Some(told), None])
        }
        Scenario::Graph(graph) => {
            let told =
                graph.cheapest(work).await.map_or("There is no path.".into(), |(total, way)| {
                    format!(
                        "A cheapest path is {}, at a cost of {}.",
                        path(graph, &way),
                        cost(total)
                    )
                });
            (Vec::new(), [Some(told), None])
        }
    };
    let conclusion = inert(Vec::from_iter(conclusion.into_iter().flatten()).join(" "));
    Ok(format!("{}\n{}\n{conclusion}\n", drawing::puzzle(scenario), drawing::numbered(&steps)))
}

pub(super) fn check(Check { on, answer }: &Check) -> Result<Status> {
    let scenario = files::puzzle(&on.puzzle)?;
    let check = formats::check(&scenario, &answer_in(answer)?)?;
    if on.json {
        terminal::print_json(&results::check(&check))?;
    } else {
        terminal::print(&headline(check.ok, &check.message))?;
    }
    Ok(Status::of(check.ok))
}

/// One word is a file's name, so that a mistyped name is not marked as a wrong answer.
fn answer_in(argument: &Path) -> Result<String> {
    let typed = argument.to_string_lossy();
    let is_answer = typed.contains([' ', ',', '(', '[', '\n'])
        && argument.extension().is_none_or(|ending| ending != "txt")
        && !argument.exists();
    if is_answer { Ok(typed.into()) } else { files::text(argument) }
}
