//! The bridge's state graph, with a column for each stage. An edge that skips a column runs between
//! rows.

use yew::prelude::*;

use super::boxes::{BEND, Grid, Placed, Press, ROW, role_class};
use super::canvas::Picture;
use crate::bridge::problem::Problem;
use crate::search::{Moment, Role};
use crate::text::search::Instance;
use crate::ui::svg::{Point, number, numbers};

/// With more, only the edges that the search has taken are drawn.
const MOST_EDGES: usize = 120;

pub(super) fn draw(
    instance: &Instance,
    problem: &Problem,
    moment: &Moment,
    press: Press,
) -> Picture {
    let grid = Grid::of(instance);
    let nodes = &moment.trace.nodes;
    let path = moment.path();
    let stages: Vec<_> = problem
        .positions
        .chunk_by(|one, next| one.stage(&problem.bridge) == next.stage(&problem.bridge))
        .collect();
    let rows = stages.iter().map(|stage| stage.len()).max().unwrap_or(1);
    // Every column keeps to the same rows, which leaves the gaps between rows clear.
    let entries: Vec<Point> = (stages.iter().enumerate())
        .flat_map(|(column, stage)| {
            (0..stage.len())
                .map(move |row| grid.entry(column, (row + (rows - stage.len()) / 2) as f64))
        })
        .collect();
    let edge = |from: usize, to: usize| route(grid, entries[from], entries[to]);
    let edge_into = |&node: &usize| Some(edge(nodes[nodes[node].parent?].state, nodes[node].state));

    let mut by_state = vec![Vec::new(); entries.len()];
    for node in moment.nodes.clone() {
        by_state[nodes[node].state].push(node);
    }
    // A state is drawn as the node that matters most now: the one on the path, or the next taken.
    let standing = |all: &Vec<usize>| {
        all.iter().copied().min_by_key(|&node| {
            (!path.contains(&node), moment.role(node), moment.trace.rank(node), !node)
        })
    };
    let shown: Vec<Option<usize>> = by_state.iter().map(standing).collect();
    let (refused, added): (Vec<usize>, Vec<usize>) =
        moment.children().partition(|&child| moment.role(child) == Role::Dropped);
    let kept =
        shown.iter().flatten().filter(|&&node| moment.role(node) != Role::Dropped).chain(&added);
    let every_edge = problem
        .space
        .edges
        .iter()
        .enumerate()
        .flat_map(|(from, edges)| edges.iter().map(move |one| (from, one.to)));
    let is_sparse = every_edge.clone().count() <= MOST_EDGES;
    let faint: String = every_edge.filter(|_| is_sparse).map(|(from, to)| edge(from, to)).collect();

    let state_box = |(state, &node): (usize, &Option<usize>)| {
        let frontier = by_state[state].iter().filter(|&&node| moment.role(node) == Role::Frontier);
        let waiting = frontier.clone().count();
        // Whichever node is drawn, pressing the state means the next of them to be taken.
        let next = frontier.copied().min_by_key(|&node| moment.trace.rank(node));
        let press = |drawn| press(next.unwrap_or(drawn));
        let is_on_path = node.is_some_and(|node| path.contains(&node));
        let class = classes!(
            node.map(|node| role_class(moment.role(node))),
            is_on_path.then_some("on-path"),
            (waiting > 0).then_some("frontier")
        );
        let note = (waiting > usize::from(!is_on_path)).then(|| format!("×{waiting}"));
        let entry = entries[state];
        let placed = Placed { state, node, class, entry, note };
        html! {
            <g key={state}>
                { node.and_then(|node| grid.label(instance, moment, node, entry)) }
                { grid.state_box(instance, moment, placed, &press) }
            </g>
        }
    };
    let contents = html! {
        <>
            <path
                class="edge faint"
                d={faint}
            />
            <path
                class="edge dropped"
                d={refused.iter().filter_map(edge_into).collect::<String>()}
            />
            <path class="edge" d={kept.filter_map(edge_into).collect::<String>()} />
            <path class="edge on-path" d={path.iter().filter_map(edge_into).collect::<String>()} />
            <g>{ for shown.iter().enumerate().map(state_box) }</g>
        </>
    };
    let picture = grid.picture(
        "State graph",
        (stages.len(), rows),
        entries[nodes[moment.subject()].state],
        contents,
    );
    Picture { is_steady: true, ..picture }
}

fn route(grid: Grid, from: Point, to: Point) -> String {
    let bend = |(x, y): Point, to_y: f64| {
        format!("C{}", numbers([x + BEND / 2.0, y, x + BEND / 2.0, to_y, x + BEND, to_y]))
    };
    let exit = (from.0 + grid.width, from.1);
    let last_gap = to.0 - grid.gap;
    let mut path = format!("M{}", numbers([exit.0, exit.1]));
    let mut y = exit.1;
    if last_gap > exit.0 + 1.0 {
        y = to.1 - ROW / 2.0;
        path += &format!("{}H{}", bend(exit, y), number(last_gap));
    }
    path + &format!("{}H{}", bend((last_gap, y), to.1), number(to.0))
}
