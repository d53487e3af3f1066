//! Choosing one of several things, or switching one on.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::button::Button;
use crate::state::Action;
use crate::ui::hooks::use_dispatch;

#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    label: AttrValue,
    action: Action,
    is_chosen: bool,
}

/// A [`Choice`] for each of `options`, with its label and the action that picks it.
pub(crate) fn choices<T: Copy + PartialEq, L: Into<AttrValue>, A: Into<Action>>(
    options: &[T],
    chosen: impl Into<Option<T>>,
    label: impl Fn(T) -> L,
    pick: impl Fn(T) -> A,
) -> Vec<Choice> {
    let chosen = chosen.into();
    let choice = |&option: &T| Choice {
        label: label(option).into(),
        action: pick(option).into(),
        is_chosen: Some(option) == chosen,
    };
    options.iter().map(choice).collect()
}

#[derive(Properties, PartialEq)]
pub(crate) struct SegmentsProps {
    pub label: AttrValue,
    pub choices: Vec<Choice>,
    #[prop_or("segments")]
    pub class: &'static str,
}

/// Buttons of which one is pressed.
#[component]
pub(crate) fn Segments(SegmentsProps { label, choices, class }: &SegmentsProps) -> Html {
    html! {
        <div class={*class} role="group" aria-label={label}>
            for choice in choices {
                <Button
                    key={&*choice.label}
                    action={choice.action.clone()}
                    is_pressed={choice.is_chosen}
                >
                    { &choice.label }
                </Button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SelectProps {
    pub label: AttrValue,
    pub choices: Vec<Choice>,
    /// The label is only for screen readers.
    #[prop_or_default]
    pub is_bare: bool,
}

#[component]
pub(crate) fn Select(SelectProps { label, choices, is_bare }: &SelectProps) -> Html {
    let element = use_node_ref();
    // The `selected` attribute says only how a list starts out, and not what it holds now.
    use_effect({
        let element = element.clone();
        let chosen = choices.iter().position(|choice| choice.is_chosen);
        move || {
            if let Some((select, chosen)) = element.cast::<HtmlSelectElement>().zip(chosen) {
                select.set_selected_index(chosen as i32);
            }
        }
    });
    let offered = choices.clone();
    let onchange = use_dispatch().reading(move |event: Event| {
        let index = event.target_dyn_into::<HtmlSelectElement>()?.selected_index();
        Some(offered.get(usize::try_from(index).ok()?)?.action.clone())
    });
    let select = html! {
        <select ref={element} aria-label={label} {onchange}>
            for (index, choice) in choices.iter().enumerate() {
                <option key={&*choice.label} value={index.to_string()}>{ &choice.label }</option>
            }
        </select>
    };
    if *is_bare {
        return select;
    }
    html! { <label class="field"><span>{ label }</span>{ select }</label> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    /// What a press does, given how the box now stands.
    pub toggle: Action,
}

#[component]
pub(crate) fn Checkbox(CheckboxProps { label, checked, toggle }: &CheckboxProps) -> Html {
    let dispatch = use_dispatch();
    let redraw = use_force_update();
    let toggle = toggle.clone();
    let onchange = move |event: Event| {
        if event.target_dyn_into::<HtmlInputElement>().is_some() {
            dispatch.send(toggle.clone());
            // If the action is refused, the box must go back to how the state has it.
            redraw.force_update();
        }
    };
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} {onchange} />
            { label }
        </label>
    }
}
