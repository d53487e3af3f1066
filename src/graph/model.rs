//! A graph, valid by construction. Names and costs follow the rules for toys and times.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::bridge::Time;
use crate::bridge::puzzle::{MAX_NAME, folded};
use crate::error::Result;
use crate::search::{
    Algorithm, Edge, Estimate, Outcome, PastBudget, Search, Space, Strategy, places,
};
use crate::work::{Work, finish};

pub(crate) const MAX_NODES: usize = 10_000;
pub(crate) const MAX_LINKS: usize = 100_000;
pub(crate) const MOST_NODES_DRAWN: usize = 100;
pub(crate) const MOST_LINKS_DRAWN: usize = 1_000;
/// In nodes generated.
const BUDGET: usize = 5_000_000;

/// Why a graph cannot be made.
#[derive(Debug)]
pub(crate) enum Flaw {
    BadName(String),
    SharedName(String),
    TooManyNodes,
    TooManyLinks,
    NoGoal,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Vertex {
    pub name: Arc<str>,
    pub h: Time,
    pub is_goal: bool,
    /// In thousandths. With none, the page chooses.
    pub at: Option<[i64; 2]>,
}

impl Vertex {
    pub(crate) fn called(name: &str) -> Self {
        Self { name: name.into(), h: Time::ZERO, is_goal: false, at: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Link {
    pub from: usize,
    pub to: usize,
    pub cost: Time,
}

/// A graph that is being made or changed, and may have a flaw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sketch {
    pub nodes: Vec<Vertex>,
    pub links: Vec<Link>,
    pub start: usize,
    pub is_directed: bool,
}

impl Sketch {
    pub(crate) fn name(&self, node: usize) -> &str {
        &self.nodes[node].name
    }

    /// Whether `link` leads from one to the other.
    pub(crate) fn joins(&self, link: &Link, from: usize, to: usize) -> bool {
        (link.from, link.to) == (from, to)
            || (!self.is_directed && (link.to, link.from) == (from, to))
    }

    /// With its links. It must not be the start.
    pub(crate) fn remove(&mut self, node: usize) {
        let renumber = |other: &mut usize| *other -= usize::from(*other > node);
        self.nodes.remove(node);
        self.links.retain(|link| link.from != node && link.to != node);
        self.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]).for_each(renumber);
        renumber(&mut self.start);
    }

    /// Successors are tried in order of name.
    pub(crate) fn space(&self) -> Space {
        let by_name = places(self.nodes.iter().map(|node| folded(&node.name)).collect());
        let mut edges = vec![Vec::new(); self.nodes.len()];
        for &Link { from, to, cost } in &self.links {
            let cost = cost.thousandths();
            edges[from].push(Edge { to, cost });
            if !self.is_directed && from != to {
                edges[to].push(Edge { to: from, cost });
            }
        }
        edges.iter_mut().for_each(|edges| edges.sort_by_key(|edge: &Edge| by_name[edge.to]));
        let is_goal = self.nodes.iter().map(|node| node.is_goal).collect();
        Space { edges, start: self.start, is_goal, by_name, limit: None }
    }
}

/// Finds a graph's nodes by name, in any letter case.
pub(crate) struct NameIndex(HashMap<String, usize>);

impl NameIndex {
    pub(crate) fn of(graph: &Graph) -> Self {
        Self(graph.sketch.nodes.iter().map(|node| folded(&node.name)).zip(0..).collect())
    }

    pub(crate) fn get(&self, name: &str) -> Option<usize> {
        self.0.get(&folded(name)).or_else(|| self.0.get(&folded(name.trim()))).copied()
    }
}

/// Makes a sketch whose nodes come into being as they are named.
#[derive(Default)]
pub(crate) struct Naming {
    pub sketch: Sketch,
    numbers: HashMap<String, usize>,
}

impl Naming {
    pub(crate) fn known(&self, name: &str) -> Option<usize> {
        self.numbers.get(&folded(name)).copied()
    }

    pub(crate) fn node(&mut self, name: &str) -> Result<usize> {
        let nodes = &mut self.sketch.nodes;
        let number = *self.numbers.entry(folded(name)).or_insert(nodes.len());
        match nodes.get(number) {
            Some(known) if *known.name == *name => {}
            Some(known) => return Err(Flaw::SharedName(known.name.to_string()).into()),
            None if nodes.len() == MAX_NODES => return Err(Flaw::TooManyNodes.into()),
            None => nodes.push(Vertex::called(checked(name)?)),
        }
        Ok(number)
    }

    pub(crate) fn link(&mut self, from: &str, to: &str, cost: Time) -> Result<()> {
        let link = Link { from: self.node(from)?, to: self.node(to)?, cost };
        self.sketch.links.push(link);
        if self.sketch.links.len() > MAX_LINKS { Err(Flaw::TooManyLinks.into()) } else { Ok(()) }
    }

    pub(crate) fn vertex(&mut self, name: &str) -> Result<&mut Vertex> {
        let node = self.node(name)?;
        Ok(&mut self.sketch.nodes[node])
    }
}

fn checked(name: &str) -> Result<&str> {
    let is_odd = name.trim().is_empty() || name.contains(char::is_control);
    if is_odd || name.chars().nth(MAX_NAME).is_some() {
        return Err(Flaw::BadName(name.into()).into());
    }
    Ok(name)
}

/// Named nodes, the edges between them, a start, goals and estimates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    sketch: Arc<Sketch>,
    space: Arc<Space>,
}

impl Graph {
    pub(crate) fn new(sketch: Sketch) -> Result<Self> {
        let mut names = HashSet::new();
        for node in &sketch.nodes {
            if !names.insert(folded(checked(&node.name)?)) {
                return Err(Flaw::SharedName(node.name.to_string()).into());
            }
        }
        if sketch.nodes.len() > MAX_NODES {
            return Err(Flaw::TooManyNodes.into());
        }
        if !sketch.nodes.iter().any(|node| node.is_goal) {
            return Err(Flaw::NoGoal.into());
        }
        Ok(Self::sound(sketch))
    }

    /// For a sketch that is known to have no flaw.
    pub(super) fn sound(sketch: Sketch) -> Self {
        Self { space: sketch.space().into(), sketch: sketch.into() }
    }

    pub(crate) fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub(crate) fn edited(&self, edit: impl FnOnce(&mut Sketch)) -> Result<Self> {
        let mut sketch = (*self.sketch).clone();
        edit(&mut sketch);
        Self::new(sketch)
    }

    pub(crate) fn space(&self) -> &Space {
        &self.space
    }

    pub(crate) fn name(&self, node: usize) -> &str {
        self.sketch.name(node)
    }

    pub(crate) fn names(&self, nodes: &[usize]) -> Vec<&str> {
        nodes.iter().map(|&node| self.name(node)).collect()
    }

    pub(crate) fn estimates(&self) -> Vec<Estimate> {
        self.sketch.nodes.iter().map(|node| Estimate::exactly(node.h.thousandths())).collect()
    }

    /// Of the cheapest edge from one node to the other, in thousandths.
    pub(crate) fn cost(&self, from: usize, to: usize) -> Option<u64> {
        self.space.edges[from].iter().filter(|edge| edge.to == to).map(|edge| edge.cost).min()
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.sketch.nodes.len() <= MOST_NODES_DRAWN && self.sketch.links.len() <= MOST_LINKS_DRAWN
    }

    pub(crate) async fn search(
        &self,
        strategy: Strategy,
        work: &Work,
    ) -> std::result::Result<Outcome, PastBudget> {
        Search::new(&self.space, &self.estimates(), strategy).noting_order().run(BUDGET, work).await
    }

    /// A cheapest path, with its cost in thousandths.
    pub(crate) async fn cheapest(&self, work: &Work) -> Option<(u64, Vec<usize>)> {
        self.search(Strategy::usual(Algorithm::UniformCost), work).await.ok()?.found
    }

    /// The cost and the nodes of the path that A* finds, if there is one.
    ///
    /// # Errors
    /// Estimates that are far from consistent can take it past its budget.
    pub fn a_star(&self) -> Result<Option<(Time, Vec<&str>)>> {
        let found = finish(async |work| self.search(Strategy::default(), work).await)?.found;
        Ok(found.map(|(cost, path)| (Time::from_thousandths(cost), self.names(&path))))
    }
}

/// A five-node exam question.
impl Default for Graph {
    fn default() -> Self {
        let estimates = [("S", 7), ("A", 6), ("B", 2), ("C", 1), ("G", 0)];
        let node =
            |(name, h)| Vertex { h: Time::whole(h), is_goal: h == 0, ..Vertex::called(name) };
        let links = [(0, 1, 2), (0, 2, 7), (1, 2, 4), (1, 3, 8), (2, 3, 2), (2, 4, 6), (3, 4, 3)];
        let link = |(from, to, cost)| Link { from, to, cost: Time::whole(cost) };
        let (nodes, links) = (estimates.map(node).into(), links.map(link).into());
        Self::sound(Sketch { nodes, links, start: 0, is_directed: false })
    }
}
