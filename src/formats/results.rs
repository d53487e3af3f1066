//! The shapes in which scripts and host pages are given results. `docs/script-api.md` lists them.

use serde::Serialize;
use serde_json::{Value, json};

use super::cave::transcript;
use super::json::{Exact, Raw, pair};
use super::scenario::{Scenario, Written};
use crate::bridge::{Bridge, Schedule, Time, fastest};
use crate::check::Check;
use crate::error::Result;
use crate::logic::models::{self, Model};
use crate::named::Named;
use crate::work::Work;
use crate::wumpus::{
    Agent, Beliefs, Cave, Explanation, Rules, Run, Setting, Square, Verdict, agents,
};

pub(crate) async fn solve(scenario: &Scenario, agent: Option<Agent>, work: &Work) -> Result<Raw> {
    Ok(match scenario {
        Scenario::Bridge(bridge) => {
            Raw::of(&Solution::new(bridge, &fastest::find(bridge, work).await))
        }
        Scenario::Cave(cave) => {
            let agent = agent.unwrap_or(Agent::usual(cave.rules()));
            let mut explored = Explored::new(cave, &agents::play(cave, agent, work).await?.run);
            explored.verdict = Some(Verdict::of(cave, work).await.name());
            Raw::of(&explored)
        }
        Scenario::Graph(graph) => {
            let (cost, path) = graph.cheapest(work).await.unzip();
            let cost = cost.map(|cost| Exact(Time::from_thousandths(cost)));
            Raw::of(&json!({"cost": cost, "path": path.map(|path| graph.names(&path))}))
        }
        Scenario::Sentences(sentences) => {
            let found = models::find(&Vec::from_iter(sentences.told()), work).await;
            let names = sentences.names();
            let values = |model: Model| {
                let value = |symbol| (names.get(symbol), model.value(symbol));
                Value::from_iter(names.symbols().map(value))
            };
            let model = found.map_err(super::logic::past_budget)?.map(values);
            Raw::of(&json!({"satisfiable": model.is_some(), "model": model}))
        }
    })
}

pub(crate) fn check(Check { ok, step, message }: &Check) -> Value {
    json!({ "ok": ok, "step": step, "message": message })
}

/// A schedule as groups of names.
pub(crate) fn groups<'a>(bridge: &'a Bridge, schedule: &Schedule) -> Vec<Vec<&'a str>> {
    let names = |group: &Vec<usize>| group.iter().map(|&toy| bridge.toys()[toy].name()).collect();
    schedule.groups().iter().map(names).collect()
}

#[derive(Serialize)]
pub(crate) struct Solution<'a> {
    fastest: Exact<Time>,
    exact: String,
    feasible: bool,
    schedule: Vec<Vec<&'a str>>,
}

impl<'a> Solution<'a> {
    pub(crate) fn new(bridge: &'a Bridge, fastest: &Schedule) -> Self {
        let total = fastest.total();
        let schedule = groups(bridge, fastest);
        Self {
            fastest: Exact(total),
            exact: total.to_string(),
            feasible: bridge.fits(total),
            schedule,
        }
    }
}

/// A finished game on the bridge.
#[derive(Serialize)]
pub(crate) struct Crossed<'a> {
    outcome: &'static str,
    total: Exact<Time>,
    schedule: Vec<Vec<&'a str>>,
}

impl<'a> Crossed<'a> {
    pub(crate) fn new(bridge: &'a Bridge, schedule: &Schedule) -> Self {
        let outcome = if bridge.fits(schedule.total()) { "in-time" } else { "late" };
        Self { outcome, total: Exact(schedule.total()), schedule: groups(bridge, schedule) }
    }
}

/// A finished run in the cave: an agent's, with the `verdict`, or a student's, with its `lapses`.
#[derive(Serialize)]
pub(crate) struct Explored {
    outcome: Option<&'static str>,
    actions: Vec<WrittenAction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    transcript: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lapses: Option<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenAction {
    Plain(&'static str),
    OnSquare(&'static str, usize, usize),
}

impl Explored {
    pub(crate) fn new(cave: &Cave, run: &Run) -> Self {
        let actions = run.actions().into_iter().map(|action| match action.square() {
            Some(Square { row, col }) => WrittenAction::OnSquare(action.name(), row, col),
            None => WrittenAction::Plain(action.name()),
        });
        Self {
            outcome: run.outcome().map(Named::name),
            actions: actions.collect(),
            transcript: (cave.rules() == Rules::Exercise).then(|| transcript::write(cave, run)),
            score: run.score(),
            verdict: None,
            lapses: None,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Chances {
    pit: Vec<Vec<f64>>,
    wumpus: Vec<Vec<f64>>,
}

impl Chances {
    pub(crate) fn new(setting: Setting, beliefs: &Beliefs) -> Self {
        let size = setting.size();
        let grid = |chance: fn(&Beliefs, Square) -> f64| {
            let row =
                |row| (0..size.cols).map(|col| chance(beliefs, Square::new(row, col))).collect();
            (0..size.rows).map(row).collect()
        };
        Self { pit: grid(Beliefs::pit), wumpus: grid(Beliefs::wumpus) }
    }
}

#[derive(Serialize)]
pub(crate) struct Explained<'a> {
    status: &'static str,
    proof: Vec<WrittenStep>,
    models: Vec<Written<'a>>,
}

#[derive(Serialize)]
struct WrittenStep {
    text: String,
    logic: String,
    percepts: Vec<[usize; 2]>,
    squares: Vec<[usize; 2]>,
}

impl Explained<'_> {
    pub(crate) fn new(explanation: &Explanation) -> Self {
        let setting = explanation.setting();
        let proof = explanation.proof().iter().map(|step| WrittenStep {
            text: step.words(&setting),
            logic: step.logic(&setting),
            percepts: step.evidence.square().into_iter().map(pair).collect(),
            squares: step.squares.iter().copied().map(pair).collect(),
        });
        Self {
            status: explanation.status().name(),
            proof: proof.collect(),
            models: explanation.models().into_iter().flatten().map(Written::cave).collect(),
        }
    }
}
