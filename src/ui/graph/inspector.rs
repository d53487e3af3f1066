//! The fields of whatever is chosen on the drawing board, and the graph as an edge list.

use std::rc::Rc;

use yew::prelude::*;

use crate::host::dom;
use crate::state::graph::{GraphAction, GraphField, GraphState, Part};
use crate::state::{Action, Input};
use crate::ui::controls::{
    Button, Checkbox, Fault, FieldInput, FieldState, Icon, NumberField, TextBox,
};
use crate::ui::hooks::use_dispatch;
use crate::ui::modes::ModeProps;

const ADVICE: &str = "Press a node or a cost to change it. Drag a node to move it, or onto another \
                      to join the two.";

fn button(label: &'static str, action: GraphAction) -> Html {
    html! { <Button action={Action::from(action)}>{ label }</Button> }
}

/// A new part is there to be named or costed. When the fields go, the focus goes to the drawing.
#[hook]
fn use_focus_on_news(chosen: Option<Part>, parts: usize) {
    let earlier = use_mut_ref(|| (chosen, parts));
    use_effect_with((chosen, parts), move |&(chosen, parts)| {
        match (earlier.replace((chosen, parts)), chosen) {
            _ if dom::is_focus_within("textarea") => {}
            ((_, fewer), Some(_)) if fewer < parts => dom::focus_first(".inspector input"),
            ((Some(_), _), None) => dom::focus_first(".editing"),
            _ => {}
        }
    });
}

#[component]
pub(super) fn Inspector(props: &ModeProps<GraphState>) -> Html {
    let GraphState { graph, chosen, is_joining, .. } = props.state();
    let sketch = graph.sketch();
    use_focus_on_news(*chosen, sketch.nodes.len() + sketch.links.len());
    let field = |field| FieldState::of(&props.workspace, field);
    let add = |label: &'static str| {
        html! {
            <Button action={Action::from(GraphAction::AddNode(None))}>
                <Icon name="i-plus" />{ label }
            </Button>
        }
    };
    let fields = match *chosen {
        Some(Part::Node(node)) if *is_joining => html! {
            <>
                <p role="status">
                    { format!("Press the node that {} is to lead to.", graph.name(node)) }
                </p>
                { button("Cancel", GraphAction::SetJoining(false)) }
            </>
        },
        Some(part @ Part::Node(node)) => {
            let is_goal = sketch.nodes[node].is_goal;
            let (name, h) = (field(GraphField::Name(node)), field(GraphField::Estimate(node)));
            html! {
                <>
                    <label class="field">
                        <span>{ "Name" }</span><FieldInput state={name.clone()} />
                    </label>
                    <NumberField label="h" state={h.clone()} />
                    <Checkbox
                        label="Start"
                        checked={node == sketch.start}
                        toggle={Action::from(GraphAction::SetStart(node))}
                    />
                    <Checkbox
                        label="Goal"
                        checked={is_goal}
                        toggle={Action::from(GraphAction::SetGoal(node, !is_goal))}
                    />
                    { button("Join to…", GraphAction::SetJoining(true)) }
                    { add("Neighbour") }
                    { button("Remove", GraphAction::Remove(part)) }
                    { button("Done", GraphAction::Choose(None)) }
                    <Fault label="Name" state={name} />
                    <Fault label="h" state={h} />
                </>
            }
        }
        Some(part @ Part::Link(link)) => {
            let [from, to] =
                [sketch.links[link].from, sketch.links[link].to].map(|it| graph.name(it));
            let joint = if sketch.is_directed { '→' } else { '–' };
            let cost = field(GraphField::Cost(link));
            html! {
                <>
                    <p><b>{ format!("{from} {joint} {to}") }</b></p>
                    <NumberField label="Cost" state={cost.clone()} />
                    if sketch.is_directed { { button("Reverse", GraphAction::Reverse(link)) } }
                    { button("Remove", GraphAction::Remove(part)) }
                    { button("Done", GraphAction::Choose(None)) }
                    <Fault label="Cost" state={cost} />
                </>
            }
        }
        None => html! {
            <>
                { add("Add a node") }
                if sketch.nodes.iter().any(|node| node.at.is_some()) {
                    { button("Tidy", GraphAction::Place(None)) }
                }
                { button("Start afresh", GraphAction::Clear) }
                <Checkbox
                    label="One-way edges"
                    checked={sketch.is_directed}
                    toggle={Action::from(GraphAction::SetDirected(!sketch.is_directed))}
                />
                <p class="small">{ ADVICE }</p>
            </>
        },
    };
    html! { <div class="pad inspector" role="group" aria-label="The chosen part">{ fields }</div> }
}

pub(super) fn edge_list(props: &ModeProps<GraphState>) -> Html {
    html! { if props.access.may_edit { <EdgeList ..props.clone() /> } }
}

#[component]
fn EdgeList(props: &ModeProps<GraphState>) -> Html {
    let onfocusout = use_dispatch().always(Action::Graph(Input::StopTyping));
    let write = |text: Rc<str>| Action::Graph(Input::Type(GraphField::List, text.to_string()));
    html! {
        <section class="in-history" {onfocusout}>
            <h2>{ "As an edge list" }</h2>
            <TextBox
                label="Edge list"
                rows="12"
                example="S-A 2\nA->G 5\nh: S 6, A 4"
                text={Rc::<str>::from(props.workspace.text(GraphField::List))}
                {write}
            />
            <Fault label="Edge list" state={FieldState::of(&props.workspace, GraphField::List)} />
        </section>
    }
}
