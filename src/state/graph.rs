//! Drawing and searching a graph.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::puzzle::{Access, Puzzle, Reaction};
use super::search::{SearchAction, SearchState};
use crate::bridge::Time;
use crate::error::{Result, refuse};
use crate::formats::graph::{amount, list, writing};
use crate::graph::model::NameIndex;
use crate::graph::{Graph, Link, Sketch, Vertex};
use crate::search::Strategy;
use crate::work::finish;

/// A node or an edge, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Node(usize),
    Link(usize),
}

/// Where each node is drawn, in thousandths.
pub(crate) type Places = Rc<[[i64; 2]]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GraphAction {
    /// While a node is being joined, choosing another joins the two.
    Choose(Option<Part>),
    SetJoining(bool),
    /// It is joined to the chosen node, if there is one. It goes last in the places, if they are
    /// given.
    AddNode(Option<Places>),
    Join(usize, usize),
    /// With none, the page lays it out.
    Place(Option<Places>),
    Remove(Part),
    /// Leaves just the start and a goal.
    Clear,
    Reverse(usize),
    SetStart(usize),
    SetGoal(usize, bool),
    SetDirected(bool),
    Search(SearchAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GraphField {
    Name(usize),
    Estimate(usize),
    Cost(usize),
    /// All of it, as an edge list.
    List,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GraphState {
    pub graph: Rc<Graph>,
    pub strategy: Strategy,
    pub search: SearchState,
    pub chosen: Option<Part>,
    pub is_joining: bool,
}

impl Puzzle for GraphState {
    type Setup = Graph;
    type Document = Rc<Graph>;
    type Action = GraphAction;
    type Field = GraphField;

    fn setup(&self) -> &Rc<Graph> {
        &self.graph
    }

    fn document(&self) -> &Rc<Graph> {
        &self.graph
    }

    fn restore(&mut self, graph: Rc<Graph>) {
        let size = |graph: &Graph| (graph.sketch().nodes.len(), graph.sketch().links.len());
        if size(&graph) != size(&self.graph) {
            self.leave_view();
        }
        if graph != self.graph {
            self.search.forget_guesses();
        }
        self.graph = graph;
    }

    fn open(&mut self, graph: Rc<Graph>) {
        self.restore(graph);
        self.leave_view();
    }

    fn reduce(&mut self, action: GraphAction, access: Access) -> Result<Reaction> {
        match (action, self.chosen) {
            (GraphAction::Search(action), _) => {
                return Ok(self.search.reduce(action, &mut self.strategy));
            }
            _ if !access.may_edit => {}
            (GraphAction::Choose(Some(Part::Node(to))), Some(Part::Node(from)))
                if self.is_joining =>
            {
                self.join(from, to)?
            }
            (GraphAction::Choose(part), _) => {
                (self.chosen, self.is_joining) = (part.filter(|&part| self.has(part)), false)
            }
            (GraphAction::SetJoining(is_on), _) => self.is_joining = is_on,
            (GraphAction::AddNode(places), _) => self.add_node(places)?,
            (GraphAction::Join(from, to), _) => self.join(from, to)?,
            (GraphAction::Place(places), _) => {
                self.edit(|sketch| place(sketch, places.as_deref()))?
            }
            (GraphAction::Remove(part), _) if self.has(part) => self.remove(part)?,
            (GraphAction::Clear, _) => self.accept(&[(GraphField::List, "S-G 1")])?,
            (GraphAction::Reverse(link), _) if self.has(Part::Link(link)) => {
                self.edit(|sketch| {
                    let Link { from, to, .. } = &mut sketch.links[link];
                    std::mem::swap(from, to);
                })?
            }
            (GraphAction::SetStart(node), _) if self.has(Part::Node(node)) => {
                self.edit(|sketch| sketch.start = node)?
            }
            (GraphAction::SetGoal(node, is_goal), _) if self.has(Part::Node(node)) => {
                self.edit(|sketch| sketch.nodes[node].is_goal = is_goal)?
            }
            (GraphAction::SetDirected(is_on), _) => {
                self.edit(|sketch| sketch.is_directed = is_on)?
            }
            // The part may have gone since its button was drawn.
            _ => {}
        }
        Ok(Reaction::Nothing)
    }

    fn leave_view(&mut self) {
        (self.chosen, self.is_joining) = (None, false);
    }

    fn text(&self, field: GraphField) -> String {
        let Sketch { nodes, links, .. } = self.graph.sketch();
        let text = match field {
            GraphField::Name(node) => nodes.get(node).map(|node| node.name.to_string()),
            GraphField::Estimate(node) => nodes.get(node).map(|node| node.h.to_string()),
            GraphField::Cost(link) => links.get(link).map(|link| link.cost.to_string()),
            GraphField::List => Some(writing::list(&self.graph)),
        };
        text.unwrap_or_default()
    }

    fn accept(&mut self, typed: &[(GraphField, &str)]) -> Result<()> {
        let mut sketch = self.graph.sketch().clone();
        for &(field, text) in typed {
            match field {
                GraphField::Name(node) | GraphField::Estimate(node)
                    if node >= sketch.nodes.len() => {}
                GraphField::Cost(link) if link >= sketch.links.len() => {}
                GraphField::Name(node) => sketch.nodes[node].name = text.into(),
                GraphField::Estimate(node) if text.is_empty() => sketch.nodes[node].h = Time::ZERO,
                GraphField::Estimate(node) => sketch.nodes[node].h = amount(text)?,
                GraphField::Cost(link) => sketch.links[link].cost = amount(text)?,
                GraphField::List => sketch = self.relisted(text)?,
            }
        }
        self.restore(Graph::new(sketch)?.into());
        Ok(())
    }

    fn is_part_of_setup(_: GraphField) -> bool {
        true
    }

    fn has_lines(field: GraphField) -> bool {
        field == GraphField::List
    }

    /// A node's or an edge's field is on show only while that is chosen.
    fn field_after(field: GraphField, action: &GraphAction) -> Option<GraphField> {
        use GraphAction::*;
        let keeps_choice = !matches!(action, Choose(_) | AddNode(_) | Join(..) | Remove(_));
        (keeps_choice || field == GraphField::List).then_some(field)
    }
}

impl GraphState {
    fn has(&self, part: Part) -> bool {
        match part {
            Part::Node(node) => node < self.graph.sketch().nodes.len(),
            Part::Link(link) => link < self.graph.sketch().links.len(),
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Sketch)) -> Result<()> {
        self.restore(self.graph.edited(edit)?.into());
        Ok(())
    }

    /// A node stays where it was put, for as long as it keeps its name.
    fn relisted(&self, text: &str) -> Result<Sketch> {
        let mut sketch = finish(async |work| list::read_own(text, work).await)?.sketch().clone();
        let (old, names) = (self.graph.sketch(), NameIndex::of(&self.graph));
        let kept = sketch.nodes.iter().filter(|node| names.get(&node.name).is_some()).count();
        // A list that shares only a name or two, such as S and G, is another graph.
        if 2 * kept > old.nodes.len().max(sketch.nodes.len()) {
            for node in &mut sketch.nodes {
                node.at = names.get(&node.name).and_then(|known| old.nodes[known].at);
            }
        }
        Ok(sketch)
    }

    fn add_node(&mut self, places: Option<Places>) -> Result<()> {
        let names = NameIndex::of(&self.graph);
        let letters = ('A'..='Z').map(String::from).chain((1..).map(|number| format!("N{number}")));
        let name = letters.into_iter().find(|name| names.get(name).is_none()).unwrap_or_default();
        let (new, chosen) = (self.graph.sketch().nodes.len(), self.chosen);
        self.edit(|sketch| {
            sketch.nodes.push(Vertex::called(&name));
            places.inspect(|places| place(sketch, Some(places)));
            if let Some(Part::Node(from)) = chosen {
                sketch.links.push(Link { from, to: new, cost: Time::whole(1) });
            }
        })?;
        self.chosen = Some(Part::Node(new));
        Ok(())
    }

    /// The edge is then chosen, to be given its cost.
    fn join(&mut self, from: usize, to: usize) -> Result<()> {
        if from == to || !self.has(Part::Node(from.max(to))) {
            self.is_joining = false;
            return Ok(());
        }
        let sketch = self.graph.sketch();
        let known = sketch.links.iter().position(|link| sketch.joins(link, from, to));
        let link = known.unwrap_or(sketch.links.len());
        if known.is_none() {
            self.edit(|sketch| sketch.links.push(Link { from, to, cost: Time::whole(1) }))?;
        }
        (self.chosen, self.is_joining) = (Some(Part::Link(link)), false);
        Ok(())
    }

    fn remove(&mut self, part: Part) -> Result<()> {
        match part {
            Part::Node(node) if node == self.graph.sketch().start => {
                refuse!("a graph needs a start, so make another node the start first")
            }
            Part::Node(node) => self.edit(|sketch| sketch.remove(node)),
            Part::Link(link) => self.edit(|sketch| _ = sketch.links.remove(link)),
        }
    }
}

fn place(sketch: &mut Sketch, places: Option<&[[i64; 2]]>) {
    for (index, node) in sketch.nodes.iter_mut().enumerate() {
        node.at = places.and_then(|places| places.get(index).copied());
    }
}
