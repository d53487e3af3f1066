//! A program's search on a graph: what it did, and which mistake that shows.

use std::collections::HashSet;

use super::engine::Ending;
use crate::check::Check;
use crate::error::{Error, Result, invalid};
use crate::formats::graph::path;
use crate::graph::Graph;
use crate::graph::habits::{Fault, Suspects};
use crate::graph::judge::{Finding, judge, walk};
use crate::graph::model::NameIndex;
use crate::mistake::Mistake;
use crate::search::Algorithm;
use crate::text::graph as words;
use crate::text::search::Instance;
use crate::text::words::{quoted, sentence};
use crate::work::Work;

/// What a search is held to, and the habits that its other runs leave open.
#[derive(Clone, Copy)]
pub(crate) struct Holding {
    pub algorithm: Algorithm,
    pub(super) suspects: Suspects,
}

impl Holding {
    pub(crate) fn to(algorithm: Algorithm) -> Self {
        Self { algorithm, suspects: Suspects::ALL }
    }
}

pub(crate) struct Searched {
    pub graph: Graph,
    pub algorithm: Algorithm,
    pub expanded: Vec<usize>,
    /// It is empty if none was given.
    pub path: Vec<usize>,
    finding: Result<Finding>,
    /// The habits that explain this run.
    pub(super) suspects: Suspects,
    is_misguided: bool,
}

impl Searched {
    /// `answer` is what it returned, unless that was none or it did not return.
    pub(super) async fn of(
        graph: &Graph,
        algorithm: Algorithm,
        answer: Option<&str>,
        ending: &Ending,
        work: &Work,
    ) -> Self {
        let names = NameIndex::of(graph);
        let expanded = Vec::from_iter(ending.expansions.iter().filter_map(|name| names.get(name)));
        let path = answer.map(|answer| read(graph, answer)).transpose();
        let finding = match &path {
            Ok(path) => Ok(judge(graph, algorithm, path.as_deref(), &expanded, work).await),
            Err(_) if graph.cheapest(work).await.is_none() => Err(invented(answer)),
            Err(error) => Err(error.clone()),
        };
        let cost =
            path.as_ref().ok().map(|path| path.as_ref().map(|path| walk(graph, path)).transpose());
        let suspects = match cost {
            Some(Ok(cost)) if ending.cause.is_normal() => Suspects::of(graph, &expanded, cost),
            _ => Suspects::ALL,
        };
        let is_misguided = matches!(finding, Ok(Finding::TooCostly { .. }))
            && algorithm.is_informed()
            && !Instance::on_graph(graph, work).await.judgement().is_some_and(|it| it.is_sound());
        let path = path.ok().flatten().unwrap_or_default();
        Self { graph: graph.clone(), algorithm, expanded, path, finding, suspects, is_misguided }
    }

    /// Whether it has expanded far more often than there are nodes that it has met.
    pub(super) fn goes_in_circles(&self) -> bool {
        self.expanded.len() > 5 * HashSet::<&usize>::from_iter(&self.expanded).len()
    }

    /// `suspects` are those that the program's other runs leave open.
    pub(super) fn verdict(&self, suspects: Suspects) -> (Check, Mistake) {
        let finding = match &self.finding {
            Ok(finding) => *finding,
            Err(error) => return (Check::unfinished(sentence(error)), Mistake::UnreadableResult),
        };
        let told = words::finding(&self.graph, &self.path, finding);
        let space = self.graph.space();
        let (mistake, may_be_a_habit) = match finding {
            Finding::Right { .. } | Finding::RightlyNone => {
                return (Check::right(told), Mistake::NotAPath);
            }
            Finding::MissesPath => (Mistake::MissesPath, space.is_goal[space.start]),
            Finding::InventsPath => (Mistake::InventsPath, false),
            Finding::WrongStart | Finding::NoEdge { .. } | Finding::NoGoal { .. } => {
                (Mistake::NotAPath, false)
            }
            Finding::TooManyEdges { .. } => (Mistake::TooManyEdges, false),
            Finding::TooCostly { .. } => (Mistake::TooCostly, !self.is_misguided),
            Finding::Wasteful { .. } => (Mistake::Wasteful, true),
        };
        let blamed = self.suspects.and(suspects).blame(self.algorithm);
        let blamed = blamed.filter(|_| may_be_a_habit && self.algorithm.goes_by_cost());
        let remark = match blamed {
            Some(fault) => Some(words::advice(fault)),
            None if self.is_misguided => Some(words::UNSOUND),
            None if self.expanded.is_empty() => Some(words::UNEXPLORED),
            None => None,
        };
        let message = remark.map_or(told.clone(), |remark| format!("{told} {remark}"));
        let step =
            if let Finding::Wasteful { index, .. } = finding { Some(index + 1) } else { None };
        (Check { ok: false, step, message }, blamed.map_or(mistake, named))
    }
}

fn read(graph: &Graph, answer: &str) -> Result<Vec<usize>> {
    match answer {
        "" => Err(invalid!("path/2 succeeded, but left Nodes unbound")),
        _ if answer.starts_with('[') => path::read_text(graph, answer),
        _ => Err(invalid!("{} is not a list of nodes", quoted(answer))),
    }
}

fn invented(answer: Option<&str>) -> Error {
    invalid!(
        "there is no path here, but it gives {}. In Python return None, and in Prolog fail",
        quoted(answer.unwrap_or_default())
    )
}

fn named(fault: Fault) -> Mistake {
    match fault {
        Fault::IgnoresG => Mistake::IgnoresG,
        Fault::IgnoresH => Mistake::IgnoresH,
        Fault::StopsOnGenerating => Mistake::StopsOnGenerating,
        Fault::KeepsFirstWay => Mistake::KeepsFirstWay,
    }
}
