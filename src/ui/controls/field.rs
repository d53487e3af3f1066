//! Text fields. Numbers are typed as text too, so that nothing typed is lost.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, Input, Puzzle, Workspace};
use crate::text::words::sentence;
use crate::ui::hooks::use_dispatch;

/// How a field stands, and the actions that typing in it sends.
#[derive(Clone)]
pub(crate) struct FieldState {
    /// Tells this field from every other on the page.
    id: String,
    text: String,
    fault: Option<String>,
    type_in: Callback<String, Action>,
    stop_typing: Action,
}

impl FieldState {
    pub(crate) fn of<P: Puzzle>(workspace: &Workspace<P>, field: P::Field) -> Self
    where
        Action: From<Input<P>>,
    {
        Self {
            id: format!("{field:?}").replace(|c: char| !c.is_alphanumeric(), ""),
            text: workspace.text(field),
            fault: workspace.fault(field).map(String::from),
            type_in: Callback::from(move |text| Input::Type(field, text).into()),
            stop_typing: Input::StopTyping.into(),
        }
    }

    fn fault_id(&self) -> String {
        format!("fault-{}", self.id)
    }
}

/// The actions follow from the id, so a field that has not changed is not redrawn.
impl PartialEq for FieldState {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, &self.text, &self.fault) == (&other.id, &other.text, &other.fault)
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct FieldInputProps {
    pub state: FieldState,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub is_number: bool,
    #[prop_or_default]
    pub readonly: bool,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub(crate) fn FieldInput(props: &FieldInputProps) -> Html {
    let dispatch = use_dispatch();
    let state = &props.state;
    let type_in = state.type_in.clone();
    let stop_typing = state.stop_typing.clone();
    let oninput = dispatch.reading(move |event: InputEvent| {
        Some(type_in.emit(event.target_dyn_into::<HtmlInputElement>()?.value()))
    });
    let onkeydown = dispatch.keys(move |key| (key == "Enter").then(|| stop_typing.clone()));
    html! {
        <input
            ref={&props.node}
            class={props.is_number.then_some("number")}
            inputmode={props.is_number.then_some("decimal")}
            size={props.is_number.then(|| state.text.chars().count().clamp(3, 20).to_string())}
            value={state.text.clone()}
            readonly={props.readonly}
            placeholder={props.placeholder.clone()}
            autocomplete="off"
            spellcheck="false"
            aria-label={props.label.clone()}
            aria-invalid={state.fault.is_some().then_some("true")}
            aria-describedby={state.fault.is_some().then(|| state.fault_id())}
            onblur={dispatch.always(state.stop_typing.clone())}
            {oninput}
            {onkeydown}
        />
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct NumberFieldProps {
    pub label: &'static str,
    pub state: FieldState,
    #[prop_or_default]
    pub readonly: bool,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

#[component]
pub(crate) fn NumberField(props: &NumberFieldProps) -> Html {
    html! {
        <label class="field">
            <span>{ props.label }</span>
            <FieldInput
                state={props.state.clone()}
                is_number=true
                readonly={props.readonly}
                placeholder={props.placeholder.clone()}
            />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct FaultProps {
    pub label: &'static str,
    pub state: FieldState,
}

/// What is wrong with a field, if anything.
#[component]
pub(crate) fn Fault(FaultProps { label, state }: &FaultProps) -> Html {
    html! {
        if let Some(fault) = &state.fault {
            <p class="fault" id={state.fault_id()} role="alert">
                { sentence(format!("{label}: {fault}")) }
            </p>
        }
    }
}
