//! A graph as an edge list, as Prolog facts and as DOT.

use crate::bridge::Time;
use crate::formats::prolog::atom;
use crate::graph::{Graph, Sketch};

const ESTIMATES_A_LINE: usize = 6;

fn lone_nodes(sketch: &Sketch) -> impl Iterator<Item = usize> {
    let mut is_joined = vec![false; sketch.nodes.len()];
    sketch.links.iter().for_each(|link| (is_joined[link.from], is_joined[link.to]) = (true, true));
    (0..is_joined.len()).filter(move |&node| !is_joined[node])
}

pub(crate) fn list(graph: &Graph) -> String {
    let sketch = graph.sketch();
    let name = |node: usize| {
        let name = graph.name(node);
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " _'".contains(c))
            && name.trim() == name
            && !name.split(' ').skip(1).any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        if is_plain { name.into() } else { format!("\"{}\"", name.replace('"', "\"\"")) }
    };
    let arrow = if sketch.is_directed { "->" } else { "-" };
    let edges = sketch
        .links
        .iter()
        .map(|it| format!("{}{arrow}{} {}\n", name(it.from), name(it.to), it.cost));
    let line = |label: &str, items: &[String]| match items {
        [] => String::new(),
        _ => format!("{label}: {}\n", items.join(", ")),
    };
    let estimated = sketch.nodes.iter().enumerate().filter(|(_, node)| node.h > Time::ZERO);
    let estimates =
        Vec::from_iter(estimated.map(|(number, node)| format!("{} {}", name(number), node.h)));
    let mut text = String::from_iter(edges);
    if sketch.is_directed && sketch.links.is_empty() {
        text += "directed\n";
    }
    text += &line("nodes", &Vec::from_iter(lone_nodes(sketch).map(name)));
    text += &line("start", &[name(sketch.start)]);
    text += &line("goal", &Vec::from_iter(graph.space().goals().map(name)));
    text.extend(estimates.chunks(ESTIMATES_A_LINE).map(|estimates| line("h", estimates)));
    text
}

/// As a program in Code finds them, so a two-way edge is two facts.
pub(crate) fn facts(graph: &Graph) -> String {
    let (sketch, space) = (graph.sketch(), graph.space());
    let name = |node: usize| atom(graph.name(node));
    let mut text = format!("start({}).\n", name(sketch.start));
    text.extend(space.goals().map(|goal| format!("goal({}).\n", name(goal))));
    text.extend(lone_nodes(sketch).map(|node| format!("node({}).\n", name(node))));
    for (from, edges) in space.edges.iter().enumerate() {
        let cost = Time::from_thousandths;
        text.extend(
            edges
                .iter()
                .map(|it| format!("edge({}, {}, {}).\n", name(from), name(it.to), cost(it.cost))),
        );
    }
    text.extend(sketch.nodes.iter().map(|node| format!("h({}, {}).\n", atom(&node.name), node.h)));
    text
}

pub(in crate::formats) fn dot(graph: &Graph) -> String {
    let sketch = graph.sketch();
    let name = |node: usize| {
        format!("\"{}\"", graph.name(node).replace('\\', "\\\\").replace('"', "\\\""))
    };
    let (kind, arrow) = if sketch.is_directed { ("digraph", "->") } else { ("graph", "--") };
    let mut text = format!("{kind} {{\n  rankdir=LR\n");
    for (number, node) in sketch.nodes.iter().enumerate() {
        let start = if number == sketch.start { ", style=bold" } else { "" };
        let goal = if node.is_goal { ", peripheries=2" } else { "" };
        text += &format!("  {} [xlabel=\"h={}\"{start}{goal}]\n", name(number), node.h);
    }
    for link in &sketch.links {
        text += &format!("  {} {arrow} {} [label={}]\n", name(link.from), name(link.to), link.cost);
    }
    text + "}\n"
}
