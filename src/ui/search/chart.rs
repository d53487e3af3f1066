//! A graph, drawn as in a textbook, with whatever a view has marked on it.

use yew::prelude::*;

use super::boxes::role_class;
use crate::graph::figure::{ARROW, Figure, estimate_label};
use crate::graph::geometry::{Curve, Point, Rect};
use crate::graph::{Graph, Link};
use crate::search::{Moment, Role};
use crate::state::Action;
use crate::text::graph as words;
use crate::ui::hooks::{Dispatch, use_dispatch, use_reveal};
use crate::ui::svg::{number, numbers, translate};

/// A small graph is not blown up to fill the stage.
const LEAST_REACH: Point = Point(170.0, 110.0);
/// Nor is a large one shrunk past reading: it scrolls.
const LEAST_SCALE: f64 = 0.62;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Mark {
    pub class: Classes,
    pub badge: Option<String>,
    pub press: Option<Action>,
}

/// By node, and by link.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Marks {
    pub nodes: Vec<Mark>,
    pub links: Vec<Mark>,
}

impl Marks {
    pub(crate) fn none(graph: &Graph) -> Self {
        let (nodes, links) = (graph.sketch().nodes.len(), graph.sketch().links.len());
        Self { nodes: vec![Mark::default(); nodes], links: vec![Mark::default(); links] }
    }

    /// Marks the cheapest edge between each two of `nodes`.
    pub(crate) fn trace(&mut self, graph: &Graph, nodes: &[usize], class: &'static str) {
        let sketch = graph.sketch();
        for two in nodes.windows(2) {
            let links = sketch.links.iter().zip(&mut self.links);
            let joining = links.filter(|(link, _)| sketch.joins(link, two[0], two[1]));
            joining
                .min_by_key(|(link, _)| link.cost)
                .into_iter()
                .for_each(|(_, mark)| mark.class.push(class));
        }
        nodes.iter().for_each(|&node| self.nodes[node].class.push(class));
    }

    /// A state is drawn as the node of its that matters most. Pressing it means the next to be
    /// taken.
    pub(super) fn of_search(
        graph: &Graph,
        moment: &Moment,
        press: &dyn Fn(usize) -> Option<Action>,
    ) -> Self {
        let (trace, mut marks) = (moment.trace, Self::none(graph));
        let mut by_state = vec![Vec::new(); marks.nodes.len()];
        moment.nodes.clone().for_each(|node| by_state[trace.nodes[node].state].push(node));
        for (mark, nodes) in marks.nodes.iter_mut().zip(by_state) {
            let role = nodes.iter().map(|&node| moment.role(node)).min();
            let next = nodes
                .iter()
                .min_by_key(|&&node| (moment.role(node) != Role::Frontier, trace.rank(node)));
            let turns = Vec::from_iter(nodes.iter().filter_map(|&node| moment.order(node)));
            *mark = Mark {
                class: classes!(role.map(role_class)),
                badge: badge(&turns),
                press: next.and_then(|&node| press(node)),
            };
        }
        let states = |nodes: Vec<usize>| {
            Vec::from_iter(nodes.into_iter().map(|node| trace.nodes[node].state))
        };
        marks.trace(graph, &states(moment.path().into_iter().rev().collect()), "on-path");
        marks.trace(graph, &states(moment.cycle()), "looping");
        marks
    }
}

/// The turns in which a node was expanded.
pub(crate) fn badge(turns: &[usize]) -> Option<String> {
    match turns {
        [] => None,
        [only] => Some(only.to_string()),
        [first, second] => Some(format!("{first},{second}")),
        _ => Some(format!("×{}", turns.len())),
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ChartProps {
    pub graph: Graph,
    #[prop_or_default]
    pub marks: Marks,
}

#[component]
pub(crate) fn Chart(ChartProps { graph, marks }: &ChartProps) -> Html {
    let figure = use_memo(graph.clone(), |graph| graph.is_drawn().then(|| Figure::of(graph)));
    let dispatch = use_dispatch();
    let current = marks.nodes.iter().position(|mark| mark.class.contains("current"));
    let scroller = use_reveal(&[".current"], current);
    let Some(figure) = &*figure else {
        return html! {
            <p class="remark">{ "A graph of " }{ words::size(graph) }{ ", too large to draw." }</p>
        };
    };
    html! {
        <div class="charted" ref={scroller} tabindex="0" role="group" aria-label="The graph">
            { frame(view(figure), drawing(graph, figure, marks, &dispatch), NodeRef::default()) }
        </div>
    }
}

pub(crate) fn view(figure: &Figure) -> Rect {
    let Rect { centre, reach } = figure.bounds;
    Rect { centre, reach: Point(reach.0.max(LEAST_REACH.0), reach.1.max(LEAST_REACH.1)) }
}

pub(crate) fn frame(Rect { centre, reach }: Rect, contents: Html, node: NodeRef) -> Html {
    let (corner, size) = (centre - reach, reach * 2.0);
    html! {
        <svg
            ref={node}
            class="figure chart"
            viewBox={numbers([corner.0, corner.1, size.0, size.1])}
            width={number(size.0 * LEAST_SCALE)}
            height={number(size.1 * LEAST_SCALE)}
        >
            { contents }
        </svg>
    }
}

pub(crate) fn drawing(graph: &Graph, figure: &Figure, marks: &Marks, dispatch: &Dispatch) -> Html {
    let sketch = graph.sketch();
    let plain = Mark::default();
    let mark = |marks: &'_ [Mark], index: usize| marks.get(index).unwrap_or(&plain).clone();
    let line = |(index, &curve): (usize, &Curve)| {
        let class = classes!("road", mark(&marks.links, index).class);
        html! {
            <g {class}>
                <path d={curve_path(curve)} />
                if sketch.is_directed { <path class="head" d={head(curve.0[2], curve.0[3])} /> }
            </g>
        }
    };
    let cost = |(index, link): (usize, &Link)| {
        let way = if sketch.is_directed { "to" } else { "and" };
        let name = format!(
            "Edge, {} {way} {}, cost {}",
            graph.name(link.from),
            graph.name(link.to),
            link.cost
        );
        let shape = figure.costs[index];
        let face =
            html! { <>{ pill(shape.reach, "") }<text y="4.5">{ link.cost.to_string() }</text></> };
        part("cost", shape, name, mark(&marks.links, index), face, dispatch)
    };
    let node = |(index, &shape): (usize, &Rect)| {
        let (node, mark) = (&sketch.nodes[index], mark(&marks.nodes, index));
        let start = if index == sketch.start { ", the start" } else { "" };
        let goal = if node.is_goal { ", a goal" } else { "" };
        let estimate = figure.estimates.get(index).map(|label| label.centre - shape.centre);
        let corner = translate((6.0 - shape.reach.0, 3.0 - shape.reach.1));
        let face = html! {
            <>
                if index == sketch.start {
                    <path class="entry" d={entry_arrow(shape)} />
                }
                { pill(shape.reach, "") }
                if node.is_goal { { pill(shape.reach - Point(3.5, 3.5), "ring") } }
                <text class="name" y="5">{ &*node.name }</text>
                if let Some(shown) = estimate {
                    <text class="estimate" x={number(shown.0)} y={number(shown.1 + 4.5)}>
                        { estimate_label(node.h) }
                    </text>
                }
                if let Some(badge) = &mark.badge {
                    <g class="order" transform={corner}>
                        { pill(Point(4.0 + 3.5 * badge.chars().count() as f64, 7.5), "") }
                        <text y="4">{ badge }</text>
                    </g>
                }
            </>
        };
        part(
            "node",
            shape,
            format!("{}{start}{goal}, h {}", node.name, node.h),
            mark,
            face,
            dispatch,
        )
    };
    html! {
        <>
            <g>{ for figure.curves.iter().enumerate().map(line) }</g>
            <g>{ for figure.nodes.iter().enumerate().map(node) }</g>
            <g>{ for sketch.links.iter().enumerate().map(cost) }</g>
        </>
    }
}

/// A button, if it can be pressed.
fn part(
    kind: &'static str,
    shape: Rect,
    name: String,
    mark: Mark,
    face: Html,
    dispatch: &Dispatch,
) -> Html {
    let Mark { class, press, .. } = mark;
    let onkeydown = press.clone().map(|action| {
        dispatch.keys(move |key| matches!(key, "Enter" | " ").then(|| action.clone()))
    });
    html! {
        <g
            class={classes!(kind, class, press.as_ref().map(|_| "pressable"))}
            transform={translate((shape.centre.0, shape.centre.1))}
            role={if press.is_some() { "button" } else { "img" }}
            tabindex={press.as_ref().map(|_| "0")}
            aria-label={name}
            onclick={press.map(|action| dispatch.always(action))}
            {onkeydown}
        >
            { face }
        </g>
    }
}

fn pill(Point(across, down): Point, class: &'static str) -> Html {
    let [x, y, width, height, rx] = [-across, -down, 2.0 * across, 2.0 * down, down].map(number);
    html! { <rect {class} {x} {y} {width} {height} {rx} /> }
}

fn curve_path(Curve([a, b, c, d]): Curve) -> String {
    format!("M{}C{}", numbers([a.0, a.1]), numbers([b.0, b.1, c.0, c.1, d.0, d.1]))
}

/// An arrow's, at `tip`.
fn head(from: Point, tip: Point) -> String {
    let back = (from - tip).unit() * 10.0;
    let [left, right] = [0.4, -0.4].map(|side| tip + back + back.across() * side);
    format!("M{}z", numbers([tip.0, tip.1, left.0, left.1, right.0, right.1]))
}

/// It points at the start from the left.
fn entry_arrow(start: Rect) -> String {
    let rim = Point(-start.reach.0 - 2.0, 0.0);
    let tip = head(rim - Point(1.0, 0.0), rim);
    format!("M{} 0H{}{tip}", number(rim.0 + 2.0 - ARROW), number(rim.0 - 4.0))
}
