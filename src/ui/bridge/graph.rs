//! The state graph of a small puzzle, with a search drawn on it.

use yew::prelude::*;

use crate::bridge::Bridge;
use crate::bridge::position::Position;
use crate::bridge::search::{Algorithm, Node, Search};
use crate::text::bridge::search as words;
use crate::ui::hooks::{Shared, use_reveal, use_stage_width};
use crate::ui::svg::{Point, number, numbers, translate};

const BOX_WIDTH: f64 = 96.0;
const COLUMN_PITCH: f64 = 122.0;
const ROW_PITCH: f64 = 46.0;

const KEYS: [(&str, &str); 5] = [
    ("current", "expanded now"),
    ("frontier", "frontier"),
    ("expanded", "expanded"),
    ("pruned", "dropped"),
    ("bare", "left | right, • the torch"),
];

/// The standard positions, in a column for each stage from the start to the goal.
struct Columns<'a> {
    bridge: &'a Bridge,
    columns: Vec<Vec<Position>>,
}

impl<'a> Columns<'a> {
    fn of(bridge: &'a Bridge) -> Self {
        let mut columns = vec![Vec::new(); Position::GOAL.stage(bridge) + 1];
        for position in (0..Position::count(bridge)).rev().map(Position::at) {
            if position.is_standard(bridge) {
                columns[position.stage(bridge)].push(position);
            }
        }
        Self { bridge, columns }
    }

    fn size(&self) -> (f64, f64) {
        let tallest = self.columns.iter().map(Vec::len).max().unwrap_or(1);
        (COLUMN_PITCH * self.columns.len() as f64, ROW_PITCH * tallest as f64 + 12.0)
    }

    fn centre(&self, position: Position) -> Point {
        let stage = position.stage(self.bridge);
        let column = &self.columns[stage];
        let row = column.iter().position(|&other| other == position).unwrap_or(0) as f64;
        let below_middle = row + 0.5 - column.len() as f64 / 2.0;
        (COLUMN_PITCH * (stage as f64 + 0.5), self.size().1 / 2.0 + ROW_PITCH * below_middle)
    }

    /// The edges that lead to `nodes`, as one path.
    fn edges<'n>(&self, nodes: impl Iterator<Item = &'n Node>) -> String {
        let edge = |node: &Node| {
            let (x, y) = self.centre(node.parent.as_ref()?.position);
            let (to_x, to_y) = self.centre(node.position);
            let (x, to_x) = (x + BOX_WIDTH / 2.0, to_x - BOX_WIDTH / 2.0);
            Some(format!(
                "M{}C{}",
                numbers([x, y]),
                numbers([x + 16.0, y, to_x - 16.0, to_y, to_x, to_y])
            ))
        };
        nodes.filter_map(edge).collect()
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct GraphProps {
    pub search: Shared<Search>,
}

#[component]
pub(super) fn Graph(GraphProps { search }: &GraphProps) -> Html {
    let columns = Columns::of(&search.bridge);
    let (width, height) = columns.size();
    // It fills the stage, but scrolls rather than shrink past reading.
    let scale = (use_stage_width() / width).clamp(0.84, 1.5) - 0.03;
    let scroller = use_reveal(&[".current"], search.steps());
    html! {
        <div class="stack">
            <div class="graph" ref={scroller} tabindex="0" role="group" aria-label="State graph">
                <svg
                    viewBox={numbers([0.0, 0.0, width, height])}
                    width={number(width * scale)}
                    height={number(height * scale)}
                    role="img"
                    aria-label="The state graph. The frontier table says the same in words."
                >
                    <path
                        class="edge"
                        d={columns.edges(search.reached.iter().flatten().map(AsRef::as_ref))}
                    />
                    <path
                        class="edge pruned"
                        d={columns.edges(search.pruned.iter().map(AsRef::as_ref))}
                    />
                    <path class="edge on-path" d={columns.edges(path(search))} />
                    for &position in columns.columns.iter().flatten() {
                        { state_box(search, position, columns.centre(position)) }
                    }
                </svg>
            </div>
            <ul class="legend keys">for (class, name) in KEYS { <li {class}>{ name }</li> }</ul>
        </div>
    }
}

/// From the node expanded last, back to the start.
fn path(search: &Search) -> impl Iterator<Item = &Node> {
    std::iter::successors(search.current.as_deref(), |node| node.parent.as_deref())
}

/// What a position is to the search just now, and the node that stands for it.
fn role(search: &Search, position: Position) -> Option<(&'static str, &Node)> {
    let is_here = |node: &&Node| node.position == position;
    let current = search.current.as_deref().filter(is_here);
    let waiting = search.frontier.iter().rev().map(AsRef::as_ref).find(is_here);
    let reached = search.reached[position.index()].as_deref();
    let pruned = search.pruned.iter().map(AsRef::as_ref).find(is_here);
    let pruned = pruned.filter(|_| reached.is_none() || search.algorithm == Algorithm::DepthFirst);
    let roles = [
        ("current", current),
        ("on-path", path(search).find(is_here)),
        ("frontier", waiting),
        ("pruned", pruned),
        ("expanded", reached),
    ];
    roles.into_iter().find_map(|(class, node)| Some((class, node?)))
}

fn state_box(search: &Search, position: Position, centre: Point) -> Html {
    let (class, node) = role(search, position).unzip();
    let costs = node.map(|node| match search.algorithm {
        Algorithm::AStar => format!("g{} h{} f{}", node.g, node.h, node.f()),
        _ => format!("g {}", node.g),
    });
    html! {
        <g class={classes!("node", class)} transform={translate(centre)}>
            <rect x="-48" y="-18" width="96" height="36" rx="8" />
            <text y={if costs.is_some() { "-3" } else { "5" }}>
                { words::state(&search.bridge, position) }
            </text>
            if let Some(costs) = costs {
                // Long numbers are narrowed to fit their box.
                <text
                    class="costs"
                    y="12"
                    textLength={(costs.len() > 13).then_some("90")}
                    lengthAdjust="spacingAndGlyphs"
                >
                    { costs }
                </text>
            }
        </g>
    }
}
