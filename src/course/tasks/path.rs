//! `path`: the path that a search returns on a graph.

use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, refuse};
use crate::formats::graph::path;
use crate::formats::json::{Json, Raw};
use crate::graph::Graph;
use crate::graph::judge::walk;
use crate::mistake::Mistake;
use crate::search::{Search, Strategy};
use crate::text::search::{Instance, cost, steps};
use crate::text::{graph as words, marks, questions};
use crate::work::Work;

/// The most for a path that only begins as the right one does.
const BEGUN: f64 = 0.5;
const MOST_STEPS: usize = 300;

pub(crate) struct Route {
    pub graph: Graph,
    instance: Instance,
    strategy: Strategy,
    found: Option<(u64, Vec<usize>)>,
}

impl Route {
    pub(super) async fn of(graph: &Graph, strategy: Strategy, work: &Work) -> Result<Self> {
        let outcome = graph.search(strategy, work).await?;
        if let Some(cycle) = outcome.cycle {
            refuse!(
                "this search never ends: it can go round {} for ever",
                words::path(graph, &cycle)
            );
        }
        let instance = Instance::on_graph(graph, work).await;
        Ok(Self { graph: graph.clone(), instance, strategy, found: outcome.found })
    }

    pub(super) fn prompt(&self) -> String {
        questions::path(&self.instance, self.strategy)
    }

    pub(crate) fn read(&self, answer: Json) -> Result<Vec<usize>> {
        path::read(&self.graph, answer)
    }

    pub(crate) fn written(&self, nodes: &[usize]) -> Raw {
        Raw::of(&self.graph.names(nodes))
    }

    pub(super) fn is_unfinished(&self, answer: Json) -> bool {
        let last = self.read(answer).ok().and_then(|nodes| nodes.last().copied());
        last.is_some_and(|last| !self.graph.space().is_goal[last])
    }

    pub(super) fn mark(&self, answer: Json) -> Result<Mark> {
        let given = self.read(answer)?;
        let right = self.found.as_ref().map_or(&[][..], |(_, path)| path);
        if given == right {
            let found =
                self.found.as_ref().map(|(total, path)| (self.instance.path(path), cost(*total)));
            return Ok(Mark::right(marks::right_path(found)));
        }
        let shared = given.iter().zip(right).take_while(|(one, other)| one == other).count();
        let reason = match walk(&self.graph, &given) {
            _ if given.is_empty() => marks::finds_a_path(),
            Err(finding) => (Mistake::NotAPath, words::finding(&self.graph, &given, finding)),
            Ok(_) => marks::other_path(&self.instance.path(&given[..shared.max(1)])),
        };
        // The start is always first, and earns nothing.
        let share = fraction(shared.saturating_sub(1), right.len().saturating_sub(1));
        Ok(Mark::partial(BEGUN * share, reason))
    }

    pub(super) async fn key(&self, work: &Work) -> Key {
        let search = Search::new(self.graph.space(), self.instance.estimates(), self.strategy);
        let mut working = steps::sheet(&self.instance, &search.trace(MOST_STEPS, work).await);
        working.remarks.truncate(1);
        let path = self.found.as_ref().map_or(&[][..], |(_, path)| path);
        Key { answer: Some(self.written(path)), working }
    }
}
