//! A box for one line of notation, which marks a mistake where it is.

use std::ops::Range;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::Action;
use crate::ui::hooks::{use_dispatch, use_own_undo};

/// How many characters are shown on each side of a mistake.
const CONTEXT: usize = 24;

#[derive(Clone, PartialEq)]
pub(crate) struct Underline {
    /// In bytes.
    pub place: Range<usize>,
    pub message: String,
}

#[derive(Properties, PartialEq)]
pub(crate) struct LineInputProps {
    pub label: &'static str,
    pub text: Rc<str>,
    pub example: AttrValue,
    #[prop_or_default]
    pub mistake: Option<Underline>,
    pub write: Callback<Rc<str>, Action>,
    /// What Enter does.
    #[prop_or_default]
    pub submit: Option<Action>,
    /// The page's own Undo takes back what is typed here.
    #[prop_or_default]
    pub is_in_history: bool,
    #[prop_or_default]
    pub is_locked: bool,
    /// Buttons that stand beside it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn LineInput(props: &LineInputProps) -> Html {
    let dispatch = use_dispatch();
    let write = props.write.clone();
    let submit = props.submit.clone();
    let oninput = dispatch.reading(move |event: InputEvent| {
        Some(write.emit(event.target_dyn_into::<HtmlInputElement>()?.value().into()))
    });
    let onkeydown = dispatch.keys(move |key| submit.clone().filter(|_| key == "Enter"));
    let undo = use_own_undo(&props.text, &props.write);
    html! {
        <div class="line-input">
            <label onkeydown={(!props.is_in_history).then_some(undo)}>
                <b>{ props.label }</b>
                <input
                    aria-label={props.label}
                    aria-invalid={props.mistake.as_ref().map(|_| "true")}
                    placeholder={props.example.clone()}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    readonly={props.is_locked}
                    value={props.text.clone()}
                    {oninput}
                    {onkeydown}
                />
            </label>
            { props.children.clone() }
            if let Some(mistake) = &props.mistake { { marked(&props.text, mistake) } }
        </div>
    }
}

pub(crate) fn marked(text: &str, Underline { place, message }: &Underline) -> Html {
    let head = |text: &str| text.chars().take(CONTEXT).collect::<String>();
    let before = &text[..place.start];
    let start = before.char_indices().rev().nth(CONTEXT).map_or(0, |(start, _)| start);
    let wrong = if place.is_empty() { "?".into() } else { head(&text[place.clone()]) };
    html! {
        <p class="fault" role="alert">
            <code>{ &before[start..] }<mark>{ wrong }</mark>{ head(&text[place.end..]) }</code>
            { " " }
            { message }
        </p>
    }
}
