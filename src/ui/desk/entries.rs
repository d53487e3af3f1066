//! The boxes and switches that a worksheet is edited with.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::Action;
use crate::state::desk::{Checked, Desk, DeskAction, Edit};
use crate::ui::controls::{Checkbox, Refusal, TextBox};
use crate::ui::hooks::{use_dispatch, use_own_undo};

#[derive(Properties, PartialEq)]
struct LineFieldProps {
    label: &'static str,
    text: Rc<str>,
    example: AttrValue,
    write: Callback<Rc<str>, Action>,
    is_in_history: bool,
}

#[component]
fn LineField(
    LineFieldProps { label, text, example, write, is_in_history }: &LineFieldProps,
) -> Html {
    let undo = use_own_undo(text, write);
    let write = write.clone();
    let oninput = use_dispatch().reading(move |event: InputEvent| {
        Some(write.emit(event.target_dyn_into::<HtmlInputElement>()?.value().into()))
    });
    html! {
        <label class="field" onkeydown={(!is_in_history).then_some(undo)}>
            <span>{ *label }</span>
            <input placeholder={example} autocomplete="off" value={text.clone()} {oninput} />
        </label>
    }
}

/// A labelled box for one line of the worksheet.
pub(super) fn entry<A: Into<Action>>(
    label: &'static str,
    text: Rc<str>,
    example: impl Into<AttrValue>,
    write: impl Fn(Rc<str>) -> A + 'static,
) -> Html {
    let write = move |text| write(text).into();
    html! { <LineField {label} {text} example={example.into()} {write} is_in_history=true /> }
}

/// The same, for what is no part of the worksheet.
pub(super) fn option_entry(
    label: &'static str,
    text: Rc<str>,
    example: &'static str,
    write: impl Fn(Rc<str>) -> DeskAction + 'static,
) -> Html {
    let write = move |text| write(text).into();
    html! { <LineField {label} {text} {example} {write} is_in_history=false /> }
}

pub(super) fn passage(
    label: &'static str,
    text: &Rc<str>,
    rows: &'static str,
    edit: fn(Rc<str>) -> Edit,
) -> Html {
    html! {
        <div class="field">
            <span>{ label }</span>
            <TextBox
                {label}
                text={text.clone()}
                example=""
                {rows}
                write={move |text| edit(text).into()}
            />
        </div>
    }
}

pub(super) fn number(desk: &Desk, field: Checked, label: &'static str, usual: usize) -> Html {
    let (text, error) = desk.checked(field);
    html! {
        <div>
            { entry(label, text, usual.to_string(), move |text| Edit::Checked(field, text)) }
            if let Some(error) = error { <Refusal {error} /> }
        </div>
    }
}

pub(super) fn switch(label: &'static str, checked: bool, set: impl Fn(bool) -> Edit) -> Html {
    html! { <Checkbox {label} {checked} toggle={Action::from(set(!checked))} /> }
}
