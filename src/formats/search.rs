//! The bridge's Search, as links carry it, and `search` and `heuristic` as the script API gives
//! them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::json::{Json, Object};
use super::results::groups;
use crate::bridge::Bridge;
use crate::bridge::problem::Problem;
use crate::bridge::problem::expression::{Expression, Fault};
use crate::bridge::problem::heuristic::{Heuristic, USUAL};
use crate::error::{Error, Result};
use crate::named::Named;
use crate::search::judge::Inconsistency;
use crate::search::{Search, Strategy};
use crate::text::search::{Instance, heuristic as words};
use crate::work::Work;

/// In nodes generated.
const BUDGET: usize = 20_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pane {
    #[default]
    Tree,
    Graph,
    Heuristic,
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SearchView {
    pub pane: Pane,
    pub heuristic: Rc<str>,
    pub predicts: bool,
    /// The nodes that the student took where there was a tie, each with its step.
    pub choices: Vec<(usize, usize)>,
}

impl Default for SearchView {
    fn default() -> Self {
        Self { pane: Pane::Tree, heuristic: USUAL.into(), predicts: false, choices: Vec::new() }
    }
}

/// As a view, a task and the script API all give it.
pub(crate) fn read_strategy(fields: &Object) -> Result<Strategy> {
    let usual = Strategy::default();
    Ok(Strategy {
        algorithm: fields.optional("algorithm", Json::choice)?.unwrap_or(usual.algorithm),
        is_graph: fields.optional("graph", Json::switch)?.unwrap_or(usual.is_graph),
        prunes: fields.optional("prune", Json::switch)?.unwrap_or(usual.prunes),
    })
}

pub(crate) fn read_heuristic(fields: &Object) -> Result<String> {
    Ok(fields.optional("heuristic", Json::text)?.unwrap_or(USUAL.into()))
}

pub(crate) async fn search(
    bridge: &Bridge,
    strategy: Strategy,
    text: &str,
    work: &Work,
) -> Result<Value> {
    let problem = Rc::new(Problem::of(bridge, work).await?);
    let estimates = match strategy.algorithm.is_informed() {
        true => evaluated(&problem, text, work).await?.estimates,
        false => Vec::new(),
    };
    let outcome = Search::new(&problem.space, &estimates, strategy).run(BUDGET, work).await?;
    let (cost, states) = outcome.found.unzip();
    Ok(json!({
        "cost": cost.map(units),
        "schedule": states.map(|states| json!(groups(bridge, &problem.schedule(&states)))),
        "expanded": outcome.figures.expanded,
    }))
}

pub(crate) async fn heuristic(bridge: &Bridge, text: &str, work: &Work) -> Result<Value> {
    let problem = Rc::new(Problem::of(bridge, work).await?);
    let heuristic = evaluated(&problem, text, work).await?;
    let names =
        |toys: &[usize]| toys.iter().map(|&toy| bridge.toys()[toy].name()).collect::<Vec<_>>();
    let state = |state: usize| {
        json!({
            "left": names(&problem.banks(state)[0]),
            "torch": problem.positions[state].torch.name(),
            "h": heuristic.value(heuristic.estimates[state]),
            "trueCost": units(problem.costs_to_go[state]),
        })
    };
    let judgement = heuristic.judgement;
    let witness =
        judgement.overestimated.map(state).or(judgement.inconsistency.map(|fault| match fault {
            Inconsistency::NotZeroAtGoal => state(problem.space.goal()),
            Inconsistency::Falls(from, edge) => json!({
                "from": state(from),
                "to": state(edge.to),
                "move": names(&problem.group(from, edge.to)),
                "cost": units(edge.cost),
            }),
        }));
    Ok(json!({
        "admissible": judgement.overestimated.is_none(),
        "consistent": judgement.inconsistency.is_none(),
        "witness": witness,
    }))
}

pub(crate) async fn evaluated(problem: &Rc<Problem>, text: &str, work: &Work) -> Result<Heuristic> {
    let refusal = |fault: Fault| {
        let character = text[..fault.place.start].chars().count() + 1;
        let message = words::fault(text, &fault, Some(&Instance::new(problem.clone(), None)));
        Error::Invalid(message).at(&format!("heuristic, character {character}"))
    };
    Heuristic::of(&Expression::read(text).map_err(refusal)?, problem, work).await.map_err(refusal)
}

fn units(thousandths: u64) -> f64 {
    thousandths as f64 / 1000.0
}
