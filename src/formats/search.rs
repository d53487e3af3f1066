//! Search, as links carry it, and `search` and `heuristic` as the script API gives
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
use crate::graph::Graph;
use crate::named::Named;
use crate::search::judge::{Inconsistency, Judgement};
use crate::search::{Edge, NO_WAY, Outcome, Search, Strategy};
use crate::text::search::{Instance, heuristic as words, steps};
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
        ties: fields.optional("ties", Json::choice)?.unwrap_or(usual.ties),
        goal: fields.optional("goal", Json::choice)?.unwrap_or(usual.goal),
        reopens: fields.optional("reopen", Json::switch)?.unwrap_or(usual.reopens),
    })
}

/// The fields that [`read_strategy`] reads, each null where it is as usual.
pub(crate) fn written_strategy(strategy: Strategy) -> Value {
    let (Strategy { algorithm, is_graph, prunes, ties, goal, reopens }, usual) =
        (strategy, Strategy::default());
    json!({
        "algorithm": algorithm,
        "graph": (!is_graph).then_some(false),
        "prune": prunes.then_some(true),
        "ties": (ties != usual.ties).then_some(ties),
        "goal": (goal != usual.goal).then_some(goal),
        "reopen": (!reopens).then_some(false),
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

pub(crate) async fn search_graph(graph: &Graph, strategy: Strategy, work: &Work) -> Result<Value> {
    let Outcome { found, cycle, order, figures } = graph.search(strategy, work).await?;
    let (cost, path) = found.unzip();
    let mut written = json!({
        "cost": cost.map(units),
        "path": path.map(|path| graph.names(&path)),
        "expanded": figures.expanded,
        "order": graph.names(&order),
    });
    if let Some(cycle) = cycle {
        written["loop"] = json!(graph.names(&cycle));
        written["message"] = json!(steps::endless(&Instance::on_graph(graph, work).await, &cycle));
    }
    Ok(written)
}

pub(crate) async fn estimates(graph: &Graph, work: &Work) -> Value {
    let instance = Instance::on_graph(graph, work).await;
    let node = |node: usize| {
        let true_cost = Some(instance.costs_to_go()[node]).filter(|&cost| cost != NO_WAY);
        let h = graph.sketch().nodes[node].h.thousandths();
        json!({"node": graph.name(node), "h": units(h), "trueCost": true_cost.map(units)})
    };
    let edge = |from, edge: Edge| {
        json!({
            "from": node(from), "to": node(edge.to), "cost": units(edge.cost)
        })
    };
    instance.judgement().map(|judgement| judged(judgement, node, edge)).unwrap_or_default()
}

fn judged(
    judgement: Judgement,
    state: impl Fn(usize) -> Value,
    edge: impl Fn(usize, Edge) -> Value,
) -> Value {
    let inconsistency = judgement.inconsistency.map(|fault| match fault {
        Inconsistency::NotZeroAtGoal(goal) => state(goal),
        Inconsistency::Falls(from, falling) => edge(from, falling),
    });
    json!({
        "admissible": judgement.overestimated.is_none(),
        "consistent": judgement.inconsistency.is_none(),
        "witness": judgement.overestimated.map(&state).or(inconsistency),
    })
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
    let crossing = |from, edge: Edge| {
        json!({
            "from": state(from),
            "to": state(edge.to),
            "move": names(&problem.group(from, edge.to)),
            "cost": units(edge.cost),
        })
    };
    Ok(judged(heuristic.judgement, state, crossing))
}

pub(crate) async fn evaluated(problem: &Rc<Problem>, text: &str, work: &Work) -> Result<Heuristic> {
    let refusal = |fault: Fault| {
        let character = text[..fault.place.start].chars().count() + 1;
        let message = words::fault(text, &fault, Some(&Instance::on_bridge(problem.clone(), None)));
        Error::Invalid(message).at(&format!("heuristic, character {character}"))
    };
    Heuristic::of(&Expression::read(text).map_err(refusal)?, problem, work).await.map_err(refusal)
}

fn units(thousandths: u64) -> f64 {
    thousandths as f64 / 1000.0
}
