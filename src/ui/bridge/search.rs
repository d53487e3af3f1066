//! Compare: four searches, stepped on the state graph.

use std::rc::Rc;

use super::graph::{self, state_name};
use super::{against_limit, compare, setup};
use crate::bridge::Bridge;
use crate::bridge::search::{Algorithm, MAX_TOYS, Node, Search};
use crate::ui::element::{El, all, el};
use crate::ui::model::Choice;
use crate::ui::playback;
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{Tone, answer, fixed, progress, section, table, text};
use crate::words::{Named, counted, grouped};

/// Each step on show is found by searching again from the start, so only this many can be stepped.
const MAX_STEPS: usize = 3000;
const NAMES: [&str; 4] = ["Depth-first", "Breadth-first", "Uniform-cost", "A*"];
const IDEAS: [&str; 4] = [
    "Takes the newest node, as Prolog does. It remembers no states, prunes a branch once g is over the limit, and stops at the first schedule in time.",
    "Takes the oldest node, and prunes states it has seen. It finds the fewest crossings, whatever they cost.",
    "Takes the node with the least time so far, g, and prunes slower ways to a state. It finds the fastest schedule.",
    "Takes the node with the least f = g + h. The estimate h lets those waiting cross in full groups, slowest with slowest, and charges the fastest toy's time for each return that cannot be avoided. That never overestimates, so A* finds the fastest schedule.",
];

pub(super) fn layout(ui: &Screen) -> Layout {
    let (bridge, algorithm) = (&ui.model.doc.bridge, ui.model.view.algorithm);
    let panel = |details: Option<El>| {
        el("div parts").with(compare::switch(ui)).with(details).with(setup(ui))
    };
    if bridge.toys().len() > MAX_TOYS {
        playback::follow(ui, 0, Box::new(|_| 1.0));
        let stage = el("div message").with(text(
            "h2",
            format!(
                "{} states are too many to draw",
                if bridge.toys().len() < 40 {
                    grouped(2 << bridge.toys().len())
                } else {
                    "Trillions of".into()
                }
            ),
        ));
        return Layout {
            stage,
            controls: None,
            answer: answer(
                Tone::Warning,
                format!("The search is drawn for up to {MAX_TOYS} toys."),
                "Remove some to watch it.",
            ),
            panel: panel(None),
        };
    }
    let whole = |name, algorithm| {
        let searched = bridge.clone();
        ui.jobs.ask(name, bridge, async move |work| {
            Search::after(&searched, algorithm, usize::MAX, work).await
        })
    };
    // Depth-first may be slow, so it goes last and cannot hold the others up.
    let mut results: Vec<_> =
        Algorithm::ALL.iter().rev().map(|&algorithm| whole(algorithm.name(), algorithm)).collect();
    results.reverse();
    let result = &results[algorithm.position()];
    let steps = result.as_ref().map_or(MAX_STEPS, |search| search.steps().min(MAX_STEPS));
    let step = playback::follow(ui, steps, Box::new(|_| 0.9));
    let now = match result {
        Ok(search) if step == steps => search.clone(),
        _ => Rc::new(crate::work::finish(async |work| {
            Search::after(bridge, algorithm, step, work).await
        })),
    };

    let row = |(name, result): (&str, &Result<Rc<Search>, usize>)| match result
        .as_ref()
        .map(|search| (grouped(search.expanded as u128), search.goal()))
    {
        Ok((expanded, Some(goal))) => vec![
            name.into(),
            expanded,
            goal.depth.to_string(),
            format!("{}{}", goal.g, if bridge.fits(goal.g) { "" } else { "\u{a0}late" }),
        ],
        Ok((expanded, None)) => vec![name.into(), expanded, "–".into(), "none".into()],
        Err(_) => vec![name.into(), "…".into(), "…".into(), "…".into()],
    };
    let comparison = table(
        "The four searches on this puzzle",
        &["Search", "Nodes", "Moves", "Cost"],
        NAMES.into_iter().zip(&results).map(row).collect(),
        Some(algorithm.position()),
    );
    let skipped = result.as_ref().is_ok_and(|search| search.steps() > MAX_STEPS).then(|| {
        text(
            "p small",
            format!(
                "The first {} can be stepped; the last step jumps to the end.",
                counted(MAX_STEPS - 1, "step")
            ),
        )
    });
    let details = el("div parts")
        .with(
            el("section")
                .with(ui.labelled_select("Search", Choice::Algorithm, &NAMES, algorithm.position()))
                .with(comparison)
                .with(fixed("p small", IDEAS[algorithm.position()]))
                .with(skipped),
        )
        .with(frontier(bridge, &now));
    let told = tell(bridge, &now, algorithm);
    let headline = match result {
        Ok(search) => answer(
            Tone::Plain,
            format!(
                "{} expands {}.",
                NAMES[algorithm.position()],
                counted(search.expanded, "node")
            ),
            told.clone(),
        ),
        Err(_) => answer(Tone::Plain, String::new(), progress("Searching", 50)),
    };
    Layout {
        stage: graph::graph(ui, bridge, &now, algorithm),
        controls: Some(playback::controls(ui, steps, &|_| told.clone())),
        answer: headline,
        panel: panel(Some(details)),
    }
}

fn tell(bridge: &Bridge, search: &Search, algorithm: Algorithm) -> String {
    let Some(node) = &search.current else {
        return "The frontier holds only the start. Step forward to expand it.".into();
    };
    let why = if algorithm == Algorithm::DepthFirst {
        "over the limit"
    } else {
        "no better than a known way"
    };
    let pruned = if search.pruned.is_empty() {
        String::new()
    } else {
        format!(" It prunes {}, {why}.", counted(search.pruned.len(), "move"))
    };
    match search.goal() {
        Some(goal) => format!("It takes the goal, at a cost of {}.", against_limit(bridge, goal.g)),
        None if search.is_over() => "The frontier is empty: no schedule is in time.".into(),
        None => format!(
            "It takes {}, where g is {}.{pruned}",
            state_name(bridge, node.position),
            node.g
        ),
    }
}

/// The nodes waiting, in the order that they would be taken.
fn frontier(bridge: &Bridge, search: &Search) -> El {
    const SHOWN: usize = 6;
    let row = |node: &Rc<Node>| {
        vec![
            state_name(bridge, node.position),
            node.g.to_string(),
            node.h.to_string(),
            node.f().to_string(),
        ]
    };
    let rows =
        search.order().into_iter().take(SHOWN).map(|index| row(&search.frontier[index])).collect();
    let more = all(&mut search
        .frontier
        .get(SHOWN)
        .into_iter()
        .map(|_| text("p small", format!("and {} more", search.frontier.len() - SHOWN))));
    section("Frontier, next first")
        .with(table("The frontier", &["Left | right", "g", "h", "f"], rows, None))
        .with(more)
}
