//! The toys, the capacity and the limit, editable at all times.

use web_sys::Element;
use yew::prelude::*;

use super::token::{colour, token};
use crate::bridge::puzzle::MAX_TOYS;
use crate::host::dom;
use crate::state::bridge::{BridgeAction, BridgeField, BridgeState};
use crate::ui::controls::{Fault, FieldInput, FieldState, Icon, NumberField, Pager};
use crate::ui::hooks::use_dispatch;
use crate::ui::modes::ModeProps;

const TOYS_PER_PAGE: usize = 12;

#[component]
pub(super) fn Setup(props: &ModeProps<BridgeState>) -> Html {
    let dispatch = use_dispatch();
    let bridge = props.setup();
    let readonly = !props.access.may_edit;
    let count = bridge.toys().len();
    let turned_to = use_state_eq(|| 0);
    let page = (*turned_to).min((count - 1) / TOYS_PER_PAGE);
    let field = |field| FieldState::of(&props.workspace, field);

    // Adding or removing a toy moves the focus, once the list has been redrawn.
    let last_name = use_node_ref();
    let add_button = use_node_ref();
    let next_focus = use_mut_ref(|| None::<NodeRef>);
    use_effect_with(count, {
        let next_focus = next_focus.clone();
        move |_| {
            if let Some(element) = next_focus.take().and_then(|node| node.cast::<Element>()) {
                dom::focus(&element);
            }
        }
    });
    let add = {
        let dispatch = dispatch.clone();
        let turned_to = turned_to.setter();
        let next_focus = next_focus.clone();
        let last_name = last_name.clone();
        move |_| {
            next_focus.replace(Some(last_name.clone()));
            turned_to.set(count / TOYS_PER_PAGE);
            dispatch.send(BridgeAction::AddToy);
        }
    };
    let remove = use_callback(add_button.clone(), move |toy, add_button| {
        next_focus.replace(Some(add_button.clone()));
        dispatch.send(BridgeAction::RemoveToy(toy));
    });
    let remove = (!readonly && count > 1).then_some(remove);
    if props.access.is_task && count <= TOYS_PER_PAGE {
        return super::cast(&bridge);
    }
    html! {
        <section class="setup">
            // The button is above the list, so that it stays under the pointer as the list grows.
            <div class="heading">
                <h2>{ "Toys and times" }</h2>
                if !readonly && count < MAX_TOYS {
                    <button type="button" ref={add_button} onclick={add}>
                        <Icon name="i-plus" />
                        { "Add a toy" }
                    </button>
                }
            </div>
            <ul class="toys">
                for toy in page * TOYS_PER_PAGE..count.min((page + 1) * TOYS_PER_PAGE) {
                    <ToyRow
                        key={toy}
                        {toy}
                        name={bridge.toys()[toy].name().to_owned()}
                        fields={[field(BridgeField::Name(toy)), field(BridgeField::Time(toy))]}
                        {readonly}
                        remove={remove.clone()}
                        name_node={(toy + 1 == count).then(|| last_name.clone())}
                    />
                }
            </ul>
            <Pager
                items="toys"
                {count}
                per_page={TOYS_PER_PAGE}
                {page}
                on_turn={move |page| turned_to.set(page)}
            />
            <div class="row">
                <NumberField label="Capacity" state={field(BridgeField::Capacity)} {readonly} />
                <NumberField
                    label="Limit"
                    state={field(BridgeField::Limit)}
                    placeholder="none"
                    {readonly}
                />
            </div>
            <Fault label="Capacity" state={field(BridgeField::Capacity)} />
            <Fault label="Limit" state={field(BridgeField::Limit)} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct ToyRowProps {
    toy: usize,
    name: AttrValue,
    /// Its name and its time.
    fields: [FieldState; 2],
    readonly: bool,
    remove: Option<Callback<usize>>,
    name_node: Option<NodeRef>,
}

#[component]
fn ToyRow(props: &ToyRowProps) -> Html {
    let &ToyRowProps { toy, ref name, fields: [ref name_field, ref time_field], readonly, .. } =
        props;
    // The second click of a double click lands on the button of the toy that has moved up.
    let onclick = props.remove.as_ref().map(|remove| {
        let remove =
            remove.filter_reform(move |event: MouseEvent| (event.detail() <= 1).then_some(toy));
        Callback::from(move |event| remove.emit(event).unwrap_or_default())
    });
    html! {
        <li class={colour(toy)}>
            { token(name) }
            <FieldInput
                state={name_field.clone()}
                label={format!("Name of toy {}", toy + 1)}
                node={props.name_node.clone().unwrap_or_default()}
                {readonly}
            />
            <FieldInput
                state={time_field.clone()}
                label={format!("Time of {name}")}
                is_number=true
                {readonly}
            />
            if let Some(onclick) = onclick {
                <button
                    type="button"
                    class="square quiet"
                    title="Remove"
                    aria-label={format!("Remove {name}")}
                    {onclick}
                >
                    <Icon name="i-close" />
                </button>
            }
            <Fault
                label="Name"
                state={name_field.clone()}
            />
            <Fault label="Time" state={time_field.clone()} />
        </li>
    }
}
