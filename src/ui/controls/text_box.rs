//! A box for text that may be a whole file.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::button::Button;
use crate::formats::input;
use crate::host::{dom, files};
use crate::state::Action;
use crate::state::dialogs::is_a_whole_file;
use crate::text::words::grouped;
use crate::ui::hooks::use_dispatch;

/// How much of a whole file is shown, in characters.
const HEAD: usize = 3_000;

#[derive(Properties, PartialEq)]
pub(crate) struct TextBoxProps {
    pub label: &'static str,
    pub text: Rc<str>,
    pub example: &'static str,
    pub rows: &'static str,
    #[prop_or_default]
    pub autofocus: bool,
    pub write: Callback<Rc<str>, Action>,
}

/// A browser takes seconds and gigabytes to lay out a few megabytes, so a large text never gets
/// into the box: only its head is shown.
#[component]
pub(crate) fn TextBox(props: &TextBoxProps) -> Html {
    let dispatch = use_dispatch();
    let area = use_node_ref();
    // The attribute would not do, since the box may come after its dialog has opened.
    use_effect_with((area.clone(), props.autofocus), |(area, autofocus)| {
        area.cast().filter(|_| *autofocus).inspect(dom::focus);
    });
    let text = &props.text;
    let is_large = is_a_whole_file(text);
    let write = props.write.clone();
    let oninput = dispatch.reading(move |event: InputEvent| {
        Some(write.emit(event.target_dyn_into::<HtmlTextAreaElement>()?.value().into()))
    });
    let write = props.write.clone();
    let onpaste = dispatch.reading(move |event: Event| {
        let pasted: Rc<str> = files::pasted(event.dyn_ref::<ClipboardEvent>()?)?.into();
        (is_large || is_a_whole_file(&pasted)).then(|| {
            event.prevent_default();
            write.emit(pasted)
        })
    });
    let shown = if is_large { input::head(text, HEAD).into() } else { text.clone() };
    html! {
        <>
            <textarea
                ref={area}
                class="code"
                aria-label={props.label}
                rows={props.rows}
                wrap={props.autofocus.then_some("off")}
                autocomplete="off"
                spellcheck="false"
                readonly={is_large}
                placeholder={props.example}
                value={shown}
                {oninput}
                {onpaste}
            />
            if is_large {
                <p class="small">
                    { format!("All {} kB are read, ", grouped(text.len() / 1000)) }
                    { "but only the beginning is shown. " }
                    <Button class="link" action={props.write.emit("".into())}>{ "Clear" }</Button>
                </p>
            }
        </>
    }
}
