//! A worksheet's questions about a graph.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::tasks::Question;
use crate::course::tasks::estimates::Opinion;
use crate::course::tasks::path::Route;
use crate::formats::json::Raw;
use crate::graph::Graph;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::graph as words;
use crate::ui::controls::{Button, Narration, Segments, choices};
use crate::ui::modes::Layout;
use crate::ui::search::chart::{Chart, Marks};
use crate::ui::search::{Figures, dictating};

/// There is no view here for a program. A step with no question is here because it may show its
/// puzzle alone.
pub(super) fn view(attempt: &Attempt, graph: &Graph) -> Option<Html> {
    let (marks, controls) = match attempt.question().map(|question| &**question) {
        None => (Marks::none(graph), html! {}),
        Some(Question::Expansions(task)) => {
            return Some(dictating(task, attempt, Figures::None, html! {}));
        }
        Some(Question::Path(route)) => path(attempt, route),
        Some(Question::Estimates(_)) => (Marks::none(graph), opinions(attempt)),
        Some(_) => return None,
    };
    let stage = html! { <div class="stack"><Chart graph={graph.clone()} {marks} /></div> };
    Some(html! {
        <Layout answer={html! {}} {stage} {controls}>
            <p class="small">{ words::legend(graph) }</p>
        </Layout>
    })
}

fn path(attempt: &Attempt, route: &Rc<Route>) -> (Marks, Html) {
    let graph = &route.graph;
    let given = attempt.entry().answer.and_then(|answer| route.read(answer.json()).ok());
    let says_none = given.as_ref().is_some_and(Vec::is_empty);
    let nodes = given.unwrap_or_default();
    let give = |nodes: Option<&[usize]>| {
        let answer = nodes.map(|nodes| route.written(nodes));
        (!attempt.is_final()).then(|| Action::from(AttemptAction::Answer(answer)))
    };
    let mut marks = Marks::none(graph);
    marks.trace(graph, &nodes, "on-path");
    // Every path begins at the start, so pressing that may be left out.
    let so_far = if nodes.is_empty() { &[graph.space().start][..] } else { &nodes };
    let last = so_far[so_far.len() - 1];
    marks.nodes[last].press = give(Some(so_far)).filter(|_| nodes.is_empty());
    for edge in graph.space().edges[last].iter().filter(|edge| edge.to != last) {
        marks.nodes[edge.to].press = give(Some(&[so_far, &[edge.to]].concat()));
    }
    marks.nodes[last].class.extend((!nodes.is_empty()).then_some("current"));
    let words = match &nodes[..] {
        _ if says_none => format!("{} answer: it finds no path.", attempt.whose()),
        [] => "Press the nodes of the path, one after another.".into(),
        _ => format!("{} answer: {}.", attempt.whose(), words::path(graph, &nodes)),
    };
    let shorter =
        nodes.split_last().and_then(|(_, rest)| give(Some(rest).filter(|it| !it.is_empty())));
    let controls = html! {
        <div class="pad">
            <Narration {words} />
            <div class="chips">
                <Button action={shorter}>{ "Take back" }</Button>
                <Button action={give((!says_none).then_some(&[]))} is_pressed={says_none}>
                    { "It finds none" }
                </Button>
            </div>
        </div>
    };
    (marks, controls)
}

fn opinions(attempt: &Attempt) -> Html {
    let given = attempt.entry().answer.and_then(|answer| Opinion::read(answer.json()).ok());
    let given = given.unwrap_or_default();
    let give = |opinion: Opinion| AttemptAction::Answer(Some(Raw::of(&opinion)));
    let named = |[yes, no]: [&'static str; 2]| move |holds| if holds { yes } else { no };
    let admissible =
        choices(&[true, false], given.admissible, named(["Admissible", "Not admissible"]), |it| {
            give(Opinion { admissible: Some(it), ..given })
        });
    let consistent =
        choices(&[true, false], given.consistent, named(["Consistent", "Not consistent"]), |it| {
            give(Opinion { consistent: Some(it), ..given })
        });
    html! {
        <div class="pad">
            <Segments class="chips" label="Is it admissible?" choices={admissible} />
            <Segments class="chips" label="Is it consistent?" choices={consistent} />
        </div>
    }
}
