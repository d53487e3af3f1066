//! The drawing board. A node is chosen by a press, moved by a drag, and joined to the one that it
//! is
//! dropped on.

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

use crate::graph::figure::Figure;
use crate::graph::geometry::{Point, Rect};
use crate::host::dom;
use crate::state::Action;
use crate::state::graph::{GraphAction, GraphState, Part, Places};
use crate::ui::hooks::use_dispatch;
use crate::ui::search::chart::{self, Marks};

/// A press that wanders less than this is not a drag.
const SLACK: f64 = 6.0;
/// How far an arrow key moves a node.
const NUDGE: f64 = 16.0;
/// Room for a drag, around the drawing.
const MARGIN: f64 = 24.0;

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    node: usize,
    began_at: Point,
    moved_by: Option<Point>,
}

#[derive(Properties, PartialEq)]
pub(super) struct EditorProps {
    pub state: GraphState,
    pub marks: Marks,
}

#[component]
pub(super) fn Editor(EditorProps { state, marks }: &EditorProps) -> Html {
    let dispatch = use_dispatch();
    let figure = use_memo(state.graph.clone(), |graph| Figure::of(graph));
    let svg = use_node_ref();
    let drag = use_state_eq(|| None::<Drag>);
    let board = use_still_page(drag.is_some());
    let view = chart::view(&figure).padded(MARGIN);
    let point_of = {
        let svg = svg.clone();
        move |event: &MouseEvent| svg.cast::<Element>().map(|svg| pointed(event, &svg, view))
    };
    let onpointerdown = {
        let (figure, drag, point_of) = (figure.clone(), drag.setter(), point_of.clone());
        move |event: PointerEvent| {
            let began_at = point_of(&event).filter(|_| event.button() == 0);
            let node = began_at.and_then(|at| figure.nodes.iter().position(|node| node.has(at)));
            drag.set(node.zip(began_at).map(|(node, began_at)| Drag {
                node,
                began_at,
                moved_by: None,
            }));
        }
    };
    let onpointermove = {
        let (drag, svg, point_of) = (drag.clone(), svg.clone(), point_of.clone());
        move |event: PointerEvent| {
            let Some((held, at)) = drag.zip(point_of(&event)) else { return };
            if dom::is_pressed(&event)
                && (held.moved_by.is_some() || (at - held.began_at).length() > SLACK)
            {
                // From here on its events come to the drawing, and its click to no node.
                svg.cast::<Element>()
                    .inspect(|svg| _ = svg.set_pointer_capture(event.pointer_id()));
                drag.set(Some(Drag { moved_by: Some(at - held.began_at), ..held }));
            }
        }
    };
    let onpointerup = dispatch.reading({
        let (figure, drag) = (figure.clone(), drag.clone());
        move |_: PointerEvent| {
            let Drag { node, moved_by, .. } = (*drag)?;
            drag.set(None);
            Some(dropped(&figure, node, moved_by?))
        }
    });
    let ondblclick = dispatch.reading({
        let figure = figure.clone();
        move |event: MouseEvent| {
            let is_free = |&at: &Point| {
                figure.nodes.iter().chain(&figure.costs).all(|it| !it.padded(SLACK).has(at))
            };
            let at = point_of(&event).filter(is_free)?;
            Some(GraphAction::AddNode(Some(places([figure.points(), vec![at]].concat()))))
        }
    });
    let onkeydown = dispatch.keys({
        let (figure, chosen) = (figure.clone(), state.chosen);
        move |key| {
            if key == "F2" {
                dom::focus_first(".inspector input");
            }
            keyed(key, chosen?, &figure)
        }
    });
    let onpointercancel = drag.setter().to_callback().reform(|_| None);
    let marks = with_choice(marks.clone(), state.chosen);
    let dragged = drag.and_then(|drag| Some(moved(&figure, drag.node, drag.moved_by?)));
    let dragged = dragged.map(|points| Figure::at(&state.graph, &points));
    let drawing =
        chart::drawing(&state.graph, dragged.as_ref().unwrap_or(&figure), &marks, &dispatch);
    html! {
        <div
            class={classes!("charted", "editing", state.is_joining.then_some("joining"))}
            ref={board}
            tabindex="0"
            role="group"
            aria-label="The graph"
            {onpointerdown} {onpointermove} {onpointerup} {onpointercancel} {ondblclick} {onkeydown}
        >
            { chart::frame(view, drawing, svg) }
        </div>
    }
}

/// A finger that holds a node does not scroll. Browsers ignore `touch-action` inside a drawing.
#[hook]
fn use_still_page(is_holding: bool) -> NodeRef {
    let (board, holding) = (use_node_ref(), use_mut_ref(|| false));
    holding.replace(is_holding);
    use_effect_with(board.clone(), move |board| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = board.get().map(|board| {
            EventListener::new_with_options(&board, "touchmove", options, move |event| {
                if *holding.borrow() && event.cancelable() {
                    event.prevent_default();
                }
            })
        });
        move || drop(listener)
    });
    board
}

/// Pressing what is chosen lets it go.
fn with_choice(mut marks: Marks, chosen: Option<Part>) -> Marks {
    let nodes = (0..).map(Part::Node).zip(&mut marks.nodes);
    for (part, mark) in nodes.chain((0..).map(Part::Link).zip(&mut marks.links)) {
        let is_chosen = chosen == Some(part);
        mark.class.extend(is_chosen.then_some("chosen"));
        mark.press = Some(Action::from(GraphAction::Choose((!is_chosen).then_some(part))));
    }
    marks
}

/// The drawing is as large as fits, in the middle of its element.
fn pointed(event: &MouseEvent, svg: &Element, view: Rect) -> Point {
    let bounds = svg.get_bounding_client_rect();
    let (across, down) = dom::pointer_within(event, svg);
    let scale = (bounds.width() / view.reach.0).min(bounds.height() / view.reach.1) / 2.0;
    view.centre
        + Point((across - 0.5) * bounds.width(), (down - 0.5) * bounds.height()) * (1.0 / scale)
}

fn moved(figure: &Figure, node: usize, by: Point) -> Vec<Point> {
    let place = |(other, at): (usize, Point)| if other == node { at + by } else { at };
    figure.points().into_iter().enumerate().map(place).collect()
}

fn dropped(figure: &Figure, node: usize, by: Point) -> GraphAction {
    let Some(&shape) = figure.nodes.get(node) else { return GraphAction::Choose(None) };
    let there = Rect { centre: shape.centre + by, ..shape };
    let is_under = |&other: &usize| other != node && figure.nodes[other].overlaps(there);
    match (0..figure.nodes.len()).find(is_under) {
        Some(other) => GraphAction::Join(node, other),
        None => GraphAction::Place(Some(places(moved(figure, node, by)))),
    }
}

fn keyed(key: &str, chosen: Part, figure: &Figure) -> Option<GraphAction> {
    let way = match key {
        "Delete" | "Backspace" => return Some(GraphAction::Remove(chosen)),
        "Escape" => return Some(GraphAction::Choose(None)),
        "j" | "J" => return Some(GraphAction::SetJoining(true)),
        "ArrowLeft" => Point(-NUDGE, 0.0),
        "ArrowRight" => Point(NUDGE, 0.0),
        "ArrowUp" => Point(0.0, -NUDGE),
        "ArrowDown" => Point(0.0, NUDGE),
        _ => return None,
    };
    let Part::Node(node) = chosen else { return None };
    Some(dropped(figure, node, way)).filter(|action| matches!(action, GraphAction::Place(_)))
}

fn places(points: Vec<Point>) -> Places {
    points.iter().map(|&Point(x, y)| [x, y].map(|part| 1000 * part.round() as i64)).collect()
}
