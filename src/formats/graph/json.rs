//! A graph's fields in a scenario.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::bridge::Time;
use crate::error::{Result, refuse};
use crate::formats::json::{Exact, Json, Object, OneLine};
use crate::graph::{Graph, Naming, Sketch, Vertex};

pub(in crate::formats) const FIELDS: &str = "directed start goals nodes edges h at";
const FURTHEST: f64 = 1e9;

fn amount(json: Json) -> Result<Time> {
    super::found::amount(json.number()?)
}

/// A name that is all digits may come as a number.
fn name(json: Json) -> Result<String> {
    json.text().or_else(|error| json.number().map(String::from).map_err(|_| error))
}

fn place(json: Json) -> Result<[i64; 2]> {
    let place: [f64; 2] = json.read("two numbers, such as [0, 1]")?;
    if place.iter().any(|part| part.abs() > FURTHEST) {
        refuse!("it is too far out to be drawn");
    }
    Ok(place.map(|part| (part * 1000.0).round() as i64))
}

pub(in crate::formats) fn read(fields: &Object) -> Result<Graph> {
    let mut naming = Naming::default();
    fields.optional("nodes", |nodes| {
        nodes.list()?.into_iter().try_for_each(|node| naming.node(&name(node)?).map(drop))
    })?;
    for (index, edge) in fields.required("edges", Json::list)?.into_iter().enumerate() {
        let mut add = || {
            let [from, to, cost] = edge.read("two names and a cost, such as [\"S\", \"A\", 2]")?;
            naming.link(&name(from)?, &name(to)?, amount(cost)?)
        };
        add().map_err(|error| error.at(&format!("edges[{index}]")))?;
    }
    naming.sketch.start = fields.required("start", |start| naming.node(&name(start)?))?;
    fields.required("goals", |goals| {
        let mut mark = |goal| naming.vertex(&name(goal)?).map(|goal| goal.is_goal = true);
        goals.list()?.into_iter().try_for_each(&mut mark)
    })?;
    let mut each = |field: &str, set: fn(&mut Vertex, Json) -> Result<()>| {
        fields.optional(field, |map| {
            let map = map.object()?;
            let mut given = map.members().iter().filter(|(_, value)| !value.is_null());
            given.try_for_each(|(name, value)| {
                set(naming.vertex(name)?, *value).map_err(|error| error.at(name))
            })
        })
    };
    each("h", |node, h| amount(h).map(|h| node.h = h))?;
    each("at", |node, at| place(at).map(|at| node.at = Some(at)))?;
    let is_directed = fields.optional("directed", Json::switch)?.unwrap_or(false);
    Graph::new(Sketch { is_directed, ..naming.sketch })
}

#[derive(Serialize)]
pub(in crate::formats) struct WrittenGraph<'a> {
    directed: bool,
    start: &'a str,
    goals: OneLine<Vec<&'a str>>,
    /// Only where the edges do not name them all, in their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<OneLine<Vec<&'a str>>>,
    edges: Vec<OneLine<(&'a str, &'a str, Exact<Time>)>>,
    h: BTreeMap<&'a str, Exact<Time>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    at: BTreeMap<&'a str, OneLine<[Exact<f64>; 2]>>,
}

impl<'a> WrittenGraph<'a> {
    pub(in crate::formats) fn of(graph: &'a Graph) -> Self {
        let sketch = graph.sketch();
        let ends = sketch.links.iter().flat_map(|link| [link.from, link.to]);
        let mut named = ends.chain([sketch.start]).chain(graph.space().goals());
        let in_order = named.try_fold(0, |next, node| (node <= next).then(|| next.max(node + 1)));
        let nodes = || sketch.nodes.iter();
        let place = |at: [i64; 2]| OneLine(at.map(|part| Exact(part as f64 / 1000.0)));
        Self {
            directed: sketch.is_directed,
            start: graph.name(sketch.start),
            goals: OneLine(graph.space().goals().map(|goal| graph.name(goal)).collect()),
            nodes: (in_order != Some(sketch.nodes.len()))
                .then(|| OneLine(nodes().map(|node| &*node.name).collect())),
            edges: (sketch.links.iter())
                .map(|link| OneLine((graph.name(link.from), graph.name(link.to), Exact(link.cost))))
                .collect(),
            h: nodes().map(|node| (&*node.name, Exact(node.h))).collect(),
            at: nodes().filter_map(|node| Some((&*node.name, place(node.at?)))).collect(),
        }
    }
}
