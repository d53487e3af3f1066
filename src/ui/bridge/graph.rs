//! The state graph of a small puzzle, with a search drawn on it.

use super::initial;
use crate::bridge::Bridge;
use crate::bridge::position::{Position, members};
use crate::bridge::rules::Side;
use crate::bridge::search::{Algorithm, Node, Search};
use crate::order::Within;
use crate::ui::element::{El, all, el, numbers};
use crate::ui::screen::Screen;
use crate::ui::widgets::{fixed, text};

const NODE: (f64, f64) = (96.0, 36.0);
const PITCH: (f64, f64) = (122.0, 46.0);

/// `RH | BW •`: who is on each bank, and which has the torch.
pub(super) fn state_name(bridge: &Bridge, position: Position) -> String {
    let initials =
        |toys: u32| members(toys).into_iter().map(|toy| initial(bridge, toy)).collect::<String>();
    let (left, right) =
        (initials(position.left), initials(Position::start(bridge).left & !position.left));
    if position.torch == Side::Left {
        format!("• {left} | {right}")
    } else {
        format!("{left} | {right} •")
    }
}

pub(super) fn graph(ui: &Screen, bridge: &Bridge, search: &Search, algorithm: Algorithm) -> El {
    let mut columns = vec![Vec::new(); Position::GOAL.stage(bridge) + 1];
    let standard = (0..Position::count(bridge))
        .map(Position::at)
        .filter(|position| position.is_standard(bridge));
    standard.rev().for_each(|position| columns[position.stage(bridge)].push(position));
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let centre = |position: Position| {
        let stage = position.stage(bridge);
        let row = columns[stage].iter().position(|&other| other == position).unwrap_or(0) as f64;
        (
            PITCH.0 * (stage as f64 + 0.5),
            PITCH.1 * (row + 0.5 + (tallest - columns[stage].len() as f64) / 2.0) + 6.0,
        )
    };
    let edge = |node: &Node| {
        let ((x, y), (to_x, to_y)) =
            (centre(node.parent.as_ref()?.position), centre(node.position));
        let (x, to_x) = (x + NODE.0 / 2.0, to_x - NODE.0 / 2.0);
        Some(format!(
            "M{}C{}",
            numbers(&[x, y]),
            numbers(&[x + 16.0, y, to_x - 16.0, to_y, to_x, to_y])
        ))
    };
    let edges = |classes, nodes: &mut dyn Iterator<Item = &Node>| {
        el(classes).set("d", nodes.filter_map(edge).collect::<String>())
    };
    let path = || std::iter::successors(search.current.as_deref(), |node| node.parent.as_deref());

    let nodes = all(&mut columns.iter().flatten().map(|&position| {
        let at = |node: &&Node| node.position == position;
        let (waiting, pruned) = (
            search.frontier.iter().rev().map(|node| &**node).find(at),
            search.pruned.iter().map(|node| &**node).find(at),
        );
        let (classes, node) = match (path().find(at), search.reached[position.index()].as_deref()) {
            (Some(node), _) if path().take(1).any(|node| at(&node)) => {
                ("g node current", Some(node))
            }
            (Some(node), _) => ("g node on-path", Some(node)),
            (_, known)
                if pruned.is_some() && (known.is_none() || algorithm == Algorithm::DepthFirst) =>
            {
                ("g node pruned", pruned)
            }
            _ if waiting.is_some() => ("g node frontier", waiting),
            (_, Some(node)) => ("g node expanded", Some(node)),
            _ => ("g node", None),
        };
        let costs = node.map(|node| {
            if algorithm == Algorithm::AStar {
                format!("g{} h{} f{}", node.g, node.h, node.f())
            } else {
                format!("g {}", node.g)
            }
        });
        let (x, y) = centre(position);
        el(classes)
            .placed(x, y, 1.0)
            .with(el("rect").at(-NODE.0 / 2.0, -NODE.1 / 2.0).sized(NODE.0, NODE.1).set("rx", "8"))
            .with(
                text("text", state_name(bridge, position))
                    .at(0.0, if costs.is_some() { -3.0 } else { 5.0 }),
            )
            .with(costs.map(|costs| squeezed(costs).at(0.0, 12.0)))
    }));
    let (width, height) = (PITCH.0 * columns.len() as f64, PITCH.1 * tallest + 12.0);
    // It fills the stage, but scrolls rather than shrink past reading.
    let scale = (ui.width / width).within(0.84, 1.5) - 0.03;
    let drawing = el("svg")
        .set("viewBox", numbers(&[0.0, 0.0, width, height]))
        .sized(width * scale, height * scale)
        .set("role", "img")
        .label("The state graph. The frontier table says the same in words.")
        .with(edges("path edge", &mut search.reached.iter().flatten().map(|node| &**node)))
        .with(edges("path edge pruned", &mut search.pruned.iter().map(|node| &**node)))
        .with(edges("path edge on-path", &mut path()))
        .with(nodes);
    let keys = [
        ("li current", "taken now"),
        ("li frontier", "frontier"),
        ("li expanded", "expanded"),
        ("li pruned", "pruned"),
        ("li bare", "left | right, • the torch"),
    ];
    el("div stack")
        .with(
            el("div graph")
                .set("tabindex", "0")
                .set("role", "group")
                .label("State graph")
                .with(drawing),
        )
        .with(
            el("ul legend keys")
                .with(all(&mut keys.into_iter().map(|(classes, name)| fixed(classes, name)))),
        )
}

/// Long numbers are narrowed to fit their node.
fn squeezed(costs: String) -> El {
    let is_long = costs.len() > 13;
    text("text costs", costs).set_if(is_long, "textLength", "90").set_if(
        is_long,
        "lengthAdjust",
        "spacingAndGlyphs",
    )
}
