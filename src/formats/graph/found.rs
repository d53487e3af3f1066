//! What a text says of a graph, and the graph that it comes to.

use std::collections::HashSet;

use crate::bridge::Time;
use crate::decimal::Cause;
use crate::error::{Result, invalid, refuse};
use crate::formats::reading::ledger::Ledger;
use crate::graph::{Graph, Link, Naming, Sketch};
use crate::text::words::{counted, quoted};

/// A cost or an estimate.
pub(crate) fn amount(text: &str) -> Result<Time> {
    Time::read(text, Time::MAX_CROSSING).map_err(|bad| match bad.cause {
        Cause::NegativeTime => invalid!("{} is negative, and must be 0 or more", quoted(text)),
        _ => bad.into(),
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Both,
    /// As in a table.
    Unsaid,
}

pub(super) struct FoundEdge {
    pub line: usize,
    pub ends: [String; 2],
    pub way: Way,
    pub cost: Option<String>,
}

/// Each name is with its line.
#[derive(Default)]
pub(super) struct Found {
    pub edges: Vec<FoundEdge>,
    pub nodes: Vec<(usize, String)>,
    pub starts: Vec<(usize, String)>,
    pub goals: Vec<(usize, String)>,
    pub estimates: Vec<(usize, String, String)>,
    /// For the edges that do not say.
    pub way: Option<Way>,
}

impl Found {
    /// Whether one edge begins where another ends, as names in a list of toys would not.
    pub(super) fn has_chain(&self) -> bool {
        let heads = HashSet::<&str>::from_iter(self.edges.iter().map(|edge| &*edge.ends[1]));
        let is_named = |(_, name): &(_, String)| {
            heads.contains(&**name) || self.edges.iter().any(|edge| edge.ends[0] == *name)
        };
        self.edges.iter().any(|edge| edge.ends[0] != edge.ends[1] && heads.contains(&*edge.ends[0]))
            || self.starts.iter().chain(&self.goals).take(2).any(is_named)
    }

    /// `usual` is the likelier way for edges that do not say.
    pub(super) fn into_graph(self, usual: Way, ledger: &mut Ledger) -> Result<Graph> {
        let mut naming = Naming::default();
        self.add_edges(&mut naming, usual, ledger)?;
        for (line, name) in &self.nodes {
            naming.node(name).map_err(|error| error.on_line(*line))?;
        }
        if naming.sketch.nodes.is_empty() {
            refuse!("line 1: there is no edge here, such as \"S-A 2\"");
        }
        let known = |naming: &Naming, line: usize, name: &str| {
            let unknown = || invalid!("line {line}: no edge has a node called {}", quoted(name));
            naming.known(name).ok_or_else(unknown)
        };
        let mut estimated = HashSet::new();
        for (line, name, h) in &self.estimates {
            let node = known(&naming, *line, name)?;
            if !estimated.insert(node) {
                refuse!("line {line}: {} has an estimate already", quoted(name));
            }
            naming.sketch.nodes[node].h = amount(h).map_err(|error| error.on_line(*line))?;
        }
        for (line, name) in &self.goals {
            let goal = known(&naming, *line, name)?;
            naming.sketch.nodes[goal].is_goal = true;
        }
        naming.sketch.start = match &self.starts[..] {
            [] => assume("start", ["s", "start"], 0, &naming, ledger),
            [(line, name)] => known(&naming, *line, name)?,
            [_, (line, _), ..] => refuse!("line {line}: there can be only one start"),
        };
        if self.goals.is_empty() {
            let nodes = &naming.sketch.nodes;
            let level = estimated.into_iter().filter(|&node| nodes[node].h == Time::ZERO).max();
            let goal =
                assume("goal", ["g", "goal"], level.unwrap_or(nodes.len() - 1), &naming, ledger);
            naming.sketch.nodes[goal].is_goal = true;
        }
        Graph::new(naming.sketch)
    }

    fn add_edges(&self, naming: &mut Naming, usual: Way, ledger: &mut Ledger) -> Result<()> {
        let has = |way| self.edges.iter().any(|edge| edge.way == way);
        let unsaid =
            self.way.unwrap_or_else(|| if has(Way::Unsaid) { ask(usual, ledger) } else { usual });
        let way = |edge: &FoundEdge| match edge.way {
            Way::Unsaid => unsaid,
            Way::Both => self.way.unwrap_or(Way::Both),
            Way::One => Way::One,
        };
        let is_directed =
            self.way == Some(Way::One) || self.edges.iter().any(|it| way(it) == Way::One);
        let has_costs = self.edges.iter().any(|edge| edge.cost.is_some());
        if !has_costs && !self.edges.is_empty() {
            ledger.note("No edge has a cost, so each costs 1.");
        }
        for edge in &self.edges {
            let [from, to] = &edge.ends;
            let mut add = || {
                let cost = match &edge.cost {
                    Some(cost) => amount(cost)?,
                    None if has_costs => {
                        refuse!("{} needs a cost", quoted(&format!("{from}-{to}")))
                    }
                    None => Time::whole(1),
                };
                naming.link(from, to, cost)?;
                if is_directed && way(edge) == Way::Both {
                    naming.link(to, from, cost)
                } else {
                    Ok(())
                }
            };
            add().map_err(|error| error.on_line(edge.line))?;
        }
        naming.sketch.is_directed = is_directed;
        drop_repeats(&mut naming.sketch, ledger);
        Ok(())
    }
}

fn ask(usual: Way, ledger: &mut Ledger) -> Way {
    let ways = if usual == Way::One { [Way::One, Way::Both] } else { [Way::Both, Way::One] };
    let words = ways.map(|way| if way == Way::One { "one-way" } else { "two-way" }.to_owned());
    ways[ledger.choose("the edges", &words)]
}

/// A two-way edge is often listed from both its ends.
fn drop_repeats(sketch: &mut Sketch, ledger: &mut Ledger) {
    let (before, is_directed) = (sketch.links.len(), sketch.is_directed);
    let mut seen = HashSet::new();
    sketch.links.retain(|&Link { from, to, cost }| {
        seen.insert(if is_directed || from < to { (from, to, cost) } else { (to, from, cost) })
    });
    if sketch.links.len() < before {
        let repeats = counted(before - sketch.links.len(), "edge");
        ledger.note(format!("Dropped {repeats} that had been given already."));
    }
}

fn assume(
    role: &str,
    names: [&str; 2],
    or_else: usize,
    naming: &Naming,
    ledger: &mut Ledger,
) -> usize {
    let node = names.iter().find_map(|name| naming.known(name)).unwrap_or(or_else);
    ledger.note(format!("The text names no {role}, so it is {}.", naming.sketch.name(node)));
    node
}
