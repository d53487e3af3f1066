//! A graph and the paths on it, in words.

use super::sheet::Sheet;
use super::words::{counted, grouped, listed, quoted};
use crate::bridge::Time;
use crate::bridge::puzzle::MAX_NAME;
use crate::error::{Error, invalid};
use crate::graph::Graph;
use crate::graph::habits::Fault;
use crate::graph::judge::Finding;
use crate::graph::model::{Flaw, MAX_LINKS, MAX_NODES, MOST_LINKS_DRAWN};
use crate::search::{Algorithm, Edge, NO_WAY};

const LONGEST_PATH: usize = 40;

pub(crate) const RULES: &str = "A search begins at the start, which has an arrow, and looks for a \
    goal, which has a double rim. The number on an edge is what it costs to follow, and a path \
    costs the sum of its edges. A node's h is an estimate of the cost from there to a goal.";
pub(crate) const NO_MEMORY: &str = "It goes on expanding the same nodes, and was stopped. Keep a \
    set of the nodes that have been expanded, and pass over any that is in it.";
pub(crate) const UNSOUND: &str =
    "The estimates on this graph are too high, so even a right A* may miss the cheapest path.";
pub(crate) const UNEXPLORED: &str = "It expanded no node of this graph. If it has a graph of its \
    own, take that out.";

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::BadName(name) if name.trim().is_empty() => invalid!("a node needs a name"),
            Flaw::BadName(name) => invalid!(
                "the name {} is not one line of at most {MAX_NAME} characters",
                quoted(&name)
            ),
            Flaw::SharedName(name) => invalid!(
                "two nodes have the name {}; names must differ by more than letter case",
                quoted(&name)
            ),
            Flaw::TooManyNodes => invalid!("the limit is {} nodes", grouped(MAX_NODES)),
            Flaw::TooManyLinks => invalid!("the limit is {} edges", grouped(MAX_LINKS)),
            Flaw::NoGoal => invalid!("a graph needs at least one goal"),
        }
    }
}

fn cost(thousandths: u64) -> Time {
    Time::from_thousandths(thousandths)
}

/// `S → A → G`.
pub(crate) fn path(graph: &Graph, nodes: &[usize]) -> String {
    match nodes.split_at_checked(LONGEST_PATH) {
        Some((first, [_, .., last])) => {
            format!("{} → … → {}", graph.names(first).join(" → "), graph.name(*last))
        }
        _ => graph.names(nodes).join(" → "),
    }
}

fn goals(graph: &Graph) -> String {
    listed(graph.space().goals().map(|goal| graph.name(goal)), "or")
}

pub(crate) fn question(graph: &Graph) -> String {
    format!("Find a way from {} to {}.", graph.name(graph.space().start), goals(graph))
}

/// `5 nodes and 7 two-way edges`.
pub(crate) fn size(graph: &Graph) -> String {
    let sketch = graph.sketch();
    let edge = if sketch.is_directed { "one-way edge" } else { "two-way edge" };
    format!("{} and {}", counted(sketch.nodes.len(), "node"), counted(sketch.links.len(), edge))
}

pub(crate) fn statement(graph: &Graph) -> [(&'static str, String); 4] {
    [
        ("States", format!("A graph of {}.", size(graph))),
        ("Actions", "Follow an edge. Successors are tried in order of name.".into()),
        ("Goal", format!("From {} to {}.", graph.name(graph.space().start), goals(graph))),
        ("Cost", "Each edge has its own. A node's g is the sum so far.".into()),
    ]
}

pub(crate) fn legend(graph: &Graph) -> String {
    let ways = if graph.sketch().is_directed { "one way" } else { "both ways" };
    let start = graph.name(graph.space().start);
    format!("The start is {start}, and the goal is {}. Edges go {ways}.", goals(graph))
}

/// Each node with its estimate and its successors.
pub(crate) fn sheet(graph: &Graph) -> Sheet {
    let row = |(node, edges): (usize, &Vec<Edge>)| {
        let ways = edges.iter().map(|edge| format!("{} {}", graph.name(edge.to), cost(edge.cost)));
        let h = graph.sketch().nodes[node].h;
        vec![graph.name(node).into(), h.to_string(), Vec::from_iter(ways).join(", ")]
    };
    Sheet {
        headings: ["Node", "h", "Edges, with their costs"].map(String::from).into(),
        rows: graph.space().edges.iter().enumerate().take(MOST_LINKS_DRAWN).map(row).collect(),
        remarks: vec![legend(graph)],
        ..Sheet::default()
    }
}

/// What a program that is held to `algorithm` must find.
pub(crate) fn promise(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::DepthFirst | Algorithm::Greedy => "any path",
        Algorithm::BreadthFirst | Algorithm::IterativeDeepening => "a path with the fewest edges",
        Algorithm::UniformCost => "a cheapest path",
        Algorithm::AStar | Algorithm::IdaStar => {
            "a cheapest path, and expand no node whose least f is above that cost"
        }
    }
}

/// `given` is the path that was judged.
pub(crate) fn finding(graph: &Graph, given: &[usize], finding: Finding) -> String {
    let (way, start) = (path(graph, given), graph.name(graph.space().start));
    match finding {
        Finding::Right { cost: total } => format!("Right: {way} costs {}.", cost(total)),
        Finding::RightlyNone => "Right: there is no path.".into(),
        Finding::MissesPath => "It says that there is no path, but there is one.".into(),
        Finding::InventsPath => {
            let gave = if given.is_empty() { "an empty list".into() } else { way };
            format!(
                "There is no path here, but it gives {gave}. In Python return None, and in \
                 Prolog fail."
            )
        }
        Finding::WrongStart if given.is_empty() => "The path has no nodes in it.".into(),
        Finding::WrongStart => format!("{way} does not begin at the start, {start}."),
        Finding::NoEdge { from, to } => {
            format!("In {way}, no edge leads from {} to {}.", graph.name(from), graph.name(to))
        }
        Finding::NoGoal { last } => {
            format!("{way} ends at {}, which is no goal.", graph.name(last))
        }
        Finding::TooManyEdges { edges, fewest } => {
            format!("{way} has {}, and there is a path with {fewest}.", counted(edges, "edge"))
        }
        Finding::TooCostly { cost: total, least } => {
            format!("{way} costs {}, and the cheapest path costs {}.", cost(total), cost(least))
        }
        Finding::Wasteful { node, f: NO_WAY, .. } => {
            format!("It expands {}, which the start does not lead to.", graph.name(node))
        }
        Finding::Wasteful { node, f, least, .. } => format!(
            "It expands {}, whose f is at least {}. A* would have ended first, at a cost of {}.",
            graph.name(node),
            cost(f),
            cost(least)
        ),
    }
}

pub(crate) fn advice(fault: Fault) -> &'static str {
    match fault {
        Fault::IgnoresG => {
            "It acts as if the cost so far, g, played no part in which node it takes next."
        }
        Fault::IgnoresH => "It acts as if it took the node of least g. A* goes by g + h.",
        Fault::StopsOnGenerating => {
            "It acts as if it stopped on generating a goal. A cheaper way may still be waiting, \
             so test a node only when it is taken from the frontier."
        }
        Fault::KeepsFirstWay => {
            "It acts as if it kept the first way that it found to a node. A cheaper way that is \
             found later must take its place."
        }
    }
}
