//! The search tree, from left to right. Edges keep to the gaps between columns.

use yew::prelude::*;

use super::boxes::{BEND, Grid, Placed, Press, role_class};
use super::canvas::Picture;
use crate::search::{Moment, Role};
use crate::text::search::Instance;
use crate::text::words::grouped;
use crate::ui::svg::{number, numbers};

/// In a larger tree, only the branches along the current path are open.
const MOST_BOXES: usize = 250;

struct Shape {
    root: usize,
    /// The rest are by node, counted from the root.
    open_children: Vec<Vec<usize>>,
    descendants: Vec<usize>,
    rows: Vec<Option<f64>>,
    leaves: usize,
}

impl Shape {
    fn of(moment: &Moment) -> Self {
        let root = moment.nodes.start;
        let count = moment.nodes.len();
        let path = moment.path();
        let open_children = vec![Vec::new(); count];
        let descendants = vec![0; count];
        let rows = vec![None; count];
        let mut shape = Self { root, open_children, descendants, rows, leaves: 0 };
        for node in moment.nodes.clone().rev() {
            let Some(parent) = moment.trace.nodes[node].parent else { continue };
            shape.descendants[parent - root] += 1 + shape.descendants[node - root];
            if count <= MOST_BOXES || path.contains(&parent) {
                shape.open_children[parent - root].insert(0, node);
            }
        }
        shape.place(root);
        shape
    }

    /// Each leaf has a row of its own, and a parent stands midway between its children.
    fn place(&mut self, node: usize) -> f64 {
        let children = self.open_children[node - self.root].clone();
        let rows: Vec<f64> = children.into_iter().map(|child| self.place(child)).collect();
        let row = rows
            .first()
            .zip(rows.last())
            .map_or(self.leaves as f64, |(first, last)| first.midpoint(*last));
        self.leaves += usize::from(rows.is_empty());
        self.rows[node - self.root] = Some(row);
        row
    }
}

pub(super) fn draw(instance: &Instance, moment: &Moment, press: Press) -> Picture {
    draw_on(Grid::of(instance), instance, moment, press)
}

pub(super) fn draw_on(grid: Grid, instance: &Instance, moment: &Moment, press: Press) -> Picture {
    let shape = Shape::of(moment);
    let nodes = &moment.trace.nodes;
    let path = moment.path();
    let cycle = moment.cycle();
    let entry =
        |node: usize| Some(grid.entry(nodes[node].depth as usize, shape.rows[node - shape.root]?));
    let mut plain = String::new();
    let mut dropped = String::new();
    let mut on_path = String::new();
    let mut boxes = Vec::new();
    let mut columns = 1;
    for (node, to) in moment.nodes.clone().filter_map(|node| Some((node, entry(node)?))) {
        let state = nodes[node].state;
        let role = moment.role(node);
        let index = node - shape.root;
        let parent = nodes[node].parent.and_then(|parent| Some((parent, entry(parent)?)));
        if let Some((_, from)) = parent {
            let edges = match role {
                _ if path.contains(&node) => &mut on_path,
                Role::Dropped => &mut dropped,
                _ => &mut plain,
            };
            *edges += &format!(
                "M{}h{}V{}H{}",
                numbers([from.0 + grid.width, from.1]),
                BEND / 2.0,
                number(to.1),
                number(to.0)
            );
        }
        let is_folded = shape.descendants[index] > 0 && shape.open_children[index].is_empty();
        let note = is_folded.then(|| format!("+{}", grouped(shape.descendants[index])));
        let class = classes!(
            role_class(role),
            path.contains(&node).then_some("on-path"),
            cycle.contains(&node).then_some("looping")
        );
        columns = columns.max(nodes[node].depth as usize + 1);
        let placed = Placed { state, node: Some(node), class, entry: to, note };
        boxes.push(html! {
            <g key={node}>
                { grid.label(instance, moment, node, to) }
                { grid.state_box(instance, moment, placed, press) }
            </g>
        });
    }
    let contents = html! {
        <>
            <path class="edge dropped" d={dropped} />
            <path class="edge" d={plain} />
            <path class="edge on-path" d={on_path} />
            <g>{ for boxes }</g>
        </>
    };
    grid.picture(
        "Search tree",
        (columns, shape.leaves),
        entry(moment.subject()).unwrap_or_default(),
        contents,
    )
}
