//! `expansions`: the first states that a search expands, in any order that its ties allow.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::json;

use crate::bridge::Bridge;
use crate::bridge::problem::Problem;
use crate::bridge::puzzle::folded;
use crate::bridge::rules::Side;
use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, invalid, refuse};
use crate::formats::graph::path;
use crate::formats::json::{Json, Raw};
use crate::formats::search::evaluated;
use crate::formats::worksheet::ExpansionsTask;
use crate::named::Named;
use crate::search::{Dictation, Search, Slip, Strategy, TieRule};
use crate::text::search::{Instance, steps};
use crate::text::words::{counted, quoted};
use crate::text::{marks, questions};
use crate::work::Work;

pub(crate) const USUAL_COUNT: usize = 4;
const MAX_COUNT: usize = 100;
/// Iterative deepening takes steps that expand nothing.
const STEPS_AN_EXPANSION: usize = 100;
/// A paper lists h for a search this many times as long, which leaves room for other ties.
const TABLE_REACH: usize = 4;

pub(crate) struct Expansions {
    pub instance: Instance,
    pub strategy: Strategy,
    rule: TieRule,
    heuristic: Rc<str>,
    pub count: usize,
}

impl Expansions {
    pub(super) async fn on_bridge(
        bridge: &Bridge,
        task: &ExpansionsTask,
        work: &Work,
    ) -> Result<Self> {
        let problem = Rc::new(Problem::of(bridge, work).await?);
        let estimates = match task.strategy.algorithm.is_informed() {
            true => Some(evaluated(&problem, &task.heuristic, work).await?),
            false => None,
        };
        Self::of(Instance::on_bridge(problem, estimates), task, work).await
    }

    pub(super) async fn of(instance: Instance, task: &ExpansionsTask, work: &Work) -> Result<Self> {
        let ExpansionsTask { strategy, rule, heuristic, count } = task.clone();
        let count = count.unwrap_or(USUAL_COUNT);
        if count > MAX_COUNT {
            refuse!("count: at most {MAX_COUNT} states can be asked for");
        }
        let search = Self { instance, strategy, rule, heuristic, count };
        let expanded = search.usual_order(work).await.len();
        // On a graph, courses often count the goal too.
        let may_be_short = search.instance.graph().is_some()
            && expanded > 0
            && (task.count.is_none() || expanded + 1 == count);
        if expanded < count && !may_be_short {
            refuse!("count: this search ends after expanding only {}", counted(expanded, "state"));
        }
        Ok(Self { count: expanded, ..search })
    }

    pub(super) fn prompt(&self, hides_formula: bool) -> String {
        let formula = (!hides_formula).then_some(&*self.heuristic);
        questions::expansions(&self.instance, (self.strategy, self.rule), formula, self.count)
    }

    fn search(&self) -> Search<'_> {
        Search::new(self.instance.space(), self.instance.estimates(), self.strategy).heedless()
    }

    pub(crate) fn follow(&self, states: &[usize]) -> Dictation {
        self.search().dictate(states, self.rule)
    }

    async fn usual_order(&self, work: &Work) -> Vec<usize> {
        let mut states = self.search().trace(self.count, work).await.expanded();
        if states.len() < self.count {
            states = self.search().trace(STEPS_AN_EXPANSION * self.count, work).await.expanded();
        }
        states.truncate(self.count);
        states
    }

    /// Each state that the search may meet, with its h. Their order says nothing of the answer.
    pub(crate) async fn estimates(&self, work: &Work) -> Vec<String> {
        let trace = self.search().trace(TABLE_REACH * self.count, work).await;
        let states = BTreeSet::from_iter(trace.nodes.iter().map(|node| node.state));
        let line = |state| {
            Some(format!("{} {}", self.instance.named(state), self.instance.estimate_of(state)?))
        };
        states.into_iter().filter_map(line).collect()
    }

    pub(crate) fn written(&self, states: &[usize]) -> Raw {
        let problem = match &self.instance {
            Instance::Bridge(banks) => &*banks.problem,
            Instance::Graph(roads) => return Raw::of(&roads.graph.names(states)),
        };
        let Problem { bridge, positions, .. } = problem;
        let state = |&state: &usize| {
            let [left, _] = problem.banks(state);
            let names: Vec<_> = left.iter().map(|&toy| bridge.toys()[toy].name()).collect();
            json!({"left": names, "torch": positions[state].torch.name()})
        };
        Raw::of(&Vec::from_iter(states.iter().map(state)))
    }

    pub(crate) fn read(&self, answer: Json) -> Result<Vec<usize>> {
        let problem = match &self.instance {
            Instance::Bridge(banks) => &banks.problem,
            Instance::Graph(roads) => return path::read(&roads.graph, answer),
        };
        let list = answer.list()?;
        if list.len() > MAX_COUNT {
            refuse!("it lists more than {MAX_COUNT} states");
        }
        let state = |(index, json)| {
            Self::read_state(problem, json)
                .map_err(|error| error.at(&format!("state {}", index + 1)))
        };
        list.into_iter().enumerate().map(state).collect()
    }

    /// `{"left": ["Rex", "Hamm"], "torch": "right"}`, or the two as a pair.
    fn read_state(problem: &Problem, json: Json) -> Result<usize> {
        let (left, torch): (Json, Side) = match json.read::<(Json, Json)>("a pair") {
            Ok((left, torch)) => (left, torch.choice()?),
            Err(_) => {
                let fields = json.object()?;
                (fields.required("left", Ok)?, fields.required("torch", Json::choice)?)
            }
        };
        let toy = |name: Json| {
            let name = name.text()?;
            let place = problem
                .bridge
                .toys()
                .iter()
                .position(|toy| folded(toy.name()) == folded(name.trim()));
            place.ok_or_else(|| invalid!("there is no toy called {}", quoted(&name)))
        };
        let mut left: Vec<usize> = left.list()?.into_iter().map(toy).collect::<Result<_>>()?;
        left.sort_unstable();
        let is_it = |&state: &usize| {
            problem.positions[state].torch == torch && problem.banks(state)[0] == left
        };
        (0..problem.positions.len()).find(is_it).ok_or_else(|| invalid!("no moves lead to it"))
    }

    pub(super) fn mark(&self, answer: Json) -> Result<Mark> {
        let mut states = self.read(answer)?;
        if let Some((&last, expanded)) = states.split_last()
            && self.instance.graph().is_some_and(|graph| graph.space().is_goal[last])
            && expanded.len() <= self.count
            && self.follow(expanded).may_end
        {
            states.pop();
        }
        let asked_for = &states[..states.len().min(self.count)];
        let Dictation { trace, slip, may_end } = self.follow(asked_for);
        let (right, reason) = match slip {
            Some(Slip { index, step, node: Some(node) }) => {
                let why = steps::wrong_guess(&self.instance, &trace.after(step), node);
                (index, marks::not_next(&self.instance, index, states[index], &why))
            }
            Some(Slip { index, .. }) => {
                (index, marks::not_in_frontier(&self.instance, index, states[index]))
            }
            None if states.len() > self.count => {
                (self.count - 1, marks::too_many_states(self.count))
            }
            None if states.len() == self.count || may_end => {
                return Ok(Mark::right(marks::right_order(states.len())));
            }
            None => (states.len(), marks::too_few_states(states.len(), self.count)),
        };
        // The start is always first, and earns nothing.
        Ok(Mark::partial(fraction(right.saturating_sub(1), self.count - 1), reason))
    }

    pub(super) async fn key(&self, work: &Work) -> Key {
        let states = self.usual_order(work).await;
        let mut working = steps::sheet(&self.instance, &self.follow(&states).trace);
        working.remarks = vec![self.instance.legend()];
        working.remarks.extend((self.rule == TieRule::Free).then(|| steps::TIES_ARE_FREE.into()));
        Key { answer: Some(self.written(&states)), working }
    }
}
